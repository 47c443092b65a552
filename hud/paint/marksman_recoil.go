package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func (c rangeCard) recoil() {
	r, room := &c.m.Recoil, c.open("recoil-trace", "RECOIL STUDY")
	control := "-"
	if len(r.Spray.Shots) > 0 {
		control = decimals(100*r.Spray.Control.Float(), 0) + "%"
	}
	if c.compact {
		c.entry(room, "HELD", control, c.words(40))
		return
	}
	c.recoilPlot(room.TakeLeft(146).Pad(0, 8))
	room.TakeLeft(16)
	c.entry(room.TakeTop(66), "HELD", control, c.words(46))
	var seconds float64
	if n := len(r.Study.Shots); n > 0 {
		seconds = r.Study.Shots[n-1].At.Seconds()
	}
	for _, row := range [...][2]string{
		{"CLIMB", decimals(r.Study.Climb.Float(), 1) + "°"}, {"DRIFT", decimals(r.Study.Drift.Float(), 2) + "°"},
		{"TIME", decimals(seconds, 1) + "s"},
	} {
		c.Rect(ink.B(room.X, room.Y, room.W, 1), ink.Flat(c.theme.Text.Fade(0.16)))
		c.entry(room.TakeTop(40), row[0], row[1], c.words(26))
	}
	room.TakeTop(8)
	ghost, own := room.TakeTop(31), room.TakeTop(31)
	c.Loop(ink.Circle(ghost.At(0, 0.5).By(8, 0), 6), 2, ink.Flat(c.theme.Ally))
	c.Disc(own.At(0, 0.5).By(8, 0), 5, ink.Flat(c.shotColor()))
	c.entry(ghost.TakeRight(ghost.W-24), "GHOST", strconv.Itoa(len(r.Study.Shots)), c.quiet())
	c.entry(own.TakeRight(own.W-24), "YOURS", strconv.Itoa(len(r.Spray.Shots)), c.quiet())
}

func (c rangeCard) shotColor() units.Color {
	if c.inked {
		return c.theme.Danger
	}
	return c.theme.Accent
}

// recoilPlot draws the ghost and the burst on a grid of degrees, which is wider than it is tall so that the drift shows.
func (c rangeCard) recoilPlot(b ink.Box) {
	r, t := &c.m.Recoil, c.theme
	climb, drift := max(float32(r.Study.Climb.Float()), 1), max(2.5*float32(r.Study.Drift.Float()), 1.2)
	origin, inner := b.At(0.5, 0.84), b.Inset(7)
	perDegree := ink.P(inner.W/2/drift, (origin.Y-inner.Y)/climb)
	place := func(k engine.Recoil) ink.Pt {
		p := origin.By(float32(k.Drift.Float())*perDegree.X, -float32(k.Climb.Float())*perDegree.Y)
		return ink.P(min(max(p.X, inner.X), inner.X+inner.W), min(max(p.Y, inner.Y), inner.Y+inner.H))
	}
	c.Rect(b, ink.Flat(t.Text.Fade(0.06)))
	grid := ink.Flat(t.Text.Fade(0.16))
	for y := origin.Y; y > b.Y; y -= perDegree.Y {
		c.Rect(ink.B(b.X, y, b.W, 1), grid)
	}
	for x := float32(0); x < b.W/2; x += perDegree.X {
		c.Rect(ink.B(origin.X+x, b.Y, 1, b.H), grid)
		c.Rect(ink.B(origin.X-x, b.Y, 1, b.H), grid)
	}
	c.Loop(ink.Circle(origin, 17), 1.5, ink.Flat(t.Text.Fade(0.55)))
	var ghost []ink.Pt
	for _, shot := range r.Study.Shots {
		if p := place(shot.Recoil); len(ghost) == 0 || p != ghost[len(ghost)-1] {
			ghost = append(ghost, p)
		}
	}
	if len(ghost) > 1 {
		c.Line(9, ink.Flat(t.Ally.Fade(0.22)), ghost...)
	}
	for _, p := range ghost {
		c.Loop(ink.Circle(p, 5.5), 2, ink.Flat(t.Ally))
	}
	for i, shot := range r.Spray.Shots {
		size := float32(4)
		if i == len(r.Spray.Shots)-1 {
			size += 2 * c.kick(r.Fired, 0.2)
		}
		c.Disc(place(shot), size+1.5, ink.Flat(t.Panel))
		c.Disc(place(shot), size, ink.Flat(c.shotColor()))
	}
}

// recoilGhost lays the ghost in the world, as far off as the burst's first shot went.
func recoilGhost(f *frame) {
	const lingers = 2.4 // seconds
	r := &f.m.Recoil
	shows := f.since(r.Began, 0.15) * f.lasting(r.Fired, false, lingers, 0.5)
	if len(r.Spray.Shots) == 0 || shows == 0 {
		return
	}
	place := func(k engine.Recoil) geom.Vec {
		yaw, pitch := float32((r.Spray.Yaw + k.Drift).Radians()), float32((r.Spray.Pitch + k.Climb).Radians())
		return geom.Of(r.Spray.From).Along(geom.Direction(yaw, 0).Mul(geom.Cos(pitch)).Raised(geom.Sin(pitch)), float32(r.Spray.Reach.Float()))
	}
	first, _ := f.project(place(engine.Recoil{}))
	above, _ := f.project(place(engine.Recoil{Climb: units.Degree}))
	shows *= geom.Smooth(8, 14, above.Sub(first).Length()) // from afar it would be a blot
	for _, shot := range r.Study.Shots {
		f.mark(place(shot.Recoil), 12, shows, func() {
			f.Loop(ink.Circle(ink.Pt{}, 7), 5, ink.Flat(black(0.5)))
			f.Loop(ink.Circle(ink.Pt{}, 7), 2.2, ink.Flat(lighter(f.theme.Ally, 0.2)))
		})
	}
	for _, shot := range r.Spray.Shots {
		f.mark(place(shot), 12, shows, func() {
			f.Disc(ink.Pt{}, 5.5, ink.Flat(black(0.8)))
			f.Disc(ink.Pt{}, 3.8, ink.Flat(f.theme.Accent))
		})
	}
}
