package legibility

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
)

// The least contrasts.
const usualContrast, largeContrast, highContrast = 4.5, 3, 7

func (r *reader) leastContrast(s *sight) float64 {
	switch {
	case s.gauge():
		return largeContrast
	case r.Scene.Settings.HighContrast:
		return highContrast
	case s.icon || s.height >= 2*r.leastHeight():
		return largeContrast
	}
	return usualContrast
}

// schedule returns the steps to draw: one in every two glances while anything rests, and one more for whatever rests only
// between those.
func (r *reader) schedule() []step {
	chosen := map[step]bool{}
	for _, s := range r.strands {
		for at := range r.resting(s) {
			if at%(2*glance) == 0 {
				chosen[at] = true
			}
		}
	}
	for _, s := range r.strands {
		if rests := slices.Collect(r.resting(s)); rests != nil && !slices.ContainsFunc(rests, func(at step) bool { return chosen[at] }) {
			chosen[rests[len(rests)-1]] = true // the latest is the likeliest to serve another as well
		}
	}
	return slices.Sorted(maps.Keys(chosen))
}

// sample is a strand's contrast at a step, and that over its limit.
type sample struct {
	*strand
	when step
	ratio
	margin float64
}

// contrasts finds each owner's worst contrast that lasts for a glance.
func (r *reader) contrasts(ctx context.Context) (judged verdicts, err error) {
	var samples []sample
	for _, at := range r.schedule() {
		for _, seen := range r.sights[at] {
			s, ok, err := r.sample(ctx, seen.strand, at)
			if err != nil {
				return nil, err
			}
			if ok {
				samples = append(samples, s)
			}
		}
	}
	// Lasting can only better a sample. So with the worst first, few need the frames on either side of them drawn.
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(a.margin, b.margin) })
	for _, s := range samples {
		owner := finding.Owner{Kind: s.owner.Kind, ID: s.owner.ID, Source: s.coloured}
		if !judged.worse(owner, s.margin) {
			continue
		}
		if s.margin < 1 {
			if s, err = r.lasting(ctx, s); err != nil {
				return nil, err
			}
		}
		figure := finding.Figure{Measured: s.contrast, Limit: r.leastContrast(s.at(s.when)), Unit: ":1"}
		shown := math.Round(s.contrast*100) / 100
		if s.margin < 1 {
			shown = min(shown, figure.Limit-0.01) // a failure is not rounded up to a pass
		}
		f := s.about(s.when, figure, "has a contrast of %.2f:1 (%s on %s), and needs %g:1", shown, s.ink.Hex(), s.ground.Hex(), figure.Limit)
		f.Owner = owner
		judged.add(s.margin, f)
	}
	return judged, nil
}

// lasting returns a sample, unless the strand is better both a glance before it and a glance after: then the worse of those.
func (r *reader) lasting(ctx context.Context, s sample) (sample, error) {
	var beside []sample
	for _, at := range [...]step{s.when + glance, s.when - glance} {
		near, ok, err := r.sample(ctx, s.strand, at)
		if err != nil || ok && near.margin <= s.margin*1.02 && near.margin < 1 {
			return s, err
		}
		if ok {
			beside = append(beside, near)
		}
	}
	if beside == nil {
		return s, nil
	}
	return slices.MinFunc(beside, func(a, b sample) int { return cmp.Compare(a.margin, b.margin) }), nil
}

// sample measures a strand at a step, and reports false if it is not there to be read.
func (r *reader) sample(ctx context.Context, s *strand, at step) (sample, bool, error) {
	if !s.rests(at) {
		return sample{}, false, nil
	}
	if r.ratios[at] == nil {
		if err := cmp.Or(ctx.Err(), r.measure(at)); err != nil {
			return sample{}, false, err
		}
	}
	found := r.ratios[at][slices.IndexFunc(r.sights[at], func(seen sight) bool { return seen.strand == s })]
	return sample{s, at, found, found.contrast / r.leastContrast(s.at(at))}, found.contrast > 0, nil
}

// measure draws a step, and notes the contrast of all that rests in it.
func (r *reader) measure(at step) error {
	items, err := r.draw(at.time())
	if err != nil {
		return err
	}
	all := things(items)
	if len(all) != len(r.sights[at]) {
		return fmt.Errorf("a fault in v4preview: the picture at %v does not show what was foreseen", at.time())
	}
	r.ratios[at] = make([]ratio, len(all))
	for i, t := range all {
		if r.sights[at][i].rests(at) && !passesBehind(t, items) {
			r.ratios[at][i] = lineRatio(r.picture, t.Stencils())
		}
	}
	return nil
}

// passesBehind reports whether a thing marks a place in the world that a widget is in front of.
func passesBehind(t thing, items sighting.Items) bool {
	return items[t.item].Marks && slices.ContainsFunc(items[t.item+1:], func(front sighting.Item) bool {
		return slices.ContainsFunc(front.Parts, func(part image.Rectangle) bool { return part.Intersect(front.Box).Overlaps(t.Bounds) })
	})
}
