// Package ink draws smooth shapes, icons and text in few draw calls.
//
// Edges are feathered triangles, since multisampling is slow under software GL. Everything waits for Flush,
// which draws the shapes in order and then the text over them.
package ink

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/shaders"
)

// Canvas gathers what is drawn. One goroutine owns it.
type Canvas struct {
	// A point p is drawn at the pixel Origin + p x Scale, and at Opacity.
	Origin  Pt
	Scale   float32
	Opacity float32
	Icons   content.Table[hud.Icon]

	dst            *ebiten.Image
	shapes, maps   *ebiten.Shader
	vertices       []ebiten.Vertex
	indices        []uint32
	outline, sides []Pt // scratch
	icons          map[*hud.Icon][]part
	typesetter
}

// New compiles the shaders and reads the fonts. It needs no display.
func New() (*Canvas, error) {
	c := Canvas{icons: map[*hud.Icon][]part{}}
	var err error
	if c.shapes, err = compile("hud.kage"); err != nil {
		return nil, err
	}
	if c.maps, err = compile("hudmap.kage"); err != nil {
		return nil, err
	}
	return &c, c.loadFonts()
}

func compile(name string) (*ebiten.Shader, error) {
	source, err := shaders.Files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	shader, err := ebiten.NewShader(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return shader, nil
}

// Begin turns to a target, with points as its pixels.
func (c *Canvas) Begin(dst *ebiten.Image) { c.dst, c.Origin, c.Scale, c.Opacity = dst, Pt{}, 1, 1 }

// Flush draws all that has been gathered.
func (c *Canvas) Flush() {
	c.flushShapes()
	c.flushText(c.dst)
}

func (c *Canvas) flushShapes() {
	if len(c.indices) > 0 {
		c.dst.DrawTrianglesShader32(c.vertices, c.indices, c.shapes, nil)
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

// Within runs draw with the origin moved to a point, and at a further scale and opacity.
func (c *Canvas) Within(at Pt, scale, opacity float32, draw func()) {
	if opacity <= 0 {
		return
	}
	origin, oldScale, oldOpacity := c.Origin, c.Scale, c.Opacity
	c.Origin, c.Scale, c.Opacity = c.pixel(at), c.Scale*scale, c.Opacity*min(opacity, 1)
	draw()
	c.Origin, c.Scale, c.Opacity = origin, oldScale, oldOpacity
}

func (c *Canvas) pixel(p Pt) Pt { return c.Origin.Add(p.Mul(c.Scale)) }

// Snap returns the nearest point that lies on a pixel's corner.
func (c *Canvas) Snap(p Pt) Pt { return c.pixel(p).round().Sub(c.Origin).Mul(1 / c.Scale) }

// vertex adds a corner at a pixel.
func (c *Canvas) vertex(p Pt, pen *Pen, cover float32) {
	local, color := p.Sub(c.Origin), pen.color
	if pen.run != (Pt{}) {
		color = color.Mix(pen.far, geom.Clamp(local.Mul(1/c.Scale).Sub(pen.near).Dot(pen.run)/pen.run.Dot(pen.run)))
	}
	alpha := geom.Clamp(color.A) * c.Opacity
	v := ebiten.Vertex{
		DstX: p.X, DstY: p.Y, SrcX: local.X, SrcY: local.Y,
		ColorR: color.R * alpha, ColorG: color.G * alpha, ColorB: color.B * alpha, ColorA: alpha,
		Custom0: cover, Custom1: min(pen.blur, 1), Custom2: pen.grain, Custom3: pen.lines,
	}
	if pen.adds {
		v.ColorA = 0
	}
	c.vertices = append(c.vertices, v)
}

func (c *Canvas) quad(a, b, d, e uint32) { c.indices = append(c.indices, a, b, d, a, d, e) }
