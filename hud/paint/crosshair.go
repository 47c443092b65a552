package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func crosshair(f *frame) {
	if !f.m.Hero.Present || f.m.Broadcast.Elsewhere {
		return
	}
	f.Within(f.box.Mid(), 1, 1, func() {
		if f.m.Hero.Health.Points.Now == 0 {
			f.Within(ink.Pt{}, 1, f.since(f.m.Hero.Health.Points.Changed, 1), func() { f.notice("KILLED IN ACTION", "", "", 0, max(36/f.growth, 22), lighter(f.theme.Danger, 0.3)) })
			return
		}
		f.spreadTicks()
		f.hitMarker()
		f.dangers()
		f.prompt()
	})
}

// spreadTicks stand as far out as a shot may stray, and give way to a weapon's own optic.
func (f *frame) spreadTicks() {
	const perDegree = 20 // at 80 degrees across the canvas
	g, pen := &f.m.Weapon, ink.Flat(f.theme.Text)
	gap := 6 + min(perDegree*float32(g.Spread.Float()), 124)/f.growth + 10*f.kick(g.Fired, 0.25)
	f.Within(ink.Pt{}, 1, geom.Smooth(0.6, 0.1, g.Sights), func() {
		for i := range 4 {
			angle := fullTurn * float32(i) / 4
			f.hairline(3, pen, 1, ink.Dial(angle, gap), ink.Dial(angle, gap+16))
		}
		f.Disc(ink.Pt{}, 4.2, ink.Flat(black(0.7)))
		f.Disc(ink.Pt{}, 2.4, pen)
	})
}

// hitMarker is a white cross for a hit, a longer red one for a kill, and doubled for a head shot.
func (f *frame) hitMarker() {
	hit := &f.m.Firefight.Hit
	if hit.Marker == "" {
		return
	}
	color, width, length := f.theme.Text, float32(3), float32(16)
	if hit.Fatal {
		color, width, length = f.theme.Danger, 4.5, 26
	}
	from, shows := 16+10*f.kick(hit.When, 0.15), f.lasting(hit.When, hit.Held, hud.MarkerSeconds, 0.25)
	for i := range 4 {
		angle := fullTurn * (float32(i) + 0.5) / 4
		inner, outer := ink.Dial(angle, from), ink.Dial(angle, from+length)
		f.hairline(width, ink.Flat(color), shows, inner, outer)
		if hit.Marker == hud.HeadMarker {
			tip := ink.Dial(angle, from+length+16)
			f.hairline(3, ink.Flat(f.theme.Accent), shows, tip.Add(ink.Dial(angle+fullTurn*3/8, 15)), tip, tip.Add(ink.Dial(angle-fullTurn*3/8, 15)))
		}
	}
}

// dangers point to whoever has just hurt the hero, and to enemy grenades. Ahead is up.
func (f *frame) dangers() {
	arcs := f.box.W/2 - 34
	pointers := max(arcs-68, 64)
	danger := ink.Flat(f.theme.Danger)
	for _, s := range f.m.Firefight.Attackers {
		angle, radius := f.bearing(s.Pos), arcs-14*f.kick(s.When, 0.2)
		f.Within(ink.Pt{}, 1, f.lasting(s.When, s.Held, hud.AttackerSeconds, 0.9), func() {
			f.Line(10, ink.Flat(f.theme.Danger.Fade(0.35)).Soft(10), ink.Arc(ink.Pt{}, radius, angle-0.2, angle+0.2)...)
			f.Line(3, danger, ink.Arc(ink.Pt{}, radius, angle-0.32, angle+0.32)...)
			f.Fill([]ink.Pt{ink.Dial(angle-0.2, radius), ink.Dial(angle-0.05, radius+10), ink.Dial(angle, radius+26), ink.Dial(angle+0.05, radius+10), ink.Dial(angle+0.2, radius), ink.Dial(angle, radius-1)}, danger)
		})
	}
	for _, s := range f.m.Firefight.Grenades {
		angle := f.bearing(s.Pos)
		at := ink.Dial(angle, pointers)
		f.Disc(at, 25, ink.Flat(f.theme.Panel.Fade(0.75)))
		f.Loop(ink.Circle(at, 25), 2.5+1.5*f.beat(400*units.Millisecond), danger)
		f.Icon("frag", at, 30, ink.Flat(f.theme.Text))
		f.Fill(ink.Dart(ink.Dial(angle, pointers+39), angle, 11), danger)
	}
}

// prompt says what the player should do next, if anything is pressing.
func (f *frame) prompt() {
	below := 112 / f.growth
	switch g, door := &f.m.Weapon, f.tween(f.m.Firefight.Door); {
	case door > 0:
		f.Within(ink.Pt{}, 1, door, func() { f.notice("BREACH", "breach", "breach-charge", below, 24, f.theme.Text) })
	case g.ID.Now == "" || g.Reloading || g.Ammo.Now*4 > g.Magazine:
	case g.Reserve > 0:
		f.notice("RELOAD", "reload", "reload", below, 24, f.theme.Warning)
	case g.Ammo.Now == 0:
		f.notice("NO AMMUNITION", "", "", below, 24, lighter(f.theme.Danger, 0.3))
	}
}

// notice centres a line, on a strip of dark glass, after the key of its control and an icon if it has those.
func (f *frame) notice(line, control, icon string, y, size float32, color units.Color) {
	style, lead := f.font(size).Spaced(3).In(color), float32(0)
	if icon != "" {
		lead = size + 10
	}
	var key string
	var keyWidth float32
	label := f.font(size - 2).Centred().Fit(110).In(f.theme.Panel)
	label.Shadow = black(0)
	if control != "" && f.view.Key != nil {
		key = caps(f.view.Key(control))
	}
	if key != "" {
		keyWidth = max(size+4, min(f.Measure(key, label), 110)+14)
		lead += keyWidth + 12
	}
	width := f.Measure(line, style) + lead
	f.smoke(ink.B(-width/2-44, y-size*0.75, width+88, size*1.5), 36)
	if key != "" {
		keycap := ink.B(-width/2, y-size/2-2, keyWidth, size+4)
		f.Rect(keycap, ink.Flat(f.theme.Accent))
		f.Text(key, keycap.Mid().By(0, size*0.32), label)
	}
	if icon != "" {
		f.Icon(icon, ink.P(lead-width/2-10-size/2, y), size, ink.Flat(color))
	}
	f.Text(line, ink.P(lead-width/2, y+size*0.35), style)
}
