package paint

import (
	"fmt"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func rtsWidgets() widgets {
	return widgets{
		"unit_bars": unitBars, "resource_bar": resourceBar, "map_console": mapConsole,
		"group_console": groupConsole, "build_console": buildConsole,
	}
}

// console draws a steel housing with cut corners, and returns the room inside it.
func (f *frame) console(b ink.Box, cuts ...float32) ink.Box {
	steel := f.theme.Panel.Mix(f.theme.Muted, 0.42)
	f.Fill(b.Cut(cuts...), ink.Flat(darker(f.theme.Panel, 0.6)))
	f.Fill(b.Inset(2).Cut(cuts...), ink.Down(b, steel, darker(steel, 0.55)).Grain(0.08))
	f.Loop(b.Inset(3).Cut(cuts...), 1.5, ink.Down(b, lighter(steel, 0.4), darker(steel, 0.3)))
	return b.Inset(12)
}

// screen draws a recessed display, whose rim is lit by a share.
func (f *frame) screen(b ink.Box, lit float32) {
	t := f.theme
	f.Fill(b.Cut(5), ink.Down(b, darker(t.Panel, 0.3), t.Panel.Mix(t.Accent, 0.05+0.14*lit)).Lined(0.25))
	f.Loop(b.Cut(5), 1.5, ink.Flat(t.Accent.Fade(0.16+0.7*lit)))
}

// legend heads a console with a word and a row of vents.
func (f *frame) legend(room ink.Box, word string) {
	x := room.X + 30 + f.Text(word, ink.P(room.X+20, room.Y+15), f.font(20).In(f.theme.Accent).Spaced(2))
	for ; x < room.X+room.W-34; x += 10 {
		f.Line(3, ink.Flat(darker(f.theme.Panel, 0.3)), ink.P(x+6, room.Y+2), ink.P(x, room.Y+15))
	}
	f.Disc(ink.P(room.X+9, room.Y+8), 3, ink.Flat(f.theme.Good).Soft(3))
}

func (f *frame) gauge(b ink.Box, fill float32, color units.Color) {
	f.Rect(b.Inset(-1), ink.Flat(black(0.85)))
	f.Rect(b.Part(fill), ink.Flat(color))
}

func resourceBar(f *frame) {
	r, t := &f.m.Resources, f.theme
	room := f.console(f.box, 0, 0, 0, 18).Inset(-4)
	ore, supply := ink.B(room.X+12, room.Y, room.W*0.54, room.H), ink.B(room.X+room.W*0.54+20, room.Y, room.W*0.46-20, room.H)
	f.screen(ore, f.flash(r.Ore.Changed, 0.5)*0.5)
	f.Icon("ore", ore.At(0, 0.5).By(26, 0), 28, ink.Down(ore, lighter(t.Accent, 0.7), t.Accent))
	f.Text(figure(r.Ore.At(f.view.Time)), ore.At(0, 0.5).By(52, 11), f.font(31))
	f.Text("+"+figure(r.Income)+"/s", ore.At(1, 0.5).By(-14, 8), f.font(22).In(t.Good).Right())

	color := t.Text
	if r.Limit > 0 && r.Supply >= r.Limit {
		color = t.Danger
	}
	f.screen(supply, 0)
	f.Icon("supply", supply.At(0, 0.5).By(26, 0), 25, ink.Flat(t.Warning))
	f.Text(figure(r.Supply)+" / "+figure(r.Limit), supply.At(0, 0.5).By(52, 11), f.font(31).In(color))
}

func mapConsole(f *frame) {
	room, t := f.console(f.box, 0, 24, 0, 0), f.theme
	f.legend(room, "SECTOR")
	view := ink.B(room.X, room.Y+24, room.W, room.H-24)
	f.screen(view, 0.3)
	plan := f.m.Plan
	if plan == nil {
		return
	}
	chart, size := f.painter.chart(plan), ink.P(float32(plan.Width), float32(plan.Depth))
	chart.Focus, chart.At, chart.Zoom = size.Mul(0.5), view.Mid(), min((view.W-14)/size.X, (view.H-14)/size.Y)
	chart.Floor, chart.Cover, chart.Wall, chart.Edge = t.Accent.Fade(0.12), t.Accent.Fade(0.28), t.Muted.Fade(0.5), t.Accent.Fade(0.8)
	f.Chart(view.Inset(4).Cut(0), chart)
	for i := float32(1); i < 6; i++ {
		f.Rect(ink.B(view.X+view.W*i/6, view.Y, 1, view.H), ink.Flat(t.Accent.Fade(0.1)))
		f.Rect(ink.B(view.X, view.Y+view.H*i/6, view.W, 1), ink.Flat(t.Accent.Fade(0.1)))
	}
	for i := range f.m.Blips {
		if b := f.blip(i); b.Health > 0 {
			at, color := chart.Place(b.Pos.X, b.Pos.Y), f.side(b.Ally)
			if b.Firing {
				color = lighter(color, 0.7*f.beat(alarmPeriod))
			}
			f.gauge(ink.B(at.X-3, at.Y-3, 6, 6), 1, color)
		}
	}
	if f.m.Hero.Present {
		hero := f.heroPos()
		f.Loop(ink.Diamond(chart.Place(hero.X, hero.Y), 10), 1.5, ink.Flat(t.Text))
	}
}

func groupConsole(f *frame) {
	t := f.theme
	for i, g := range f.m.Groups {
		tab := ink.B(14, 0, f.box.W-28, 54).Cell(i, len(f.m.Groups), 3)
		if g.Members == 0 {
			tab.Y = 18
		}
		f.console(tab, 8, 8, 0, 0)
		if g.Members == 0 {
			f.Text(fmt.Sprint(i+1), tab.At(0.5, 0).By(0, 23), f.font(19).In(t.Muted).Centred())
			continue
		}
		f.screen(tab.Inset(4), 0.8)
		f.Text(fmt.Sprint(i+1), tab.At(0, 0).By(11, 29), f.font(25).In(t.Warning))
		f.Text("×"+figure(g.Members), tab.At(1, 0).By(-9, 28), f.font(19).Right().Fit(36))
		health := float32(g.Health) / float32(g.Max)
		f.gauge(ink.B(tab.X+10, tab.Y+36, tab.W-20, 4), health, f.vitality(health))
	}

	const columns, rows = 10, 2
	room := f.console(ink.B(0, 48, f.box.W, f.box.H-48), 14, 14, 0, 0)
	slot := func(i int) ink.Box {
		return ink.B(room.X, room.Y+float32(i/columns)*(room.H+4)/rows, room.W, (room.H-4)/rows).Cell(i%columns, columns, 4)
	}
	filled := 0
	for _, b := range f.m.Blips {
		if !b.Ally || b.Health == 0 || filled == columns*rows {
			continue
		}
		cell := slot(filled)
		f.screen(cell, 0.45)
		f.Icon(b.Icon, cell.Mid().By(0, -5), 34, ink.Down(cell, lighter(t.Ally, 0.8), t.Ally))
		f.gauge(ink.B(cell.X+7, cell.Y+cell.H-11, cell.W-14, 4), b.Health, f.vitality(b.Health))
		filled++
	}
	for ; filled < columns*rows; filled++ {
		f.emptySlot(slot(filled))
	}
}

func (f *frame) emptySlot(b ink.Box) {
	f.screen(b, 0)
	f.Icon("cross", b.Mid(), 10, ink.Flat(f.theme.Accent.Fade(0.14)))
}

func buildConsole(f *frame) {
	const columns = 3
	room, t := f.console(f.box, 24, 0, 0, 0), f.theme
	f.legend(ink.B(room.X+10, room.Y, room.W+10, room.H), "FABRICATE")
	height := (room.H - 24 - 5) / 2
	for i := range hud.MaxBuilds {
		cell := ink.B(room.X, room.Y+24+float32(i/columns)*(height+5), room.W, height).Cell(i%columns, columns, 5)
		if i >= len(f.m.Builds) {
			f.emptySlot(cell)
			continue
		}
		b := &f.m.Builds[i]
		color, price, lit := t.Muted, t.Danger, float32(0.1)
		if b.Affordable {
			color, price, lit = t.Accent, t.Text, 0.7
		}
		f.screen(cell, lit)
		f.Icon(b.Icon, cell.At(0.5, 0).By(0, 35), 46, ink.Down(cell, lighter(color, 0.7), darker(color, 0.3)))
		f.Text(b.Name, cell.At(0.5, 0).By(0, 82), f.font(21).Centred().Fit(cell.W-8))
		width := f.Text(figure(b.Cost), cell.At(0.5, 0).By(10, 106), f.font(21).In(price).Centred())
		f.Icon("ore", cell.At(0.5, 0).By(-width/2-2, 98), 16, ink.Flat(color))
		if b.Sites > 0 {
			f.Fill(ink.Below(cell.Cut(5), cell.At(0, 1-b.Progress).Y), ink.Flat(t.Good.Fade(0.26)).Lined(0.6))
			f.Rect(ink.B(cell.X+3, cell.At(0, 1-b.Progress).Y, cell.W-6, 2), ink.Flat(t.Good))
			f.Text(figure(b.Sites), cell.At(1, 0).By(-8, 23), f.font(22).In(t.Good).Right())
		}
	}
}

func unitBars(f *frame) {
	const most = 200
	drawn := 0
	for i := 0; i < len(f.m.Blips) && drawn < most; i++ {
		b := f.blip(i)
		grouped := b.Ally && b.Group > 0
		if b.Health == 0 || b.Health == 1 && !grouped {
			continue
		}
		f.mark(b.Pos.Raised(b.Height+0.6), 44, 1, func() {
			drawn++
			color := f.theme.Danger
			if b.Ally {
				color = f.vitality(b.Health)
			}
			const cells = 5
			for c := range cells {
				f.gauge(ink.B(-22, -10, 44, 5).Cell(c, cells, 1.5), geom.Clamp(b.Health*cells-float32(c)), color)
			}
			if grouped {
				f.Text(fmt.Sprint(b.Group), ink.P(-27, -1), f.font(19).Right())
			}
		})
	}
}
