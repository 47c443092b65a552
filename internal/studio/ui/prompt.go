package ui

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// Prompt is a key and a gamepad's button, by the names of input.Key, and what they do. Either may be left out.
type Prompt struct{ Key, Pad, Does string }

// KeyOf returns the label of whichever of a Prompt's two is in the user's hands, or "".
func (u *Context) KeyOf(p Prompt) string {
	if u.onPad {
		return input.Label(p.Pad)
	}
	return input.Label(p.Key)
}

// Prompts draws a row of them from the left of a box, as far as they fit.
func (u *Context) Prompts(b ink.Box, prompts ...Prompt) {
	for _, p := range prompts {
		key := u.KeyOf(p)
		if key == "" {
			continue
		}
		if u.KeycapWidth(key)+6+u.Measure(p.Does, u.Note) > b.W {
			return
		}
		u.Keycap(&b, key)
		b.TakeLeft(6)
		b.TakeLeft(u.Label(b, p.Does, u.Note) + 16)
	}
}
