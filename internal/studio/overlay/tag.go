package overlay

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

const tagHeight = 17

// tag is a few words over a point of the world.
type tag struct {
	name, figure string
	color        units.Color // of the figure; the whole tag is as opaque as this
	meter        float32     // fills a bar beneath it, from 0 to 1
	at           ink.Pt
}

// label adds a tag, if its point is in the picture. The earlier that one is added, the surer it is of a place.
func (v *view) label(p geom.Vec, t tag) {
	if at, seen := v.place(p); seen && v.open.Holds(at) {
		t.at = at
		v.tags = append(v.tags, t)
	}
}

// drawTags stacks those that would overlap, and leaves out any for which that finds no room.
func (v *view) drawTags() {
	const tallestStack, pad, widestName = 3, 5, 130
	u, room := v.u, v.open.Inset(2)
	words, figures := u.Note.In(u.Bright), u.Code
	words.Size, figures.Size = 11, 11
	v.placed = v.placed[:0]
	for _, t := range v.tags {
		name := min(u.Measure(t.name, words)+1, widestName)
		width := name + u.Measure(t.figure, figures) + 3*pad
		b := ink.B(min(max(t.at.X-width/2, room.X), room.X+room.W-width), max(t.at.Y-tagHeight-6, room.Y), width, tagHeight)
		taken := func() bool {
			return slices.ContainsFunc(v.placed, func(o ink.Box) bool { return b.Meet(o).W > 0 && b.Meet(o).H > 0 })
		}
		for tries := 1; tries < tallestStack && taken(); tries++ {
			b.Y -= tagHeight + 1
		}
		if taken() || b.Y < room.Y {
			continue
		}
		v.placed = append(v.placed, b)
		u.Within(ink.Pt{}, 1, t.color.A, func() {
			t.color.A = 1
			u.Fill(b.Round(3), ink.Flat(u.Ground.Fade(0.86)))
			u.Rect(ink.B(b.X+2, b.Y+b.H-2, (b.W-4)*t.meter, 2), ink.Flat(t.color))
			u.Text(t.name, b.At(0, 0.5).By(pad, 4), words.Fit(widestName))
			u.Text(t.figure, b.At(1, 0.5).By(-pad, 4), figures.In(t.color).Right())
		})
	}
}
