// Package finding is what check and audit have to say about a scene.
package finding

import (
	"image"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Result is how a check came out. The greater is the worse.
type Result uint8

// The Results. Only Failed changes a command's exit status.
const (
	Passed Result = iota
	Warned
	Failed
)

func (r Result) String() string { return [...]string{"passed", "warning", "failed"}[r] }

// Finding is one check's outcome. A check that passes gives one too, with the figure that came nearest to its limit.
type Finding struct {
	Check  string // such as expect, baseline.picture or flash.wide
	Result Result
	// At is the show time of the moment to look at, and From and To those of the stretch that it stands for, if any.
	At, From, To units.Time
	Owner        Owner
	// Message is a whole sentence with the time, the figures and the owner, but no file and no full stop.
	Message string

	Figure           *Figure // nil unless something was measured against a limit
	Expected, Actual string  // otherwise, or as well

	Region   image.Rectangle // where to look in the Pictures; empty for all of them
	Pictures []Picture
}

// Owner is what is responsible. The zero Owner is nothing in particular.
type Owner struct {
	Kind   string // such as widget, cue, light, sound, duck or value
	ID     string
	Source yamldoc.Pos // where it is written, or asked for
}

func (o Owner) String() string {
	if o.ID == "" {
		return o.Kind
	}
	return o.Kind + " " + o.ID
}

// Figure is a measurement and its limit.
type Figure struct {
	Measured, Limit float64 // finite
	Unit            string  // as written after a number, such as ":1", " px" or " dBTP"
}

// Picture is evidence, for a report. All of one Finding's are of one size.
type Picture struct {
	Label string // such as Before, After or Difference
	Image image.Image
}

// Tally counts the failures and warnings of each check, as in "contrast: 2 failures and 1 warning". It is empty if there are none.
func Tally(all []Finding) string {
	var checks []string
	counts := map[string][Failed + 1]int{}
	for i := range all {
		if f := &all[i]; f.Result != Passed {
			n, known := counts[f.Check]
			if n[f.Result]++; !known {
				checks = append(checks, f.Check)
			}
			counts[f.Check] = n
		}
	}
	for i, check := range checks {
		var parts []string
		for result, noun := range [...]string{Warned: "warning", Failed: "failure"} {
			if n := counts[check][result]; n > 0 {
				parts = slices.Insert(parts, 0, prose.Count(n, noun))
			}
		}
		checks[i] += ": " + strings.Join(parts, " and ")
	}
	return strings.Join(checks, "; ")
}

// Worst returns the worst of some Findings' Results.
func Worst(all []Finding) (worst Result) {
	for i := range all {
		worst = max(worst, all[i].Result)
	}
	return worst
}
