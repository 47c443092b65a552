// Package loudness measures a scene's sound by ITU-R BS.1770.
package loudness

import (
	"context"

	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
)

// Audit is what to listen to.
type Audit struct {
	From, To units.Time // of the show
}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (suite.Account, error) {
	return suite.Account{}, nil
}
