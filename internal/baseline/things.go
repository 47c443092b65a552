package baseline

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
)

// thing is a widget, the subtitles, or all the titles or labels, as a frame showed it.
type thing struct {
	Kind  string `json:"kind"`
	ID    string `json:"id,omitempty"`
	Box   box    `json:"box"`
	Marks bool   `json:"marks,omitempty"` // as for a sighting.Item
	Lines []line `json:"text,omitempty"`
}

// box is stored as x, y, width and height, on one line.
type box struct{ image.Rectangle }

func (b box) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %d %d %d", b.Min.X, b.Min.Y, b.Dx(), b.Dy()), nil
}

func (b *box) UnmarshalText(text []byte) error {
	var size image.Point
	_, err := fmt.Sscan(string(text), &b.Min.X, &b.Min.Y, &size.X, &size.Y)
	b.Max = b.Min.Add(size)
	return err
}

// line is one of text. It is stored as its colour, a space and its words.
type line struct {
	text   string
	colour units.Color
	bounds image.Rectangle // not stored
}

func (l line) hex() string {
	level := func(v float32) byte { return byte(255*min(max(v, 0), 1) + 0.5) }
	return fmt.Sprintf("#%x", []byte{level(l.colour.R), level(l.colour.G), level(l.colour.B), level(l.colour.A)})
}

func (l line) MarshalText() ([]byte, error) { return []byte(l.hex() + " " + l.text), nil }

func (l *line) UnmarshalText(text []byte) error {
	colour, words, _ := strings.Cut(string(text), " ")
	l.text = words
	return l.colour.UnmarshalText([]byte(colour))
}

// faintest is the opacity below which text is taken not to be there.
const faintest = 0.02

func thingsOf(items sighting.Items) (all []thing) {
	for _, item := range items {
		t := thingOf(all, item.Owner)
		if t == nil {
			all = append(all, thing{Kind: item.Kind, ID: item.ID, Marks: item.Marks})
			t = &all[len(all)-1]
		}
		t.Box.Rectangle = t.Box.Union(item.Bounds)
		for _, w := range item.Writings {
			if w.Color.A = w.Opacity; w.Opacity >= faintest {
				t.Lines = append(t.Lines, line{strings.ToValidUTF8(w.Text, "\ufffd"), w.Color, w.Bounds})
			}
		}
	}
	return all
}

func thingOf(all []thing, o finding.Owner) *thing {
	if i := slices.IndexFunc(all, func(t thing) bool { return t.Kind == o.Kind && t.ID == o.ID }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (t *thing) owner() finding.Owner { return finding.Owner{Kind: t.Kind, ID: t.ID} }

func sameColour(a, b units.Color) bool {
	return max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B, a.A-b.A, b.A-a.A) <= float32(rounding)/255
}

// rewording compares the text of a thing, which no GPU changes. It returns "" twice if that is the same.
func rewording(then, now []line) (expected, actual string, where image.Rectangle) {
	gone, fresh := without(then, now), without(now, then)
	for _, l := range fresh {
		where = where.Union(l.bounds)
	}
	switch {
	case gone == nil && fresh == nil:
		return "", "", where
	case len(gone) == len(fresh) && gone[0].text == fresh[0].text:
		return quoted(gone[:1]) + " in " + gone[0].hex(), quoted(fresh[:1]) + " in " + fresh[0].hex(), where
	}
	return quoted(gone), quoted(fresh), where
}

// without returns the lines that are left when each of some others has taken away its like. Where lines stand, their pixels tell.
func without(lines, others []line) (left []line) {
	others = slices.Clone(others)
	for _, l := range lines {
		if i := slices.IndexFunc(others, func(o line) bool { return o.text == l.text && sameColour(o.colour, l.colour) }); i >= 0 {
			others = slices.Delete(others, i, i+1)
		} else {
			left = append(left, l)
		}
	}
	return left
}

func quoted(lines []line) string {
	var texts []string
	for _, l := range lines {
		texts = append(texts, fmt.Sprintf("%q", prose.Shorten(l.text, 60)))
	}
	if texts = slices.Compact(texts); len(texts) == 0 {
		return "no such text"
	} else if len(texts) > 3 {
		texts = append(texts[:3], "…")
	}
	return strings.Join(texts, ", ")
}
