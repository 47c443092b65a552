package paint

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// heat returns the colour of a visibility.
func (c rangeCard) heat(visibility float32) units.Color {
	return c.theme.Good.Mix(c.theme.Warning, geom.Smooth(0.1, 0.5, visibility)).Mix(c.theme.Danger, geom.Smooth(0.5, 0.85, visibility))
}

func (c rangeCard) cone() {
	r, room := &c.m.ConeRange, c.open("cone-range", "VISIBILITY")
	rules := cmp.Or(r.Rules, &engine.ConeRange{Reach: 1, HalfAngle: 1})
	state, score := caps(string(cmp.Or(r.State, engine.OutsideCone))), decimals(r.Visibility.Float(), 2)
	color := c.theme.Text.Mix(c.tinted(c.heat(float32(r.Visibility.Float()))), c.tween(r.Seen))
	if c.compact {
		c.entry(room, state, score, c.words(36).In(color))
		return
	}
	c.Text("PEAK "+decimals(r.Peak.Float(), 2), ink.P(room.X+room.W, room.Y-13), c.quiet().Right())
	top := room.TakeTop(122)
	c.conePlan(top.TakeLeft(160).Pad(0, 10), rules)
	c.Text(score, top.At(1, 0).By(0, 70), c.words(66).In(color).Right())
	c.Text(state, top.At(1, 0).By(0, 104), c.words(24).In(color).Right().Spaced(2))
	c.factor(room.TakeTop(68), "DISTANCE", decimals(r.Distance.Float(), 1)+" m", rules.Weight, r.ByDistance)
	c.factor(room.TakeTop(68), "ANGLE", decimals(math.Abs(r.Angle.Float()), 0)+"°", units.One-rules.Weight, r.ByAngle)
}

// factor shows what was measured, over the factor that it gives as a bar and as a term of the score.
func (c rangeCard) factor(b ink.Box, label, measured string, weight, factor units.Milli) {
	c.Rect(ink.B(b.X, b.Y, b.W, 1), ink.Flat(c.theme.Text.Fade(0.16)))
	c.entry(b.TakeTop(38), label, measured, c.words(26))
	row, term := b.TakeTop(24), decimals(weight.Float(), -1)+" x "+decimals(factor.Float(), 2)
	c.entry(row.TakeRight(min(c.Measure(decimals(weight.Float(), -1)+" x 0.00", c.quiet())+14, row.W*0.6)), "", term, c.quiet())
	bar, share := row.Pad(0, 6), float32(factor.Float())
	c.Rect(bar, ink.Flat(c.theme.Text.Fade(0.16)))
	if share > 0 { // it pales while it counts for nothing
		filled, seen := bar.Part(share), 0.4+0.6*c.tween(c.m.ConeRange.Seen)
		c.Rect(filled, ink.Across(filled, c.heat(0).Fade(seen), c.heat(share).Fade(seen)))
	}
}

// conePlan draws the cone pointing up, as large as fits, with the trainee's place.
func (c rangeCard) conePlan(b ink.Box, rules *engine.ConeRange) {
	const rings, wedges = 6, 8
	r, half := &c.m.ConeRange, float32(rules.HalfAngle.Radians())
	behind := max(-geom.Cos(half), 0)
	radius := min(b.H/(1+behind), b.W/2/geom.Sin(min(max(half, 0.1), math.Pi/2))) - 4
	eye := b.Mid().By(0, radius*(1-behind)/2)
	for ring := range rings {
		for wedge := range wedges {
			out, side := (float32(ring)+0.5)/rings, (2*float32(wedge)+1)/wedges-1
			score := rules.Score(units.MM(out*float32(rules.Reach)), units.Angle(side*float32(rules.HalfAngle)))
			from, to, near, far := half*(side-1.0/wedges), half*(side+1.0/wedges), radius*(out-0.5/rings)+1, radius*(out+0.5/rings)
			c.Fill([]ink.Pt{eye.Add(ink.Dial(from, near)), eye.Add(ink.Dial(from, far)), eye.Add(ink.Dial(to, far)), eye.Add(ink.Dial(to, near))},
				ink.Flat(c.heat(float32(score.Visibility.Float())).Fade(0.75)))
		}
	}
	pen := ink.Flat(c.theme.Text)
	c.Line(1.5, pen, append(append([]ink.Pt{eye}, ink.Arc(eye, radius, -half, half)...), eye)...)
	c.Disc(eye, 4, pen)
	at := eye.Add(ink.Dial(float32(r.Angle.Radians()), radius*float32(r.Distance)/float32(rules.Reach)))
	at = ink.P(min(max(at.X, b.X+4), b.X+b.W), min(max(at.Y, b.Y), b.Y+b.H))
	c.Line(1.5, pen, eye, at.By(0, -0.01))
	c.Disc(at, 8, pen)
	c.Disc(at, 5.5, ink.Flat(c.theme.Panel.Mix(c.theme.Text, c.tween(r.Seen))))
	c.Disc(at, 2.5, ink.Flat(c.theme.Panel))
}

// measures writes the distance on the line to the trainee, and the angle on its arc.
func (c rangeCard) measures() {
	r, next := &c.m.ConeRange, &c.view.Next.ConeRange
	if r.Rules == nil || !r.Watched {
		return
	}
	from, to := c.between(r.Watcher, next.Watcher), c.between(r.Trainee, next.Trainee)
	off, reach := to.Sub(from), float32(r.Rules.Reach.Float())
	shows, style := geom.Smooth(1.6*reach, 1.4*reach, off.Ground()), c.words(24)
	along, round := from.Mix(to, 0.68), from.Along(geom.Direction(off.Heading()-float32(r.Angle.Radians())/2, 0), off.Ground()/3)
	distance, angle := decimals(r.Distance.Float(), 1)+" m", decimals(math.Abs(r.Angle.Float()), 0)+"°"
	a, showsA := c.beside(to, along, c.Measure(distance, style)/2+9)
	b, showsB := c.beside(to, round, c.Measure(angle, style)/2+9)
	apart := geom.Smooth(1, 1.15, max(geom.Abs(a.X-b.X)/90, geom.Abs(a.Y-b.Y)/34)) // the angle gives way
	c.Within(b, 1, shows*showsB*apart, func() { c.pill(angle, style) })
	c.Within(a, 1, shows*showsA, func() { c.pill(distance, style) })
}

// beside returns where a label of some half-width goes for a place, and how much of it shows. It steps sideways, so as
// not to cover whoever stands at feet or the pointer over their head.
func (c rangeCard) beside(feet, place geom.Vec, half float32) (at ink.Pt, shows float32) {
	const pointer = 2.8 // metres up
	at, ok := c.project(place)
	if !ok {
		return at, 0
	}
	foot, footSeen := c.project(feet)
	if top, topSeen := c.project(feet.Raised(pointer)); footSeen && topSeen {
		tall, off := max(foot.Y-top.Y, 60), at.X-foot.X
		level := geom.Smooth(50, 16, max(foot.Y-tall-at.Y, at.Y-foot.Y))
		at.X += level * float32(math.Copysign(float64(max(half+8+tall/7-geom.Abs(off), 0)), float64(off)))
	}
	return at, geom.Clamp((c.safe.Depth(at) - half - 20) / 24)
}
