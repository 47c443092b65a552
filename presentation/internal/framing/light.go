package framing

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// lighting is the lamps of a dark stage, as they are when a shot starts. The zero lighting is a stage on which the angle
// makes no difference: one with light everywhere, or with no lamp on.
type lighting struct {
	world *engine.World // only read
}

func lightingOf(w *engine.World) lighting {
	for _, lamp := range w.Lamps {
		if lamp.On && engine.ExposureOf(w.Scene.Stage.Ambient) == engine.Dark {
			return lighting{w}
		}
	}
	return lighting{}
}

// gloom returns how hard a subject is to make out, from 0 to 1. It reads well with a lamp on the camera's side of it, and
// nearly as well as a shape against lit ground.
func (l lighting) gloom(v *View, subject *Mark) float32 {
	const wellLit, outline = 0.65, 0.8 // lux; and what light behind is worth, against light in front
	if l.world == nil {
		return 0
	}
	return 1 - geom.Clamp(max(l.key(v.Pos, subject.Head), outline*l.backdrop(v, subject.Head))/wellLit)
}

// key returns the lux that lamps put on the side of a head that a camera sees.
func (l lighting) key(camera, head geom.Vec) (lux float32) {
	s, at, seenFrom := l.world.Scene.Stage, head.World(), camera.Sub(head).Heading()
	for _, i := range s.LightsNear(at) {
		lamp := &s.Lights[i]
		if reach := lamp.Reach(at); l.world.Lamps[i].On && reach > 0 && l.world.Clear(lamp.Pos, at) {
			facing := (1 + geom.Cos(geom.Of(lamp.Pos).Sub(head).Heading()-seenFrom)) / 2
			lux += float32(reach.Float()*lamp.Lux.Float()) * facing
		}
	}
	return lux
}

// backdrop returns the mean lux of what is seen beyond a head. What a wall hides counts as dark.
func (l lighting) backdrop(v *View, head geom.Vec) (lux float32) {
	depths := [...]float32{4, 8, 12} // metres
	for _, depth := range depths {
		p := head.Along(geom.Direction(v.Heading, 0), depth).World()
		if !l.world.Clear(head.World(), p) {
			break
		}
		lux += float32(l.world.Lux(p).Float())
	}
	return lux / float32(len(depths))
}
