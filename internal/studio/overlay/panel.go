package overlay

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// indent leaves room for a key before a switch.
const indent = 36

// Run implements shell.Panel.
func (o *Overlays) Run(u *ui.Context, b ink.Box) {
	u.Scroll(b, "Overlays", &o.scroll, o.height, func(content ink.Box) {
		top, w := content.Y, o.world()
		content.H = 1e4
		for i := range o.layers {
			l := &o.layers[i]
			section(u, &content, l.name, l.key, &l.on, func(b *ink.Box) {
				l.legend(u, b)
				u.Label(b.TakeTop(20), l.status(w), u.Note.In(u.Faint))
			})
		}
		content.TakeTop(2)
		row := content.TakeTop(ui.Row+2).Pad(ui.Margin, 0)
		row.TakeLeft(indent - ui.Gap)
		u.Switch(row, "Keep the HUD under overlays", &o.keepHUD)
		content.TakeTop(2)
		u.Rect(content.TakeTop(1), ink.Flat(u.Rule))
		usual := o.session.View.Scene.Settings.Budget
		on := usual != o.Budget
		section(u, &content, "Effect budgets", "F3", &on, func(b *ink.Box) {
			u.Paragraph(b, "How full each bucket and the particle cap are, with a pin wherever a cue was refused.", u.Note)
		})
		if o.Budget = on != usual; o.height != content.Y-top {
			o.height = content.Y - top
			u.WakeIn(0)
		}
	})
}

// section draws a switch with its key, and what it means beneath.
func section(u *ui.Context, b *ink.Box, name, key string, on *bool, explain func(*ink.Box)) {
	b.TakeTop(6)
	inner := b.Pad(ui.Margin, 0)
	row := inner.TakeTop(ui.Row + 2)
	keycap := row.TakeLeft(indent - ui.Gap)
	u.Keycap(&keycap, key)
	u.Switch(row, name, on)
	inner.TakeLeft(indent)
	inner.TakeRight(ui.Gap)
	explain(&inner)
	b.TakeTop(inner.Y - b.Y + ui.Gap)
	u.Rect(b.TakeTop(1), ink.Flat(u.Rule))
}

// key draws a line of a legend, and returns the box for its sample.
func key(u *ui.Context, b *ink.Box, meaning string) (sample ink.Box) {
	row := b.TakeTop(19)
	sample = row.TakeLeft(22).Pad(0, 4)
	row.TakeLeft(ui.Gap)
	u.Label(row, meaning, u.Note)
	return sample
}

func lineKey(u *ui.Context, b *ink.Box, meaning string, width float32, color units.Color) {
	sample := key(u, b, meaning)
	u.Line(width, ink.Flat(color), sample.At(0, 0.5), sample.At(1, 0.5))
}

// scale draws a bar of a legend in equal parts, each with a ramp of colour and its meaning.
func scale(u *ui.Context, b *ink.Box, colors [3][2]units.Color, meanings [3]string) {
	b.TakeTop(4)
	bar, words := b.TakeTop(8), b.TakeTop(21)
	for i, meaning := range meanings {
		part := bar.Cell(i, len(meanings), 2)
		u.Rect(part, ink.Across(part, colors[i][0], colors[i][1]))
		u.Label(words.Cell(i, len(meanings), 2), meaning, u.Note)
	}
}
