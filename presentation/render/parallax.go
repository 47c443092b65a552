package render

import (
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// layer is a row of a look's parallax, ready to draw.
type layer struct {
	art.Layer
	luck   seed.Seed
	meshes []*mesh.Mesh
	stream *mesh.Mesh
	drop   float32 // the height of the stream's highest part
	reach  float32 // how far any piece may stick out from its place in the row
	light  object
}

func (r *Renderer) newLayers() (layers []layer) {
	for _, name := range slices.Sorted(maps.Keys(r.terrain.Look.Parallax)) {
		l := layer{Layer: r.terrain.Look.Parallax[name], luck: seed.Seed(0).Named(name)}
		for _, id := range l.Models {
			m := r.model(id)
			l.meshes, l.reach = append(l.meshes, m), max(l.reach, (geom.Abs(m.Centre.X)+m.Radius)*max(l.Scale[0], l.Scale[1])+l.Every)
		}
		if l.Stream != "" {
			l.stream = r.model(l.Stream)
			for i := range l.stream.Solids {
				l.drop = max(l.drop, l.stream.Solids[i].Centre.Z, 0.01)
			}
		}
		tint := art.Linear(l.Tint)
		l.light = object{probe: probe{sky: times(r.terrain.Light.Sky, tint), sun: times(r.terrain.Light.Sun, tint)}, floor: -far}
		if len(l.meshes) > 0 {
			layers = append(layers, l)
		}
	}
	return layers
}

// addParallax draws the pieces of each layer that the picture takes in.
func (r *Renderer) addParallax() {
	const mostPieces = 60 // to each side; a camera that looks along the stage would see no end of them
	if r.cabinet.layers == nil {
		r.cabinet.layers = r.newLayers()
	}
	for i := range r.cabinet.layers {
		l := &r.cabinet.layers[i]
		y, start := float32(stage.Lane.Float())-l.Behind, l.Shift+l.Drift*r.seconds
		ahead := geom.Abs(r.camera.Pos.Y - y)
		slant := geom.Abs(r.lens.X.X) / max(geom.Abs(r.lens.X.Y), 0.1)
		middle, half := (r.camera.Pos.X-start)/l.Every, min((ahead*(r.lens.across+2*slant)+l.reach)/l.Every, mostPieces)
		for n := int(geom.Floor(middle - half)); n <= int(middle+half)+1; n++ {
			own := l.luck.With(n)
			x := start + l.Every*(float32(n)+l.Stray*own.With(0).Between(-0.5, 0.5))
			// Neighbours stand a little apart in depth, so that their faces do not fight where they overlap.
			at := geom.V(x, y-float32(n&3)*0.004*ahead, own.With(1).Between(l.Height[0], l.Height[1]))
			r.addPiece(l, own, r.snapped(at))
		}
	}
}

func (r *Renderer) addPiece(l *layer, luck seed.Seed, at geom.Vec) {
	m, scale := l.meshes[luck.With(2).Below(len(l.meshes))], luck.With(3).Between(l.Scale[0], l.Scale[1])
	frame := geom.Identity().Moved(at).Pitched(l.Sway * geom.Degree * geom.Sin(r.seconds*1.3+luck.Between(0, 7))).Scaled(scale)
	if luck.With(4).Below(2) == 1 {
		frame.X = frame.X.Mul(-1)
	}
	if !r.lens.sees(frame.Point(m.Centre), m.Radius*scale) {
		return
	}
	r.addBackdrop(m, frame, &l.light)
	for i := 0; l.stream != nil && i < len(l.stream.Solids); i++ {
		s := &l.stream.Solids[i]
		share := (s.Centre.Z - l.Flow*r.seconds*luck.With(5+i).Between(0.8, 1.2)) / l.drop
		r.addSolid(s, frame.Moved(geom.V(0, 0, (share-geom.Floor(share))*l.drop-s.Centre.Z)), &l.light)
	}
}

// addFacing dresses the front of a stage seen from the side with its surfaces' fringes and inlays.
func (r *Renderer) addFacing() {
	const inlayShare = 0.24
	const lane = int(stage.Lane / units.Metre) // its row of tiles, where ledges end
	s := r.scene.Stage
	half := min(2*r.camera.Pos.Sub(r.camera.Focus).Length()*max(r.lens.across, 0.5), 60)
	light := object{probe: r.openAir(), floor: -far}
	add := func(model string, at geom.Vec, luck seed.Seed) {
		frame := geom.Identity().Moved(at)
		if luck.Below(2) == 1 {
			frame.X = frame.X.Mul(-1)
		}
		if r.lens.sees(at, 1.5) {
			r.addBackdrop(r.model(model), frame, &light)
		}
	}
	for x := max(int(r.camera.Focus.X-half), 0); x < min(int(r.camera.Focus.X+half), s.Width); x++ {
		tile := s.Tile(x, lane)
		for level, span := range tile.Spans {
			luck, top := seed.Seed(x).With(level), float32(span.Top.Float())
			front := float32(s.Depth)
			if span.Ledge {
				front = float32(lane + 1)
			}
			if span.Surface.Fringe != "" && span.Top >= 0 && tile.Ceiling(level) > span.Top {
				add(span.Surface.Fringe, geom.V(float32(x)+0.5, front, top), luck)
			}
			for z := max(float32(span.Bottom.Float()), 0); span.Surface.Inlay != "" && z+1 <= top; z++ {
				if own := luck.With(int(z)); own.With(0).Unit() < inlayShare {
					add(span.Surface.Inlay, geom.V(float32(x)+0.5, front, z+0.5), own)
				}
			}
		}
	}
}
