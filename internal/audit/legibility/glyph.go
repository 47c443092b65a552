package legibility

import (
	"cmp"
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/vision"
)

// ratio is a contrast, and the two colours that it is between. The zero ratio is none that could be measured.
type ratio struct {
	contrast    float64
	ink, ground vision.Light
}

func byContrast(a, b ratio) int { return cmp.Compare(a.contrast, b.contrast) }

const (
	ringWidth = 2   // pixels about a stroke that are its ground
	bare      = 8   // the most coverage, of 255, of a pixel that is no part of a stroke
	solid     = 245 // and the least of one that shows the stroke's own colour
)

// lineRatio returns the worst contrast that two glyphs in a row both have, since a word outlives the loss of one letter.
// Glyphs too thin to fill any pixel are passed over, unless all are.
func lineRatio(picture *image.NRGBA, stencils []*image.Alpha) ratio {
	var area image.Rectangle
	for _, s := range stencils {
		area = area.Union(s.Rect)
	}
	strokes := image.NewAlpha(area.Inset(-ringWidth).Intersect(picture.Rect))
	fullest := make([]uint8, len(stencils))
	for i, s := range stencils {
		each(s.Rect.Intersect(strokes.Rect), func(x, y int) {
			cover, all := s.Pix[s.PixOffset(x, y)], &strokes.Pix[strokes.PixOffset(x, y)]
			fullest[i], *all = max(fullest[i], cover), max(*all, cover)
		})
	}
	var glyphs []ratio
	for i, s := range stencils {
		if fullest[i] > bare && (fullest[i] >= solid || slices.Max(fullest) < solid) {
			if r := glyphRatio(picture, s, strokes, fullest[i]); r.contrast > 0 {
				glyphs = append(glyphs, r)
			}
		}
	}
	if len(glyphs) == 0 {
		return ratio{}
	}
	for i := range len(glyphs) - 1 {
		glyphs[i] = slices.MaxFunc(glyphs[i:i+2], byContrast)
	}
	return slices.MinFunc(glyphs[:max(len(glyphs)-1, 1)], byContrast)
}

// glyphRatio compares the middling colour of a glyph's fullest pixels with each pixel of a ring about it, and returns
// the median. So an outline counts, and a shadow on one side only shifts the figure.
func glyphRatio(picture *image.NRGBA, glyph, strokes *image.Alpha, fullest uint8) ratio {
	light := func(x, y int) vision.Light { return vision.OfPixel(picture.Pix[picture.PixOffset(x, y):]) }
	near := image.NewAlpha(glyph.Rect.Inset(-ringWidth).Intersect(strokes.Rect))
	var core []vision.Light
	each(glyph.Rect.Intersect(strokes.Rect), func(x, y int) {
		cover := glyph.Pix[glyph.PixOffset(x, y)]
		if cover >= fullest-1 {
			core = append(core, light(x, y))
		}
		if cover > fullest/2 {
			each(image.Rect(x, y, x+1, y+1).Inset(-ringWidth).Intersect(near.Rect), func(x, y int) { near.Pix[near.PixOffset(x, y)] = 1 })
		}
	})
	slices.SortFunc(core, func(a, b vision.Light) int { return cmp.Compare(a.Luminance(), b.Luminance()) })
	ink := core[len(core)/2]
	var ring []ratio
	each(near.Rect, func(x, y int) {
		if near.Pix[near.PixOffset(x, y)] != 0 && strokes.Pix[strokes.PixOffset(x, y)] <= bare {
			ground := light(x, y)
			ring = append(ring, ratio{float64(vision.Contrast(ink.Luminance(), ground.Luminance())), ink, ground})
		}
	})
	if ring == nil {
		return ratio{}
	}
	slices.SortFunc(ring, byContrast)
	return ring[len(ring)/2]
}

func each(r image.Rectangle, visit func(x, y int)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(x, y)
		}
	}
}
