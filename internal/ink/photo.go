package ink

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
)

// Photo is a large picture that the graphics card scales. Once drawn, it belongs to that Canvas.
type Photo struct {
	size   Pt
	levels []photoLevel // each half as large as the last, since linear filtering can shrink by no more than that
	serial uint64
}

// photoLevel has its pixels until it is first drawn, and its texture from then on.
type photoLevel struct {
	pixels  *image.RGBA
	texture *ebiten.Image
}

// NewPhoto takes tens of milliseconds, and may be called on any goroutine.
func NewPhoto(picture image.Image) *Photo {
	const narrowest = 240
	level := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(level, level.Rect, picture, picture.Bounds().Min, draw.Src)
	p := &Photo{size: pt(level.Rect.Max), levels: []photoLevel{{pixels: level}}}
	for level.Rect.Dx() >= 2*narrowest && level.Rect.Dy() > 1 {
		half := image.NewRGBA(image.Rectangle{Max: level.Rect.Max.Div(2)})
		draw.ApproxBiLinear.Scale(half, half.Rect, level, level.Rect, draw.Src, nil)
		level, p.levels = half, append(p.levels, photoLevel{pixels: half})
	}
	return p
}

// Shrunk returns a Photo without the levels that are larger than drawing it so many pixels wide needs.
// Their memory is freed with the last reference to the first Photo.
func (p *Photo) Shrunk(width float32) *Photo {
	small := &Photo{size: p.size, levels: p.levels}
	for small.size.X/2 >= width && len(small.levels) > 1 {
		small.size, small.levels = small.size.Mul(0.5), small.levels[1:]
	}
	small.levels = slices.Clone(small.levels)
	return small
}

// Cover returns the least frame for the Photo that covers a box, with the point a share of the way across it as near
// the middle as can be.
func (p *Photo) Cover(b Box, focus float32) Box {
	size := p.size.Mul(max(b.W/p.size.X, b.H/p.size.Y))
	return Box{min(max(b.Mid().X-size.X*focus, b.X+b.W-size.X), b.X), b.Mid().Y - size.Y/2, size.X, size.Y}
}

// Photo fills an outline with what lies there of a Photo in a frame, times a pen's colour. It takes a draw call of its own.
func (c *Canvas) Photo(outline []Pt, p *Photo, frame Box, pen Pen) {
	if frame.W <= 0 || frame.H <= 0 || len(outline) < 3 || !c.path(fillMark, outline, 0, &pen) {
		return
	}
	if p.serial == 0 {
		p.serial = c.Serial()
	}
	m := &c.marks[len(c.marks)-1]
	m.kind, m.photo, m.at, m.to = photoMark, p, c.pixel(frame.At(0, 0)), c.pixel(frame.At(1, 1))
}

// textureFor returns the smallest level that is at least so many pixels wide, or else the largest.
func (p *Photo) textureFor(width float32) *ebiten.Image {
	i := 0
	for i+1 < len(p.levels) && p.size.X/float32(int(2)<<i) >= width {
		i++
	}
	l := &p.levels[i]
	if l.texture == nil {
		l.texture, l.pixels = ebiten.NewImageFromImageWithOptions(l.pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true}), nil
	}
	return l.texture
}

func (c *Canvas) drawPhoto(dst *ebiten.Image, outline []Pt, m *mark) {
	c.submit(dst)
	c.mesh.fill(outline, nil, m.tint)
	frame := m.to.Sub(m.at)
	texture := m.photo.textureFor(frame.X)
	size := pt(texture.Bounds().Max)
	for i := range c.mesh.vertices {
		v := &c.mesh.vertices[i]
		v.SrcX, v.SrcY = min(max((v.DstX-m.at.X)/frame.X*size.X, 0.5), size.X-0.5), min(max((v.DstY-m.at.Y)/frame.Y*size.Y, 0.5), size.Y-0.5)
		cover := v.Custom0
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = v.ColorR*cover, v.ColorG*cover, v.ColorB*cover, v.ColorA*cover
	}
	dst.DrawTriangles32(c.mesh.vertices, c.mesh.indices, texture, &ebiten.DrawTrianglesOptions{
		Filter: ebiten.FilterLinear, DisableMipmaps: true, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
	})
	c.mesh.reset()
}
