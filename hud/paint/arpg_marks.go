package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

func lockOn(f *frame) {
	lock := &f.m.Lock
	if lock.ID == "" || lock.Actor >= len(f.m.Blips) {
		return
	}
	feet, shown, open := f.blip(lock.Actor).Pos, f.tween(lock.Shown), f.since(lock.Staggered.Changed, 0.7)
	if !lock.Staggered.Now {
		open = 1 - open
	}
	f.mark(feet.Raised(lock.Top*(0.66-0.22*open)), 64, shown, func() {
		var centre ink.Pt
		radius, gold := 21+22*(1-shown)+8*open, ink.Flat(lighter(f.theme.Accent, 0.3))
		f.Loop(ink.Circle(centre, radius), 7, ink.Flat(f.theme.Panel.Fade(0.6)))
		f.Line(3, ink.Flat(f.theme.Danger.Mix(f.theme.Text, 0.15)), ink.Arc(centre, radius, 0, fullTurn*lock.Health.Share())...)
		if open > 0 {
			f.Disc(centre, 9*open, ink.Flat(f.theme.Danger.Fade(open*(0.7+0.3*f.beat(500*units.Millisecond)))).Glow(40))
			f.Fill(ink.Diamond(centre, 19*open), ink.Flat(f.theme.Danger))
		}
		f.Fill(ink.Diamond(centre, 9), ink.Flat(f.theme.Panel.Fade(0.7)))
		f.Fill(ink.Diamond(centre, 6), ink.Flat(f.theme.Text))
		for i := range 4 {
			angle := fullTurn * (float32(i) + 0.5 + 0.5*(open+1-shown)) / 4
			f.Fill(ink.Dart(ink.Dial(angle, radius+10), angle+fullTurn/2, 8), gold)
		}
	})
	if lock.ID != f.m.Boss.ID && lock.Posture > 0 { // a boss's is on its scroll
		f.mark(feet.Raised(lock.Top+0.3), 64, shown, func() { f.spindle(ink.Pt{}, 50, 5, share(lock.Posture)) })
	}
}

func damageNumbers(f *frame) {
	for i := len(f.m.Tallies) - 1; i >= 0; i-- {
		if t := &f.m.Tallies[i]; t.Kind != 0 && t.Actor < len(f.m.Blips) {
			f.damageNumber(t)
		}
	}
	if c := &f.m.Callout; c.Text != "" {
		color, words := lighter(f.theme.Accent, 0.3), f.font(36).Spaced(2).Fit(f.safe.W*0.25*f.growth)
		if !c.Good {
			color = lighter(f.theme.Danger, 0.45)
		}
		width, entered := f.Measure(c.Text, words), f.since(c.Since, 0.25)
		f.Within(f.safe.At(0.5, 0.33).By(max(-width-230/f.growth, 18-f.safe.W/2)-18*(1-entered), 0), 1, entered*f.lingering(c.Since, f.m.CalloutHeld), func() {
			f.brush(ink.B(0, -32, width+116, 64), 33)
			f.Fill(ink.Diamond(ink.P(26, 0), 7), ink.Flat(color))
			f.Text(c.Text, ink.P(44, 12), words.In(color))
		})
	}
}

// lingering returns the opacity of a number or a callout: it fades at the end of its life, unless a pin holds it.
func (f *frame) lingering(since hud.Moment, held bool) float32 {
	if held {
		return 1
	}
	return geom.Smooth(1, 0.7, f.age(since)/float32(hud.TallyLife.Seconds()))
}

// damageNumber draws a number that springs out beside its actor: on the left of the hero and the right of anyone else.
func (f *frame) damageNumber(t *hud.Tally) {
	if t.Element != "" || t.Kind == hud.Sapped {
		f.risingNumber(t)
		return
	}
	text, face, side := figure(t.Points), f.font(38), float32(1)
	switch t.Kind {
	case hud.DealtHeavily:
		face = f.font(56).In(lighter(f.theme.Accent, 0.2))
	case hud.Taken:
		text, face, side = "-"+text, f.font(42).In(lighter(f.theme.Danger, 0.3)), -1
	case hud.Healed:
		text, face, side = "+"+text, f.font(42).In(lighter(f.theme.Good, 0.35)), -1
	case hud.Dealt, hud.Sapped:
	}
	at, ok := f.project(f.blip(t.Actor).Pos.Raised(t.Height))
	sprung, half := f.since(t.Since, 0.45), f.Measure(text, face)/2
	at = at.By(side*(85+half+36*float32(t.Serial%2)+(40+20*side)*sprung), -8*sprung+74*float32(1-t.Serial%4))
	reach := 1.4*half + 34
	at.X -= min(max(at.X+reach+24-f.safe.X-f.safe.W, 0), 100) // it gives way to the edge before it fades
	if shows := geom.Clamp((f.safe.Depth(at) - reach) / 24); ok {
		f.Within(at, 1, shows*f.lingering(t.Since, f.m.TallyHeld), func() {
			f.brush(ink.B(-half-20, -face.Size*0.56, 2.4*half+52, face.Size*1.12), seed.Seed(t.Serial))
			f.Text(text, ink.P(0, face.Size/3), face.Centred())
		})
	}
}
