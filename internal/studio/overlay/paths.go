package overlay

import (
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	mostPaths = 100
	mostGoals = 8 // that are named
)

// paths shows where actors are going.
type paths struct{}

func aheadColor() units.Color { return ui.RGB(0xff8ae0) }

func patrolColor() units.Color { return ui.RGB(0xd9ccff) }

func (paths) draw(v *view) {
	walkers := v.nearest(mostPaths, len(v.now.Actors), func(i int) (units.Vec, units.MM) {
		a, reach := &v.now.Actors[i], units.MM(-1)
		if ahead, patrol := v.now.Route(a); a.Alive() {
			for _, points := range [...][]units.Vec{ahead, patrol} {
				for _, p := range points {
					reach = max(reach, p.Sub(a.Pos).Length())
				}
			}
		}
		return a.Pos, reach
	})
	var line []geom.Vec
	for rank, w := range walkers {
		a := &v.now.Actors[w.index]
		ahead, patrol := v.now.Route(a)
		if len(patrol) > 0 {
			line = appendPoints(append(line[:0], geom.Of(patrol[len(patrol)-1])), patrol)
			v.stroke(1, patrolColor().Fade(0.8), line...)
			for _, stop := range line[1:] {
				v.dot(stop, 3, patrolColor())
			}
		}
		if len(ahead) == 0 {
			continue
		}
		line = appendPoints(append(line[:0], v.feet(w.index)), ahead)
		goal := line[len(line)-1]
		if rank >= mostGoals {
			v.stroke(1, aheadColor().Fade(0.7), line...)
			v.dot(goal, 2, aheadColor())
			continue
		}
		v.stroke(2, aheadColor(), line...)
		v.dot(goal, 5, aheadColor())
		var left float32
		for i := 1; i < len(line); i++ {
			left += line[i].Sub(line[i-1]).Length()
		}
		v.label(goal, tag{name: a.ID, figure: fmt.Sprintf("%s %.1f m", a.Order.Verb, left), color: aheadColor()})
	}
}

func appendPoints(line []geom.Vec, points []units.Vec) []geom.Vec {
	for _, p := range points {
		line = append(line, geom.Of(p))
	}
	return line
}

func (paths) status(w *engine.World) string {
	going, patrolling := 0, 0
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() {
			ahead, patrol := w.Route(a)
			going, patrolling = going+min(len(ahead), 1), patrolling+min(len(patrol), 1)
		}
	}
	return fmt.Sprintf("%s on the move; %d with a patrol.", prose.Count(going, "actor"), patrolling)
}

func (paths) legend(u *ui.Context, b *ink.Box) {
	draw := func(meaning string, width, dot float32, color units.Color) {
		sample := key(u, b, meaning)
		u.Line(width, ink.Flat(color), sample.At(0, 0.5), sample.At(0.8, 0.5))
		u.Fill(ink.Diamond(sample.At(0.8, 0.5), dot), ink.Flat(color))
	}
	draw("The way ahead, and its goal", 2, 5, aheadColor())
	draw("A patrol's stops, in order", 1, 3, patrolColor())
}
