package timeline

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// leastCaption is the narrowest that a label is cut to.
const leastCaption = 44

// caption is a label that has been found a place.
type caption struct {
	text   string
	box    ink.Box
	color  units.Color
	plated bool // it lies across thin bars
}

// typesetter places the labels of a lane so that none meets another, or a refusal.
type typesetter struct {
	u           *ui.Context
	lane        *plottedLane
	taken, bars []ink.Box
}

// caption labels whatever has room: bars on themselves or else beside, pins and refusals beside.
func (l *plottedLane) caption(u *ui.Context) {
	t := typesetter{u: u, lane: l}
	for _, s := range l.refusals {
		t.taken = append(t.taken, s.box)
	}
	for _, s := range l.bars {
		t.bars = append(t.bars, s.box)
	}
	for _, s := range l.bars {
		if len(s.items) == 1 && s.box.H >= textRow {
			t.labelBar(s)
		}
	}
	pins := l.pins
	if l.pinsBars && l.passed != nil && slices.ContainsFunc(t.bars, func(bar ink.Box) bool { return bar.X < l.box.X }) {
		pins = append([]shape{{items: track{l.passed}, box: ink.B(l.box.X, l.box.Y, 1, l.box.H)}}, pins...)
	}
	for i, s := range pins {
		b := t.beside(s.box)
		if l.flag != nil {
			b.TakeLeft(flagSize / 2)
		}
		if l.head() > 0 {
			b = b.TakeTop(l.head())
		}
		if i+1 < len(pins) {
			if b.W = pins[i+1].box.X - b.X - 3; l.flag != nil {
				b.W -= flagSize / 2
			}
		}
		onLabelled := func(bar ink.Box) bool { return l.head() == 0 && bar.H >= textRow && bar.Meet(b).W > 0 }
		if b = t.free(t.pastRefusal(b), nil); l.pin == nil && b.W >= textRow && !slices.ContainsFunc(t.bars, onLabelled) {
			t.squeeze(caption{l.labelOf(s.items[len(s.items)-1]), b, u.Bright.Mix(u.Dim, 0.5), len(t.bars) > 0 && l.head() == 0})
		}
	}
	for _, s := range l.refusals {
		t.set(caption{text: s.items[0].entry.Result, box: t.free(t.beside(s.box), t.bars), color: u.Bad})
	}
}

// labelBar sets no label where it could be taken for another's: after a refusal, or close before the next bar.
func (t *typesetter) labelBar(s shape) {
	on, beside := t.free(s.box.Meet(t.lane.box).Pad(4, 0), nil), t.free(t.beside(s.box), t.bars)
	beside.W -= badge
	if slices.ContainsFunc(t.lane.refusals, func(r shape) bool { return r.box.Meet(s.box).W > 0 }) {
		beside.W = 0
	}
	if max(on.W, beside.W) >= textRow {
		inside := caption{text: t.lane.labelOf(s.items[0]), box: on, color: t.u.Bright}
		_ = t.set(inside) || on.W < leastCaption && t.set(caption{text: inside.text, box: beside, color: t.u.Dim}) || t.squeeze(inside)
	}
}

func (t *typesetter) beside(b ink.Box) ink.Box { return ink.B(b.X+b.W+3, b.Y, t.lane.box.W, b.H) }

// pastRefusal steps over one at the very start of a pin's label, which is as a rule that of the pin's own step.
func (t *typesetter) pastRefusal(b ink.Box) ink.Box {
	for _, s := range t.lane.refusals {
		if over := s.box.X + s.box.W + 3 - b.X; over > 0 && over <= 2*badge {
			b.TakeLeft(over)
		}
	}
	return b
}

// free returns the part of a box up to the first thing in the way.
func (t *typesetter) free(b ink.Box, obstacles []ink.Box) ink.Box {
	b = b.Meet(t.lane.box)
	for _, boxes := range [...][]ink.Box{t.taken, obstacles} {
		for i := 0; i < len(boxes) && b.W >= textRow; i++ {
			if met := b.Meet(boxes[i]); met.W > 0 && met.H > 0 {
				b.W = met.X - b.X - 2
			}
		}
	}
	return b
}

// set keeps a caption if the whole of it fits its box.
func (t *typesetter) set(c caption) bool {
	width := t.u.Measure(c.text, ui.Small(t.u.Note)) + 1
	if width > c.box.W {
		return false
	}
	c.box.W = max(width, textRow)
	t.keep(c)
	return true
}

// squeeze is set, but failing that drops words from the front, where ids are alike, as far as a list or a figure; or else cuts the end off.
func (t *typesetter) squeeze(c caption) bool {
	for short := c; ; {
		if t.set(short) {
			return true
		}
		i := strings.IndexAny(short.text, " .")
		if short.text = short.text[i+1:]; i < 0 || strings.ContainsAny(c.text[:len(c.text)-len(short.text)], "[0123456789") {
			break
		}
	}
	if c.box.W >= leastCaption {
		t.keep(c)
	}
	return c.box.W >= leastCaption
}

func (t *typesetter) keep(c caption) {
	t.taken, t.lane.captions = append(t.taken, c.box), append(t.lane.captions, c)
}
