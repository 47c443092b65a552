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
}

// Place returns where a place in tiles is drawn.
func (ch *Chart) Place(x, y float32) Pt {
	return ch.At.Add(Pt{x, y}.Sub(ch.Focus).Turned(ch.Turn).Mul(ch.Zoom))
}

// Chart fills an outline with a floor plan. It takes a draw call of its own.
func (c *Canvas) Chart(outline []Pt, ch *Chart) {
	c.flushShapes()
	c.Fill(outline, Flat(units.Color{A: 1}))
	pixel := 1 / (c.Scale * ch.Zoom)
	for i := range c.vertices {
		v := &c.vertices[i]
		tile := ch.Focus.Add(Pt{v.DstX, v.DstY}.Sub(c.pixel(ch.At)).Turned(-ch.Turn).Mul(pixel))
		v.SrcX, v.SrcY = tile.X, tile.Y
	}
	premultiplied := func(c units.Color) []float32 { return []float32{c.R * c.A, c.G * c.A, c.B * c.A, c.A} }
	c.dst.DrawTrianglesShader32(c.vertices, c.indices, c.maps, &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{ch.Tiles},
		Uniforms: map[string]any{
			"Floor": premultiplied(ch.Floor), "Cover": premultiplied(ch.Cover),
			"Wall": premultiplied(ch.Wall), "Edge": premultiplied(ch.Edge), "Pixel": pixel,
		},
	})
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}
