package overlay

import (
	"fmt"
	"image"
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	mostPlots       = 150 // that are drawn
	mostPlotsAtOnce = 6   // that are measured in one pass
	mostLamps       = 12
	mostFigures     = 16
)

// lux is a heat map of the light that someone standing would be in.
type lux struct {
	stage  *stage.Stage
	plots  map[image.Point]*plot
	facets ink.Facets
}

// band is the lux of one Exposure, and how that is shown.
type band struct {
	from, to units.Milli
	colors   [2]units.Color
}

func bands() [3]band {
	return [...]band{
		{0, engine.DimFrom, [2]units.Color{ui.RGB(0x2a1c96), ui.RGB(0x5a55e8)}},
		{engine.DimFrom, engine.LitFrom, [2]units.Color{ui.RGB(0x0f8f9c), ui.RGB(0x3fdc9a)}},
		{engine.LitFrom, 2 * units.One, [2]units.Color{ui.RGB(0xffb52e), ui.RGB(0xfffbd0)}},
	}
}

func bandOf(lux units.Milli) int {
	switch engine.ExposureOf(lux) {
	case engine.Dark:
		return 0
	case engine.Dim:
		return 1
	}
	return 2
}

func (b *band) color(lux units.Milli) units.Color {
	return b.colors[0].Mix(b.colors[1], geom.Clamp(float32(lux-b.from)/float32(b.to-b.from)))
}

// ink returns a colour of the band's that reads as text.
func (b *band) ink() units.Color { return b.color((b.from+b.to)/2).Mix(ui.RGB(0xffffff), 0.45) }

func (l *lux) draw(v *view) {
	plots, all := l.plotsInSight(v), bands()
	l.facets.Reset()
	for _, p := range plots {
		for _, f := range p.facets {
			v.fillFloor(&l.facets, f.corners, f.middle, 2)
		}
	}
	v.u.Facets(&l.facets)
	for _, p := range plots {
		for _, c := range p.contours {
			for stretch := range v.screen.stretches(c.points) {
				for run := range v.runs(stretch) {
					v.u.Line(1.5, ink.Flat(all[c.band].ink()), run...)
				}
			}
		}
	}
	l.drawFigures(v)
	l.drawLamps(v)
}

// plotsInSight returns those near the camera's subject. After a change of the light, each shows the old until its turn comes.
func (l *lux) plotsInSight(v *view) (plots []*plot) {
	if l.stage != v.stage || len(l.plots) > 8*mostPlots {
		l.stage, l.plots = v.stage, map[image.Point]*plot{}
	}
	state := tally(shutDoors(v.now), v.screen.hides)
	for _, lamp := range v.now.Lamps {
		state = tally(state, lamp.On)
	}
	columns, rows := (v.stage.Width+plotSide-1)/plotSide, (rowsOf(v.stage)+plotSide-1)/plotSide
	measured := 0
	for _, near := range v.nearest(mostPlots, columns*rows, func(i int) (units.Vec, units.MM) {
		return middleOf(v.stage, image.Pt(i%columns, i/columns)), plotSide * units.Metre
	}) {
		at := image.Pt(near.index%columns, near.index/columns)
		p := l.plots[at]
		if stale := p == nil || p.state != state; stale && measured < mostPlotsAtOnce {
			p, measured = measure(v.now, at, !v.screen.hides), measured+1
			p.state, l.plots[at] = state, p
		} else if stale {
			v.u.WakeIn(0)
		}
		if p != nil {
			plots = append(plots, p)
		}
	}
	return plots
}

func (*lux) drawFigures(v *view) {
	all := bands()
	for _, near := range v.nearest(mostFigures, len(v.now.Actors), func(i int) (units.Vec, units.MM) {
		if a := &v.now.Actors[i]; a.Alive() {
			return a.Head(), 0
		}
		return units.Vec{}, -1
	}) {
		a := &v.now.Actors[near.index]
		v.label(v.crown(near.index), tag{name: a.ID, figure: spellLux(a.Lux), color: all[bandOf(a.Lux)].ink()})
	}
}

// spellLux keeps all three decimals, so that no figure seems to be on the wrong side of a threshold.
func spellLux(lux units.Milli) string {
	return fmt.Sprintf("%.3f %s", lux.Float(), engine.ExposureOf(lux))
}

func (*lux) drawLamps(v *view) {
	lights := v.stage.Lights
	for _, near := range v.nearest(mostLamps, len(lights), func(i int) (units.Vec, units.MM) { return lights[i].Pos, lights[i].Radius }) {
		light, lamp := &lights[near.index], v.now.Lamps[near.index]
		at, radius := geom.Of(light.Pos), metres(light.Radius)
		t := tag{name: light.ID, figure: fmt.Sprintf("%g lux, %g m", light.Lux.Float(), light.Radius.Float()), color: v.u.Accent}
		switch {
		case lamp.Broken:
			t.figure, t.color = "broken", v.u.Dim
		case !lamp.On:
			t.figure, t.color = "off", v.u.Dim
		case v.stage.Side: // its radius is a distance along the ground, at any height
			for _, x := range [...]float32{at.X - radius, at.X + radius} {
				v.stroke(1, v.u.Bright.Fade(0.6), geom.V(x, metres(stage.Lane), 0), geom.V(x, metres(stage.Lane), float32(v.stage.Height)))
			}
		default:
			floor := geom.V(at.X, at.Y, metres(v.stage.Under(light.Pos.Raised(-stage.StepHeight)).Top))
			v.strokeFloor(1, v.u.Bright.Fade(0.8), v.arc(floor, radius, 0, 2*math.Pi))
		}
		v.dot(at, 3, t.color)
		v.label(at, t)
	}
}

func (*lux) status(w *engine.World) string {
	lights := prose.Count(len(w.Lamps), "light")
	if p := w.Player(); p != nil {
		return fmt.Sprintf("%s; %s is at %s.", lights, p.ID, spellLux(p.Lux))
	}
	return lights + "."
}

func (*lux) legend(u *ui.Context, b *ink.Box) {
	all := bands()
	scale(u, b, [3][2]units.Color{all[0].colors, all[1].colors, all[2].colors},
		[3]string{"Dark", fmt.Sprint("Dim from ", engine.DimFrom.Float()), fmt.Sprint("Lit from ", engine.LitFrom.Float())})
	lineKey(u, b, "A light's radius", 1, u.Bright)
}
