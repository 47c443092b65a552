package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

func tacticalWidgets() widgets {
	return widgets{
		"squad_tags": squadTags, "crosshair": crosshair, "compass": compass, "radar": radar, "kill_feed": killFeed,
		"health_bar": healthBar, "ammo_counter": ammoCounter,
	}
}

// hairline is a line with a dark rim, which reads against sky as well as shade.
func (f *frame) hairline(width float32, pen ink.Pen, opacity float32, path ...ink.Pt) {
	f.Within(ink.Pt{}, 1, opacity, func() {
		if f.stark() {
			width += 1.5
		} else {
			f.Line(width+3.5, ink.Flat(black(0.7)), path...)
		}
		f.Line(width, pen, path...)
	})
}

// visor is smoked glass over a white rule, that clears toward the middle of the picture: to the right, or to the left.
func (f *frame) visor(b ink.Box, clearsRight bool) {
	glass, rule := f.theme.Panel.Fade(0.76), f.theme.Text.Fade(0.9)
	tail := f.by(70, 30)
	body, fade, edge := ink.B(b.X, b.Y, b.W-tail, b.H), ink.B(b.X+b.W-tail, b.Y, tail, b.H), b.X
	from, to := fade.At(0, 0), fade.At(1, 0)
	if !clearsRight {
		body.X, fade.X, edge = b.X+tail, b.X, b.X+b.W-2
		from, to = fade.At(1, 0), fade.At(0, 0)
	}
	f.Rect(body, ink.Flat(glass))
	f.Rect(fade, ink.Ramp(from, glass, to, glass.Fade(0.15)))
	f.Rect(ink.B(body.X, b.Y+b.H-1.5, body.W, 1.5), ink.Flat(rule))
	f.Rect(ink.B(fade.X, b.Y+b.H-1.5, tail, 1.5), ink.Ramp(from, rule, to, rule.Fade(0)))
	f.Rect(ink.B(edge, b.Y+b.H-14, 2, 14), ink.Flat(rule))
	f.Rect(ink.B(edge, b.Y, 2, 14), ink.Flat(rule))
}

// lasting returns how much shows of something that fades over the last part of its seconds, unless a pin holds it.
func (f *frame) lasting(when hud.Moment, held bool, seconds, fades float32) float32 {
	if held {
		return 1
	}
	return geom.Smooth(seconds, seconds-fades, f.age(when))
}

func squadTags(f *frame) {
	for _, mate := range f.m.Firefight.Squad {
		b := f.blip(mate.Actor)
		name := f.font(21).Spaced(1).Fit(168).Centred().In(lighter(f.theme.Ally, 0.45))
		at, shows := f.spot(b.Pos.Raised(b.Height+0.3), 6, 92)
		// It keeps out of the bands at the top and the bottom, where the other widgets are.
		shows *= geom.Smooth(325, 355, (at.Y-f.safe.Y)*f.growth) * geom.Smooth(150, 180, f.safe.Y+f.safe.H-at.Y)
		f.Within(at, 1, shows*geom.Smooth(1, 2, b.Pos.Sub(f.heroPos()).Length()), func() {
			f.hairline(2.5, ink.Flat(f.theme.Ally), 1, ink.P(-8, -8), ink.P(0, 0), ink.P(8, -8))
			width := f.Measure(caps(mate.Name), name) + 12
			f.Rect(ink.B(-width/2, -37, width, 25), ink.Flat(f.theme.Panel.Fade(0.72)))
			f.Text(caps(mate.Name), ink.P(0, -17), name)
		})
	}
}

