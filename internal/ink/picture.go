package ink

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/v4preview/v4preview/internal/units"
)

// pictureKey tells one sprite of an icon's picture from another.
type pictureKey struct {
	icon       *icon
	size       image.Point
	silhouette bool
}

// placePicture turns an icon's mark, the last, into one of its picture, and reports whether any of it will be seen.
//
// Widgets give an icon a shadow, an outline or a glow by drawing it more than once. So where one lies on top of
// another of the same picture, the lower becomes a silhouette in its pen's colour.
func (c *Canvas) placePicture(m *mark) bool {
	ic, size := m.icon, m.icon.size.Mul(m.size).round()
	size = Pt{min(max(size.X, 1), largestPage), min(max(size.Y, 1), largestPage)}
	m.kind, m.at = spriteMark, m.at.Sub(size.Mul(0.5)).round()
	if m.to = m.at.Add(size); !c.bound(m, m.at, m.to, 0) {
		return false
	}
	if n := len(c.marks); n > 1 {
		if under := &c.marks[n-2]; under.icon == ic && under.at.Add(under.to).Sub(m.at.Add(m.to)).Length() < size.Y/2 {
			under.sprite, under.tint, under.size = c.picture(pictureKey{ic, under.sprite.bounds.Size(), true}), c.lastPen, -1 // a size that its digest has as no picture's
		}
	}
	c.lastPen, m.sprite = m.tint, c.picture(pictureKey{ic, size.point(), false})
	if !ic.Tint {
		m.tint.color, m.tint.far = units.Color{R: 1, G: 1, B: 1, A: m.tint.color.A}, units.Color{R: 1, G: 1, B: 1, A: m.tint.far.A}
	}
	return true
}

func (c *Canvas) picture(key pictureKey) *sprite {
	if s := c.pictures[key]; s != nil {
		return s
	}
	scaled := key.icon.scaled(key.size)
	for i := 0; key.silhouette && i < len(scaled.Pix); i += 4 {
		p := scaled.Pix[i : i+4]
		p[0], p[1], p[2] = p[3], p[3], p[3]
	}
	const mostBytes = 128 << 20 // a window being resized passes through many sizes
	if c.pictureBytes += len(scaled.Pix); c.pictureBytes > mostBytes {
		clear(c.pictures)
		c.pictureBytes = len(scaled.Pix)
	}
	c.pictures[key] = &sprite{pixels: scaled.Pix, bounds: scaled.Rect}
	return c.pictures[key]
}

// scaled returns a new copy of the icon's picture at a size.
func (ic *icon) scaled(size image.Point) *image.RGBA {
	resized := func(from *image.RGBA, size image.Point, how draw.Scaler) *image.RGBA {
		to := image.NewRGBA(image.Rectangle{Max: size})
		how.Scale(to, to.Rect, from, from.Rect, draw.Src, nil)
		return to
	}
	if ic.halves == nil {
		if ic.halves = append(ic.halves, ic.Picture.Pixels()); ic.Tint {
			bleach(ic.halves[0])
		}
	}
	from := ic.halves[0]
	if whole := from.Rect.Size(); ic.Crisp && size.Y >= whole.Y {
		// Blown up by a whole number and then shrunk a little, its dots are all of one size and have sharp edges.
		return resized(resized(from, whole.Mul((size.Y+whole.Y-1)/whole.Y), draw.NearestNeighbor), size, draw.BiLinear)
	}
	for i := 1; from.Rect.Dx() >= 4*size.X && from.Rect.Dy() >= 4*size.Y; i++ {
		if i == len(ic.halves) {
			ic.halves = append(ic.halves, resized(from, from.Rect.Size().Div(2), draw.ApproxBiLinear))
		}
		from = ic.halves[i]
	}
	return resized(from, size, draw.CatmullRom)
}

// bleach makes a picture grey, with its brightest part white, so that it can take any colour. One that is
// all black, as many drawn for print are, becomes all white.
func bleach(picture *image.RGBA) {
	const solid, dark = 128, 48
	light := func(p []byte) int { return int(max(p[0], p[1], p[2])) }
	brightest := 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i : i+4]; p[3] >= solid {
			brightest = max(brightest, light(p)*255/int(p[3]))
		}
	}
	for i := 0; i < len(picture.Pix); i += 4 {
		p := picture.Pix[i : i+4]
		grey := p[3]
		if brightest >= dark {
			grey = byte(min(light(p)*255/brightest, int(p[3])))
		}
		p[0], p[1], p[2] = grey, grey, grey
	}
}
