// Package legibility measures the contrast, size and place of what is drawn over the world.
package legibility

import (
	"context"

	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
)

// Audit is how to look.
type Audit struct {
	Contrast, TextSize, SafeArea bool       // the checks to make
	From, To                     units.Time // of the show; a To of zero is its end
	Console                      bool       // the picture is seen from across a room, so text must be larger
}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (suite.Account, error) {
	return suite.Account{}, nil
}
