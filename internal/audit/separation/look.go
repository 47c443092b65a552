package separation

import (
	"context"
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const (
	every = units.Second / 4

	glanceLines = 72  // colours are reported as they are drawn, and not read back, so a small picture serves
	passedLines = 360 // of the pictures of a Finding that passed
)

// looker draws a Subject's moments.
type looker struct {
	*suite.Subject
	show  *presentation.Show
	small *image.NRGBA
}

func newLooker(s *suite.Subject) *looker {
	return &looker{s, presentation.NewShow(s.Scene), darkroom.NewPicture(shrunk(s.Size, glanceLines))}
}

func shrunk(size image.Point, lines int) image.Point {
	if size.Y <= lines {
		return size
	}
	return image.Pt(max(size.X*lines/size.Y, 2), lines)
}

// glance tells of each colour that means something at a time.
func (l *looker) glance(ctx context.Context, at units.Time, palette vision.Deficiency, tell func(name, vision.Light)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	l.show.Seek(at)
	return l.Camera.Shoot(l.small, l.show.Frame(), render.Options{
		Scale: 0.5, HideHUD: l.NoHUD, Palette: palette, Simulate: "none",
		Swatch: func(s sighting.Swatch) { tell(name{s.Owner, s.Set, s.Meaning}, vision.Of(s.Color)) },
	})
}

// survey returns what a stretch of the show says by colour, in order of first appearance.
func (l *looker) survey(ctx context.Context, from, to units.Time) (signs []*sign, err error) {
	if to == 0 {
		to = l.Scene.Outline().Length
	}
	known := map[name]*sign{}
	for next := from; next < to+every && err == nil; next += every {
		at := min(next, to)
		err = l.glance(ctx, at, ownColours, func(n name, _ vision.Light) {
			if known[n] == nil {
				known[n] = &sign{name: n}
				signs = append(signs, known[n])
			}
			if s := known[n]; len(s.times) == 0 || s.times[len(s.times)-1] != at {
				s.times = append(s.times, at)
			}
		})
	}
	return signs, err
}

// colours returns those of some signs under a palette. Each is drawn again at a time when it was seen.
func (l *looker) colours(ctx context.Context, signs []*sign, palette vision.Deficiency) (map[name]vision.Light, error) {
	all := map[name]vision.Light{}
	for _, s := range signs {
		if _, found := all[s.name]; found {
			continue
		}
		if err := l.glance(ctx, s.times[0], palette, func(n name, c vision.Light) { all[n] = c }); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// picture gives a Finding its moment as drawn and as simulated, and the place of its widget.
func (l *looker) picture(f *finding.Finding, palette, sight vision.Deficiency) error {
	size := l.Size
	if f.Result == finding.Passed {
		size = shrunk(size, passedLines)
	}
	l.show.Seek(f.At)
	drawn, seen := darkroom.NewPicture(size), darkroom.NewPicture(size)
	o := render.Options{HideHUD: l.NoHUD, Palette: palette, Simulate: "none"}
	items, err := l.Camera.Inspect(drawn, l.show.Frame(), o)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(items, func(item sighting.Item) bool { return item.Kind == f.Owner.Kind && item.ID == f.Owner.ID }); i >= 0 {
		f.Region = items[i].Bounds
	}
	o.Simulate = sight
	f.Pictures = []finding.Picture{{Label: "As drawn", Image: drawn}, {Label: "With " + string(sight), Image: seen}}
	return l.Camera.Shoot(seen, l.show.Frame(), o)
}
