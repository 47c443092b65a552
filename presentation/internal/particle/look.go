package particle

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Look is how an emitter's particles are drawn.
type Look struct {
	Shape  Shape         `key:"shape" oneof:"soft|smoke|flame|flare|streak|shard|blob|chunk|tracer|beam|ribbon|ring|shell|glyph|sprite|decal" default:"soft" help:"What each looks like; see [effects.md](effects.md#shapes). From tracer on they are pieces, which no tier scales."`
	Size   []float32     `key:"size" default:"0.1" range:"0..50" help:"The widths, in metres, that each passes through. Between just two it slows as it goes."`
	Vary   float32       `key:"vary" default:"0.25" range:"0..1" help:"The share by which one may be larger or smaller than that."`
	Colors []units.Color `key:"colors" default:"[#ffffff, #ffffff00]" help:"The colours that each passes through."`
	Glow   float32       `key:"glow" range:"0..20" help:"How much light each gives off; at 0 it is lit by the stage and covers what is behind."`
	Spin   [2]float32    `key:"spin" range:"-20..20" help:"Turns a second. Shards and chunks tumble besides."`
	Trail  float32       `key:"trail" default:"0.03" range:"0.001..5" help:"For a streak, a tracer or a ribbon: the seconds of its past that it shows. More draws moving smoke out further."`

	Flat      bool       `key:"flat" help:"A ring or a glyph lies across the axis, and does not face the camera. A sprite points along it."`
	Pattern   Pattern    `key:"pattern" oneof:"plain|scorch|splat|crack|hole|frost|runes|solid|dashes|hex" default:"plain" help:"What is drawn on a decal, a ring or a shell."`
	Thickness float32    `key:"thickness" default:"0.2" range:"0.005..1" help:"The band of a ring, or the lines of a glyph, as a share of its radius."`
	Strokes   []Stroke   `key:"strokes" help:"For a glyph: its lines, each a list of x, y, x, y... from -1 to 1, with y up."`
	Trace     float32    `key:"trace" range:"0..1" help:"For a glyph: the share of its life over which its strokes are written, in order."`
	Frames    []Frame    `key:"frames" help:"For a sprite: the pictures that it passes through, as rows of characters. A digit is one of its colours, from 1, and a dot is clear."`
	Stay      units.Time `key:"stay" range:"0s..7200s" help:"For a decal: how long it remains after its life, as it was at the end of that. It holds no slot."`

	// Palette is a sprite's colors. Its Colors are then plain white, so that a Particle's alpha says only how it has faded.
	Palette []units.Color
}

// Pattern is what is drawn on a decal, a ring or a shell.
type Pattern string

// The patterns.
const (
	Plain  Pattern = "plain"
	Scorch Pattern = "scorch"
	Splat  Pattern = "splat"
	Crack  Pattern = "crack"
	Hole   Pattern = "hole"
	Frost  Pattern = "frost"
	Runes  Pattern = "runes"
	Solid  Pattern = "solid"
	Dashes Pattern = "dashes"
	Hex    Pattern = "hex"
)

// Patterns returns those that a shape has.
func (s Shape) Patterns() []Pattern {
	switch s {
	case Decal:
		return []Pattern{Plain, Scorch, Splat, Crack, Hole, Frost, Runes}
	case Ring:
		return []Pattern{Plain, Solid, Dashes, Runes}
	case Shell:
		return []Pattern{Plain, Hex}
	}
	return []Pattern{Plain}
}

// Shape is how a particle is drawn.
type Shape string

// The shapes of particles, which come in numbers.
const (
	Soft   Shape = "soft"
	Smoke  Shape = "smoke"
	Flame  Shape = "flame"
	Flare  Shape = "flare"
	Streak Shape = "streak"
	Shard  Shape = "shard"
	Blob   Shape = "blob"
	Chunk  Shape = "chunk"
)

// The shapes of pieces. A cue would not be itself with one more or one fewer.
const (
	Tracer Shape = "tracer"
	Beam   Shape = "beam"
	Ribbon Shape = "ribbon"
	Ring   Shape = "ring"
	Shell  Shape = "shell"
	Glyph  Shape = "glyph"
	Sprite Shape = "sprite"
	Decal  Shape = "decal"
)

// Piece reports whether it is the shape of a piece, which no tier scales or counts.
func (s Shape) Piece() bool {
	switch s {
	case Tracer, Beam, Ribbon, Ring, Shell, Glyph, Sprite, Decal:
		return true
	}
	return false
}

func (l *Look) check(d *yamldoc.Decoder, at *yamldoc.Origin) {
	if len(l.Colors) == 0 {
		d.Errorf(at.Where("colors"), "an emitter needs a colour in colors")
	}
	if len(l.Size) == 0 {
		d.Errorf(at.Where("size"), "an emitter needs a width in size")
	}
	if l.Stay > 0 && l.Shape != Decal {
		d.Errorf(at.Where("stay"), "only a decal can stay, and this is a %s", l.Shape)
	}
	if patterns := l.Shape.Patterns(); !slices.Contains(patterns, l.Pattern) {
		var names []string
		for _, p := range patterns {
			names = append(names, string(p))
		}
		d.Errorf(at.Where("pattern"), "a %s has no pattern %q; it has %s", l.Shape, l.Pattern, strings.Join(names, ", "))
	}
	l.checkDrawing(d, at, Glyph, "strokes", len(l.Strokes))
	l.checkDrawing(d, at, Sprite, "frames", len(l.Frames))
	if l.Shape == Sprite && len(l.Colors) > 0 {
		l.takePalette(d)
	}
}

// checkDrawing checks a list that one shape needs, and that no other has a use for.
func (l *Look) checkDrawing(d *yamldoc.Decoder, at *yamldoc.Origin, shape Shape, key string, items int) {
	if l.Shape == shape && items == 0 {
		d.Errorf(at.Where(key), "a %s needs %s", shape, key)
	} else if l.Shape != shape && items > 0 {
		d.Errorf(at.Where(key), "only a %s has %s, and this is a %s", shape, key, l.Shape)
	}
}

func (l *Look) takePalette(d *yamldoc.Decoder) {
	l.Palette, l.Colors = l.Colors, []units.Color{{R: 1, G: 1, B: 1, A: 1}}
	for _, f := range l.Frames {
		if int(f.highest) > len(l.Palette) {
			d.Errorf(f.highestAt, "this frame uses colour %d, and colors has %d", f.highest, len(l.Palette))
		}
	}
}
