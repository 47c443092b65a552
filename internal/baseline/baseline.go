// Package baseline keeps how a scene looked and sounded, and finds the first moment at which it no longer does.
package baseline

import (
	"context"

	"github.com/v4preview/v4preview/internal/suite"
)

// Store is a folder of baselines.
type Store struct {
	Folder   string
	Update   bool // they are written, and not compared with
	Pictures bool // without them, no display is needed
}

// Examine is a suite.Examiner.
func (s *Store) Examine(ctx context.Context, subject *suite.Subject) (suite.Account, error) {
	return suite.Account{}, nil
}
