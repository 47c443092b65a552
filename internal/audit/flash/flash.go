// Package flash measures how a scene flashes: over the whole picture, as EA's IRIS does, and in any part of it, by WCAG 2.
package flash

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const (
	// SlowestRate is the fewest frames a second that the checks can be made at.
	SlowestRate = 24

	// The pictures are this many pixels on their shorter side, and lean. docs/audit.md compares them with larger ones.
	lines     = 90
	leanScale = 0.999

	// mostReported is how many stretches each check describes. It takes the worst.
	mostReported = 10
)

// Audit is how to look.
type Audit struct {
	From, To units.Time // of the show
	Rate     profile.Rate
}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (account suite.Account, _ error) {
	v := newViewer(s, a.Rate)
	seen := newAnalysis(v.picture.Rect.Size())
	for i := range a.Rate.Count(a.To - a.From) {
		at := a.From + a.Rate.Start(i)
		if err := v.shoot(ctx, at, render.Options{HideHUD: s.NoHUD}); err != nil {
			return account, err
		}
		seen.see(at, v.picture)
	}
	var all []finding.Finding // with those that are not described
	for _, check := range []string{wideCheck, localCheck} {
		episodes := seen.outcome(check)
		for _, e := range episodes {
			all = append(all, finding.Finding{Check: check, Result: e.result})
		}
		episodes = episodes[:min(len(episodes), mostReported)]
		slices.SortStableFunc(episodes, func(a, b episode) int { return cmp.Compare(a.stretch.from, b.stretch.from) })
		for _, e := range episodes {
			f := e.finding(a.From)
			if f.Result != finding.Passed {
				if err := v.explain(ctx, &e, a.From, &f); err != nil {
					return account, err
				}
			}
			account.Findings = append(account.Findings, f)
		}
	}
	account.Summary = cmp.Or(finding.Tally(all), "flashing within limits")
	return account, nil
}

// finding words it, but for what is responsible. start is where the audit began.
func (e *episode) finding(start units.Time) finding.Finding {
	f := finding.Finding{Check: e.check, Result: e.result, At: max(e.span.from, start), From: e.stretch.from, To: e.stretch.to}
	red := [...]string{redness: "red "}[e.channel]
	if e.check == wideCheck {
		f.Figure = &finding.Figure{Measured: float64(e.transitions), Limit: mostTransitions, Unit: " transitions/s"}
		f.Message = fmt.Sprintf("the whole picture makes %s in a second (%d warn, and more than %d fail)", prose.Count(e.transitions, red+"transition"), warnAt, mostTransitions)
	} else {
		f.Figure = &finding.Figure{Measured: float64(e.transitions) / 2, Limit: mostTransitions / 2, Unit: " flashes/s"}
		flashes := map[bool]string{true: "flash", false: "flashes"}[e.transitions == 2]
		f.Message = fmt.Sprintf("%.0f%% of a window makes %v %s%s in a second (more than %v, over %v%%, fail)", 100*e.area, f.Figure.Measured, red, flashes, f.Figure.Limit, 100*leastArea)
	}
	switch {
	case e.transitions == 0:
		f.Message = "nothing flashes over a quarter of " + map[string]string{wideCheck: "the picture", localCheck: "any window"}[e.check]
		return f
	case e.sustained > 0:
		f.Figure = &finding.Figure{Measured: e.sustained.Seconds(), Limit: sustainedFor.Seconds(), Unit: " s"}
		f.Message = fmt.Sprintf("the whole picture makes %d to %d %stransitions a second for %v out of %v (%v fail)", warnAt, mostTransitions, red, e.sustained, sustainedWithin, sustainedFor)
	}
	if f.To > f.From {
		f.Message = fmt.Sprintf("from %v to %v, %s", f.From, f.To, f.Message)
	} else {
		f.Message = fmt.Sprintf("at %v, %s", f.At, f.Message)
	}
	return f
}

// viewer draws a Subject small.
type viewer struct {
	*suite.Subject
	rate    profile.Rate
	show    *presentation.Show
	picture *image.NRGBA
}

func newViewer(s *suite.Subject, rate profile.Rate) *viewer {
	shorter, drawn := min(s.Size.X, s.Size.Y), lines
	for _, scene := range append(s.Scene.Sources(), s.Scene) { // pixel art is another picture with fewer lines than its own
		drawn = max(drawn, scene.Art.Looks.Get(scene.Cell.Look).Pixels)
	}
	return &viewer{s, rate, presentation.NewShow(s.Scene), darkroom.NewPicture(s.Size.Mul(min(drawn, shorter)).Div(shorter))}
}

// shoot moves the show to a time, and draws that in its picture.
func (v *viewer) shoot(ctx context.Context, at units.Time, o render.Options) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	v.show.Seek(at)
	o.Scale = leanScale
	return v.Camera.Shoot(v.picture, v.show.Frame(), o)
}
