package viewer

import (
	"slices"

	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const helpRow, helpHeading = 21, 32

func helpKeys() []string { return []string{"H", "F1", "?"} }

// help lists the keys. The show plays on behind it.
func (v *Viewer) help() { v.shell.Push("keys", shell.Dialog, &keyList{Viewer: v, device: -1}) }

type keyList struct {
	*Viewer
	device int // 0 for the keyboard and 1 for a gamepad; at first, whichever is in use
	scroll ui.Scroll
}

// groups returns the commands that a device has, with its keys alone, as they are labelled.
func (k *keyList) groups(onPad bool) (groups []group) {
	focused := group{"IN A PANEL OR A MENU", []shell.Command{
		{Keys: []string{"Arrows", "Tab", "PadD-pad", "PadLeft stick"}, Does: "Move, or change a value"},
		{Keys: []string{"Enter", "PadA"}, Does: "Choose"},
		{Keys: []string{"Escape", "PadB"}, Does: "Leave"},
		{Keys: []string{"PadLB", "PadRB"}, Does: "The inspector's tabs"},
		{Keys: []string{"PadLT", "PadRT"}, Does: "A page of a list"},
	}}
	for _, g := range append(slices.Clip(k.commands), focused) {
		own := group{name: g.name}
		for _, c := range g.commands {
			var labels []string
			for _, key := range c.Keys {
				if controls.OnPad(key) == onPad {
					labels = append(labels, input.Label(key))
				}
			}
			if labels != nil {
				own.commands = append(own.commands, shell.Command{Keys: labels, Does: c.Does})
			}
		}
		if own.commands != nil {
			groups = append(groups, own)
		}
	}
	return groups
}

// columnsOf deals groups, in order, into the shortest columns of which so many will do.
func columnsOf(groups []group, most int) (columns [][]group, height float32) {
	for limit := float32(helpRow); ; limit += helpRow {
		columns, height = nil, 0
		filled := limit
		for _, g := range groups {
			own := helpHeading + helpRow*float32(len(g.commands))
			if filled+own > limit {
				columns, filled = append(columns, nil), 0
			}
			filled += own
			columns[len(columns)-1], height = append(columns[len(columns)-1], g), max(height, filled)
		}
		if len(columns) <= most {
			return columns, height
		}
	}
}

func (k *keyList) Run(u *ui.Context) {
	const margin, heading, across = 20, 52, 4
	devices := []string{"Keyboard", "Gamepad"}
	if k.device < 0 {
		if k.device = 0; u.OnPad() {
			k.device = 1
		}
		u.Focus(devices[k.device])
	}
	_, tallest := columnsOf(k.groups(false), across)
	card, dismissed := u.Dialog("Keys", 1256, tallest+heading+margin)
	card = card.Pad(margin, ui.Gap)
	top := card.TakeTop(heading)
	closer := top.TakeRight(28).Centre(28, 28)
	top.TakeLeft(u.Label(top, "Keys", u.Title) + margin)
	tabs := top.TakeLeft(190).Centre(190, 34)
	u.Tabs(tabs, devices, &k.device)
	dismissed = u.Button(closer, ui.Button{Label: "Close", Glyph: ui.Cross, Bare: true, Quiet: true}) || dismissed
	if u.Moved(ui.Down) {
		k.scroll.Offset += 3 * helpRow
	} else if u.Moved(ui.Up) {
		k.scroll.Offset -= 3 * helpRow
	}
	columns, height := columnsOf(k.groups(k.device == 1), across)
	u.Scroll(card, "Keys", &k.scroll, height, func(content ink.Box) {
		for i, column := range columns {
			b := content.Cell(i, across, 16)
			for _, g := range column {
				drawGroup(u, &b, g)
			}
		}
	})
	if dismissed || u.Took(helpKeys()...) {
		k.shell.Pop()
	}
}

func drawGroup(u *ui.Context, b *ink.Box, g group) {
	heading := b.TakeTop(helpHeading)
	heading.TakeBottom(4)
	u.Rect(heading.TakeBottom(1), ink.Flat(u.Rule))
	u.Label(heading.TakeBottom(22), g.name, u.Caption)
	for _, c := range g.commands {
		row := b.TakeTop(helpRow)
		for _, key := range slices.Backward(c.Keys) {
			face := row.TakeRight(u.KeycapWidth(key))
			u.Keycap(&face, key)
			row.TakeRight(4)
		}
		u.Label(row, c.Does, u.Body.In(u.Dim))
	}
}
