//go:build !linux

package display

func preferGLX() {}
