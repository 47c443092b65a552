package ink

import (
	"bytes"
	"unicode"

	"codeberg.org/go-fonts/latin-modern/lmmonolt10bold"
	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"codeberg.org/go-fonts/latin-modern/lmsansdemicond10regular"
	"codeberg.org/go-fonts/latin-modern/lmsansquot8bold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/language"
)

// The fonts that stand in for the others.
const (
	Sans  = "sans"  // has Greek, Cyrillic and Hebrew
	Pixel = "pixel" // has nearly everything, East Asian scripts included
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
	shaped []text.Glyph // scratch
	glyphs []glyph      // of the text last set
	stamps []stamp
}

func (t *typesetter) loadFonts() error {
	t.fonts, t.bitmap = map[string]outlineFont{}, text.NewGoXFace(bitmapfont.Face)
	for name, file := range map[string][]byte{
		Sans: liberationsansregular.TTF, "condensed": lmsansdemicond10regular.TTF, "wide": lmsansquot8bold.TTF,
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

// fontFor returns the font to set a character in: the one asked for if that has it.
func (t *typesetter) fontFor(r rune, asked string) string {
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
	text.Glyph
	at   Pt
	zoom float32 // of a bitmap; 0 for an outline, which is made at its size
}

// set shapes a line into t.glyphs, a run of one font at a time, and returns its width. Lengths are in pixels.
func (t *typesetter) set(line, asked string, size, tracking float32) (width float32) {
	t.glyphs = t.glyphs[:0]
	start, font := 0, asked
	for i, r := range line {
		if next := t.fontFor(r, asked); next != font && r != ' ' && !unicode.Is(unicode.Mn, r) {
			width = t.setRun(line[start:i], font, size, tracking, width)
			start, font = i, next
		}
	}
	return max(t.setRun(line[start:], font, size, tracking, width)-tracking, 0)
}

func (t *typesetter) setRun(run, font string, size, tracking, x float32) float32 {
	if run == "" {
		return x
	}
	var face text.Face = &text.GoTextFace{Source: t.fonts[font].source, Size: float64(size)}
	var zoom float32
	if font == Pixel {
		face, zoom = t.bitmap, size/bitmapSize
		run = bitmapfont.PresentationForms(run, bitmapfont.DirectionLeftToRight, language.Und)
	}
	scale := zoom
	if zoom == 0 {
		scale = 1
	}
	t.shaped = text.AppendGlyphs(t.shaped[:0], run, face, nil)
	for _, g := range t.shaped {
		if g.Image != nil {
			baseline := float32(int(g.OriginY))
			t.glyphs = append(t.glyphs, glyph{g, Pt{x + float32(g.X)*scale, (float32(g.Y) - baseline) * scale}, zoom})
		}
		x += tracking
	}
	return x + float32(text.Advance(run, face))*scale
}
