package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// In high contrast all that is drawn has a rim of solid plate, and a widget has a keyline about that.
const (
	starkRim     = 3
	starkKeyline = 2
	starkReach   = 7 // how far they pass a widget's box
)

func (f *frame) stark() bool { return f.view.Access.HighContrast }

// shade returns a colour that lies behind words or an icon, or in high contrast the plate's.
func (f *frame) shade(color units.Color) units.Color {
	if f.stark() {
		return f.theme.Panel
	}
	return color
}

// worn returns a widget's theme as the options have it: in high contrast, and then under the palette.
func (f *frame) worn(t *hud.Theme) *hud.Theme {
	const most = 256
	if !f.stark() {
		return f.themed(t)
	}
	known := f.painter.starkThemes
	if known[t] == nil {
		if len(known) >= most {
			clear(known)
		}
		known[t] = t.Stark()
	}
	return f.themed(known[t])
}

// contrasted runs draw, in high contrast if that is asked for. Marks, speech and pixels are clearer with a thin rim and no keyline.
func (f *frame) contrasted(keyline bool, draw func()) {
	if !f.stark() {
		draw()
		return
	}
	s := ink.Stark{Plate: f.theme.Panel, Rim: starkRim - 1, Keyline: f.theme.Accent}
	if keyline {
		s.Rim, s.Width = starkRim, starkKeyline
	}
	f.DrawStark(s, draw)
}
