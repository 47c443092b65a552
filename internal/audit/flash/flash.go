// Package flash measures how a scene flashes.
package flash

import (
	"context"

	"github.com/v4preview/v4preview/internal/suite"
)

// Audit is how to look.
type Audit struct{}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (suite.Account, error) {
	return suite.Account{}, nil
}
