// Package loudness measures a scene's sound by ITU-R BS.1770.
package loudness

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
