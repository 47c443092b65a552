package rigs

import (
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/framing"
)

// rail is a straight line that a camera runs along.
type rail struct{ from, to geom.Vec }

// abreast returns the point of it that is some metres on from the nearest to a place.
func (r rail) abreast(p geom.Vec, lead float32) geom.Vec {
	way := r.to.Sub(r.from)
	return r.from.Along(way.Unit(), min(max(p.Sub(r.from).Dot(way.Unit())+lead, 0), way.Length()))
}

// rail trails its subject lazily, so that it pans as well as runs, and zooms to keep its span.
func (j *job) rail(r rail) Shot {
	at := j.near.Mix(j.far, 0.3).Raised(1)
	pos := r.abreast(j.far, j.Lead)
	slope := (j.Span + 4*(j.size-1)) / 2 / max(at.Sub(pos).Length(), 1)
	c := looking(pos, at, j.widened(min(max(slope, 0.08), 0.9)))
	c.Detached, c.Cutaway = true, !j.World.Scene.Stage.Side
	return Shot{Camera: c, Unroofed: 3}
}

// Rails lays a scene's, each when it is first wanted. Any goroutine may use it.
type Rails struct {
	Scene *engine.Scene
	Art   *art.Library

	laid sync.Map // a rail for each *feed.Preset
}

func (r *Rails) of(p *feed.Preset) rail {
	laid, known := r.laid.Load(p)
	if !known {
		laid = r.lay(p)
		r.laid.Store(p, laid)
	}
	return laid.(rail)
}

// lay tries lines that run the length of the stage and meet nothing. It takes the one that sees most of the places
// where people stand, from nearest to the preset's distance and pitch.
func (r *Rails) lay(p *feed.Preset) (best rail) {
	const beyond, lines = 3, 14 // metres past the stage's edge; how many are tried at each height
	ground, clutter := r.Scene.Stage, framing.ClutterOf(r.Scene.Stage, r.Art)
	along, across := geom.V(float32(ground.Width), 0, 0), geom.V(0, float32(ground.Depth), 0)
	if ground.Depth > ground.Width {
		along, across = across, along
	}
	shut, places := make([]stage.DoorState, len(ground.Doors)), r.places()
	open := func(from, to geom.Vec) bool {
		return ground.Clear(from.World(), to.World(), shut) && !clutter.Blocks(from, to)
	}
	var top float32
	for i := range ground.Width * ground.Depth {
		if spans := ground.Tile(i%ground.Width, i/ground.Width).Spans; len(spans) > 0 {
			top = max(top, float32(spans[len(spans)-1].Top.Float()))
		}
	}
	line := func(aside, height float32) rail {
		from := across.Unit().Mul(aside).Raised(height)
		return rail{from.Along(along.Unit(), -beyond), from.Add(along).Along(along.Unit(), beyond)}
	}
	low, most := 1+p.Distance*geom.Sin(p.Pitch*geom.Degree), float32(0)
	best = line(across.Length()+beyond, max(top+2, low))
	for _, height := range [...]float32{low, low + 1.5, low + 3, low + 4.5, low + 7, max(top+2, low+10)} {
		for i := range lines {
			try := line(geom.Mix(across.Length()+beyond, -beyond, float32(i)/(lines-1)), height)
			if !open(try.from, try.to) || !open(try.from.Raised(-0.6), try.to.Raised(-0.6)) {
				continue
			}
			var score float32
			for _, at := range places {
				if from := try.abreast(at, p.Lead); open(from, at) {
					way := from.Sub(at)
					score += 1 / (1 + geom.Abs(way.Length()/p.Distance-1)/2 + geom.Abs(way.Elevation()-p.Pitch*geom.Degree))
				}
			}
			if score *= 1 - 0.15*float32(i)/lines; score > most { // the near side keeps the map the right way up
				best, most = try, score
			}
		}
	}
	return best
}

// places returns some points at chest height: where actors start, and on the way from the player to each of those.
func (r *Rails) places() (all []geom.Vec) {
	const most = 16
	ground, roles := r.Scene.Stage, r.Scene.Roles
	if len(roles) == 0 {
		return []geom.Vec{geom.V(float32(ground.Width)/2, float32(ground.Depth)/2, 1)}
	}
	first := geom.Of(ground.Place(roles[max(r.Scene.Player, 0)].Start, 0))
	for i := 0; i < len(roles); i += len(roles)/most + 1 {
		for _, share := range [...]float32{0.2, 0.6, 1} {
			if at := first.Mix(geom.Of(ground.Place(roles[i].Start, 0)), share); share == 1 || ground.Treads(at.World()) {
				all = append(all, at.Raised(1.2))
			}
		}
	}
	return all
}
