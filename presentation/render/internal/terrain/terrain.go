// Package terrain turns a stage's tiles into faces, and bakes the light on them from the engine's own lamps and walls.
package terrain

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// ChunkSide is the width of a Chunk in tiles.
const ChunkSide = 8

// Terrain is a stage, cut into chunks that are made when first asked for.
type Terrain struct {
	Stage      *stage.Stage
	Art        *art.Library
	Look       *art.Look
	Light      Daylight
	Top        float32         // nothing solid is higher
	Bottom     float32         // nor is any face lower
	Outside    *Face           // stands for all of the ground around the stage
	Materials  []*art.Material // those in use
	Epoch      int             // counts changes of the lamps and doors
	chunks     []*Chunk
	doors      []doorway
	lampColors []lampColor
	on         []bool
	standing   []stage.DoorState
}

// Chunk is a square of tiles.
type Chunk struct {
	Faces   []Face
	Patches []Patch
	Lamps   []int // the stage's lights that reach into it
}

// Face is a rectangle of at most 1 m square between solid and air.
type Face struct {
	Origin, U, V geom.Vec // a corner and two edges
	Normal       geom.Vec
	Material     *art.Material
	Albedo       geom.Vec
	Span         Span    // the solid that it belongs to
	Headroom     float32 // on a side, the metres from Origin up to the top of that solid
	slot         int     // in the atlas, counted from 1
	epoch        int
}

// Span names one span of one tile.
type Span struct{ X, Y, Level int }

// Point returns the place at a share of each edge.
func (f *Face) Point(u, v float32) geom.Vec { return f.Origin.Along(f.U, u).Along(f.V, v) }

// New returns the terrain of a stage under a look.
func New(s *stage.Stage, library *art.Library, look *art.Look) *Terrain {
	t := &Terrain{Stage: s, Art: library, Look: look, Light: daylight(look, s.Ambient), Bottom: look.Level}
	t.on, t.standing = make([]bool, len(s.Lights)), make([]stage.DoorState, len(s.Doors))
	surfaces := map[*stage.Surface]bool{}
	for y := range s.Depth {
		for x := range s.Width {
			tile := s.Tile(x, y)
			t.Top, t.Bottom = max(t.Top, metres(tile.Spans[len(tile.Spans)-1].Top)), min(t.Bottom, metres(tile.Spans[0].Top))
			for _, span := range tile.Spans {
				surfaces[span.Surface] = true
			}
			for _, b := range tile.Boxes {
				if t.Top = max(t.Top, metres(b.Max.Z)); b.Door >= 0 {
					lo, hi := geom.Of(b.Min), geom.Of(b.Max)
					t.doors = append(t.doors, doorway{b.Door, lo.Mix(hi, 0.5), hi.Sub(lo).Length() / 2})
				}
			}
		}
	}
	columns, rows := t.Size()
	ground := library.Materials.Get(look.Ground)
	t.chunks, t.Outside = make([]*Chunk, columns*rows), &Face{Normal: geom.V(0, 0, 1), Material: ground, Albedo: art.Linear(ground.Color)}
	t.Materials = []*art.Material{ground}
	for surface := range surfaces {
		top, side := t.materials(surface)
		t.Materials = append(t.Materials, top, side)
	}
	return t
}

func (t *Terrain) materials(s *stage.Surface) (top, side *art.Material) {
	return t.Art.Materials.Get(s.Material), t.Art.Materials.Get(cmp.Or(s.Side, s.Material))
}

func metres(mm units.MM) float32 { return float32(mm) / 1000 }

// Size returns the number of chunks across and down.
func (t *Terrain) Size() (columns, rows int) {
	return (t.Stage.Width + ChunkSide - 1) / ChunkSide, (t.Stage.Depth + ChunkSide - 1) / ChunkSide
}

// Chunk returns the chunk at a column and row.
func (t *Terrain) Chunk(column, row int) *Chunk {
	columns, _ := t.Size()
	c := &t.chunks[row*columns+column]
	if *c == nil {
		*c = &Chunk{}
		for y := row * ChunkSide; y < min((row+1)*ChunkSide, t.Stage.Depth); y++ {
			for x := column * ChunkSide; x < min((column+1)*ChunkSide, t.Stage.Width); x++ {
				t.addTile(*c, x, y)
			}
		}
		t.findLights(*c, geom.V(float32(column)+0.5, float32(row)+0.5, 0).Mul(ChunkSide))
		t.merge(*c)
	}
	return *c
}

