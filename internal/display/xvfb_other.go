//go:build !linux

package display

import "errors"

func startXvfb() (stop func(), err error) { return nil, errors.ErrUnsupported }
