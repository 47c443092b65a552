//go:build unix

package recorder

import "syscall"

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// giveWay lowers the priority of a process that leads a group. A software rasteriser's threads wait for each other, so an
// encoder that interrupts one stalls them all; it should take the gaps instead.
func giveWay(pid int) {
	_ = syscall.Setpriority(syscall.PRIO_PGRP, pid, 10) // it fails only if the priority is lower still
}
