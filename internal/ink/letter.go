package ink

import (
	"image"
	"image/color"

	"github.com/v4preview/v4preview/internal/geom"
)

// letter is a character's picture, made at its size. Scaling it as it is drawn would make its pixels depend
// on where it lies in the texture atlas, and so on what was drawn before.
type letter struct {
	sprite  *sprite // placed from the start of the baseline; nil for a blank
	advance float32
}

type letterKey struct {
	font string
	r    rune
	size float32
}

func (t *typesetter) letter(font string, r rune, size float32) letter {
	key := letterKey{font, r, size}
	l, ok := t.letters[key]
	if ok {
		return l
	}
	switch font {
	case Vector:
		l = t.vector.draw(r, size)
	case Pixel:
		l = blockLetter(r, size)
	default:
		l = tracedLetter(r, size)
	}
	remember(t.letters, key, l)
	return l
}

// shade makes a letter from the brightness and the opacity of each pixel within some bounds.
func shade(bounds image.Rectangle, advance float32, pixel func(x, y int) (light, alpha float32)) letter {
	picture := image.NewRGBA(bounds)
	inked := image.Rectangle{Min: bounds.Max, Max: bounds.Min}
	bright := inked
	grow := func(r *image.Rectangle, x, y int) {
		r.Min, r.Max = image.Pt(min(r.Min.X, x), min(r.Min.Y, y)), image.Pt(max(r.Max.X, x+1), max(r.Max.Y, y+1))
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if light, alpha := pixel(x, y); alpha > 0 {
				grey := uint8(255*light + 0.5)
				picture.SetRGBA(x, y, color.RGBA{grey, grey, grey, uint8(255*alpha + 0.5)})
				if grow(&inked, x, y); light > 0.4 {
					grow(&bright, x, y)
				}
			}
		}
	}
	if inked.Empty() {
		return letter{advance: advance}
	}
	s := newSprite(picture, inked)
	s.bright = bright
	return letter{s, advance}
}

// strokeLetter draws segments with a round pen of some weight, inside a dark halo.
func strokeLetter(segments [][2]Pt, weight, halo, advance float32) letter {
	reach := int(weight/2+halo) + 2
	around := func(s [2]Pt) image.Rectangle {
		return image.Rect(int(s[0].X), int(s[0].Y), int(s[1].X), int(s[1].Y)).Inset(-reach)
	}
	var bounds image.Rectangle
	for _, s := range segments {
		bounds = bounds.Union(around(s))
	}
	depth := make([]float32, bounds.Dx()*bounds.Dy()) // how far inside the halo's edge each pixel is
	index := func(x, y int) int { return (y-bounds.Min.Y)*bounds.Dx() + x - bounds.Min.X }
	for _, s := range segments {
		near, run := around(s), s[1].Sub(s[0])
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for x := near.Min.X; x < near.Max.X; x++ {
				off := Pt{float32(x) + 0.5, float32(y) + 0.5}.Sub(s[0])
				off = off.Sub(run.Mul(geom.Clamp(off.Dot(run) / max(run.Dot(run), 1e-6))))
				depth[index(x, y)] = max(depth[index(x, y)], weight/2+halo-off.Length())
			}
		}
	}
	return shade(bounds, advance, func(x, y int) (light, alpha float32) {
		d := depth[index(x, y)]
		light = geom.Clamp(d - halo + 0.5)
		return light, geom.Mix(0.7*geom.Smooth(0, halo, d), 1, light)
	})
}

func whole(v float32) float32 { return geom.Floor(v + 0.5) }
