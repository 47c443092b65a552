package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func rtsWidgets() widgets {
	return widgets{
		"unit_bars": unitBars, "resource_bar": resourceBar, "force_bar": forceBar, "bulletins": bulletins,
		"map_console": mapConsole, "group_console": groupConsole, "build_console": buildConsole,
	}
}

// consoleRim is the width of a console's housing.
const consoleRim = 10

// console draws a steel housing with cut corners.
func (f *frame) console(b ink.Box, cuts ...float32) {
	steel := f.theme.Panel.Mix(f.theme.Muted, 0.34)
	if f.stark() {
		f.Fill(b.Cut(cuts...), ink.Flat(f.theme.Panel))
		return
	}
	f.Fill(b.Cut(cuts...), ink.Down(b, steel, darker(steel, 0.6)))
	f.Loop(b.Inset(1).Cut(cuts...), 2, ink.Flat(darker(f.theme.Panel, 0.6)))
	f.Loop(b.Inset(3).Cut(cuts...), 1.5, ink.Down(b, lighter(steel, 0.4), darker(steel, 0.3)))
}

// screen draws a recessed display, lit in a colour by a share.
func (f *frame) screen(b ink.Box, color units.Color, lit float32) {
	panel := f.theme.Panel
	if f.stark() {
		f.Rect(b, ink.Flat(panel.Mix(color, min(0.5+lit, 1))))
		f.Rect(b.Inset(1.5+1.5*lit), ink.Flat(panel))
		return
	}
	f.Rect(b, ink.Flat(panel.Mix(color, 0.16+0.7*lit)))
	f.Rect(b.Inset(1.5), ink.Down(b, darker(panel, 0.35), panel.Mix(color, 0.04+0.2*lit)))
}

// legend heads a console with a word, a row of vents and a note.
func (f *frame) legend(room ink.Box, word, note string) {
	x := room.X + 30 + f.Text(word, ink.P(room.X+18, room.Y+16), f.font(20).In(f.theme.Accent).Spaced(2))
	end := room.X + room.W - 14 - f.Text(note, ink.P(room.X+room.W, room.Y+16), f.font(20).Right())
	for ; x < end-6; x += 9 {
		f.Rect(ink.B(x, room.Y+3, 3, 13), ink.Flat(darker(f.theme.Panel, 0.3)))
	}
	f.Rect(ink.B(room.X+4, room.Y+5, 7, 9), ink.Flat(f.theme.Good))
}

func (f *frame) gauge(b ink.Box, fill float32, color units.Color) {
	f.Rect(b.Inset(-1), ink.Flat(black(0.85)))
	if fill > 0 {
		f.spotBar(b, fill, color)
		f.Rect(b.Part(fill), ink.Flat(color))
	}
}

func resourceBar(f *frame) {
	r, t := &f.m.Resources, f.theme
	f.console(f.box, 0, 0, 0, f.by(18, 12))
	ore, workers, supply := ink.B(20, 7, 250, 40), ink.B(276, 7, 106, 40), ink.B(388, 7, 205, 40)
	if f.compact {
		ore, workers, supply = ink.B(14, 7, 192, 40), ink.B(209, 7, 84, 40), ink.B(296, 7, 190, 40)
	}
	f.screen(ore, t.Accent, 0.1)
	f.Icon("ore", ore.At(0, 0.5).By(24, 0), 28, ink.Flat(lighter(t.Accent, 0.2+0.8*f.flash(r.Ore.Changed, 0.4))))
	taken := f.Text(figure(r.Ore.At(f.view.Time)), ore.At(0, 0.5).By(f.by(48, 42), 11), f.font(31))
	if income, words := "+"+figure(r.Income)+"/s", f.font(22).In(t.Good).Right(); !f.compact || taken+f.Measure(income, words) < ore.W-52 {
		f.Text(income, ore.At(1, 0.5).By(-f.by(12, 5), 8), words)
	}

	f.screen(workers, t.Accent, 0.1)
	f.Icon("worker", workers.At(0, 0.5).By(22, 0), 22, ink.Flat(t.Accent))
	f.Text(figure(r.Workers), workers.At(0, 0.5).By(f.by(42, 36), 9), f.font(25))

	color, share := t.Warning, geom.Clamp(float32(r.Supply)/float32(max(r.Limit, 1)))
	if r.Supply >= r.Limit {
		color = t.Danger
	}
	f.screen(supply, color, 0.1)
	f.Icon("supply", supply.At(0, 0.5).By(22, 0), 26, ink.Flat(color))
	f.Text(figure(r.Supply)+" / "+figure(r.Limit), supply.At(0, 0.5).By(f.by(44, 38), 7), f.font(27))
	f.gauge(ink.B(supply.X+44, supply.Y+supply.H-8, supply.W-54, 3), share, color)
}

