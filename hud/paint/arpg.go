package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

func arpgWidgets() widgets {
	return widgets{
		"lock_on": lockOn, "damage_numbers": damageNumbers, "vital_strokes": resting(vitalStrokes), "posture_bar": resting(postureBar),
		"charm_slots": resting(charmSlots), "boss_scroll": bossScroll,
	}
}

// resting fades a widget out for some seconds after a boss is slain, unless the hero is hurt meanwhile.
func resting(widget func(*frame)) func(*frame) {
	return func(f *frame) {
		age, shown := f.age(f.m.Boss.Slain), float32(1)
		if f.age(f.m.Hero.Hurt) >= age {
			shown -= geom.Smooth(0.4, 1.2, age) * geom.Smooth(9.5, 8.5, age)
		}
		f.Within(ink.Pt{}, 1, shown, func() { widget(f) })
	}
}

func vitalStrokes(f *frame) {
	const winded = 0.18 // too little stamina to dodge
	hero, t := &f.m.Hero, f.theme
	if !hero.Present {
		return
	}
	breath := f.means("bars", "stamina", t.Good)
	if share(hero.Stamina) < winded {
		breath = t.Warning
	}
	centre, length := ink.P(f.by(70, 54), f.by(70, 54)), f.box.W-f.by(190, 162)
	for i, meter := range [...]struct {
		bar       ink.Box
		fill, lag float32
		color     units.Color
	}{
		{ink.B(56, -36, length, 18), hero.Health.Share(), f.tween(hero.Health.Lag), f.means("bars", "health", t.Danger)},
		{ink.B(60, 2, length*25/31, 11), share(hero.Stamina), f.tween(f.m.StaminaSpent), breath},
		{ink.B(50, 31, length*41/62, 11), share(hero.Will), f.tween(f.m.WillSpent), f.means("bars", "will", t.Ally)},
	} {
		b := meter.bar.By(centre.X, centre.Y)
		f.brush(ink.B(b.X-40, b.Y-b.H*0.3-5, b.W+f.by(102, 90), b.H*1.6+12), seed.Seed(i))
		f.inlay(b, meter.fill, meter.lag, meter.color)
	}
	f.enso(centre, centre.X-3, 3)
	ring := f.gilt(ink.B(0, centre.Y-48, 0, 96))
	f.Loop(ink.Circle(centre, 48), 2.5, ring)
	f.Disc(centre, 42, ink.Down(ink.B(0, centre.Y-42, 0, 84), darker(t.Danger, 0.25-0.25*f.flash(hero.Hurt, 0.6)), darker(t.Danger, 0.7)).Grain(0.2))
	for i := range 4 {
		f.Fill(ink.Diamond(centre.Add(ink.Dial(fullTurn*float32(i)/4, 48)), 6), ring)
	}
	if f.stark() {
		f.Disc(centre, 36, ink.Flat(t.Panel))
	}
	points, size := figure(hero.Health.Points.Now), float32(37)
	if len(points) > 3 {
		size = 27
	}
	f.Text(points, centre.By(0, size/3), f.font(size).Centred())
}

func postureBar(f *frame) {
	if hero := &f.m.Hero; hero.Present {
		level := share(hero.Posture)
		f.Within(f.box.Mid(), 1, min(0.5+level*5, 1), func() { f.spindle(ink.Pt{}, f.box.W/2-12, 11, level) })
	}
}

func charmSlots(f *frame) {
	if !f.m.Hero.Present {
		return
	}
	slots := max(len(f.m.Charms), 3)
	for i := range slots {
		pitch := f.by(110, 76)
		centre := ink.P(f.box.W-f.by(55, 41)-pitch*float32(slots-1-i), f.by(58, 43))
		f.enso(centre, f.by(53, 41), seed.Seed(10+i))
		f.Loop(ink.Circle(centre, 38), 1.2, ink.Flat(f.theme.Accent.Fade(0.45)))
		if i < len(f.m.Charms) {
			f.charm(centre, &f.m.Charms[i])
		} else {
			f.Loop(ink.Diamond(centre, 9), 1.5, ink.Flat(f.theme.Accent.Fade(0.45)))
		}
	}
}

