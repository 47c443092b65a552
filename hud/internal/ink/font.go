package ink

import (
	"bytes"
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

// The fonts that have rules of their own. The others are outline fonts, by their names in a theme.
const (
	Sans   = "sans"   // has Greek, Cyrillic and Hebrew, and stands in for the other outline fonts
	Vector = "vector" // has only Latin letters, figures and common marks
	Pixel  = "pixel"  // has nearly everything, East Asian scripts included
	traced = "traced" // Pixel made smooth, for what Sans lacks
)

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
	fonts   map[string]outlineFont
	letters map[letterKey]letter
	vector  lettering
	shaped  []text.Glyph // scratch
	glyphs  []glyph      // of the text last set
	stamps  []stamp
}

func (t *typesetter) loadFonts() (err error) {
	if t.vector, err = parseLettering(letterSource); err != nil {
		return err
	}
	t.fonts, t.letters = map[string]outlineFont{}, map[letterKey]letter{}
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
	case asked == Pixel, asked == Vector, r < unicode.MaxASCII, t.fonts[asked].has(r):
		return asked
	case t.fonts[Sans].has(r):
		return Sans
	}
	return traced
}

// glyph is a character's picture, placed in pixels from the start of its line's baseline.
type glyph struct {
	image    *ebiten.Image
	at       Pt
	shadowed bool // by its own picture
}

// set shapes a line into t.glyphs, a run of one font at a time, and returns its width. Lengths are in pixels.
func (t *typesetter) set(line, asked string, size, tracking float32) (width float32) {
	t.glyphs, asked = t.glyphs[:0], t.FontFor(line, asked)
	start, font := 0, asked
	endRun := func(end int) {
		if _, isOutline := t.fonts[font]; isOutline {
			width = t.setOutline(line[start:end], font, size, tracking, width)
		} else {
			width = t.setLetters(line[start:end], font, size, whole(tracking), width)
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
	if asked == Vector {
		tracking += size * letterGap
	}
	return max(width-tracking, 0)
}

func (t *typesetter) setLetters(run, font string, size, tracking, x float32) float32 {
	if font != Vector {
		run = bitmapfont.PresentationForms(run, bitmapfont.DirectionLeftToRight, language.Und)
	}
	for _, r := range run {
		l := t.letter(font, r, size)
		if l.image != nil {
			t.glyphs = append(t.glyphs, glyph{l.image, l.at.By(x, 0), font != traced})
		}
		x += l.advance + tracking
	}
	return x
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
	return x + float32(text.AdvanceAt(run, len(run), face))
}
