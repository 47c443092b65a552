package ink

import (
	"image"
	"math"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/latin-modern/lmmonolt10bold"
	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"codeberg.org/go-fonts/latin-modern/lmsansdemicond10regular"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/text/language"

	"github.com/v4preview/v4preview/internal/artfile"
)

// The faces that have rules of their own. The other built-in ones are plain outline fonts.
const (
	Sans   = "sans"   // has Greek, Cyrillic and Hebrew, and stands in for the other outline fonts
	Bold   = "bold"   // Sans, heavier
	Mono   = "mono"   // of one width, for figures and files
	Vector = "vector" // has only Latin letters, figures and common marks
	Pixel  = "pixel"  // has nearly everything, East Asian scripts included
	traced = "traced" // Pixel made smooth, for what Sans lacks
	filed  = "filed"  // a team's own file
)

// builtInOutlines is parsed once and never changed.
var builtInOutlines = sync.OnceValues(func() (map[string]*artfile.Font, error) {
	fonts := map[string]*artfile.Font{}
	for name, file := range map[string][]byte{
		Sans: liberationsansregular.TTF, Bold: liberationsansbold.TTF, Mono: liberationmonoregular.TTF,
		"condensed": lmsansdemicond10regular.TTF,
		"serif":     lmromandemi10regular.TTF, "typewriter": lmmonolt10bold.TTF,
	} {
		var err error
		if fonts[name], err = artfile.ParseFont(file); err != nil {
			return nil, err
		}
	}
	return fonts, nil
})

// typeface is a team's own font at a scale, if there is one, and the built-in face behind it.
type typeface struct {
	face  string
	own   *artfile.Font
	scale uint32 // the bits of a float32, which hash faster
}

func (c *Canvas) font(name string) typeface {
	if f := c.Fonts.Get(name); f != nil {
		return typeface{f.Face, f.Outlines, bits(f.Scale)}
	}
	return typeface{face: name, scale: bits(1)}
}

// FontFor returns the font that a text is set in when one is asked for. Rows of one text should share it.
func (c *Canvas) FontFor(text, asked string) string {
	if f := c.font(asked); f.own == nil && f.face == Vector && !c.vector.covers(text) {
		return Sans
	}
	return asked
}

// line is a text that has been set. Lengths are in pixels, from the start of its baseline.
type line struct {
	text            string
	serial          uint64
	glyphs          []glyph
	width           float32
	bounds, strokes image.Rectangle // of its sprites, and of their bright parts
	needsShadow     bool
	apart           []*line // a line for each glyph, once it has been spelt
}

type glyph struct {
	sprite   *sprite
	at       Pt
	shadowed bool // by its own picture
}

func (l *line) add(s *sprite, at Pt, shadowed bool) {
	if s != nil {
		at = at.round()
		l.glyphs, l.needsShadow = append(l.glyphs, glyph{s, at, shadowed}), l.needsShadow || !shadowed
		l.bounds, l.strokes = l.bounds.Union(s.bounds.Add(at.point())), l.strokes.Union(s.bright.Add(at.point()))
	}
}

type lineKey struct {
	text    string
	font    typeface
	lengths [3]uint32 // the bits of its size, tracking and room
}

// typesetter turns text into glyphs.
type typesetter struct {
	builtIn map[string]*artfile.Font
	vector  lettering
	lines   map[lineKey]*line
	letters map[letterKey]letter
	shaper  shaper
}

func (t *typesetter) loadFonts() (err error) {
	t.lines, t.letters, t.shaper = map[lineKey]*line{}, map[letterKey]letter{}, newShaper()
	if t.vector, err = parseLettering(letterSource); err == nil {
		t.builtIn, err = builtInOutlines()
	}
	return err
}

// faceFor returns the face to set a character in: the first to have it of a team's own, the one asked for, and Sans.
func (t *typesetter) faceFor(r rune, f typeface) string {
	has := func(font *artfile.Font) bool {
		if font == nil {
			return false
		}
		id, ok := font.NominalGlyph(r)
		return ok && id != 0
	}
	switch {
	case has(f.own):
		return filed
	case f.face == Pixel, f.face == Vector && t.vector.covers(string(r)), has(t.builtIn[f.face]):
		return f.face
	case r < unicode.MaxASCII, has(t.builtIn[Sans]):
		return Sans
	}
	return traced
}

// set shapes a text, a run of one face at a time. Lengths are in pixels.
func (t *typesetter) set(text string, f typeface, size, tracking float32) *line {
	if f.own == nil && f.face == Vector && !t.vector.covers(text) {
		f.face = Sans
	}
	l, start, face := &line{text: text, glyphs: make([]glyph, 0, len(text))}, 0, t.faceFor(' ', f)
	scaled := size * math.Float32frombits(f.scale)
	if f.own == nil {
		size = scaled
	}
	endRun := func(end int) {
		switch run := text[start:end]; {
		case run == "":
		case face == filed:
			t.shaper.set(l, run, f.own, scaled, tracking)
		case t.builtIn[face] != nil:
			t.shaper.set(l, run, t.builtIn[face], size, tracking)
		default:
			t.setLetters(l, run, face, size, whole(tracking))
		}
		start = end
	}
	for i, r := range text {
		if next := t.faceFor(r, f); next != face && r != ' ' && !unicode.Is(unicode.Mn, r) {
			endRun(i)
			face = next
		}
	}
	if endRun(len(text)); face == Vector {
		tracking += size * letterGap
	}
	l.width = max(l.width-tracking, 0)
	return l
}

func (t *typesetter) setLetters(l *line, run, face string, size, tracking float32) {
	if face != Vector {
		run = bitmapfont.PresentationForms(run, bitmapfont.DirectionLeftToRight, language.Und)
	}
	for _, r := range run {
		letter := t.letter(face, r, size)
		l.add(letter.sprite, Pt{X: l.width}, face != traced)
		l.width += letter.advance + tracking
	}
}
