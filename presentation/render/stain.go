package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
	"github.com/v4preview/v4preview/presentation/render/internal/marks"
)

// stamp is the shape of a decal, in world_stain.kage. Its u and v are a place in the sheet of marks.
const stamp = band + 1

// addStains draws the pieces that lie on the stage. They are cut to its faces, and drawn before whatever stands on those.
func (r *Renderer) addStains() {
	all := &r.pieces
	all.laid.reset(&r.lens)
	all.stuck.reset(&r.lens)
	for i := range r.field.Pieces {
		p := &r.field.Pieces[i]
		switch {
		case !(p.Size > 0 && p.Color.A > 0) || !r.lies(p):
		case p.Emitter.Shape == particle.Decal:
			r.addStain(p)
		default:
			floor, reach := r.floorUnder(p.Pos), p.Size*0.75
			if r.shows(r.lens.local(floor.at), reach) && r.choose(floor, reach) {
				r.addEmblem(p, geom.V(p.Pos.X, p.Pos.Y, max(p.Pos.Z, floor.at.Z)))
			}
		}
	}
	all.surface.chosen = false
}

// lies reports whether a piece is a decal, or a ring or a glyph that is flat on a floor.
func (r *Renderer) lies(p *particle.Particle) bool {
	switch e := p.Emitter; e.Shape {
	case particle.Decal:
		return true
	case particle.Ring, particle.Glyph:
		return e.Flat && geom.Abs(p.Axis.Z) > 0.999 && geom.Abs(p.Pos.Z-r.floorUnder(p.Pos).at.Z) < contact
	}
	return false
}

func (r *Renderer) addStain(p *particle.Particle) {
	e, radius, on := p.Emitter, p.Size/2, r.floorUnder(p.Pos)
	seen := func(at geom.Vec) bool {
		local := r.lens.local(at)
		return local.X < r.reach && radius > r.lens.lineWidth(local.X) && !r.speck(radius/1.5, local.X) && r.shows(local, radius+contact)
	}
	if !seen(p.Pos) && !seen(on.at) {
		return
	}
	if !e.Ground {
		var touches bool
		if on, touches = r.sharedStruck(p.Pos, p.Axis); !touches && e.Pattern == particle.Hole {
			return
		}
	}
	if on.at.Z > p.Pos.Z+contact || !r.choose(on, radius) { // inside a wall, it has no floor
		return
	}
	turn := p.Spin
	if e.Pattern != particle.Runes { // which must not jump when a worn cue repeats
		turn += p.Luck.With(20).Between(0, 2*math.Pi)
	}
	f := r.lens.inside(geom.Facing(on.at, on.normal, geom.V(0, 0, 1)).Rolled(turn).Scaled(radius))
	var light geom.Vec
	if e.Glow < 1 {
		around := r.keptProbe(on.at.Along(on.normal, 0.1))
		light = around.on(on.normal, r.terrain.Light.ToSun)
	}
	k, cell := r.shrouded(r.inkUnder(light, p), on.at), r.passes.stamps.place(marks.CellOf(e.Pattern, p.Luck.With(21).Below(marks.Variants)))
	c := func(u, v float32) corner {
		return k.at(f.Origin.Along(f.Y, u).Along(f.Z, v), cell[0]+u*marks.Radius, cell[1]+v*marks.Radius)
	}
	if radius < 40*r.lens.lineWidth(f.Origin.X) {
		r.lay(stamp, 0, []corner{c(-1, -1), c(1, -1), c(1, 1), c(-1, 1)})
		return
	}
	const b = 0.4142 // an octagon's corner
	r.lay(stamp, 0, []corner{c(-b, -1), c(b, -1), c(1, -b), c(1, b), c(b, 1), c(-b, 1), c(-1, b), c(-1, -b)})
}

// shrouded dims what lies on the ground, as the fog of war does the ground.
func (r *Renderer) shrouded(k ink, at geom.Vec) ink {
	return ink{k.color.Mul(geom.Sqrt(r.revealed(at))), k.cover}
}

// markSheet is the patterns of decals on the graphics card. Each is drawn when it is first needed.
type markSheet struct {
	target
	drawn [marks.Cells]bool
}

// place returns the middle of a cell, in pixels.
func (s *markSheet) place(cell marks.Cell) [2]float32 {
	area := cell.Area()
	if !s.drawn[cell] {
		s.fit(marks.Size()).SubImage(area).(*ebiten.Image).WritePixels(cell.Pixels())
		s.drawn[cell] = true
	}
	return [2]float32{float32(area.Min.X+area.Max.X) / 2, float32(area.Min.Y+area.Max.Y) / 2}
}

// stain draws one of the batches of pieces that lie on the stage.
func (p *passes) stain(b *batch, u uniforms) {
	if len(b.indices) > 0 {
		p.triangles(p.world.Image, b, draw{"world_stain", blendOver(), u, [4]*ebiten.Image{p.depth.Image, p.stamps.fit(marks.Size())}})
	}
}
