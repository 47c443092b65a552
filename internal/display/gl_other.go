//go:build !linux

package display

func preferGLX() {}

// KeepFreedMemory does nothing here.
func KeepFreedMemory() {}

// ReturnFreedMemory does nothing here.
func ReturnFreedMemory() {}

// ReturnReadPages does nothing here.
func ReturnReadPages() {}
