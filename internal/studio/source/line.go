package source

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// advance is the width of a character of code.
func advance(u *ui.Context) float32 { return u.Measure("0000000000", u.Code) / 10 }

// Draw sets the Line's Text in u.Code, in any colour, with its spaces kept. A long one is cut so as to show the Caret.
// It returns the middle of the Caret's character, and whether that is in the box.
func (l Line) Draw(u *ui.Context, b ink.Box, t ink.Type) (caretX float32, seen bool) {
	step, runes := advance(u), []rune(l.Text)
	room, caret := int(b.W/step)-1, l.Caret
	if room < 4 {
		return 0, false
	}
	if cut := min(caret-room/2, len(runes)-room); cut > 0 && caret > room*3/4 {
		runes, caret = runes[cut:], caret-cut
		runes[0] = '…'
	}
	if len(runes) > room {
		runes = append(runes[:room-1], '…')
	}
	for from := 0; from < len(runes); from++ {
		to := from
		for to < len(runes) && runes[to] != ' ' {
			to++
		}
		if to > from {
			word := b
			word.TakeLeft(float32(from) * step)
			u.Label(word, string(runes[from:to]), t)
		}
		from = to
	}
	return b.X + (float32(caret)+0.5)*step, l.Here && caret <= room
}
