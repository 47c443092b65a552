package calm

import (
	"iter"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// Light is the lamps, the light of effects, and the weather's.
type Light struct {
	lamps    []lamp
	switched units.Time // when any of those last showed a change

	glows []glow
	begun int // how many of those there have been

	sky Blend[*engine.Weather]
}

type lamp struct {
	on, shown bool
	settles   units.Time // when it will have been left alone for Hold
	flickers  bool       // it was switched before it had settled
}

// glow stands in for the lights of effects that are of one colour, and close together.
type glow struct {
	vfx.Light
	serial int
	lux    Eased
}

// Step follows the light as it is written, at the start of a tick, which is at a show time.
func (c *Light) Step(written View, now units.Time) {
	c.stepLamps(written.World, now)
	c.stepGlows(written.Effects.AppendLights(nil))
	c.sky = c.sky.Following(written.writtenWeathers, written.World.Tick == 0)
}

// stepLamps shows a switch at once, but holds a lamp on while it flickers, and lets all of them change only every Hold.
func (c *Light) stepLamps(w *engine.World, now units.Time) {
	lamps, first := make([]lamp, len(w.Lamps)), c.lamps == nil
	if copy(lamps, c.lamps); first {
		c.switched = -Hold
	}
	free := now-c.switched >= Hold
	for i, written := range w.Lamps {
		l := &lamps[i]
		switch {
		case first:
			l.on, l.shown = written.On, written.On
		case l.on != written.On:
			l.on, l.flickers, l.settles = written.On, now < l.settles, now+Hold
		}
		if wanted := l.on || l.flickers && now < l.settles && !written.Broken; free && wanted != l.shown {
			l.shown, c.switched = wanted, now
		}
	}
	c.lamps = lamps
}

// stepGlows feeds each light to a glow, which swells and dies away too slowly to flash.
func (c *Light) stepGlows(lights []vfx.Light) {
	const brightest, together, most = 2.5, 2.5, 64 // lux, metres, glows
	glows := slices.Clone(c.glows)
	for i := range glows {
		glows[i].Lux = 0
	}
	for _, l := range lights {
		i := slices.IndexFunc(glows, func(g glow) bool {
			return g.Color == l.Color && g.Radius == l.Radius && g.Pos.Sub(l.Pos).Length() < together
		})
		switch {
		case i >= 0:
			g := &glows[i]
			g.Lux += l.Lux
			g.Pos = g.Pos.Mix(l.Pos, 0.5*l.Lux/g.Lux)
		case len(glows) < most:
			c.begun++
			glows = append(glows, glow{Light: l, serial: c.begun})
		}
	}
	for i := range glows {
		glows[i].lux.Follow(min(glows[i].Lux, brightest), false)
	}
	c.glows = slices.DeleteFunc(glows, func(g glow) bool { return g.Lux == 0 && g.lux.faded() })
}

// View is the light of a picture, between a tick and the next.
type View struct {
	World     *engine.World
	Effects   vfx.At
	Now, Next *Light // nil for the light as it is written
}

// Shines reports whether one of the stage's lights is drawn lit, by index.
func (v *View) Shines(light int) bool {
	if v.Now == nil {
		return v.World.Lamps[light].On
	}
	return v.Now.lamps[light].shown
}

// AppendLights appends the light that effects cast.
func (v *View) AppendLights(dst []vfx.Light) []vfx.Light {
	if v.Now == nil {
		return v.Effects.AppendLights(dst)
	}
	later, alpha := v.Next.glows, v.Effects.Alpha
	for _, g := range v.Now.glows {
		next := g
		if i := slices.IndexFunc(later, func(n glow) bool { return n.serial == g.serial }); i >= 0 {
			next = later[i]
		}
		g.Pos, g.Lux = g.Pos.Mix(next.Pos, alpha), g.lux.Toward(next.lux, alpha)
		dst = append(dst, g.Light)
	}
	return dst
}

// Weathers yields those that the air is made of, with nil for clear air, and their shares, which add up to about 1.
func (v *View) Weathers() iter.Seq2[*engine.Weather, float32] {
	if v.Now == nil {
		return v.writtenWeathers
	}
	return v.Now.sky.Toward(v.Next.sky, v.Effects.Alpha)
}

func (v *View) writtenWeathers(yield func(*engine.Weather, float32) bool) {
	sky, come := &v.World.Sky, float32(1)
	if v.World.Tick < sky.To {
		come = (float32(v.World.Tick-sky.From) + v.Effects.Alpha) / float32(sky.To-sky.From)
		for w, share := range sky.Before() {
			if !yield(w, float32(share.Float())*(1-come)) {
				return
			}
		}
	}
	yield(sky.Now, come)
}