// Near returns the chunk that holds a point, or the nearest to it.
func (t *Terrain) Near(p geom.Vec) *Chunk {
	columns, rows := t.Size()
	return t.Chunk(min(max(int(p.X)/ChunkSide, 0), columns-1), min(max(int(p.Y)/ChunkSide, 0), rows-1))
}

func (t *Terrain) findLights(c *Chunk, middle geom.Vec) {
	const corner = ChunkSide*0.71 + 1
	for i := range t.Stage.Lights {
		if l := &t.Stage.Lights[i]; geom.Of(l.Pos).Sub(middle).Ground() < metres(l.Radius)+corner {
			c.Lamps = append(c.Lamps, i)
		}
	}
}

func (t *Terrain) addTile(c *Chunk, x, y int) {
	corner := geom.V(float32(x), float32(y), 0)
	for level, span := range t.Stage.Tile(x, y).Spans {
		top, side := t.materials(span.Surface)
		add := func(f Face, m *art.Material) {
			f.Material, f.Albedo, f.Span = m, art.Linear(m.Color), Span{x, y, level}
			c.Faces = append(c.Faces, f)
		}
		add(Face{Origin: corner.Raised(metres(span.Top)), U: geom.V(1, 0, 0), V: geom.V(0, 1, 0), Normal: geom.V(0, 0, 1)}, top)
		if level > 0 {
			add(Face{Origin: corner.Raised(metres(span.Bottom)), U: geom.V(1, 0, 0), V: geom.V(0, 1, 0), Normal: geom.V(0, 0, -1)}, side)
		}
		for _, f := range Sides(x, y) {
			for _, air := range t.air(x+int(f.Normal.X), y+int(f.Normal.Y)) {
				end := min(metres(span.Top), air[1])
				for z := max(metres(span.Bottom), air[0]); z < end; z = geom.Floor(z) + 1 {
					f.Origin.Z, f.V.Z, f.Headroom = z, min(geom.Floor(z)+1, end)-z, metres(span.Top)-z
					add(f, side)
				}
			}
		}
	}
}

// Sides returns the four sides of a tile, with no height yet.
func Sides(x, y int) [4]Face {
	corner, alongX, alongY := geom.V(float32(x), float32(y), 0), geom.V(1, 0, 0), geom.V(0, 1, 0)
	return [4]Face{
		{Origin: corner, U: alongY, Normal: alongX.Mul(-1)}, {Origin: corner.Add(alongX), U: alongY, Normal: alongX},
		{Origin: corner, U: alongX, Normal: alongY.Mul(-1)}, {Origin: corner.Add(alongY), U: alongX, Normal: alongY},
	}
}

// air returns the bottom and top of each stretch of air in a tile.
func (t *Terrain) air(x, y int) (gaps [][2]float32) {
	tile := t.Stage.Tile(x, y)
	if tile == nil {
		return [][2]float32{{t.Look.Level, metres(stage.Sky)}}
	}
	for level, span := range tile.Spans {
		gaps = append(gaps, [2]float32{metres(span.Top), metres(tile.Ceiling(level))})
	}
	return gaps
}

// Floor returns the height of what lies directly below a point, on the stage or around it.
func (t *Terrain) Floor(p geom.Vec) float32 {
	at := p.Raised(-0.5).World()
	if t.Stage.Tile(stage.TileOf(at)) == nil {
		return t.Look.Level
	}
	return metres(t.Stage.Under(at).Top)
}

// Covered reports whether a deck is over a point.
func (t *Terrain) Covered(p geom.Vec) bool {
	tile := t.Stage.Tile(int(geom.Floor(p.X)), int(geom.Floor(p.Y)))
	return tile != nil && len(tile.Spans) > 1 && metres(tile.Spans[len(tile.Spans)-1].Top) > p.Z+0.05
}
