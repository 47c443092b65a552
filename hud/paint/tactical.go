package paint

import (
	"fmt"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
)

func tacticalWidgets() widgets {
	return widgets{
		"crosshair": crosshair, "compass": compass, "radar": radar, "kill_feed": killFeed,
		"health_bar": healthBar, "ammo_counter": ammoCounter,
	}
}

// hairline is a line with a dark rim, which reads against sky as well as shade.
func (f *frame) hairline(width float32, pen ink.Pen, opacity float32, path ...ink.Pt) {
	f.Within(ink.Pt{}, 1, opacity, func() {
		f.Line(width+2, ink.Flat(black(0.35)), path...)
		f.Line(width, pen, path...)
	})
}

// visor is smoked glass under a white rule, with a tick at each lower corner.
func (f *frame) visor(b ink.Box) {
	rule := ink.Flat(f.theme.Text.Fade(0.85))
	f.Rect(b, ink.Down(b, f.theme.Panel.Fade(0.5), f.theme.Panel.Fade(0.36)))
	f.Rect(ink.B(b.X, b.Y, b.W, 1.5), rule)
	for _, x := range [...]float32{0, 1} {
		f.Rect(ink.B(b.X+x*(b.W-12), b.Y+b.H-1.5, 12, 1.5), rule)
		f.Rect(ink.B(b.X+x*(b.W-1.5), b.Y+b.H-12, 1.5, 12), rule)
	}
}

func crosshair(f *frame) {
	hero, g := &f.m.Hero, &f.m.Weapon
	if !hero.Present {
		return
	}
	f.Within(f.box.Mid(), 1, 1, func() {
		pen, gap := ink.Flat(f.theme.Text), 16-8*f.tween(g.Raised)+14*f.flash(g.Fired, 0.3)
		for i := range 4 {
			angle := fullTurn * float32(i) / 4
			f.hairline(2, pen, 0.9, ink.Dial(angle, gap), ink.Dial(angle, gap+11))
			f.hairline(2.5, pen, geom.Smooth(0.35, 0.1, f.age(hero.Struck)), ink.Dial(angle+fullTurn/8, 13), ink.Dial(angle+fullTurn/8, 27))
		}
		f.Disc(ink.Pt{}, 1.6, pen)
		f.Within(ink.Pt{}, 1, geom.Smooth(1.4, 0.5, f.age(hero.Hurt)), func() {
			f.Fill(crescent(hero.HurtFrom-f.view.Heading, 200, 1), ink.Flat(f.theme.Danger).Soft(2))
		})
	})
}

// compass puts north at the top of the map.
func compass(f *frame) {
	const reach = 55 // degrees to each side
	heading := geom.Turn(0, f.view.Heading+fullTurn/4)/geom.Degree + 360
	across := func(degrees float32) float32 { return f.box.W/2 + degrees/reach*(f.box.W/2-24) }
	left, right, glass := ink.B(0, 16, 120, 46), ink.B(f.box.W-120, 16, 120, 46), f.theme.Panel.Fade(0.5)
	f.Rect(ink.B(left.W, 16, right.X-left.W, 46), ink.Flat(glass))
	f.Rect(left, ink.Across(left, glass.Fade(0), glass))
	f.Rect(right, ink.Across(right, glass, glass.Fade(0)))
	for degrees := int(heading-reach)/5*5 + 5; float32(degrees) < heading+reach; degrees += 5 {
		off := float32(degrees) - heading
		f.Within(ink.P(across(off), 0), 1, geom.Smooth(reach, reach-22, geom.Abs(off)), func() {
			var length float32 = 6
			switch {
			case degrees%45 == 0:
				length = 12
				f.Text([...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}[degrees/45%8], ink.P(0, 54), f.font(28).Centred())
			case degrees%15 == 0:
				length = 10
				f.Text(fmt.Sprint(degrees%360), ink.P(0, 51), f.font(20).Centred())
			}
			f.hairline(1.5, ink.Flat(f.theme.Text), 1, ink.P(0, 17), ink.P(0, 17+length))
		})
	}
	f.Fill(ink.Dart(ink.P(f.box.W/2, 7), fullTurn/2, 7), ink.Flat(f.theme.Text))
	if o := &f.m.Objective; o.Given && !o.Done.Now {
		at := ink.P(across(min(max(f.bearing(o.Pos)/geom.Degree, -reach), reach)), 69)
		f.Fill(ink.Diamond(at, 9), ink.Flat(black(0.5)))
		f.Fill(ink.Diamond(at, 7), ink.Flat(f.theme.Accent))
	}
}

