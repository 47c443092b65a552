package particle

import (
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
	Trail  float32       `key:"trail" default:"0.03" range:"0.001..5" help:"For a streak, a tracer or a ribbon: the seconds of its past that it shows."`

	Flat      bool        `key:"flat" help:"A ring or a glyph lies across the axis, and does not face the camera."`
	Pattern   string      `key:"pattern" oneof:"plain|scorch|splat|crack|hole|frost|runes|dashes|hex" default:"plain" help:"What is drawn on a decal, a ring or a shell."`
	Thickness float32     `key:"thickness" default:"0.2" range:"0.005..1" help:"The band of a ring, or the lines of a glyph, as a share of its radius."`
	Strokes   [][]float32 `key:"strokes" help:"For a glyph: its lines, each a list of x, y, x, y... from -1 to 1, with y up."`
	Frames    []string    `key:"frames" help:"For a sprite: the pictures that it passes through, as rows of characters. A digit is one of its colours, from 1, and a dot is clear."`
	Stay      units.Time  `key:"stay" range:"0s..7200s" help:"For a decal: how long it remains after its life, as it was at the end of that. It holds no slot."`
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
}
