package ink

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/units"
)

// Chart is a floor plan laid on the canvas.
type Chart struct {
	Tiles                    *ebiten.Image // a pixel a tile: red for a wall, green for cover, black for floor
	Focus, At                Pt            // a place in tiles, and where that is drawn
	Turn, Zoom               float32       // clockwise radians, and the side of a tile
	Floor, Cover, Wall, Edge units.Color

	// Edition is from Canvas.Serial, taken whenever the tiles' pixels are written. With it a chart that
	// has not changed is kept, as shapes are; at 0 it is drawn anew in every frame.
	Edition uint64
}

// Place returns where a place in tiles is drawn.
func (ch *Chart) Place(x, y float32) Pt {
	return ch.At.Add(Pt{x, y}.Sub(ch.Focus).Turned(ch.Turn).Mul(ch.Zoom))
}

// Chart fills an outline with a floor plan. It takes a draw call of its own.
func (c *Canvas) Chart(outline []Pt, ch *Chart) {
	if !c.path(chartMark, outline, 0, &Pen{color: units.Color{A: 1}}) {
		return
	}
	placed := *ch
	placed.At, placed.Zoom = c.pixel(ch.At), ch.Zoom*c.Scale
	if placed.Edition == 0 {
		placed.Edition = c.Serial()
	}
	c.marks[len(c.marks)-1].chart = &placed
}

func (ch *Chart) digest(d digest) digest {
	for _, c := range [...]units.Color{ch.Floor, ch.Cover, ch.Wall, ch.Edge} {
		d = d.pair(c.R, c.G).pair(c.B, c.A)
	}
	return d.with(ch.Edition).pair(ch.Focus.X, ch.Focus.Y).pair(ch.At.X, ch.At.Y).pair(ch.Turn, ch.Zoom)
}

func (c *Canvas) drawChart(dst *ebiten.Image, outline []Pt, m *mark) {
	c.submit(dst)
	c.mesh.fill(outline, nil, m.tint)
	ch := m.chart
	for i := range c.mesh.vertices {
		v := &c.mesh.vertices[i]
		tile := ch.Focus.Add(Pt{v.DstX, v.DstY}.Sub(ch.At).Turned(-ch.Turn).Mul(1 / ch.Zoom))
		v.SrcX, v.SrcY = tile.X, tile.Y
	}
	premultiplied := func(c units.Color) []float32 { return []float32{c.R * c.A, c.G * c.A, c.B * c.A, c.A} }
	c.send(dst, c.maps, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{ch.Tiles}, Uniforms: map[string]any{
		"Floor": premultiplied(ch.Floor), "Cover": premultiplied(ch.Cover),
		"Wall": premultiplied(ch.Wall), "Edge": premultiplied(ch.Edge), "Pixel": 1 / ch.Zoom,
	}})
}
