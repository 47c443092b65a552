//go:build !linux

package player

func hushALSA() {}
