package paint

import (
	"fmt"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

func stealthWidgets() widgets {
	return widgets{
		"guard_marks": guardMarks, "waypoint": waypoint, "threat_ring": threatRing, "bow_tie": bowTie,
		"alert_state": alertState, "objective_card": objectiveCard, "cover_badge": coverBadge, "sidearm": sidearm,
		"noise_dial": noiseDial, "alarm_banner": alarmBanner, "use_prompt": usePrompt, "aim_mark": aimMark,
	}
}

func coverBadge(f *frame) {
	hero, d := &f.m.Hero, &f.m.Disguise
	if !hero.Present {
		return
	}
	height := f.by(84, 76)
	card, accent := ink.B(0, f.box.H-height, f.box.W, height), f.theme.Accent
	f.band(card, false)
	figure, tall := card.At(0, 0).By(f.by(46, 30), f.by(42, 23)), f.by(58, 38)
	if d.Laden {
		f.Icon("bearer", figure, tall, ink.Flat(f.theme.Warning))
	} else {
		f.Icon(string(hero.Stance), figure, tall, ink.Flat(f.theme.Text))
	}

	left := f.by(96, 12)
	name, status, color := caps(hero.Name), "NO DISGUISE", accent
	if d.Kind.Now != "" {
		switch name, status = caps(d.Name), "COVER HOLDS"; {
		case d.Seen.Now == hud.Blown:
			status, color = "COVER BLOWN", f.theme.Danger
		case !d.Holds.Now:
			status, color = "COVER AT RISK", f.theme.Warning
		case d.Seen.Now == hud.Doubted:
			status, color = "UNDER SCRUTINY", f.theme.Warning
		}
	}
	arrival := f.since(d.Kind.Changed, 0.4)
	f.Within(ink.P(left+14*(1-arrival), card.Y), 1, arrival, func() {
		x := f.by(0, 42)
		if d.Kind.Now != "" && !f.compact {
			x = 48
			if f.Icon("mask", ink.P(17, 27), 36, ink.Flat(color)); !d.Holds.Now {
				f.Line(6, ink.Flat(f.theme.Panel), ink.P(3, 41), ink.P(31, 11))
				f.Line(2.5, ink.Flat(f.theme.Text), ink.P(3, 41), ink.P(31, 11))
			}
		}
		title, room := f.font(26).Spaced(f.by(2, 0)), f.box.W-left-x-f.by(20, 4)
		if f.Measure(name, title) > room {
			title = f.font(24)
		}
		f.Text(name, ink.P(x, 35), title.Fit(room))
		f.Text(status, ink.P(0, 66), f.font(24).In(lighter(color, max(f.flash(d.Holds.Changed, 0.6), f.flash(d.Seen.Changed, 0.6)))).Spaced(f.by(1, 0)).Fit(f.box.W-left-f.by(14, 2)))
	})
	if hero.Health.Share() < 1 || f.age(hero.Health.Points.Changed) < 2 {
		f.segments(ink.B(0, card.Y-14, 230, 7), 10, hero.Health, f.vitality(hero.Health.Share()))
	}
}

func aimMark(f *frame) {
	now, next := f.m.Sights, f.view.Next.Sights
	raised := geom.Mix(now.Raised, next.Raised, f.view.Alpha)
	if raised == 0 || f.m.Hero.Health.Points.Now == 0 {
		return
	}
	f.mark(now.At.Mix(next.At, f.view.Alpha), 50, raised, func() {
		gap := 15 + 20*(1-raised) + 8*f.kick(f.m.Weapon.Fired, 0.3)
		for _, stroke := range [...]struct {
			width float32
			pen   ink.Pen
		}{{5, ink.Flat(f.theme.Panel.Fade(0.7))}, {2, ink.Flat(f.theme.Accent)}} {
			for _, side := range [...]float32{-1, 1} {
				f.Line(stroke.width, stroke.pen, ink.P(side*(gap-6), -11), ink.P(side*gap, -5), ink.P(side*gap, 5), ink.P(side*(gap-6), 11))
			}
			f.Disc(ink.Pt{}, 0.8+stroke.width/2, stroke.pen)
		}
	})
}

func sidearm(f *frame) {
	g := &f.m.Weapon
	if g.ID.Now == "" {
		return
	}
	height := f.by(84, 46)
	card, right := ink.B(0, f.box.H-height, f.box.W, height), f.box.W-f.by(22, 14)
	f.band(card, true)
	attention := max(f.tween(g.Raised), geom.Smooth(3, 2, f.age(g.ID.Changed)))
	f.Within(ink.Pt{}, 1, attention, func() {
		name := caps(g.Name)
		if g.Reloading {
			name = "RELOADING"
		}
		f.Text(name, ink.P(f.box.W-6, card.Y-9), f.font(24).In(f.theme.Accent).Spaced(1).Right().Fit(f.box.W-10))
	})
	f.Within(ink.P(right, card.Y), 1, 0.88+0.12*attention, func() {
		x := -f.Text("/ "+figure(g.Reserve), ink.P(0, f.by(46, 36)), f.font(24).In(f.theme.Accent).Right()) - 8
		x -= f.Text(fmt.Sprintf("%02s", figure(g.Ammo.Now)), ink.P(x, f.by(46, 36)), f.font(36).In(f.ammoColor()).Right())
		kick := 6 * f.kick(g.Fired, 0.25)
		if f.compact {
			f.IconIn(g.Icon, ink.B(8-right-kick, 6, max(right+x-18, 1), 34), ink.Flat(f.theme.Text))
			return
		}
		f.rounds(ink.B(min(x, -120), 58, max(-x, 120), 10), 15, f.theme.Accent)
		f.Icon(g.Icon, ink.P(min(x, -120)-24-f.IconWidth(g.Icon, 46)/2-kick, 43), 46, ink.Flat(f.theme.Text))
	})
}
