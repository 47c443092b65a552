package ink

import (
	"bytes"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/latin-modern/lmmonolt10bold"
	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"codeberg.org/go-fonts/latin-modern/lmsansdemicond10regular"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/language"
)

// The fonts that are not simply a name in a theme.
const (
	Sans   = "sans"   // has Greek, Cyrillic and Hebrew
	Pixel  = "pixel"  // has nearly everything, East Asian scripts included
	Vector = "vector" // has only Latin letters, figures and common marks
)

// bitmapSize is the pixel font's own size.
const bitmapSize = 12

type outlineFont struct {
	source *text.GoTextFaceSource
	tables *sfnt.Font
}

func (f outlineFont) has(r rune) bool {
	glyph, _ := f.tables.GlyphIndex(nil, r) // 0 on an error too
	return glyph != 0
}

// typesetter turns text into glyphs, and holds them until they are drawn.
type typesetter struct {
	fonts  map[string]outlineFont
	bitmap *text.GoXFace
	vector lettering
	shaped []text.Glyph // scratch
	glyphs []glyph      // of the text last set
	stamps []stamp
}

func (t *typesetter) loadFonts() (err error) {
	if t.vector, err = parseLettering(letterSource); err != nil {
		return err
	}
	t.fonts, t.bitmap = map[string]outlineFont{}, text.NewGoXFace(bitmapfont.Face)
	for name, file := range map[string][]byte{
		Sans: liberationsansregular.TTF, "condensed": lmsansdemicond10regular.TTF,
		"serif": lmromandemi10regular.TTF, "typewriter": lmmonolt10bold.TTF,
	} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(file))
		if err != nil {
			return err
		}
		tables, err := sfnt.Parse(file)
		if err != nil {
			return err
		}
		t.fonts[name] = outlineFont{source, tables}
	}
	return nil
}

// FontFor returns the font that a text is set in when one is asked for. Rows of one text should share it.
func (t *typesetter) FontFor(text, asked string) string {
	if asked == Vector && !t.vector.covers(text) {
		return Sans
	}
	return asked
}

// fontForRune returns the font to set a character in: the one asked for if that has it.
func (t *typesetter) fontForRune(r rune, asked string) string {
	switch {
	case asked == Pixel, r < unicode.MaxASCII, t.fonts[asked].has(r):
		return asked
	case t.fonts[Sans].has(r):
		return Sans
	}
	return Pixel
}

// glyph is a character's picture, placed in pixels from the start of its line's baseline.
type glyph struct {
	image   *ebiten.Image
	at      Pt
	zoom    Pt   // of a bitmap; zero for the others, which are made at their size
	doubled bool // it is drawn twice, a dot apart, for thick stems
	haloed  bool
}

// set shapes a line into t.glyphs, a run of one font at a time, and returns its width. Lengths are in pixels.
func (t *typesetter) set(line, asked string, size, tracking float32) (width float32) {
	t.glyphs = t.glyphs[:0]
	if asked = t.FontFor(line, asked); asked == Vector {
		return t.setVector(line, size, tracking)
	}
	start, font := 0, asked
	endRun := func(end int) {
		if font == Pixel {
			width = t.setBitmap(line[start:end], size/bitmapSize, tracking, width, asked == Pixel)
		} else {
			width = t.setOutline(line[start:end], font, size, tracking, width)
		}
		start = end
	}
	for i, r := range line {
		if next := t.fontForRune(r, asked); next != font && r != ' ' && !unicode.Is(unicode.Mn, r) {
			endRun(i)
			font = next
		}
	}
	endRun(len(line))
	return max(width-tracking, 0)
}

func (t *typesetter) setVector(line string, size, tracking float32) (x float32) {
	tracking = float32(int(tracking + 0.5))
	for _, r := range line {
		l := t.vector.letter(r, size)
		if l.image != nil {
			t.glyphs = append(t.glyphs, glyph{image: l.image, at: l.at.By(x, 0), haloed: true})
		}
		x += l.advance + tracking
	}
	return max(x-tracking-size*0.14, 0)
}

func (t *typesetter) setOutline(run, font string, size, tracking, x float32) float32 {
	face := &text.GoTextFace{Source: t.fonts[font].source, Size: float64(size)}
	t.shaped = text.AppendGlyphs(t.shaped[:0], run, face, nil)
	for _, g := range t.shaped {
		if g.Image != nil {
			t.glyphs = append(t.glyphs, glyph{image: g.Image, at: Pt{x + float32(g.X), float32(int(g.Y) - int(g.OriginY))}})
		}
		x += tracking
	}
	return x + float32(text.Advance(run, face))
}

// setBitmap sets the pixel font in dots of a size. If bold, it thickens the letters that have room for that.
func (t *typesetter) setBitmap(run string, dot, tracking, x float32, bold bool) float32 {
	run = bitmapfont.PresentationForms(run, bitmapfont.DirectionLeftToRight, language.Und)
	t.shaped = text.AppendGlyphs(t.shaped[:0], run, t.bitmap, nil)
	for _, g := range t.shaped {
		next := glyph{image: g.Image, at: Pt{x + float32(g.X)*dot, float32(int(g.Y)-int(g.OriginY)) * dot}, zoom: Pt{dot, dot}}
		switch character := run[g.StartIndexInBytes:g.EndIndexInBytes]; {
		case !bold:
		case strings.ContainsAny(character, "MWmw"): // doubled, their three stems would run together
			next.zoom.X, x = 2*dot, x+6*dot
		default:
			next.doubled, x = len(character) <= 2, x+2*dot
		}
		if g.Image != nil {
			t.glyphs = append(t.glyphs, next)
		}
		x += tracking
	}
	return x + float32(text.Advance(run, t.bitmap))*dot
}
