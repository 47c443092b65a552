package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// calmHold is the least time between two sudden changes of the light, which keeps them to two a second.
const calmHold = units.Second / 2

// calm is the light as the less_flash setting shows it. Its slices are replaced, never written to, so a copy is a checkpoint.
type calm struct {
	lamps    []calmLamp
	switched Time // when any of those last showed a change

	glows []glow
	begun int // how many of those there have been

	keyed [len(calmProperties)]eased
	fade  float32
	faded Time // until when that may not fall
}

// calmProperties are those of a cinematic that are eased.
var calmProperties = [...]sequence.Property{sequence.FlashShare, sequence.Exposure, sequence.Contrast, sequence.Bloom, sequence.Vignette}

// eased follows a value through two lags of 0.2 s, which leave a twelfth of what goes on and off three times a second.
type eased struct{ first, shown float32 }

func (e *eased) follow(to float32) {
	const share = 0.08 // a tick
	e.first += (to - e.first) * share
	e.shown += (e.first - e.shown) * share
}

type calmLamp struct {
	on, shown bool
	settles   Time // when it will have been left alone for calmHold
	flickers  bool // it was switched before it had settled
}

// glow stands in for the lights of effects that are of one colour, and close together.
type glow struct {
	vfx.Light
	serial int
	lux    eased
}

func (m *moment) stepCalm() {
	if m.scene.Settings.LessFlash {
		m.calmLamps()
		m.calmGlows()
		m.calmFinish()
	}
}

// calmLamps shows a switch at once, but holds a lamp on while it flickers, and lets all of them change only every calmHold.
func (m *moment) calmLamps() {
	c, now, first := &m.calm, m.time(), m.calm.lamps == nil
	lamps := make([]calmLamp, len(m.world.Lamps))
	if copy(lamps, c.lamps); first {
		c.switched = -calmHold
	}
	free := now-c.switched >= calmHold
	for i, lamp := range m.world.Lamps {
		l := &lamps[i]
		switch {
		case first:
			l.on, l.shown = lamp.On, lamp.On
		case l.on != lamp.On:
			l.on, l.flickers, l.settles = lamp.On, now < l.settles, now+calmHold
		}
		if wanted := l.on || l.flickers && now < l.settles && !lamp.Broken; free && wanted != l.shown {
			l.shown, c.switched = wanted, now
		}
	}
	c.lamps = lamps
}

// calmGlows feeds each light to a glow, which swells and dies away too slowly to flash.
func (m *moment) calmGlows() {
	const brightest, together, faintest, most = 2.5, 2.5, 0.004, 64 // lux, metres, lux, glows
	c := &m.calm
	glows := slices.Clone(c.glows)
	for i := range glows {
		glows[i].Lux = 0
	}
	for _, l := range m.frame().Effects().AppendLights(nil) {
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
		glows[i].lux.follow(min(glows[i].Lux, brightest))
	}
	c.glows = slices.DeleteFunc(glows, func(g glow) bool { return g.Lux == 0 && max(g.lux.first, g.lux.shown) < faintest })
}

// calmFinish eases a cinematic's properties. A fade may hide a cut, so it comes in on time, and only goes out late.
func (m *moment) calmFinish() {
	const lifts = 1.0 / 20 // of a whole fade, each tick
	c, values, opening := &m.calm, m.frame().finish().values, m.world.Tick == 0
	for i, p := range calmProperties {
		if c.keyed[i].follow(values[p]); opening {
			c.keyed[i] = eased{values[p], values[p]}
		}
	}
	if fade := values[sequence.FadeShare]; fade >= c.fade {
		if c.fade = fade; fade > 0 && !opening {
			c.faded = m.time() + calmHold
		}
	} else if m.time() >= c.faded {
		c.fade = max(fade, c.fade-lifts)
	}
}

// shownFinish is finish, calmed if the scene has less_flash.
func (f Frame) shownFinish() finish {
	const whitest = 0.3
	shown := f.finish()
	if !f.now.scene.Settings.LessFlash {
		return shown
	}
	now, next, alpha := &f.now.calm, &f.next.calm, float32(f.Alpha())
	for i, p := range calmProperties {
		shown.values[p] = geom.Mix(now.keyed[i].shown, next.keyed[i].shown, alpha)
	}
	shown.values[sequence.FlashShare] *= whitest
	shown.values[sequence.FadeShare] = geom.Mix(now.fade, next.fade, alpha)
	return shown
}

// Shines reports whether one of the stage's lights is drawn lit, by index. Under less_flash that may differ from the world.
func (f Frame) Shines(light int) bool {
	if lamps := f.now.calm.lamps; lamps != nil {
		return lamps[light].shown
	}
	return f.now.world.Lamps[light].On
}

// AppendLights appends the light that effects cast. Under less_flash it is dimmer, and slow to come and go.
func (f Frame) AppendLights(dst []vfx.Light) []vfx.Light {
	if !f.now.scene.Settings.LessFlash {
		return f.Effects().AppendLights(dst)
	}
	later, alpha := f.next.calm.glows, float32(f.Alpha())
	for _, g := range f.now.calm.glows {
		next := g
		if i := slices.IndexFunc(later, func(n glow) bool { return n.serial == g.serial }); i >= 0 {
			next = later[i]
		}
		g.Pos, g.Lux = g.Pos.Mix(next.Pos, alpha), geom.Mix(g.lux.shown, next.lux.shown, alpha)
		dst = append(dst, g.Light)
	}
	return dst
}
