package ink

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// sprite is a picture that is drawn pixel for pixel, so that its place in the atlas cannot show.
type sprite struct {
	pixels []byte          // premultiplied RGBA
	bounds image.Rectangle // from the point that it is drawn at
	bright image.Rectangle // of a letter, without its halo
	page   *ebiten.Image   // that holds it, if any does
	corner image.Point     // there
}

// newSprite copies a part of a picture.
func newSprite(picture *image.RGBA, part image.Rectangle) *sprite {
	s := &sprite{pixels: make([]byte, 0, 4*part.Dx()*part.Dy()), bounds: part}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		s.pixels = append(s.pixels, picture.Pix[picture.PixOffset(part.Min.X, y):][:4*part.Dx()]...)
	}
	return s
}

// The sides of the atlas, in pixels. It outgrows the usual only for a sprite that is larger.
const (
	smallestPage = 512
	usualPage    = 2048
	largestPage  = 8192
)

// atlas holds sprites in rows on one page, which lets shapes, text and pictures share a draw call.
type atlas struct {
	page   *ebiten.Image
	next   image.Point // where the row in use goes on
	bottom int         // of that row
}

// turn starts an empty page, larger than the last, with room for a sprite of a size.
func (a *atlas) turn(size image.Point) {
	side := smallestPage
	if a.page != nil {
		side = min(2*a.page.Bounds().Dx(), usualPage)
		a.page.Deallocate()
	}
	for side < max(size.X, size.Y) {
		side *= 2
	}
	*a = atlas{page: ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})}
}

// add puts a sprite on the page, and reports whether there was room.
func (a *atlas) add(s *sprite) bool {
	if a.page == nil {
		return false
	}
	place := image.Rectangle{Max: s.bounds.Size()}.Add(a.next)
	if !place.In(a.page.Bounds()) {
		place = image.Rectangle{Max: s.bounds.Size()}.Add(image.Pt(0, a.bottom))
	}
	if !place.In(a.page.Bounds()) {
		return false
	}
	a.next, a.bottom = image.Pt(place.Max.X, place.Min.Y), max(a.bottom, place.Max.Y)
	s.page, s.corner = a.page, place.Min
	part := a.page.RecyclableSubImage(place)
	defer part.Recycle()
	part.WritePixels(s.pixels)
	return true
}

// stamp adds a sprite to the mesh at a whole pixel. If the atlas is full, it first draws the mesh so far.
func (c *Canvas) stamp(dst *ebiten.Image, s *sprite, at Pt, t *tint) {
	if (s.page == nil || s.page != c.atlas.page) && !c.atlas.add(s) {
		c.submit(dst)
		c.atlas.turn(s.bounds.Size())
		c.atlas.add(s)
	}
	from := at.Add(pt(s.bounds.Min))
	corners := c.mesh.rect(from, at.Add(pt(s.bounds.Max)), t)
	for i := range corners {
		v := &corners[i]
		v.SrcX, v.SrcY, v.Custom1 = v.DstX-from.X+float32(s.corner.X), v.DstY-from.Y+float32(s.corner.Y), -1
	}
}