// compass puts north at the top of the map.
func compass(f *frame) {
	const reach = 55 // degrees to each side
	heading := geom.Turn(0, f.view.Heading+fullTurn/4)/geom.Degree + 360
	across := func(degrees float32) float32 { return f.box.W/2 + min(max(degrees/reach, -1), 1)*(f.box.W/2-40) }
	f.smoke(ink.B(0, 14, f.box.W, 46), 90)
	// A bearing shows whole, and only where the glass is dark: a faint one cannot be read, and half of NE says E.
	label := func(text string, at ink.Pt, style ink.Type) {
		if f.stark() || geom.Abs(at.X-f.box.W/2)+f.Measure(text, style)/2 <= f.box.W/2-76 {
			f.Text(text, at, style.Centred())
		}
	}
	for degrees := int(heading-reach)/5*5 + 5; float32(degrees) < heading+reach; degrees += 5 {
		off := float32(degrees) - heading
		x, length := across(off), float32(6)
		switch {
		case degrees%45 == 0:
			length = 12
			label([...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}[degrees/45%8], ink.P(x, 52), f.font(28))
		case degrees%15 == 0:
			length = 10
			label(strconv.Itoa(degrees%360), ink.P(x, 49), f.font(20))
		}
		f.Rect(ink.B(x-0.75, 15, 1.5, length), ink.Flat(f.theme.Text.Fade(geom.Smooth(reach, reach-18, geom.Abs(off)))))
	}
	f.Fill(ink.Dart(ink.P(f.box.W/2, 7), fullTurn/2, 7), ink.Flat(f.theme.Text))
	for _, ping := range f.m.Firefight.Pings {
		if off := f.bearing(ping.Pos) / geom.Degree; geom.Abs(off) < reach {
			f.Rect(ink.B(across(off)-9, 10, 18, 5), ink.Flat(f.theme.Danger.Fade(f.lasting(ping.When, ping.Held, hud.PingSeconds, 1.5))))
		}
	}
	o := &f.m.Objective
	if !o.Given {
		return
	}
	shows, line, color := f.since(o.Text.Changed, 0.4), strconv.Itoa(int(o.Distance.Float()+0.5))+" M", f.theme.Accent
	if o.Done.Now {
		shows, line, color = geom.Smooth(6, 5, f.age(o.Done.Changed)), "COMPLETE", f.theme.Good
	} else {
		at := ink.P(across(f.bearing(o.Pos)/geom.Degree), 70)
		f.Fill(ink.Diamond(at, 10), ink.Flat(black(0.6)))
		f.Fill(ink.Diamond(at, 7.5), ink.Flat(f.theme.Accent))
	}
	f.Within(ink.P(f.box.W/2, 110), 1, shows, func() {
		style := f.font(22).Spaced(1.5)
		tail := f.Measure(line, style)
		ends := f.by(56, 16)
		words := style.Fit(f.box.W - 28 - 2*ends - tail)
		width := f.Measure(caps(o.Text.Now), words) + 18 + tail
		f.smoke(ink.B(-width/2-ends, -25, width+2*ends, 34), ends-8)
		f.Text(caps(o.Text.Now), ink.P(-width/2, 0), words)
		f.Text(line, ink.P(width/2, 0), style.In(color).Right())
	})
}

// smoke is a strip of dark glass that clears at both ends.
func (f *frame) smoke(b ink.Box, ends float32) {
	left, right, glass := ink.B(b.X, b.Y, ends, b.H), ink.B(b.X+b.W-ends, b.Y, ends, b.H), f.theme.Panel.Fade(0.86)
	f.Rect(ink.B(b.X+ends, b.Y, b.W-2*ends, b.H), ink.Flat(glass))
	f.Rect(left, ink.Across(left, glass.Fade(0), glass))
	f.Rect(right, ink.Across(right, glass, glass.Fade(0)))
}

