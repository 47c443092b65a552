package recorder

import "syscall"

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// giveWay does nothing: Windows is expected to draw on a graphics card.
func giveWay(int) {}
