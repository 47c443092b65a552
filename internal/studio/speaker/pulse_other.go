//go:build !linux

package speaker

import (
	"errors"

	"github.com/ebitengine/oto/v3"

	"github.com/v4preview/v4preview/internal/units"
)

func resizer(*oto.Context, units.Time) func(margin units.Time) error {
	return func(units.Time) error { return errors.ErrUnsupported }
}
