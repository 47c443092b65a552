package flash

import (
	"image"

	"github.com/v4preview/v4preview/internal/vision"
)

// channel is a way in which a picture can flash.
type channel uint8

const (
	luminance channel = iota // relative, from 0 to 1
	redness                  // (R-G-B) x 320 in linear light, and never below 0
	channels
)

// The figures that both checks share.
const (
	darkerSide = 0.8  // a change of luminance counts only if one side of it is below this
	saturated  = 0.8  // and one of redness only if R/(R+G+B) is this or more on one side
	leastArea  = 0.25 // of the picture, or of a window
)

// least returns the smallest change that is a transition.
func (c channel) least() float32 { return [...]float32{luminance: 0.1, redness: 20}[c] }

// level is a pixel in one channel.
type level struct {
	value  float32
	counts bool // it is dark enough, or red enough, for a change to or from it to count
}

// field is a picture's levels, row by row.
type field [channels][]level

// read replaces them.
func (f *field) read(picture *image.NRGBA) {
	if pixels := len(picture.Pix) / 4; len(f[0]) != pixels {
		*f = field{make([]level, pixels), make([]level, pixels)}
	}
	linear := vision.Levels()
	for i := range f[0] {
		p := picture.Pix[4*i : 4*i+3]
		l := vision.Light{linear[p[0]], linear[p[1]], linear[p[2]]}
		y := l.Luminance()
		f[luminance][i] = level{y, y < darkerSide}
		f[redness][i] = level{}
		if excess := l[0] - l[1] - l[2]; excess > 0 {
			f[redness][i] = level{320 * excess, l[0] >= saturated*(l[0]+l[1]+l[2])}
		}
	}
}
