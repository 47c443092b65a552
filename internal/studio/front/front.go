// Package front is the screens that lead to a scene: home, the cells, the browser and the loading screen.
package front

import (
	"fmt"
	"math"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// Lengths that every page shares.
const (
	side       = 56 // from the window's edge to what is on a page
	headHeight = 84
	footHeight = 44
)

func stockOf(sh *shell.Shell) library.Stock { return sh.Library.Stock(sh, sh.Flags.Content) }

func sized(t ink.Type, size float32) ink.Type {
	t.Size = size
	return t
}

// clock writes a length to the nearest second, or nothing for none.
func clock(t units.Time) string {
	if t <= 0 {
		return ""
	}
	seconds := max(int(math.Round(t.Seconds())), 1)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// prompt is a key that the foot of a page names.
type prompt struct {
	key, pad string // by the names of input.Key; "" where that device has none
	does     string
	do       func() // by the key or a click; nil if the focus takes the key
}

func choose() prompt { return prompt{"Enter", "PadA", "Choose", nil} }

func back(do func()) prompt { return prompt{"Escape", "PadB", "Back", do} }

// runFoot draws the prompts for the device in hand, obeys their keys and clicks on them, and returns the room that is left beside them.
func runFoot(u *ui.Context, prompts ...prompt) ink.Box {
	b := ink.B(0, u.Screen.H-footHeight, u.Screen.W, footHeight)
	u.Rect(b, ink.Flat(u.Ground))
	u.Rect(ink.B(b.X, b.Y, b.W, 1), ink.Flat(u.Rule))
	b = b.Pad(side, 0)
	for _, p := range prompts {
		key, from, clicked := u.KeyOf(ui.Prompt{Key: p.key, Pad: p.pad}), b.X, false
		if key != "" {
			u.Keycap(&b, key)
			b.TakeLeft(ui.Gap)
			place, words := b.TakeLeft(u.Measure(p.does, u.Note)+26), u.Note
			if p.do != nil {
				s := u.Area(p.does+" prompt", ink.B(from, b.Y, b.X-from-ui.Margin, b.H))
				if clicked = s.Clicked; s.Hovered {
					words = words.In(u.Bright)
				}
			}
			u.Label(place, p.does, words)
		}
		if p.do != nil && (clicked || (p.key != "" && u.Took(p.key)) || (p.pad != "" && u.Took(p.pad))) {
			p.do()
		}
	}
	return b
}

// runHead draws a page's name at the top of a box, after a button that goes back, and returns the room beside it.
func runHead(u *ui.Context, page *ink.Box, name string, goBack func()) ink.Box {
	b := page.TakeTop(headHeight)
	b.TakeTop(ui.Margin)
	if u.PageTitle(&b, name) {
		goBack()
	}
	return b
}

// page returns the room of one, between its sides and above its foot.
func page(u *ui.Context) ink.Box { return ink.B(side, 0, u.Screen.W-2*side, u.Screen.H-footHeight) }

// item is a line of a menu.
type item struct {
	label, detail string
	glyph         ui.Glyph
	do            func()
}

// run draws it, lit in a colour while it has the focus.
func (it item) run(u *ui.Context, b ink.Box, size float32, color units.Color) {
	s := u.Control(it.label, b)
	if u.MenuItem(b, ui.MenuItem{Label: it.label, Detail: it.detail, Glyph: it.glyph, Size: size, Tint: color, Lit: s.Focused}); s.Clicked {
		it.do()
	}
}
