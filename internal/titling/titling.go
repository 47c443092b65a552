// Package titling describes what is laid over a picture: the letterbox, a fade, and titles. Package paint draws it.
package titling

import (
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Look is an entry of the titles section. Its lengths are pixels of the HUD's 1920x1080 canvas.
type Look struct {
	content.Entry
	Form     string     `key:"form" oneof:"card|caption|plate|third|versus|logo" default:"card" help:"How it is composed and how it moves."`
	Anchor   string     `key:"anchor" oneof:"top-left|top|top-right|left|center|right|bottom-left|bottom|bottom-right" default:"center" help:"Where it stands in the title-safe area, between the bars of a letterbox."`
	Offset   [2]float32 `key:"offset" range:"-1920..1920" help:"From there, right and down."`
	Size     float32    `key:"size" default:"120" range:"24..400" help:"The size of its text, which shrinks and wraps if it is long. The other lines follow."`
	Tracking float32    `key:"tracking" default:"0.14" range:"0..1" help:"The space added between the letters of its text, as a share of their size."`
	Capitals bool       `key:"capitals" default:"true" help:"Its text is set in capitals."`
	Font     string     `key:"font" ref:"fonts" help:"The type, if not the theme's."`
	Color    hud.Paint  `key:"color" help:"Of its text: a colour, or the name of one of the theme's. The lighter of text and panel if left out."`
	Accent   hud.Paint  `key:"accent" help:"Of its rules and ornaments, likewise; the theme's accent if left out."`
	Shade    float32    `key:"shade" default:"0.55" range:"0..1" help:"How much the picture darkens behind it."`
	Veil     float32    `key:"veil" range:"0..1" help:"How much all of the picture darkens."`
	In       units.Time `key:"in" default:"1s" range:"0s..10s" help:"How long it takes to appear."`
	Out      units.Time `key:"out" default:"0.5s" range:"0s..10s" help:"How long it takes to go."`
}

// Title is one as it shows at some time.
type Title struct {
	*Look
	Source                   yamldoc.Pos // where a cinematic asks for it
	Theme                    *hud.Theme
	Fonts                    content.Table[hud.Font]
	Text, Over, Under, Rival string
	Age, Length              float32 // in seconds
	Opacity                  float32 // less than 1 as it is cut short
}

// Bars is a letterbox. The zero Bars is none.
type Bars struct {
	Aspect float32 // the shape that it leaves
	Share  float32 // how far it has come in
}

// Height returns the share of a picture's height that each bar covers, given the picture's width over its height.
// Shots are framed by their height, so a picture narrower than 16:9 gives up no more of it than one of 16:9 does.
func (b Bars) Height(shape float32) float32 {
	if b.Aspect == 0 {
		return 0
	}
	return b.Share * max(1-max(shape, 16.0/9)/b.Aspect, 0) / 2
}

// Overlay is all that is laid over a picture at some time. The zero Overlay changes nothing.
type Overlay struct {
	Bars   Bars
	Fade   units.Color // premultiplied
	Veiled float32     // how far the HUD has faded out
	Titles []Title

	Skip       float32 // how much the prompt to skip shows
	Commentary float32 // how much the commentary's badge does
}

// Empty reports whether it changes nothing.
func (o *Overlay) Empty() bool {
	return o.Bars.Share == 0 && o.Fade.A == 0 && o.Veiled == 0 && len(o.Titles) == 0 && o.Skip == 0 && o.Commentary == 0
}

// Under returns the overlay with another laid over it, but for that one's prompt to skip.
func (o Overlay) Under(top Overlay) Overlay {
	if top.Bars.Height(0) > o.Bars.Height(0) {
		o.Bars = top.Bars
	}
	o.Fade, o.Veiled = Covered(o.Fade, top.Fade), max(o.Veiled, top.Veiled)
	o.Titles = slices.Concat(o.Titles, top.Titles)
	o.Commentary = max(o.Commentary, top.Commentary)
	return o
}

// Covered lays one premultiplied colour over another.
func Covered(c, top units.Color) units.Color {
	left := 1 - top.A
	return units.Color{R: top.R + c.R*left, G: top.G + c.G*left, B: top.B + c.B*left, A: top.A + c.A*left}
}
