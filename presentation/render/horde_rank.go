package render

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/cull"
)

// A horde of more than largeHorde, the dead included, has only its foremost drawn in full. The rest are extras.
const (
	largeHorde = 48
	foremost   = 12
)

// billing is how much of an actor is drawn.
type billing uint8

const (
	inFull billing = iota
	extra          // simply
	bust           // only its head and shoulders, which rise above those in front
	buried         // not at all
)

// ranks is a large horde as the camera sees it.
type ranks struct {
	billings []billing // by actor; empty if there is no such horde
	order    cull.Order
	skyline  cull.Skyline
}

func (k *ranks) billing(index int) billing {
	if len(k.billings) == 0 {
		return inFull
	}
	return k.billings[index]
}

// rankHorde bills each of a large horde, from the nearest back.
func (r *Renderer) rankHorde() {
	k, actors := &r.horde, r.now.Actors
	if k.billings = k.billings[:0]; r.scene.Variant == nil || len(actors)-len(r.scene.Roles) <= largeHorde {
		return
	}
	k.billings = append(k.billings, make([]billing, len(actors))...)
	k.order.Reset()
	for i := range actors {
		if a := &actors[i]; a.Recruit.Wave > 0 {
			if k.billings[i] = extra; !a.Wrecked && r.inReach(geom.Of(a.Pos).Raised(1), 1.5) {
				k.order.Add(i, i, geom.Of(a.Pos).Sub(r.camera.Pos).Length())
			}
		}
	}
	k.skyline.Clear()
	level := r.camera.Pitch < 20*geom.Degree && r.camera.Pitch > -40*geom.Degree // from above, people hide little of each other
	ahead, nearest := geom.Direction(r.camera.Heading, 0), k.order.Sorted()
	slices.Reverse(nearest)
	for n, item := range nearest {
		i, _ := item.Range()
		if level {
			k.billings[i] = r.joinCrowd(&actors[i], ahead)
		}
		if n < foremost {
			k.billings[i] = inFull
		}
	}
}

// joinCrowd returns how much of a recruit shows over the people in front of it, and lets it hide those behind.
func (r *Renderer) joinCrowd(a *engine.Actor, ahead geom.Vec) billing {
	// Half widths in metres, of what it hides, and of what must be hidden.
	const trunk, head, elbows, lean = 0.2, 0.11, 0.25, 0.12
	figure, off := r.scene.Art.Figures.Get(r.scene.FigureOf(a)), geom.Of(a.Pos).Sub(r.camera.Pos)
	depth := off.Dot(ahead)
	if figure.Mechanical || depth < 0.8 || a.Unseen || r.camera.Veils(a) {
		return extra
	}
	s, k, across := &r.horde.skyline, figure.Scale/depth, (off.Y*ahead.X-off.X*ahead.Y)/depth
	feet, eyes := off.Z/depth, float32(a.Eyes.Float())
	if !a.Alive() {
		const lies, falls = 1.9, 1.5 // metres from its feet, and seconds
		if r.secondsSince(a.DiedAt) > falls && s.Hides(across-lies*k, across+lies*k, feet, feet+0.6*k) {
			return buried
		}
		return extra
	}
	billed := extra
	if s.Hides(across-elbows*k, across+elbows*k, feet, feet+(eyes-0.45)*k) {
		if billed = bust; s.Hides(across-lean*k, across+lean*k, feet, feet+(eyes+0.12)*k) {
			return buried
		}
	}
	s.Add(across-trunk*k, across-head*k, feet, feet+(eyes-0.2)*k)
	s.Add(across-head*k, across+head*k, feet, feet+(eyes+0.12)*k)
	s.Add(across+head*k, across+trunk*k, feet, feet+(eyes-0.2)*k)
	return billed
}
