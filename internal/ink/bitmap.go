package ink

import (
	"image"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"

	"github.com/v4preview/v4preview/internal/geom"
)

// bitmapSize is the bitmap font's own size, in dots.
const bitmapSize = 12

// dotsOf returns a character's dots, from the start of its baseline. One that the font lacks is a question mark.
func dotsOf(r rune) (dots map[image.Point]bool, advance int) {
	dots = map[image.Point]bool{}
	bounds, mask, corner, width, ok := bitmapfont.Face.Glyph(fixed.Point26_6{}, r)
	for y := 0; ok && y < bounds.Dy(); y++ {
		for x := range bounds.Dx() {
			if _, _, _, alpha := mask.At(corner.X+x, corner.Y+y).RGBA(); alpha > 0 {
				dots[bounds.Min.Add(image.Pt(x, y))] = true
			}
		}
	}
	if len(dots) == 0 && !unicode.IsSpace(r) && r != '?' {
		return dotsOf('?')
	}
	return dots, width.Round()
}

// tracedLetter joins a character's dots into smooth strokes, to stand beside an outline font.
func tracedLetter(r rune, size float32) letter {
	dots, advance := dotsOf(r)
	dot := size / bitmapSize
	centre := func(p image.Point) Pt { return Pt{float32(p.X) + 0.5, float32(p.Y) + 0.5}.Mul(dot) }
	var segments [][2]Pt
	for p := range dots { // the order does not matter: each pixel takes the nearest
		for _, step := range [...]image.Point{{}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			cutsCorner := step.X*step.Y != 0 && (dots[p.Add(image.Pt(step.X, 0))] || dots[p.Add(image.Pt(0, step.Y))])
			if q := p.Add(step); dots[q] && !cutsCorner {
				segments = append(segments, [2]Pt{centre(p), centre(q)})
			}
		}
	}
	return strokeLetter(segments, max(dot*0.85, 1), 0.5, float32(advance)*dot)
}

// blockLetter is a character in square dots, with thick stems where there is room, in a black outline.
func blockLetter(r rune, size float32) letter {
	dots, advance := dotsOf(r)
	thin := slices.Collect(maps.Keys(dots))
	switch {
	case strings.ContainsRune("MWmw", r): // thickened in place, their three stems would run together
		clear(dots)
		for _, p := range thin {
			x := p.X * 3 / 2
			dots[image.Pt(x, p.Y)], dots[image.Pt(x+1, p.Y)] = true, true
		}
		advance += 2
	case advance < bitmapSize:
		for _, p := range thin {
			dots[p.Add(image.Pt(1, 0))] = true
		}
	}
	outline := map[image.Point]bool{}
	for p := range dots {
		for _, step := range [...]image.Point{{}, {-1, 0}, {0, -1}, {1, 0}, {0, 1}, {1, 1}} {
			outline[p.Add(step)] = true
		}
	}
	dot := size / bitmapSize
	// cover returns the share of a pixel that a set of dots covers, from four samples.
	cover := func(set map[image.Point]bool, x, y int) (share float32) {
		for _, at := range [...]Pt{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}} {
			if p := at.By(float32(x), float32(y)).Mul(1 / dot); set[image.Pt(int(geom.Floor(p.X)), int(geom.Floor(p.Y)))] {
				share += 0.25
			}
		}
		return share
	}
	bounds := image.Rect(int(-2*dot), int(-13*dot), int(float32(advance+3)*dot), int(5*dot)).Inset(-1)
	return shade(bounds, float32(advance+2)*dot, func(x, y int) (light, alpha float32) {
		return cover(dots, x, y), cover(outline, x, y)
	})
}
