//go:build !linux

package mixbench

import "errors"

func openAL(int) (library, error) { return library{}, errors.New("OpenAL Soft is timed only on Linux") }
