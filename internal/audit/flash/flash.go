// Package flash measures how a scene flashes.
package flash

import (
	"context"

	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
)

// SlowestRate is the fewest frames a second that the checks can be made at.
const SlowestRate = 24

// Audit is how to look.
type Audit struct {
	From, To units.Time // of the show
	Rate     profile.Rate
}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (suite.Account, error) {
	return suite.Account{}, nil
}
