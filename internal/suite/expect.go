package suite

import (
	"context"
	"fmt"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// Expectations is the Examiner of a scene's expect list, and of whether a replay does what it did.
func Expectations(_ context.Context, s *Subject) (a Account, _ error) {
	failed := 0
	for _, e := range s.Scene.Verdicts() {
		f := finding.Finding{
			Check: e.Event, At: e.Time, From: units.FromSeconds(e.Get("from").Number), To: units.FromSeconds(e.Get("to").Number),
			Owner:   finding.Owner{Kind: e.Get("kind").Text, ID: e.ID, Source: e.Source},
			Message: e.Why, Expected: e.Get("expected").Text, Actual: e.Get("actual").String(),
		}
		if e.Result != "held" {
			f.Result = finding.Failed
			failed++
			if e.Time-e.Tick.Time() >= units.TickLength { // the message speaks of world time, and the command does not
				f.Message += fmt.Sprintf("; slow motion puts the moment at %v in the show", e.Time)
			}
		}
		a.Findings = append(a.Findings, f)
	}
	switch total := len(a.Findings); {
	case failed > 0:
		a.Summary = fmt.Sprintf("%d of %d expectations failed", failed, total)
	case total == 0:
		a.Summary = "valid, with no expectations"
	default:
		a.Summary = fmt.Sprintf("%d of %[1]d expectations held", total)
	}
	return a, nil
}
