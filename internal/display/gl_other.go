//go:build !linux

package display

func preferGLX() {}

// KeepFreedMemory does nothing here.
func KeepFreedMemory() {}
