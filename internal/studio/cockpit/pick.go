package cockpit

import (
	"image"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// furthestPick bounds how far off a picked point lies, in metres.
const furthestPick = 300

// pick returns the point of the world at a pixel. For a pointer, an actor's body stands for the place of its feet;
// for sights, it is the point on the body, and nothing nearer than the player's own actor counts.
func pick(w *engine.World, camera cinema.Camera, pixel pair, size image.Point, pointer bool) units.Vec {
	slope := float64(geom.Upward(camera.FOV)) / (float64(size.Y) / 2)
	from := camera.Pos
	ray := camera.Frame().Vector(geom.V(1, float32((pixel.x-float64(size.X)/2)*slope), float32((float64(size.Y)/2-pixel.y)*slope))).Unit()
	if !pointer {
		from = from.Along(ray, max(geom.Of(w.Player().Chest()).Sub(from).Dot(ray), 0))
	}
	reach := float32(furthestPick)
	if hit, found := w.Scene.Stage.Trace(from.World(), from.Along(ray, reach).World(), w.Doors); found {
		reach = geom.Of(hit.Pos).Sub(from).Length()
	} else if ray.Z < 0 && from.Z > 0 { // the ground around the stage
		reach = min(reach, from.Z/-ray.Z)
	}
	point := from.Along(ray, reach).World()
	slack := float32(0.3) // seen from above, feet are as far off as the ground
	for i := range w.Actors {
		a := &w.Actors[i]
		if distance, met := meets(from, ray, a); met && distance < reach+slack && a.Alive() && (pointer || a != w.Player()) {
			if reach, slack, point = distance, 0, from.Along(ray, distance).World(); pointer {
				point = a.Pos
			}
		}
	}
	if lamp := w.LampOnLine(from.World(), point); lamp >= 0 && !pointer {
		return w.Scene.Stage.Lights[lamp].Pos
	}
	return point
}

// meets returns how far along a ray it passes nearest to an actor's upright axis, and whether that is within its girth.
func meets(from, ray geom.Vec, a *engine.Actor) (distance float32, met bool) {
	feet, top := geom.Of(a.Pos), float32(a.Top().Float())
	off := feet.Sub(from)
	height := (off.Dot(ray)*ray.Z - off.Z) / max(1-ray.Z*ray.Z, 1e-4)
	axis := feet.Raised(min(max(height, 0), top))
	distance = axis.Sub(from).Dot(ray)
	return distance, distance > 0 && from.Along(ray, distance).Sub(axis).Length() <= float32(a.Kind.Girth.Float())+0.05
}
