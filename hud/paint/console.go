package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// consoleRoom returns what a console's housing leaves, under its legend if it has one.
func consoleRoom(console ink.Box, compact bool) ink.Box {
	const legend = 24
	if compact {
		return console.Inset(6)
	}
	room := console.Inset(consoleRim)
	return ink.B(room.X, room.Y+legend, room.W, room.H-legend)
}

// groupTab returns the place of a control group's tab in its console.
func groupTab(console ink.Box, compact bool, group int) ink.Box {
	row := ink.B(8, 0, console.W-16, 56)
	if compact {
		row.H = 34
	}
	return row.Cell(group, len(hud.Model{}.Groups), 2)
}

func groupConsole(f *frame) {
	t := f.theme
	for i, g := range f.m.Groups {
		tab := groupTab(f.box, f.compact, i)
		if g.Members == 0 {
			tab.Y, tab.H = f.by(24, 4), 36
			f.console(tab, 7, 7, 0, 0)
			f.Text(strconv.Itoa(i+1), tab.At(0.5, 0).By(0, 23), f.font(20).In(lighter(t.Muted, 0.2)).Centred())
			continue
		}
		f.console(ink.B(tab.X, 0, tab.W, tab.H+4), 7, 7, 0, 0)
		color, lit := t.Accent, float32(0.25)
		if g.Selected >= g.Members {
			color, lit = t.Good, 1
		}
		f.screen(ink.B(tab.X+4, 5, tab.W-8, f.by(47, 28)), color, lit)
		f.gauge(ink.B(tab.X+7, f.by(46, 28), tab.W-14, 3), g.Share(), f.vitality(g.Share()))
		if tab.W < 52 { // room for its number alone
			f.Text(strconv.Itoa(i+1), tab.At(0.5, 0).By(0, f.by(34, 25)), f.font(f.by(24, 22)).In(t.Warning).Centred())
			continue
		}
		f.Text(strconv.Itoa(i+1), tab.At(0, 0).By(9, 24), f.font(20).In(t.Warning))
		f.IconIn(g.Icon, ink.B(tab.X+25, 9, 26, 17), ink.Flat(lighter(t.Ally, 0.5)))
		f.Text(figure(g.Members), tab.At(0.5, 0).By(0, 43), f.font(20).Centred())
	}
	body := ink.B(0, f.by(52, 33), f.box.W, f.box.H-f.by(52, 33))
	if f.console(body, 8, 8, 0, 0); f.compact {
		f.selectionLine(body.Pad(6, 4))
		return
	}
	room := body.Inset(consoleRim)
	if room.W < 330 { // too little for a roster
		f.selectionCard(room)
		return
	}
	f.selectionCard(ink.B(room.X, room.Y, 238, room.H))
	f.roster(ink.B(room.X+243, room.Y, room.W-243, room.H))
}

func (f *frame) selectionCard(card ink.Box) {
	s, t := &f.m.Selection, f.theme
	if f.screen(card, t.Accent, 0.15); s.Members == 0 {
		f.Icon("sighting", card.Mid().By(0, -16), 34, ink.Flat(t.Muted.Fade(0.75)))
		f.Text("NO SELECTION", card.Mid().By(0, 34), f.font(20).In(t.Muted).Spaced(2).Centred())
		return
	}
	picture := ink.B(card.X+9, card.Y+38, 72, 64)
	f.Text(f.selectionName(), card.At(0, 0).By(10, 28), f.font(24).Spaced(1).Fit(card.W-20))
	f.Rect(picture, ink.Down(picture, t.Panel, f.shade(t.Panel.Mix(t.Ally, 0.4))).Lined(0.3))
	f.IconIn(s.Icon, picture.Inset(7), ink.Down(picture, lighter(t.Ally, 0.9), t.Ally))
	f.Text("×"+figure(s.Members), card.At(0, 0).By(90, 59), f.font(25).In(t.Warning))
	f.Text(caps(s.Activity), card.At(0, 0).By(90, 81), f.font(20).In(t.Accent).Spaced(1))
	f.Text(figure(s.Health)+" / "+figure(s.Max), card.At(0, 0).By(90, 102), f.font(20))
	const cells = 16
	for c := range cells {
		f.gauge(ink.B(card.X+10, card.Y+card.H-21, card.W-20, 11).Cell(c, cells, 3), geom.Clamp(s.Share()*cells-float32(c)), f.vitality(s.Share()))
	}
}

func (f *frame) selectionName() string {
	if f.m.Selection.Mixed {
		return "BATTLE GROUP"
	}
	return caps(f.m.Selection.Name)
}

