package overlay

import (
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	noiseLasts = units.Second // of show time
	mostNoises = 12
	bearings   = 60 // on which a noise's reach is found
)

// noise outlines where each recent one carried to.
type noise struct {
	stage    *stage.Stage
	doors    uint64
	outlines map[origin][]geom.Vec
	recent   []echo
	facets   ink.Facets
}

type origin struct {
	at     units.Vec
	radius units.MM
}

type echo struct {
	*engine.Noise
	strength float32 // falls from 1 to 0
}

func (n *noise) draw(v *view) {
	if doors := shutDoors(v.now); n.stage != v.stage || n.doors != doors || len(n.outlines) > 20*mostNoises {
		n.stage, n.doors, n.outlines = v.stage, doors, map[origin][]geom.Vec{}
	}
	echoes := n.choose(v)
	n.facets.Reset()
	for _, e := range echoes {
		const widestFilled = 10 * units.Metre // a wider one would tint the whole picture
		outline, rim := n.outline(v, e.Noise), noiseColor(v.u, e).Fade(0.2)
		for i := 1; i < len(outline) && e.Radius <= widestFilled; i++ {
			v.fill(&n.facets, corner{geom.Of(e.At), rim.Fade(0.1)}, corner{outline[i-1], rim}, corner{outline[i], rim})
		}
	}
	v.u.Facets(&n.facets)
	for i, e := range echoes {
		at, color := geom.Of(e.At), noiseColor(v.u, e)
		v.stroke(2, color, n.outline(v, e.Noise)...)
		v.dot(at, 3, color)
		if !slices.ContainsFunc(echoes[:i], func(o echo) bool { return o.Maker == e.Maker }) {
			v.label(at, tag{name: e.Cause, figure: fmt.Sprintf("%.1f m", e.Radius.Float()), color: color})
		}
		for _, hearer := range e.HeardBy[:min(len(e.HeardBy), 4)] {
			v.stroke(1.5, color, at, v.crown(hearer))
			if !slices.ContainsFunc(echoes[:i], func(o echo) bool { return slices.Contains(o.HeardBy, hearer) }) {
				v.label(v.crown(hearer), tag{name: v.now.Actors[hearer].ID, figure: "heard " + e.Cause, color: color})
			}
		}
	}
}

func noiseColor(u *ui.Context, e echo) units.Color {
	if len(e.HeardBy) > 0 {
		return u.Bad.Fade(e.strength)
	}
	return u.Info.Fade(e.strength)
}

// choose returns the noises to show, newest first: each actor's last two, of the actors nearest to the camera's subject.
func (n *noise) choose(v *view) (chosen []echo) {
	made := map[int]int{}
	n.recent = n.recent[:0]
	for tick, e := range v.now.Noises() {
		age := float32(v.since(tick)) / float32(noiseLasts)
		if age >= 1 {
			break
		}
		if e.Radius > 0 && made[e.Maker] < 2 {
			made[e.Maker]++
			n.recent = append(n.recent, echo{e, 1 - age*age})
		}
	}
	near := v.nearest(mostNoises, len(n.recent), func(i int) (units.Vec, units.MM) { return n.recent[i].At, n.recent[i].Radius })
	slices.SortFunc(near, func(a, b ranked) int { return a.index - b.index })
	for _, r := range near {
		chosen = append(chosen, n.recent[r.index])
	}
	return chosen
}

// outline returns the closed line within which a guard of ordinary hearing, standing, would hear a noise.
func (n *noise) outline(v *view, e *engine.Noise) []geom.Vec {
	from := origin{e.At, e.Radius}
	if n.outlines[from] != nil {
		return n.outlines[from]
	}
	centre := e.At
	if !v.stage.Side {
		centre.Z = v.stage.Under(e.At).Top
	}
	outline := make([]geom.Vec, 0, bearings+1)
	for i := range bearings {
		rim := v.across(geom.Of(centre), float32(i)*2*math.Pi/bearings, metres(e.Radius-2)).World().Sub(centre)
		carries := func(share int64) bool {
			return v.now.Carries(e.At, e.Radius, centre.Add(rim.Part(share, 256)), engine.StandHeight)
		}
		heard := int64(256)
		if !carries(heard) {
			heard = 0
			for step := int64(128); step > 0; step /= 2 {
				if carries(heard + step) {
					heard += step
				}
			}
		}
		outline = append(outline, geom.Of(centre.Add(rim.Part(heard, 256))))
	}
	n.outlines[from] = append(outline, outline[0])
	return n.outlines[from]
}

func (*noise) status(w *engine.World) string {
	made, heard := 0, 0
	for _, n := range w.Noises() {
		if made++; len(n.HeardBy) > 0 {
			heard++
		}
	}
	return fmt.Sprintf("%s in the last second; %d heard.", prose.Count(made, "noise"), heard)
}

func (*noise) legend(u *ui.Context, b *ink.Box) {
	u.Loop(ink.Circle(key(u, b, "How far it carries; each wall halves that").Mid(), 6), 1.5, ink.Flat(u.Info))
	lineKey(u, b, "To a guard who heard it", 1.5, u.Bad)
}
