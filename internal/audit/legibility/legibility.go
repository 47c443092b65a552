// Package legibility measures the contrast, size and place of what is drawn over the world.
//
// It first surveys the whole show without drawing it, and follows each line of text and each icon from step to step.
// That settles size and place, and says which few frames must be drawn to measure contrast.
package legibility

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Audit is how to look.
type Audit struct {
	Contrast, TextSize, SafeArea bool       // the checks to make
	From, To                     units.Time // of the show; a To of zero is its end
	Console                      bool       // the picture is seen from across a room, so text must be larger
}

// reader makes an Audit of one Subject.
type reader struct {
	Audit
	*suite.Subject
	show    *presentation.Show
	picture *image.NRGBA // the last that was drawn
	options render.Options

	first, last step             // of those that are judged
	sights      map[step][]sight // of what is written at each, in the order of things
	strands     []*strand        // in the order that they begin
	layouts     verdicts         // on widgets' boxes
	captions    verdicts         // on the subtitles' rows
	ratios      map[step][]ratio // of the sights of the steps that have been drawn
}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (account suite.Account, err error) {
	if !a.Contrast && !a.TextSize && !a.SafeArea {
		return account, nil
	}
	r := &reader{
		Audit: a, Subject: s, show: presentation.NewShow(s.Scene), picture: darkroom.NewPicture(at1080(s.Size)),
		options: render.Options{Scale: worldScale, HideHUD: s.NoHUD, Flat: true},
		sights:  map[step][]sight{}, ratios: map[step][]ratio{},
	}
	if err = r.survey(ctx); err != nil {
		return account, err
	}
	if a.Contrast {
		judged, err := r.contrasts(ctx)
		if err != nil {
			return account, err
		}
		account.Findings = judged.findings("contrast", "no text or icon stays to be read")
	}
	if a.TextSize {
		account.Findings = append(account.Findings, r.sizes().findings("text-size", "no text stays to be read")...)
		account.Findings = append(account.Findings, r.captions.findings("text-size", "")...)
	}
	if a.SafeArea {
		account.Findings = append(account.Findings, r.places().findings("safe-area", "nothing is drawn over the world")...)
	}
	account.Summary = cmp.Or(finding.Tally(account.Findings), "legible")
	return account, r.illustrate(account.Findings)
}

// worldScale is the world's resolution behind the text. It is the costly part, and its finest detail is averaged out anyway.
const worldScale = 1.0 / 3

// at1080 returns the size, of some shape, at which a pixel of the HUD's canvas is one of the picture.
func at1080(shape image.Point) image.Point {
	const height, narrowest, longest = 1080, 1440, 3840
	if shape.X <= 0 || shape.Y <= 0 {
		return image.Pt(1920, height)
	}
	if width := (shape.X*height + shape.Y/2) / shape.Y; width >= narrowest {
		return image.Pt(min(width, longest), height)
	}
	return image.Pt(narrowest, min(shape.Y*narrowest/shape.X, longest))
}

func (r *reader) frame(t units.Time) presentation.Frame {
	r.show.Seek(t)
	return r.show.Frame()
}

// draw fills the picture.
func (r *reader) draw(t units.Time) (sighting.Items, error) {
	return r.Camera.Inspect(r.picture, r.frame(t), r.options)
}

// illustrate gives the first few faults their frames.
func (r *reader) illustrate(all []finding.Finding) error {
	const most = 12 // of 8 MB each
	frames := map[units.Time]*image.NRGBA{}
	for i := range all {
		f := &all[i]
		if f.Result == finding.Passed || frames[f.At] == nil && len(frames) == most {
			continue
		}
		if frames[f.At] == nil {
			r.picture = darkroom.NewPicture(r.picture.Rect.Max)
			if _, err := r.draw(f.At); err != nil {
				return err
			}
			frames[f.At] = r.picture
		}
		f.Pictures = []finding.Picture{{Label: "Frame", Image: frames[f.At]}}
	}
	return nil
}

// verdict is a Finding, and how far that is on the right side of its limit: below 1 it is on the wrong one.
type verdict struct {
	finding.Finding
	margin float64
}

// verdicts keeps the worst of each owner's.
type verdicts []verdict

func (all verdicts) of(owner finding.Owner) int {
	return slices.IndexFunc(all, func(v verdict) bool { return v.Owner == owner })
}

// worse reports whether a margin is less than any that an owner has had.
func (all verdicts) worse(owner finding.Owner, margin float64) bool {
	i := all.of(owner)
	return i < 0 || margin < all[i].margin
}

// add keeps a Finding if it is its owner's worst. One that is not a warning fails if its margin is below 1.
func (all *verdicts) add(margin float64, f finding.Finding) {
	if margin < 1 && f.Result != finding.Warned {
		f.Result = finding.Failed
	}
	switch i := all.of(f.Owner); {
	case i < 0:
		*all = append(*all, verdict{f, margin})
	case cmp.Or(cmp.Compare((*all)[i].Result, f.Result), cmp.Compare(margin, (*all)[i].margin)) < 0:
		(*all)[i] = verdict{f, margin}
	}
}

// findings returns the faults in order of time, or else the nearest pass, or else one with some words, unless those are empty.
func (all verdicts) findings(check, otherwise string) (found []finding.Finding) {
	for _, v := range all {
		if v.Result != finding.Passed {
			found = append(found, v.Finding)
		}
	}
	switch {
	case found != nil:
		slices.SortStableFunc(found, func(a, b finding.Finding) int { return cmp.Compare(a.At, b.At) })
	case all != nil:
		found = append(found, slices.MinFunc(all, func(a, b verdict) int { return cmp.Compare(a.margin, b.margin) }).Finding)
	case otherwise != "":
		found = append(found, finding.Finding{Message: otherwise})
	}
	for i := range found {
		found[i].Check = check
	}
	return found
}

// about starts a Finding on a strand at a step. The format's words follow its name.
func (s *strand) about(at step, figure finding.Figure, format string, args ...any) finding.Finding {
	seen := s.at(at)
	name := fmt.Sprintf("%q", prose.Shorten(seen.text, 48))
	if seen.gauge() {
		name = "a gauge"
	} else if s.icon {
		name = "icon " + seen.text
	}
	return finding.Finding{
		At: at.time(), Owner: s.owner, Figure: &figure, Region: seen.bounds,
		Message: fmt.Sprintf("at %v, %s in %v ", at.time(), name, s.owner) + fmt.Sprintf(format, args...),
	}
}