// selectionLine is the card on one line, over the selection's health.
func (f *frame) selectionLine(line ink.Box) {
	s, t := &f.m.Selection, f.theme
	if f.screen(line, t.Accent, 0.15); s.Members == 0 {
		f.Text("NO SELECTION", line.Mid().By(0, 7), f.font(20).In(t.Muted).Spaced(2).Centred())
		return
	}
	count := f.Text("×"+figure(s.Members), line.At(0, 0).By(7, 23), f.font(25).In(t.Warning))
	activity := f.Text(caps(s.Activity), line.At(1, 0).By(-7, 23), f.font(20).In(t.Accent).Right())
	f.Text(f.selectionName(), line.At(0, 0).By(count+14, 23), f.font(21).Fit(line.W-count-activity-26))
	f.gauge(ink.B(line.X+7, line.Y+line.H-7, line.W-14, 4), s.Share(), f.vitality(s.Share()))
}

// roster shows the selection one by one, each in the colour of its health. The last cell counts the rest.
func (f *frame) roster(room ink.Box) {
	const rows, gap = hud.RosterSize / 7, 3
	s, columns := &f.m.Selection, min(int(room.W)/42, 7)
	cells := rows * columns
	for i, token := range s.Roster[:cells] {
		cell := ink.B(room.X, room.Y+float32(i/columns)*(room.H+gap)/rows, room.W, (room.H+gap)/rows-gap).Cell(i%columns, columns, gap)
		switch {
		case i >= s.Members:
			f.screen(cell, f.theme.Accent, 0)
		case i == cells-1 && s.Members > cells:
			f.screen(cell, f.theme.Warning, 0.3)
			rest := "+" + strconv.Itoa(s.Members-i)
			if len(rest) > 4 {
				rest = "+++"
			}
			f.Text(rest, cell.Mid().By(0, 7), f.font(20).Centred())
		default:
			f.screen(cell, f.vitality(token.Health), 0.25)
			f.IconIn(token.Icon, cell.Inset(6), ink.Flat(f.vitality(token.Health)))
		}
	}
}

// buildButton returns the place of an item of the menu in its console.
func buildButton(console ink.Box, compact bool, item int) ink.Box {
	const columns, gap = 3, 4
	room := consoleRoom(console, compact)
	height := (room.H - gap) / 2
	return ink.B(room.X, room.Y+float32(item/columns)*(height+gap), room.W, height).Cell(item%columns, columns, gap)
}

func buildConsole(f *frame) {
	t := f.theme
	if f.console(f.box, f.by(24, 8), 0, 0, 0); !f.compact {
		f.legend(ink.B(24, consoleRim-1, f.box.W-36, 0), "FABRICATE", "")
	}
	for i := range engine.MaxBuilds {
		cell := buildButton(f.box, f.compact, i)
		if i >= len(f.m.Builds) {
			f.screen(cell, t.Accent, 0)
			f.unwatched(func() { f.Icon("cross", cell.Mid(), 12, ink.Flat(t.Accent.Fade(0.16))) })
			continue
		}
		b := &f.m.Builds[i]
		color, rim, price, lit := t.Muted, t.Accent, lighter(t.Danger, 0.4), float32(0.05)
		if b.Affordable {
			color, price, lit = t.Accent, t.Text, 0.55
		}
		if b.Sites > 0 {
			rim, lit = t.Good, 0.8
		}
		f.screen(cell, lighter(rim, f.flash(b.Changed, 0.4)), lit)
		if b.Sites > 0 {
			track := ink.B(cell.X+5, cell.Y+f.by(58, 30), cell.W-10, f.by(6, 3))
			f.Rect(ink.B(cell.X+1.5, cell.Y+1.5, cell.W-3, f.by(56, 28)).Part(b.Progress), ink.Flat(f.shade(t.Good.Fade(0.22))))
			f.gauge(track, b.Progress, t.Good)
		}
		picture := ink.B(cell.X+26, cell.Y+f.by(9, 4), cell.W-f.by(52, 32), f.by(45, 26))
		if b.Sites > 0 {
			picture.X -= 19
			count := "×" + strconv.Itoa(b.Sites)
			if b.Sites > 99 {
				count = "99+"
			}
			queue := f.Text(count, cell.At(1, 0).By(-5, 24), f.font(22).In(t.Good).Right())
			picture.W = min(picture.W, cell.W-queue-15)
		}
		if b.Sites == 0 && f.view.Key != nil {
			f.Text(caps(f.view.Key("build"+strconv.Itoa(i+1))), cell.At(0, 0).By(7, 21), f.font(20).In(t.Warning).Fit(20))
		}
		f.IconIn(b.Icon, picture, ink.Down(picture, lighter(color, 0.75), darker(color, 0.15)))
		f.Text(b.Name, cell.At(0.5, 1).By(0, -f.by(28, 25)), f.font(20).Centred().Fit(cell.W-f.by(8, 2)))
		width := f.Text(figure(b.Cost), cell.At(0.5, 1).By(10, -f.by(7, 5)), f.font(20).In(price).Centred())
		f.Icon("ore", cell.At(0.5, 1).By(-width/2-2, -f.by(14, 12)), 16, ink.Flat(color))
	}
}
