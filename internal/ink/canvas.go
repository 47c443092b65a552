// Package ink draws smooth shapes, icons and text in few draw calls.
//
// Edges are feathered triangles, since multisampling is slow under software GL. Everything waits for Flush,
// which draws the shapes in order and then the text over them.
package ink

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/kage"
)

// Canvas gathers what is drawn. One goroutine owns it.
type Canvas struct {
	// A point p is drawn at the pixel Origin + p x Scale, and at Opacity.
	Origin  Pt
	Scale   float32
	Opacity float32
	Icons   content.Table[hud.Icon]
	Fonts   content.Table[hud.Font] // a name that is not here is a built-in face
	Touch   func(image.Rectangle)   // if not nil, is told of the pixels that each mark can touch
	Watch   func(Writing)           // if not nil, is told of each line of text
	Spot    func(Writing)           // likewise, of each icon that is made of shapes and has a hard edge, and of each gauge
	Dry     bool                    // nothing is drawn, though those three are told of it

	dst                          *ebiten.Image
	screen                       image.Rectangle  // its bounds, or those of the clip
	clip                         *image.Rectangle // nil for none
	shapes, maps, copies, clears *ebiten.Shader
	marks, words                 []mark // the words join the marks at Flush
	points, outline              []Pt   // of the marks; scratch
	stark                        starkness
	keeping                      bool
	veiled                       float32 // the share that KeepFaded will take from what is being gathered
	serial                       uint64
	mesh                         mesh
	atlas                        atlas
	layer                        layer
	icons                        map[*hud.Icon]*icon
	pictures                     map[pictureKey]*sprite
	pictureBytes                 int
	lastPen                      tint // of the picture drawn last
	typesetter
}

// New compiles the shaders and reads the fonts. It needs no display.
func New() (*Canvas, error) {
	c := &Canvas{icons: map[*hud.Icon]*icon{}, pictures: map[pictureKey]*sprite{}}
	if err := c.Compile(kage.Sources{}); err != nil {
		return nil, err
	}
	return c, c.loadFonts()
}

// Begin turns to a target, with points as its pixels and only the built-in faces.
func (c *Canvas) Begin(dst *ebiten.Image) { c.begin(dst, dst.Bounds()) }

func (c *Canvas) begin(dst *ebiten.Image, bounds image.Rectangle) {
	c.dst, c.screen, c.Origin, c.Scale, c.Opacity, c.Fonts = dst, bounds, Pt{}, 1, 1, content.Table[hud.Font]{}
}

// Clip runs draw, and keeps what that draws within a box. Marks that cross its edge may cost a draw call.
func (c *Canvas) Clip(b Box, draw func()) {
	screen, outer, inner := c.screen, c.clip, c.Pixels(b).Intersect(c.screen)
	c.screen, c.clip = inner, &inner
	draw()
	c.screen, c.clip = screen, outer
}

// Pixels returns the whole pixels that a box stands for.
func (c *Canvas) Pixels(b Box) image.Rectangle {
	return image.Rectangle{Min: c.pixel(b.At(0, 0)).round().point(), Max: c.pixel(b.At(1, 1)).round().point()}
}

// Flush draws all that has been gathered. Within Keep it costs nothing, and only puts the text so far
// beneath whatever follows.
func (c *Canvas) Flush() {
	c.marks, c.words = append(c.marks, c.words...), c.words[:0]
	if !c.keeping {
		if !c.Dry {
			c.draw(c.dst)
		}
		c.marks, c.points = c.marks[:0], c.points[:0]
	}
}

// submit draws the mesh as shapes and sprites.
func (c *Canvas) submit(dst *ebiten.Image) {
	if len(c.mesh.indices) > 0 && c.atlas.page == nil {
		c.atlas.turn(image.Point{})
	}
	c.send(dst, c.shapes, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{c.atlas.page}})
}

// send makes a draw call of the mesh, and empties it.
func (c *Canvas) send(dst *ebiten.Image, shader *ebiten.Shader, o *ebiten.DrawTrianglesShaderOptions) {
	if len(c.mesh.indices) > 0 {
		dst.DrawTrianglesShader32(c.mesh.vertices, c.mesh.indices, shader, o)
	}
	c.mesh.reset()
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

// Serial returns a number that stands for something in a digest, and never for anything else.
func (c *Canvas) Serial() uint64 {
	c.serial++
	return c.serial
}

// remember adds to a cache, which it empties when full: a window being resized passes through many sizes.
func remember[K comparable, V any](cache map[K]V, key K, value V) {
	const most = 4096
	if len(cache) >= most {
		clear(cache)
	}
	cache[key] = value
}
