package paint

import (
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

func arpgWidgets() widgets {
	return widgets{
		"lock_on": lockOn, "vital_strokes": vitalStrokes, "posture_bar": postureBar,
		"charm_slots": charmSlots, "boss_scroll": bossScroll,
	}
}

// brush lays ink along a box: loaded at the left, and running dry into bristles at the right.
func (f *frame) brush(b ink.Box, s seed.Seed) {
	const steps, bristles = 22, 6
	dry := min(b.W*0.2, 70)
	var upper, lower []ink.Pt
	for i := range steps + 1 {
		t := float32(i) / steps
		x, half := b.X+(b.W-dry)*t*(0.3+0.7*t), b.H*(0.46-0.07*t)*min(0.45+9*t, 1)
		upper = append(upper, ink.P(x, b.Mid().Y-half+chance(s, i)*b.H*0.04))
		lower = append(lower, ink.P(x, b.Mid().Y+half+chance(s, -1-i)*b.H*0.04))
	}
	for i := range bristles {
		y := b.Y + b.H*(0.11+0.78*(float32(i)+0.5)/bristles)
		tip := b.X + b.W - dry*0.35*(1+chance(s, 100+i))
		upper = append(upper, ink.P(tip, y), ink.P(b.X+b.W-dry*(0.85+0.1*chance(s, 200+i)), y+b.H*0.39/bristles))
	}
	slices.Reverse(lower)
	f.Fill(append(upper, lower...), ink.Flat(f.theme.Panel.Fade(0.9)))
}

// enso is a ring of ink drawn in one turn of the brush, around a dark disc.
func (f *frame) enso(centre ink.Pt, radius float32, s seed.Seed) {
	const steps = 36
	var outer, inner []ink.Pt
	start := chance(s, 0) * 3
	for i := range steps + 1 {
		t := float32(i) / steps
		angle, weight := start+t*5.9, radius*0.2*(1-t*t)*min(0.5+10*t, 1)
		outer = append(outer, centre.Add(ink.Dial(angle, radius*0.82+weight*(0.9+0.08*chance(s, i)))))
		inner = append(inner, centre.Add(ink.Dial(angle, radius*0.74)))
	}
	slices.Reverse(inner)
	f.Fill(append(outer, inner...), ink.Flat(f.theme.Panel.Fade(0.9)))
	f.Disc(centre, radius*0.79, ink.Flat(f.theme.Panel.Fade(0.92)))
}

// gilt is gold leaf lit from the top of a box.
func (f *frame) gilt(b ink.Box) ink.Pen {
	return ink.Down(b, lighter(f.theme.Accent, 0.45), darker(f.theme.Accent, 0.25)).Grain(0.15)
}

// inlay is a meter of pigment over a gilt rule that ends in a lozenge.
func (f *frame) inlay(b ink.Box, fill, lag float32, color units.Color) {
	f.Rect(b, ink.Flat(color.Fade(0.16)))
	f.Rect(b.Part(lag), ink.Flat(f.theme.Text.Fade(0.85)))
	f.Rect(b.Part(fill), ink.Down(b, lighter(color, 0.15), darker(color, 0.3)).Grain(0.18))
	f.Rect(ink.B(b.X, b.Y+b.H+1, b.W, 1.5), ink.Flat(f.theme.Accent))
	end := b.At(1, 0.5).By(5, 1)
	f.Fill(ink.Diamond(end, b.H/2+2), f.gilt(b))
	f.Fill(ink.Diamond(end, b.H/4), ink.Flat(f.theme.Panel))
}

func vitalStrokes(f *frame) {
	hero, t := &f.m.Hero, f.theme
	if !hero.Present {
		return
	}
	for i, meter := range [...]struct {
		bar       ink.Box
		fill, lag float32
		color     units.Color
	}{
		{ink.B(128, 44, 400, 16), hero.Health.Share(), f.tween(hero.Health.Lag), t.Danger},
		{ink.B(134, 79, 300, 9), share(hero.Stamina), 0, t.Good},
		{ink.B(124, 105, 230, 9), share(hero.Will), 0, t.Ally},
	} {
		b := meter.bar
		f.brush(ink.B(b.X-40, b.Y-b.H*0.4-5, b.W+125, b.H*1.8+12), seed.Seed(i))
		f.inlay(b, meter.fill, meter.lag, meter.color)
	}
	centre := ink.P(72, 77)
	f.enso(centre, 70, 3)
	ring := f.gilt(ink.B(0, 27, 0, 100))
	f.Loop(ink.Circle(centre, 50), 2.5, ring)
	f.Disc(centre, 44, ink.Down(ink.B(0, 33, 0, 88), darker(t.Danger, 0.25-0.25*f.flash(hero.Hurt, 0.6)), darker(t.Danger, 0.7)).Grain(0.2))
	for i := range 4 {
		f.Fill(ink.Diamond(centre.Add(ink.Dial(fullTurn*float32(i)/4, 50)), 6), ring)
	}
	f.Text(figure(hero.Health.Points.Now), centre.By(0, 12), f.font(37).Centred())
}

// spindle is posture: it fills from its middle, and reddens toward breaking.
func (f *frame) spindle(centre ink.Pt, reach, height, level float32) {
	outline := func(reach, half float32) []ink.Pt {
		point := min(half*2, reach)
		return []ink.Pt{
			centre.By(-reach, 0), centre.By(point-reach, -half), centre.By(reach-point, -half),
			centre.By(reach, 0), centre.By(reach-point, half), centre.By(point-reach, half),
		}
	}
	color, b := f.theme.Warning.Mix(f.theme.Danger, geom.Smooth(0.55, 1, level)), ink.B(0, centre.Y-height/2, 0, height)
	f.Fill(outline(reach+8, height/2+3), ink.Flat(f.theme.Panel.Fade(0.85)))
	f.Loop(outline(reach+8, height/2+3), 1.2, ink.Flat(f.theme.Accent))
	f.Fill(outline(reach*level, height/2), ink.Down(b, lighter(color, 0.35), color))
	f.Fill(ink.Diamond(centre, height+3), ink.Flat(f.theme.Panel))
	f.Fill(ink.Diamond(centre, height), f.gilt(b))
}

func postureBar(f *frame) {
	if hero := &f.m.Hero; hero.Present {
		level := share(hero.Posture)
		f.Within(f.box.Mid(), 1, 0.55+level*5, func() { f.spindle(ink.Pt{}, f.box.W/2-40, 9, level) })
	}
}

func charmSlots(f *frame) {
	if !f.m.Hero.Present {
		return
	}
	slots := max(len(f.m.Charms), 3)
	for i := range slots {
		centre := ink.P(f.box.W-50-100*float32(slots-1-i), 62)
		f.enso(centre, 49, seed.Seed(10+i))
		f.Loop(ink.Circle(centre, 34), 1.2, ink.Flat(f.theme.Accent.Fade(0.45)))
		if i < len(f.m.Charms) {
			f.charm(centre, &f.m.Charms[i])
		} else {
			f.Loop(ink.Diamond(centre, 9), 1.5, ink.Flat(f.theme.Accent.Fade(0.45)))
		}
	}
}

func (f *frame) charm(centre ink.Pt, c *hud.Charm) {
	gilt := f.gilt(ink.B(0, centre.Y-30, 0, 60))
	f.Line(3, gilt, ink.Arc(centre, 34, 0, fullTurn*c.Charge)...)
	if c.Ready.Now {
		f.Disc(centre, 8, ink.Flat(f.theme.Accent.Fade(0.18+0.6*f.flash(c.Ready.Changed, 0.9))).Glow(28))
	} else {
		gilt = ink.Flat(f.theme.Muted.Fade(0.4))
	}
	f.Icon(c.Icon, centre, 42, gilt)
	if c.Wait > 0 {
		f.Text(figure(int(c.Wait+0.999)), centre.By(0, 11), f.font(32).Centred())
	}
	f.brush(ink.B(centre.X-48, 114, 98, 32), seed.Seed(c.Cost))
	f.Text(c.Name, ink.P(centre.X-3, 137), f.font(21).Centred().Fit(80))
	cost := centre.By(29, 30)
	f.Fill(ink.Diamond(cost, 19), ink.Flat(darker(f.theme.Ally, 0.6)))
	f.Loop(ink.Diamond(cost, 19), 1.2, ink.Flat(f.theme.Accent))
	f.Text(figure(c.Cost), cost.By(0, 6), f.font(18).Centred())
}

func lockOn(f *frame) {
	lock := &f.m.Lock
	if lock.ID == "" {
		return
	}
	target, shown := f.blip(lock.Actor), f.tween(lock.Shown)
	f.mark(target.Pos.Raised(target.Height*0.75), 50, shown, func() {
		var centre ink.Pt
		radius := 17 + 22*(1-shown)
		f.Disc(centre, 5, ink.Flat(black(0.6)).Soft(5))
		f.Disc(centre, 4.5, ink.Flat(f.theme.Text))
		for i := range 4 {
			angle := fullTurn * (float32(i) + f.phase(2*units.Second)) / 4
			f.hairline(2, ink.Flat(f.theme.Accent), 1, ink.Arc(centre, radius, angle+0.3, angle+fullTurn/4-0.3)...)
			f.Fill(ink.Dart(ink.Dial(angle, radius+3), angle+fullTurn/2, 5), ink.Flat(f.theme.Accent))
		}
	})
	f.mark(target.Pos.Raised(target.Height+0.45), 92, shown, func() {
		f.brush(ink.B(-80, -26, 170, 22), 5)
		f.inlay(ink.B(-66, -19, 126, 6), lock.Health.Share(), f.tween(lock.Health.Lag), f.theme.Danger)
		f.spindle(ink.P(0, 4), 46, 4, share(lock.Posture))
	})
}

func bossScroll(f *frame) {
	boss := &f.m.Boss
	shown := f.tween(boss.Shown)
	f.Within(ink.Pt{}, 1, shown, func() {
		name := f.font(30).Spaced(2).Fit(f.box.W - 180)
		f.brush(ink.B(8, 2, f.Measure(boss.Name, name)+130, 48), 8)
		f.Text(boss.Name, ink.P(36, 36), name)
		f.brush(ink.B(0, 46, f.box.W, 36), 7)
		f.inlay(ink.B(30, 57, f.box.W-110, 12), boss.Health.Share()*shown, f.tween(boss.Health.Lag)*shown, f.theme.Danger)
	})
}
