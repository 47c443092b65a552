//go:build !linux

package display

import (
	"errors"
	"image"
)

func startXvfb(image.Point) (stop func(), err error) { return nil, errors.ErrUnsupported }
