//go:build !linux

package speaker

func hushALSA() {}