func forceBar(f *frame) {
	forces, t, pips := f.m.Forces, f.theme, int(f.box.W-f.by(176, 144))/11
	figures := f.by(66, 52) // the room for each side's count
	f.console(f.box, 0, 0, 18, 0)
	room := ink.B(7, 7, f.box.W-27, 40)
	f.screen(room, t.Accent, 0.1)
	f.Text(figure(forces.Allies), room.At(0, 0.5).By(figures, 10), f.font(27).In(lighter(t.Ally, 0.3)).Right())
	f.Text(figure(forces.Enemies), room.At(1, 0.5).By(-figures, 10), f.font(27).In(lighter(t.Danger, 0.2)))
	total, track := forces.Allies+forces.Enemies, room.Pad(f.by(76, 58), 0)
	for i := range pips {
		pip, color := ink.B(track.X, room.Y+11, track.W, 18).Cell(i, pips, 3), t.Muted.Fade(0.25)
		if total > 0 {
			color = f.side((2*i+1)*total < 2*pips*forces.Allies)
		}
		f.Rect(pip, ink.Flat(color))
	}
	f.Rect(ink.B(track.X, room.Y+32, track.W, 2).Part(geom.Clamp(float32(forces.Fighting)/float32(max(total, 1)))), ink.Flat(t.Warning.Fade(float32(min(forces.Fighting, 1)))))
}

func bulletins(f *frame) {
	const height, gap = 38, 6
	for i, b := range f.m.Bulletins[:min(len(f.m.Bulletins), int(f.box.H+gap)/(height+gap))] {
		color, shown := f.theme.Accent, f.since(b.Since, 0.25)
		if b.Grave {
			color = f.theme.Danger
		}
		if !b.Pinned {
			shown *= geom.Smooth(hud.BulletinSeconds, hud.BulletinSeconds-0.3, f.age(b.Since))
		}
		f.Within(ink.P(0, float32(i*(height+gap))), 1, shown, func() {
			words, subject, news := f.font(23), caps(b.Subject), caps(b.News)
			room := f.box.W - 72
			newsWidth := f.Measure(news, words.Fit(room))
			subjectWidth := f.Measure(subject, words.Fit(max(room-newsWidth-8, 1)))
			if subject != "" {
				subjectWidth += 8
			}
			row := ink.B(0, 0, 68+subjectWidth+newsWidth, height)
			f.Fill(row.Cut(0, 0, 12, 0), ink.Flat(f.shade(f.theme.Panel.Mix(color, 0.1+0.5*f.flash(b.Since, 0.5)).Fade(0.92))))
			f.Rect(ink.B(0, 0, 4, height), ink.Flat(color))
			f.IconIn(b.Icon, ink.B(13, 7, 28, 24), ink.Flat(lighter(color, 0.3)))
			f.Text(subject, ink.P(50, 27), words.Fit(max(room-newsWidth-8, 1)))
			f.Text(news, ink.P(50+subjectWidth, 27), words.In(lighter(color, 0.45)).Fit(room))
		})
	}
}

func unitBars(f *frame) {
	const most = 300
	drawn := 0
	for i := 0; i < len(f.m.Blips) && drawn < most; i++ {
		if b := &f.m.Blips[i]; b.Health == 0 || b.Health == 1 || b.Unseen || (!b.Hurt && (!b.Selected || f.m.Selection.Members > hud.RosterSize)) {
			continue
		}
		b := f.blip(i)
		width := min(12+b.Girth*28, 110)
		if at, shows := f.spot(b.Pos.Raised(b.Top+0.3), 4, width/2); shows > 0.5 {
			color := f.theme.Danger
			if drawn++; b.Ally {
				color = f.vitality(b.Health)
			}
			bar := ink.B(at.X-width/2, at.Y, width, min(2.5+b.Girth*2, 8))
			if f.stark() {
				bar.H += 2
			}
			f.Rect(bar, ink.Flat(black(0.55)))
			f.Rect(bar.Part(b.Health), ink.Flat(lighter(color, 0.15)))
		}
	}
}