func radar(f *frame) {
	const zoom = 6.5
	centre, radius, t := f.box.Mid(), f.box.W/2-16, f.theme
	f.Disc(centre, radius, ink.Flat(t.Panel.Fade(0.82)))
	turn := -f.view.Heading - fullTurn/4
	if plan := f.m.Plan; plan != nil {
		chart, focus := f.painter.chart(plan), geom.V(float32(plan.Width)/2, float32(plan.Depth)/2, 0)
		if f.m.Hero.Present {
			focus = f.heroPos()
		}
		chart.Focus, chart.At, chart.Turn, chart.Zoom = ink.P(focus.X, focus.Y), centre, turn, zoom
		chart.Floor, chart.Cover, chart.Wall, chart.Edge = t.Text.Fade(0.2), t.Text.Fade(0.45), t.Text.Fade(0.02), t.Text.Fade(0.85)
		f.Chart(ink.Circle(centre, radius), chart)
		// What lies beyond the rim is held on it.
		place := func(p geom.Vec, margin float32) ink.Pt {
			off := chart.Place(p.X, p.Y).Sub(centre)
			return centre.Add(off.Mul(min(1, (radius-margin)/max(off.Length(), 1))))
		}
		if o := &f.m.Objective; o.Given && !o.Done.Now {
			f.Loop(ink.Diamond(place(o.Pos, 12), 8), 2.5, ink.Flat(t.Accent))
		}
		for _, mate := range f.m.Firefight.Squad {
			b := f.blip(mate.Actor)
			f.Fill(ink.Dart(place(b.Pos, 10), b.Facing-f.view.Heading, 8), ink.Flat(f.side(true)))
		}
		for _, ping := range f.m.Firefight.Pings {
			f.Within(place(ping.Pos, 14), 1, f.lasting(ping.When, ping.Held, hud.PingSeconds, 1.5), func() {
				spread := f.since(ping.When, 0.7)
				f.Loop(ink.Circle(ink.Pt{}, 10+16*spread), 2, ink.Flat(t.Danger.Fade(1-spread)))
				f.Disc(ink.Pt{}, 6, ink.Flat(f.side(false)).Soft(2))
			})
		}
	}
	f.Loop(ink.Circle(centre, radius), 1.5, ink.Flat(t.Text.Fade(0.9)))
	for i := 1; i < 24; i++ {
		angle := turn + fullTurn*float32(i)/24
		f.Line(1.5, ink.Flat(t.Text.Fade(0.8)), centre.Add(ink.Dial(angle, radius-7)), centre.Add(ink.Dial(angle, radius)))
	}
	north := centre.Add(ink.Dial(turn, radius))
	f.Disc(north, 14, ink.Flat(t.Panel))
	f.Text("N", north.By(0, 7), f.font(20).Centred())
	if f.m.Hero.Present {
		f.Fill(append(ink.Arc(centre, radius*0.8, -0.65, 0.65), centre), ink.Ramp(centre, t.Text.Fade(0.3), centre.By(0, -radius*0.62), t.Text.Fade(0)))
		f.Fill(ink.Dart(centre, f.m.Hero.Facing-f.view.Heading, 10), ink.Flat(t.Accent))
	}
}

func killFeed(f *frame) {
	const pitch, iconHeight, gap = 42, 24, 14
	var y float32
	for i := len(f.m.Kills) - 1; i >= 0 && (f.growth == 1 || y+36 <= f.box.H); i-- {
		k := &f.m.Kills[i]
		// The older lines make room before a new one slides in.
		room, arrival, name := f.since(k.When, 0.12), geom.Smooth(0.06, 0.25, f.age(k.When)), f.font(24).Fit(f.box.W/2-95)
		killer, victim, icon := f.Measure(k.Killer, name), f.Measure(k.Victim, name), f.IconWidth(k.Icon, iconHeight)
		row, by := ink.B(0, 0, killer+icon+victim+4*gap+2, 36), f.paleSide(k.ByAlly, 0.3)
		if k.Head {
			row.W += iconHeight + gap/2
		}
		if k.ByHero {
			by = f.theme.Accent
		}
		f.Within(ink.P(f.box.W-row.W-20*(1-arrival), y), 1, arrival*f.lasting(k.When, k.Held, hud.KillSeconds, 0.5), func() {
			f.Rect(row, ink.Flat(f.theme.Panel.Fade(0.72)))
			f.Rect(ink.B(row.W-2, 0, 2, row.H), ink.Flat(by))
			f.Text(k.Killer, ink.P(gap, 26), name.In(by))
			f.Icon(k.Icon, ink.P(2*gap+killer+icon/2, 18), iconHeight, ink.Flat(f.theme.Text))
			if k.Head {
				f.Icon("head-shot", ink.P(2.5*gap+killer+icon+iconHeight/2, 18), iconHeight, ink.Flat(f.theme.Text))
			}
			f.Text(k.Victim, ink.P(row.W-gap-2, 26), name.Right().In(f.paleSide(k.OfAlly, 0.3)))
		})
		y += pitch * room
	}
}

