package paint

import (
	"slices"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	pinHeight = 34
	pinStem   = 62  // from a place to the middle of its label
	pinReach  = 300 // places of one notice that are this near on the canvas share a label
	mostPins  = 3   // of one notice
	pinsTop   = 130 // at the top of the safe area, which is left to a script's headings
)

// cross is a place where effects would have appeared, or the nearest point to it that can be seen.
type cross struct {
	at, beyond ink.Pt // beyond is the way to the place, if that is not at
	last       units.Time
}

// pin is one label, for some of a notice's places.
type pin struct {
	notice  int
	crosses []cross
	count   int
	last    units.Time
	text    string
	box     ink.Box // empty if there is no room for it
}

func pinType() ink.Type { return caption(1).Spaced(0.8) }

func overlap(a, b ink.Box) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

// placePins groups the refusals as they lie on the canvas, and finds each group's label a place clear of the rest.
func (m meter) placePins(safe, panel ink.Box, project func(geom.Vec) (ink.Pt, bool)) (pins []pin) {
	field := ink.B(safe.X, safe.Y, safe.W-budgetColumn, safe.H)
	var taken []ink.Box
	for i, n := range m.Notices {
		if n != nil && i >= cardsToAColumn {
			taken = append(taken, cardBox(panel, i))
		}
	}
	for i, n := range m.Notices {
		if n == nil {
			continue
		}
		first := len(pins)
		for _, spot := range n.Spots {
			if m.lingering(spot.Last) == 0 {
				continue
			}
			at, ahead := project(geom.Of(spot.Pos))
			c := keepInView(at, ahead, safe.Mid(), field.Inset(14), taken)
			c.last = spot.Last
			nearest, gap := -1, float32(0)
			for j := first; j < len(pins); j++ {
				if d := pins[j].crosses[0].at.Sub(c.at).Length(); nearest < 0 || d < gap {
					nearest, gap = j, d
				}
			}
			if nearest < 0 || (gap > pinReach && len(pins)-first < mostPins) {
				nearest, pins = len(pins), append(pins, pin{notice: i})
			}
			p := &pins[nearest]
			p.crosses, p.count, p.last = append(p.crosses, c), p.count+spot.Count, max(p.last, spot.Last)
		}
	}
	field.Y, field.H = field.Y+pinsTop, field.H-pinsTop
	for i := range pins {
		m.label(&pins[i], field, taken)
		taken = append(taken, pins[i].box)
	}
	return pins
}

// keepInView brings a point into a field, along the line from the picture's middle, and out from under any cards.
func keepInView(at ink.Pt, ahead bool, middle ink.Pt, field ink.Box, cards []ink.Box) cross {
	c, way := cross{at: at}, at.Sub(middle)
	if !ahead { // behind the camera is toward the bottom
		way.Y = geom.Abs(way.Y) + 1
	}
	if !ahead || field.Depth(at) < 0 {
		wall := func(way, low, high float32) float32 {
			if way < 0 {
				return low / way
			}
			return high / max(way, 1e-6)
		}
		reach := min(wall(way.X, field.X-middle.X, field.X+field.W-middle.X), wall(way.Y, field.Y-middle.Y, field.Y+field.H-middle.Y))
		c = cross{at: middle.Add(way.Mul(reach)), beyond: way}
	}
	for _, card := range cards {
		if card = card.Inset(-14); card.Depth(c.at) > 0 {
			c.at.X, c.beyond = card.X, ink.P(1, 0)
		}
	}
	return c
}