func (f *frame) charm(centre ink.Pt, c *hud.Charm) {
	face := ink.B(0, centre.Y-36, 0, 72)
	picture, color := ink.Flat(f.theme.Muted), f.view.Palette.Other(c.Color)
	switch {
	case c.Ready.Now && f.stark():
		picture = ink.Flat(color)
	case c.Ready.Now:
		f.Disc(centre, 35, ink.Down(face, darker(color, 0.88), darker(color, 0.5-0.5*f.flash(c.Ready.Changed, 0.9))).Grain(0.2))
		picture = ink.Down(face, lighter(color, 0.85), lighter(color, 0.2))
	case c.Wait > 0 && !f.stark(): // pigment rises in the slot as it charges
		f.Fill(ink.Below(ink.Circle(centre, 35), centre.Y+35-70*c.Charge), ink.Flat(darker(color, 0.72)))
		picture = ink.Flat(lighter(color, 0.5))
	}
	f.Line(3, f.gilt(face), ink.Arc(centre, 38, 0, fullTurn*c.Charge)...)
	if c.Wait > 0 {
		f.Icon(c.Icon, centre.By(0, -16), 26, picture)
		f.Text(figure(int(c.Wait+0.999)), centre.By(0, 23), f.font(30).Centred())
	} else {
		f.Icon(c.Icon, centre, 44, picture)
	}
	if !f.compact {
		f.brush(ink.B(centre.X-53, 120, 107, 32), seed.Seed(c.Cost))
		f.Text(c.Name, ink.P(centre.X-4, 143), f.font(21).Centred().Fit(84))
	}
	cost := ink.B(centre.X-20, centre.Y+31, 40, 24).Cut(7, 7, 7, 7)
	f.Fill(cost, ink.Flat(f.shade(darker(f.theme.Ally, 0.7))))
	f.Loop(cost, 1.2, ink.Flat(f.theme.Accent))
	f.Text(figure(c.Cost), centre.By(0, 49), f.font(20).Centred())
}

func bossScroll(f *frame) {
	const inscribed = 6 // seconds
	boss := &f.m.Boss
	shown := min(f.tween(boss.Shown)*1.5, 1)
	f.Within(ink.Pt{}, 1, shown, func() { f.bossBar(boss, f.tween(boss.Shown)) })
	if age := f.age(boss.Slain); age < inscribed {
		middle := f.box.W / 2
		f.Within(ink.Pt{}, 1, geom.Smooth(0.6, 1.1, age)*geom.Smooth(inscribed, inscribed-1, age), func() {
			width := min(700, f.box.W-40)
			f.brush(ink.B(middle-width/2+20, 6, width, 100), 21)
			reach := 250 * geom.Smooth(0.6, 1.8, age)
			f.Rect(ink.B(middle-reach, 82, 2*reach, 2), ink.Flat(f.theme.Accent))
			f.Fill(ink.Diamond(ink.P(middle, 83), 8), ink.Flat(f.theme.Danger))
			f.Text("VANQUISHED", ink.P(middle, 66), f.font(50).Spaced(12).Centred().In(lighter(f.theme.Accent, 0.25)))
		})
	}
}

// bossBar draws the boss's scroll, with its health unrolled by a share.
func (f *frame) bossBar(boss *hud.Foe, unrolled float32) {
	bar := ink.B(44, 56, f.box.W-110, 15)
	phases := 22 * float32(boss.Phases)
	name, room := f.font(32).Spaced(1.5), bar.W-phases-20
	if f.Measure(boss.Name, name) > room {
		name = f.font(26)
	}
	name = name.Fit(room)
	width := f.Measure(boss.Name, name)
	title, titled := f.font(21).In(f.theme.Accent.Mix(lighter(f.theme.Warning, 0.6), f.flash(boss.Phase.Changed, 2))).Fit(bar.W-phases-width-44), float32(0)
	if title.Room > 90 && boss.Title != boss.Name && boss.Title != "" {
		titled = f.Measure(boss.Title, title) + 20
	}
	f.brush(ink.B(8, 3, min(width+titled+phases+130, f.box.W-10), 50), 8)
	f.brush(ink.B(0, 44, f.box.W, 40), 7)
	for i := range boss.Phases {
		pip := ink.Diamond(ink.P(bar.X+8+22*float32(i), 29), 9)
		if i <= boss.Phases-boss.Phase.Now {
			f.Fill(pip, ink.Flat(f.theme.Danger))
		}
		f.Loop(pip, 1.5, ink.Flat(f.theme.Accent))
	}
	if f.Text(boss.Name, ink.P(bar.X+phases+6, 39), name); titled > 0 {
		f.Text(boss.Title, ink.P(bar.X+phases+width+26, 39), title)
	}
	f.inlay(bar, boss.Health.Share()*unrolled, f.tween(boss.Health.Lag)*unrolled, f.theme.Danger)
	if boss.Ends > 0 {
		f.Rect(ink.B(bar.X+bar.W*boss.Ends-1, bar.Y-3, 2, bar.H+6), ink.Flat(f.theme.Accent))
	}
	level := share(boss.Posture)
	f.Within(ink.P(f.box.W/2, 96), 1, min(0.5+level*5, 1), func() { f.spindle(ink.Pt{}, 210, 11, level) })
}
