package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// splinters is the model of a leaf in pieces: a part for each, standing where it was before the blast.
const splinters = "door.splinters"

// addBlownDoor draws the pieces of a door, in its main colour. Those along the hinge stay there, and the rest fly.
func (r *Renderer) addBlownDoor(d *stage.Door, blast *stage.Blast) {
	const hinged = 0.1 // metres from the hinge
	whole := r.model(d.Model).Solids
	if len(whole) == 0 {
		return
	}
	albedo := slices.MaxFunc(whole, func(a, b mesh.Solid) int { return cmp.Compare(a.Bulk, b.Bulk) }).Albedo
	age, inward := (float32(r.now.Tick-blast.At)+r.alpha)/units.TicksPerSecond, geom.Direction(float32(blast.Inward.Radians()), 0)
	for i, leaf := range d.Leaves {
		shut := placement(leaf.Hinge, leaf.Facing)
		if !r.inReach(shut.Origin, 8) {
			continue
		}
		for j, piece := range r.model(splinters).Solids {
			luck, frame := seed.Seed(blast.At).With(i).With(j), shut
			if piece.Centre.X > hinged {
				frame = r.flung(shut, piece.Centre, inward, luck, age)
			}
			piece.Albedo = albedo.Mul(luck.Between(0.45, 1)) // some are charred
			r.addSolid(&piece, frame, &object{probe: r.probe(frame.Point(piece.Centre).Raised(0.2), 0), floor: shut.Origin.Z - 1})
		}
	}
}

// flung returns the frame of one piece of a leaf, some seconds after the blast. It tumbles through the air, mostly
// inward, and slides to rest flat on the floor, short of any wall.
func (r *Renderer) flung(shut geom.Frame, centre, inward geom.Vec, luck seed.Seed, age float32) geom.Frame {
	const gravity, slides, rests, backward = 9.8, 0.25, 0.04, 0.4 // m/s², s, m, share
	from, reach := shut.Point(centre), luck.With(0).Between(1.5, 6)
	if luck.With(1).Unit() < backward {
		reach = -reach
	}
	way := inward.Mul(reach).Along(shut.X, (centre.X-0.5)*geom.Abs(reach)*0.9)
	low := geom.V(from.X, from.Y, shut.Origin.Z+0.3).Along(way.Unit(), 0.1)
	if hit, met := r.scene.Stage.Trace(low.World(), low.Add(way).World(), r.now.Doors); met {
		way = geom.Of(hit.Pos).Sub(low).Mul(0.8)
	}
	up := luck.With(2).Between(0.3, 2.6)
	lands := (up + geom.Sqrt(up*up+2*gravity*max(centre.Z-rests, 0))) / gravity
	t, left := min(age, lands), 1-min(age/(lands+slides), 1)
	flown := t / lands
	// An odd number of quarter turns leaves it flat.
	tipped := flown * math.Pi / 2 * float32(1+2*luck.With(3).Below(4))
	shut.Origin = from.Along(way, 1-left*left).Raised(up*t - gravity*t*t/2)
	return shut.Yawed(luck.With(4).Between(-4, 4) * (1 - left*left)).Rolled(tipped).Moved(centre.Mul(-1))
}
