// Package report writes a run of check or audit as a page.
package report

import (
	"context"

	"github.com/v4preview/v4preview/internal/suite"
)

// Report is being gathered.
type Report struct{}

// New refuses a folder that cannot be written. Without pictures, it needs no display.
func New(folder string, pictures bool) (*Report, error) { return &Report{}, nil }

// Keep gathers what the page shows of a scene. Several goroutines may call it.
func (r *Report) Keep(ctx context.Context, s *suite.Subject, c *suite.Case) error { return nil }

// Write writes the page, and returns its path.
func (r *Report) Write(run *suite.Run) (string, error) { return "", nil }
