package ink

import (
	"image"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/v4preview/v4preview/internal/geom"
)

// shaper sets text in outline fonts, and draws their glyphs.
type shaper struct {
	shaping.HarfbuzzShaper
	segmenter  shaping.Segmenter
	rasterizer vector.Rasterizer
	faces      map[*font.Font]*font.Face
	glyphs     map[glyphKey]*sprite
}

type glyphKey struct {
	font        *font.Font
	id          font.GID
	size, shift float32 // in pixels; the shift is to the right, and less than one
}

func newShaper() shaper {
	return shaper{faces: map[*font.Font]*font.Face{}, glyphs: map[glyphKey]*sprite{}}
}

// oneFace is a shaping.Fontmap with no choice to make.
type oneFace struct{ *font.Face }

func (f oneFace) ResolveFace(rune) *font.Face { return f.Face }

// set adds a run of text to a line.
func (s *shaper) set(l *line, run string, f *font.Font, size, tracking float32) {
	const em = 1000 // the shaper takes only whole sizes, so it works at a large one
	face := s.faces[f]
	if face == nil {
		face = font.NewFace(f)
		remember(s.faces, f, face)
	}
	pixels := func(v fixed.Int26_6) float32 { return float32(v) / 64 * size / em }
	shifts := float32(1) // places within a pixel: small text is spaced unevenly without them
	if size < 32 {
		shifts = 3
	}
	text := []rune(run)
	input := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Face: face, Size: fixed.I(em)}
	for _, piece := range s.segmenter.Split(input, oneFace{face}) {
		for _, g := range s.Shape(piece).Glyphs {
			x := whole((l.width + pixels(g.XOffset)) * shifts)
			column := geom.Floor(x / shifts)
			l.add(s.glyph(face, glyphKey{f, g.GlyphID, size, (x - column*shifts) / shifts}), Pt{column, -pixels(g.YOffset)}, false)
			l.width += pixels(g.Advance) + tracking
		}
	}
}

// glyph returns a glyph's picture, or nil for a blank.
func (s *shaper) glyph(face *font.Face, key glyphKey) *sprite {
	picture, ok := s.glyphs[key]
	if !ok {
		outline, _ := face.GlyphDataOutline(key.id)
		picture = s.draw(outline.Segments, key.size/float32(face.Upem()), key)
		remember(s.glyphs, key, picture)
	}
	return picture
}

func (s *shaper) draw(segments []opentype.Segment, scale float32, key glyphKey) *sprite {
	place := func(p opentype.SegmentPoint) Pt { return Pt{p.X*scale + key.shift, -p.Y * scale} }
	points := make([]Pt, 0, 256)
	for i := range segments {
		for _, p := range segments[i].ArgsSlice() {
			points = append(points, place(p))
		}
	}
	if len(points) == 0 {
		return nil
	}
	from, to := span(points)
	from = Pt{geom.Floor(from.X), geom.Floor(from.Y)}
	size := to.Sub(from).By(1, 1).point()
	const mostEms = 12 // no letter is so large, unless its file is damaged
	if longest := float32(max(size.X, size.Y)); longest > min(mostEms*key.size+2, largestPage/2) {
		return nil
	}
	r := &s.rasterizer
	r.Reset(size.X, size.Y)
	for _, segment := range segments {
		a, b, c := place(segment.Args[0]).Sub(from), place(segment.Args[1]).Sub(from), place(segment.Args[2]).Sub(from)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(a.X, a.Y)
		case opentype.SegmentOpLineTo:
			r.LineTo(a.X, a.Y)
		case opentype.SegmentOpQuadTo:
			r.QuadTo(a.X, a.Y, b.X, b.Y)
		case opentype.SegmentOpCubeTo:
			r.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	r.ClosePath()
	cover := image.NewAlpha(image.Rectangle{Max: size})
	r.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	corner := from.point()
	return shade(cover.Rect.Add(corner), 0, func(x, y int) (light, alpha float32) {
		alpha = float32(cover.Pix[cover.PixOffset(x-corner.X, y-corner.Y)]) / 255
		return alpha, alpha
	}).sprite
}
