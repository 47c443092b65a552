package ui

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// Lengths that every screen shares.
const (
	Gap    = 8  // between things that belong together
	Margin = 12 // inside a panel
	Row    = 26 // the height of a control in a panel
	Corner = 5  // the radius of a control's corners
)

// The colours of the kinds of event, for RGB. The timeline's lanes and the log share them.
const (
	ScriptHue = 0x9aa7bd
	CueHue    = 0xf0a35e
	BarkHue   = 0x5fd0c5
	MusicHue  = 0x6ea8ff
	SoundHue  = 0xd6c862
	CameraHue = 0xe58fd0
)

// Theme is the studio's colours and types. All of its text reads at 4.5:1 or better on Ground, Panel and Raised.
type Theme struct {
	Ground, Panel, Raised, Hover, Rule units.Color // surfaces, from the back forward; and lines
	Bright, Dim, Faint                 units.Color // text
	Accent                             units.Color // the playhead, the focus and what is chosen
	Good, Bad, Info                    units.Color

	Display, Title, Heading ink.Type // of a screen, a card and a section
	Body, Strong, Note      ink.Type
	Caption                 ink.Type // small capitals over a group: give it upper case
	Code                    ink.Type // figures, ids and places in files
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) units.Color {
	return units.Color{R: float32(hex>>16) / 255, G: float32(hex>>8&255) / 255, B: float32(hex&255) / 255, A: 1}
}

func studioTheme() Theme {
	t := Theme{
		Ground: RGB(0x0a0c10), Panel: RGB(0x13161c), Raised: RGB(0x1d212a), Hover: RGB(0x2a303b), Rule: RGB(0x292e38),
		Bright: RGB(0xeceef2), Dim: RGB(0xadb4c0), Faint: RGB(0x858e9d),
		Accent: RGB(0xffc24d), Good: RGB(0x62d493), Bad: RGB(0xff7470), Info: RGB(0x62bdff),
	}
	set := func(font string, size float32, color units.Color) ink.Type {
		return ink.Type{Font: font, Size: size, Color: color}
	}
	t.Display, t.Title, t.Heading = set(ink.Bold, 34, t.Bright), set(ink.Bold, 20, t.Bright), set(ink.Bold, 15, t.Bright)
	t.Body, t.Strong, t.Note = set(ink.Sans, 13, t.Bright), set(ink.Bold, 13, t.Bright), set(ink.Sans, 12, t.Dim)
	t.Caption, t.Code = set(ink.Bold, 11, t.Faint).Spaced(0.8), set(ink.Mono, 12, t.Bright)
	return t
}

// Small returns a Type at the least size that the studio sets text in.
func Small(t ink.Type) ink.Type {
	t.Size = 11
	return t
}