// label puts a pin's label over its places, or under those near the top, in the nearest row of the field that is free.
func (m meter) label(p *pin, field ink.Box, taken []ink.Box) {
	p.text, _, _ = wording(m.Notices[p.notice])
	if p.count > 1 {
		p.text += "  ×" + figure(p.count)
	}
	var sum ink.Pt
	var weights float32
	for _, c := range p.crosses { // each counts for less as it fades, so the label glides
		weight := m.lingering(c.last)
		sum, weights = sum.Add(c.at.Mul(weight)), weights+weight
	}
	middle, width := sum.Mul(1/weights), m.Measure(p.text, pinType())+56
	top, bottom := middle.Y, middle.Y
	for _, c := range p.crosses {
		y := geom.Mix(middle.Y, c.at.Y, m.lingering(c.last))
		top, bottom = min(top, y), max(bottom, y)
	}
	b := ink.B(middle.X-width/2, top-pinStem-pinHeight/2, width, pinHeight)
	if top < field.Y+pinStem {
		b.Y = bottom + pinStem - pinHeight/2
	}
	b.X, b.Y = min(max(b.X, field.X), field.X+field.W-b.W), min(max(b.Y, field.Y), field.Y+field.H-b.H)
	const pitch = pinHeight + 6
	for away := float32(0); away < field.H; away += pitch {
		for _, try := range [...]ink.Box{b.By(0, -away), b.By(0, away)} {
			if try.Y >= field.Y && try.Y <= field.Y+field.H-b.H && !slices.ContainsFunc(taken, func(t ink.Box) bool { return overlap(t, try.Inset(-3)) }) {
				p.box = try
				return
			}
		}
	}
}

// pins draws every thread, then every cross, and the labels over those. A notice's rightmost label has a thread to its card.
func (m meter) pins(all []pin, panel ink.Box) {
	for _, p := range all {
		if p.box.W == 0 {
			continue
		}
		for _, c := range p.crosses {
			m.Line(1.5, ink.Flat(budgetRefused.Fade(0.7*m.lingering(c.last)/geom.Sqrt(float32(len(p.crosses))))), p.box.Mid(), c.at)
		}
		if !slices.ContainsFunc(all, func(q pin) bool { return q.notice == p.notice && q.box.X > p.box.X }) {
			end, pen := cardBox(panel, p.notice).At(0, 0).By(0, 38), ink.Flat(white(0.5*m.lingering(p.last)))
			from := p.box.At(1, 0.5)
			knee := ink.P(max(end.X-30-geom.Abs(end.Y-from.Y), from.X), from.Y)
			m.Line(1.5, pen, p.box.Mid(), knee, ink.P(max(end.X-30, knee.X), end.Y), end)
		}
	}
	for _, p := range all {
		size := float32(1)
		if m.Notices[p.notice].Reason == budget.Cooldown { // a cue's own wish, and so less news than a cap
			size = 0.7
		}
		for _, c := range p.crosses {
			m.cross(c, size)
		}
	}
	for _, p := range all {
		if p.box.W == 0 {
			continue
		}
		m.Within(ink.Pt{}, 1, m.lingering(p.last), func() {
			outline := p.box.Round(pinHeight / 2)
			m.Fill(outline, ink.Flat(slate(0.95).Mix(budgetRefused, 0.3*m.fading(p.last, 0.4))))
			m.Loop(outline, 2, ink.Flat(budgetRefused))
			m.sign(m.Notices[p.notice].Reason, p.box.At(0, 0.5).By(22, 0), 9.5, white(1))
			m.Text(p.text, p.box.At(0, 0.5).By(41, 6.5), pinType())
		})
	}
}

// cross rings as it is struck. For a place that cannot be seen it is an arrowhead.
func (m meter) cross(c cross, size float32) {
	struck := m.fading(c.last, 0.6)
	m.Within(c.at, size, m.lingering(c.last), func() {
		m.Loop(ink.Circle(ink.Pt{}, 40-26*struck), 2.5, ink.Flat(budgetRefused.Fade(struck)))
		if c.beyond != (ink.Pt{}) {
			m.Fill(ink.Dart(ink.Pt{}, c.beyond.Angle(), 17), ink.Flat(slate(0.85)))
			m.Fill(ink.Dart(ink.Pt{}, c.beyond.Angle(), 12), ink.Flat(budgetRefused))
			return
		}
		m.Disc(ink.Pt{}, 12, ink.Flat(slate(0.85)))
		m.Loop(ink.Circle(ink.Pt{}, 12), 2, ink.Flat(budgetRefused))
		m.Line(2.5, ink.Flat(white(1)), ink.P(-5, -5), ink.P(5, 5))
		m.Line(2.5, ink.Flat(white(1)), ink.P(-5, 5), ink.P(5, -5))
	})
}