func healthBar(f *frame) {
	hero := &f.m.Hero
	if !hero.Present {
		return
	}
	f.visor(f.box.Inset(1), true)
	color := f.theme.Text.Mix(f.theme.Danger, f.flash(hero.Hurt, 0.6))
	if hero.Health.Share() <= 0.25 {
		color = lighter(f.theme.Danger, 0.2)
	}
	left, right, line := f.by(96, 70), f.box.W-f.by(44, 28), f.by(54, 44)
	f.icon(string(hero.Stance), ink.P(f.by(42, 36), f.by(47, 35)), 52, f.theme.Text)
	width := f.Text(figure(hero.Health.Points.Now), ink.P(right, line), f.font(46).In(color).Right())
	f.icon("cross", ink.P(right-width-18, line-15), 20, color)
	if !f.compact {
		f.Rect(ink.B(80, 20, 1.5, 56), ink.Flat(f.theme.Text.Fade(0.6)))
		f.Text(caps(hero.Name), ink.P(left, 53), f.font(24).Spaced(2).Fit(right-width-136))
	}
	f.segments(ink.B(left, f.by(66, 53), right-left, 7), 10, hero.Health, f.theme.Text)
}

func ammoCounter(f *frame) {
	g := &f.m.Weapon
	if g.ID.Now == "" {
		return
	}
	f.visor(ink.B(1, 39, f.box.W-2, f.box.H-40), false)
	right, name, color := f.box.W-22, caps(g.Name), f.theme.Text
	if g.Reloading {
		name, color = "RELOADING", f.theme.Warning
	}
	x := right - max(f.Measure(figure(g.Reserve), f.font(32)), 44)
	f.Text(figure(g.Reserve), ink.P(x, 104), f.font(32).In(f.theme.Muted))
	f.Rect(ink.B(x-12, 58, 1.5, 48), ink.Flat(f.theme.Text.Fade(0.6)))
	loaded, size := figure(g.Ammo.Now), float32(68)
	if len(loaded) > 3 {
		size = f.by(46, 36)
	}
	f.Text(loaded, ink.P(x-24, 105), f.font(size).In(f.ammoColor()).Right())
	if f.compact {
		f.Text(name, ink.P(right, 128), f.font(20).In(color).Right().Fit(right-30))
	} else {
		magazine := min(12*float32(max(g.Magazine, 1)), 180)
		f.rounds(ink.B(right-magazine, 119, magazine, 14), 12, f.ammoColor())
		f.icon(g.Icon, ink.P(50+f.IconWidth(g.Icon, 46)/2-5*f.kick(g.Fired, 0.15), 80), 46, f.theme.Text)
		f.Text(name, ink.P(50, 133), f.font(20).In(color).Fit(right-62-magazine))
	}

	x = f.box.W - 1
	if g.Throws {
		x = f.pouch("frag", g.Grenades, x)
	}
	if g.Breaches {
		f.pouch("breach-charge", g.Charges, x)
	}
}

// pouch draws a count of something carried, leftward from an edge, and returns the edge for the next.
func (f *frame) pouch(icon string, count hud.Value[int], right float32) float32 {
	color, style := f.theme.Text.Mix(f.theme.Accent, f.flash(count.Changed, 1.5)), f.font(24)
	if count.Now == 0 {
		color = color.Fade(0.6)
	}
	b := ink.B(0, 1, f.Measure(figure(count.Now), style)+56, 34)
	b.X = right - b.W
	f.Rect(b, ink.Flat(f.theme.Panel.Fade(0.62)))
	f.Icon(icon, ink.P(b.X+22, 18), 24, ink.Flat(color))
	f.Text(figure(count.Now), ink.P(b.X+43, 27), style.In(color))
	return b.X - 4
}
