package render

import (
	"cmp"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// hides returns how far to fade a solid about a point on the ground, between two heights, because it stands between
// the camera and its subject. It changes smoothly as they move.
func (r *Renderer) hides(at geom.Vec, bottom, top float32) float32 {
	if !r.camera.Cutaway {
		return 0
	}
	feet := r.sheltered()
	line, off := r.camera.Pos.Sub(feet), at.Sub(feet)
	toward, slope := geom.V(line.X, line.Y, 0).Unit(), line.Z/max(line.Ground(), 0.01)
	along, aside := off.X*toward.X+off.Y*toward.Y, geom.Abs(off.X*toward.Y-off.Y*toward.X)
	front := geom.Smooth(0.2, 0.7, along)
	if bottom > feet.Z+1.5 {
		front = geom.Smooth(-1.6, -0.6, along) // a roof opens all round
	}
	overKnees := top - (feet.Z + max(along-0.7, 0)*slope)
	overHead := bottom - (feet.Z + 1.8 + (along+1.2)*slope)
	return front * geom.Smooth(1.75, 1.15, aside) * geom.Smooth(0.9, 1.4, overKnees) * geom.Smooth(1.15, 1.6, top-feet.Z) * geom.Smooth(0.2, -0.5, overHead)
}

// sheltered returns the feet of what a cutaway is for: the camera's subject, or else the ground under its focus.
func (r *Renderer) sheltered() geom.Vec {
	if r.camera.Subject < 0 {
		return r.camera.Focus.Raised(-1)
	}
	return r.feet(r.camera.Subject)
}

// liftRoofs fades whatever there is room to stand under, near what a feed is looking at.
func (r *Renderer) liftRoofs() {
	const headroom, soft = 1.9, 2.5
	ground, at, reach := r.scene.Stage, r.sheltered(), min(r.feeds.unroofed, far)
	for y := max(int(at.Y-reach-soft), 0); reach > 0 && y <= min(int(at.Y+reach+soft), ground.Depth-1); y++ {
		for x := max(int(at.X-reach-soft), 0); x <= min(int(at.X+reach+soft), ground.Width-1); x++ {
			for level, spans := 1, ground.Tile(x, y).Spans; level < len(spans); level++ {
				bottom, s := float32(spans[level].Bottom.Float()), terrain.Span{X: x, Y: y, Level: level}
				fade := geom.Smooth(reach+soft, reach, geom.V(float32(x)+0.5, float32(y)+0.5, 0).Sub(at).Ground()) * geom.Smooth(0.5, 1.5, bottom-at.Z)
				if fade > r.faded[s] && bottom-float32(spans[level-1].Top.Float()) > headroom {
					r.faded[s] = fade
				}
			}
		}
	}
}

// cutAway chooses the walls and roofs to fade.
func (r *Renderer) cutAway() {
	const furthest = 40
	if r.faded = nil; r.camera.Cutaway || r.feeds.unroofed > 0 {
		r.faded = map[terrain.Span]float32{}
		defer r.liftRoofs()
	}
	if !r.camera.Cutaway {
		return
	}
	feet := r.sheltered()
	line := r.camera.Pos.Sub(feet)
	end := feet.Along(line, min(1, furthest/max(line.Ground(), 1), (r.terrain.Top-feet.Z)/max(line.Z, 0.01)))
	for y := int(min(feet.Y, end.Y)) - 4; y <= int(max(feet.Y, end.Y))+4; y++ {
		for x := int(min(feet.X, end.X)) - 4; x <= int(max(feet.X, end.X))+4; x++ {
			tile := r.scene.Stage.Tile(x, y)
			for level := 0; tile != nil && level < len(tile.Spans); level++ {
				span := tile.Spans[level]
				if fade := r.hides(geom.V(float32(x)+0.5, float32(y)+0.5, 0), float32(span.Bottom.Float()), float32(span.Top.Float())); fade > 0 {
					r.faded[terrain.Span{X: x, Y: y, Level: level}] = fade
				}
			}
		}
	}
}

// addStubs draws what a faded wall lets one see: its stump, and the cut ends of the walls that it joins.
func (r *Renderer) addStubs() {
	if r.feeds.small && r.feeds.chart && !r.camera.Cutaway { // the cut edges of roofs, from straight above
		return
	}
	order := func(a, b terrain.Span) int { return cmp.Or(a.Y-b.Y, a.X-b.X, a.Level-b.Level) }
	for _, s := range slices.SortedFunc(maps.Keys(r.faded), order) {
		span := r.scene.Stage.Tile(s.X, s.Y).Spans[s.Level]
		bottom, top := max(float32(span.Bottom.Float()), r.terrain.Bottom), float32(span.Top.Float())
		stump := min(max(r.sheltered().Z+0.3, bottom), top)
		section := func(f terrain.Face, lo, hi float32) {
			if f.Origin.Z, f.V.Z = lo, f.V.Z+hi-lo; f.V.Length() > 0 && hi >= lo {
				r.addSection(&f)
			}
		}
		if stump > bottom {
			section(terrain.Face{Origin: geom.V(float32(s.X), float32(s.Y), 0), U: geom.V(1, 0, 0), V: geom.V(0, 1, 0), Normal: geom.V(0, 0, 1)}, stump, stump)
		}
		for _, side := range terrain.Sides(s.X, s.Y) {
			section(side, bottom, stump)
			x, y := s.X+int(side.Normal.X), s.Y+int(side.Normal.Y)
			side.Normal = side.Normal.Mul(-1)
			for level, tile := 0, r.scene.Stage.Tile(x, y); tile != nil && level < len(tile.Spans); level++ {
				if other := tile.Spans[level]; r.faded[terrain.Span{X: x, Y: y, Level: level}] == 0 {
					section(side, max(float32(other.Bottom.Float()), stump), min(float32(other.Top.Float()), top))
				}
			}
		}
	}
}

func (r *Renderer) addSection(f *terrain.Face) {
	light := &r.terrain.Light
	color := light.Sky.Mul(terrain.SkyShare(f.Normal)).Along(light.Sun, max(f.Normal.Dot(light.ToSun), 0)/2).Mul(0.1)
	at := func(u, v float32) corner { return corner{at: r.lens.Local(f.Point(u, v)), color: color, alpha: 1} }
	r.solid.add(style{}, at(0, 0), at(1, 0), at(1, 1), at(0, 1))
}