func radar(f *frame) {
	const zoom = 9
	centre, radius, t := f.box.Mid(), f.box.W/2-16, f.theme
	f.Disc(centre, radius, ink.Flat(t.Panel.Fade(0.62)))
	turn := -f.view.Heading - fullTurn/4
	if plan := f.m.Plan; plan != nil {
		chart, focus := f.painter.chart(plan), geom.V(float32(plan.Width)/2, float32(plan.Depth)/2, 0)
		if f.m.Hero.Present {
			focus = f.heroPos()
		}
		chart.Focus, chart.At, chart.Turn, chart.Zoom = ink.P(focus.X, focus.Y), centre, turn, zoom
		chart.Floor, chart.Cover, chart.Wall, chart.Edge = t.Text.Fade(0.1), t.Text.Fade(0.26), t.Text.Fade(0.34), t.Text.Fade(0.8)
		f.Chart(ink.Circle(centre, radius), chart)
		for i := range f.m.Blips {
			b := f.blip(i)
			if at := chart.Place(b.Pos.X, b.Pos.Y); b.Health > 0 && b.Pos != focus && at.Sub(centre).Length() < radius-8 {
				if b.Firing {
					f.Disc(at, 3, ink.Flat(f.side(b.Ally).Fade(0.7)).Glow(12))
				}
				f.Fill(ink.Dart(at, b.Facing-f.view.Heading, 7.5), ink.Flat(f.side(b.Ally)))
			}
		}
	}
	f.Loop(ink.Circle(centre, radius/2), 1, ink.Flat(t.Text.Fade(0.2)))
	f.Loop(ink.Circle(centre, radius), 1.5, ink.Flat(t.Text.Fade(0.9)))
	for i := 1; i < 24; i++ {
		angle := turn + fullTurn*float32(i)/24
		f.hairline(1.5, ink.Flat(t.Text), 0.8, centre.Add(ink.Dial(angle, radius+4)), centre.Add(ink.Dial(angle, radius+9)))
	}
	north := centre.Add(ink.Dial(turn, radius))
	f.Disc(north, 14, ink.Flat(t.Panel))
	f.Text("N", north.By(0, 7), f.font(20).Centred())
	if f.m.Hero.Present {
		f.Fill(append(ink.Arc(centre, radius*0.8, -0.6, 0.6), centre), ink.Ramp(centre, t.Text.Fade(0.3), centre.By(0, -radius*0.66), t.Text.Fade(0)))
		f.Fill(ink.Dart(centre, f.m.Hero.Facing-f.view.Heading, 10), ink.Flat(t.Accent))
	}
}

func killFeed(f *frame) {
	const pitch, iconHeight = 42, 24
	var y float32
	for i := len(f.m.Kills) - 1; i >= 0; i-- {
		k := &f.m.Kills[i]
		arrival := f.since(k.When, 0.3)
		name := f.font(24).Fit(165).Right()
		killer, victim, icon := f.Measure(k.Killer, name), f.Measure(k.Victim, name), f.IconWidth(k.Icon, iconHeight)
		row := ink.B(0, 0, killer+icon+victim+58, 36)
		f.Within(ink.P(f.box.W-row.W-20*(1-arrival), y), 1, arrival*geom.Smooth(hud.KillSeconds, hud.KillSeconds-0.5, f.age(k.When)), func() {
			f.Rect(row, ink.Flat(f.theme.Panel.Fade(0.62)))
			f.Rect(ink.B(row.W-2, 0, 2, row.H), ink.Flat(f.side(k.ByAlly)))
			f.Text(k.Killer, ink.P(14+killer, 26), name.In(lighter(f.side(k.ByAlly), 0.2)))
			f.Icon(k.Icon, ink.P(28+killer+icon/2, 18), iconHeight, ink.Flat(f.theme.Text))
			f.Text(k.Victim, ink.P(row.W-16, 26), name.In(lighter(f.side(k.OfAlly), 0.2)))
		})
		y += pitch * arrival
	}
}

func healthBar(f *frame) {
	hero := &f.m.Hero
	if !hero.Present {
		return
	}
	f.visor(f.box.Inset(1))
	color := f.theme.Text.Mix(f.theme.Danger, f.flash(hero.Hurt, 0.6))
	if hero.Health.Share() <= 0.25 {
		color = f.theme.Danger
	}
	f.icon(string(hero.Stance), ink.P(42, 48), 56, f.theme.Text)
	f.hairline(1.5, ink.Flat(f.theme.Text), 0.7, ink.P(82, 20), ink.P(82, 76))
	right := f.box.W - 26
	width := f.Text(figure(hero.Health.Points.Now), ink.P(right, 54), f.font(46).In(color).Right())
	f.icon("cross", ink.P(right-width-18, 39), 20, color)
	f.Text(caps(hero.Name), ink.P(98, 53), f.font(24).Spaced(2).Fit(right-width-140))
	f.segments(ink.B(98, 66, right-98, 7), 10, hero.Health, f.theme.Text)
}

func ammoCounter(f *frame) {
	g := &f.m.Weapon
	if g.ID.Now == "" {
		return
	}
	f.visor(f.box.Inset(1))
	right, name := f.box.W-26, caps(g.Name)
	if g.Reloading {
		name = "RELOADING"
	}
	x := right - max(f.Measure(figure(g.Reserve), f.font(30)), 30)
	f.Text(figure(g.Reserve), ink.P(x, 74), f.font(30).In(f.theme.Muted))
	f.hairline(1.5, ink.Flat(f.theme.Text), 0.7, ink.P(x-12, 28), ink.P(x-12, 76))
	f.Text(figure(g.Ammo.Now), ink.P(x-24, 75), f.font(68).In(f.ammoColor()).Right())
	magazine := min(12*float32(g.Magazine), 180)
	f.rounds(ink.B(right-magazine, 86, magazine, 12), 12, f.ammoColor())
	f.icon(g.Icon, ink.P(22+f.IconWidth(g.Icon, 48)/2-5*f.flash(g.Fired, 0.15), 48), 48, f.theme.Text)
	f.Text(name, ink.P(22, 99), f.font(20).Fit(right-32-magazine))
}
