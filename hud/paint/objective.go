package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

func metres(d units.MM) string {
	if d >= 10_000*units.Metre {
		return strconv.Itoa(int((d+500*units.Metre)/(1000*units.Metre))) + " km"
	}
	return strconv.Itoa(int((d+500)/units.Metre)) + " m"
}

// given returns when the objective was given: a new one may have the last one's words.
func (f *frame) given() hud.Moment {
	o := &f.m.Objective
	if !o.Done.Now && f.age(o.Done.Changed) < f.age(o.Text.Changed) {
		return o.Done.Changed
	}
	return o.Text.Changed
}

// completion eases to 1 once the objective is done, over some seconds.
func (f *frame) completion(seconds float32) float32 {
	if done := f.m.Objective.Done; done.Now {
		return f.since(done.Changed, seconds)
	}
	return 0
}

func objectiveCard(f *frame) {
	o := &f.m.Objective
	if !o.Given {
		return
	}
	const left, pitch, charactersASecond = 22, 32, 55
	text, body := prose.Clean(prose.Shorten(o.Text.Now, 400)), f.font(28)
	body.Font = f.FontFor(text, body.Font)
	rows := f.wrap(text, body, f.box.W-left-16, 3)
	body = body.Fit(f.box.W - left - 8)
	accent, arrival, done := f.theme.Accent, f.since(f.given(), 0.5), f.completion(0.5)

	gone := done * geom.Smooth(5, 6, f.age(o.Done.Changed))
	if o.Stays {
		gone = 0
	}
	f.Within(ink.Pt{}, 1, arrival*(1-gone), func() {
		card := ink.B(0, 0, f.box.W*arrival, 46+pitch*float32(len(rows)))
		f.band(card, false)
		f.Rect(card, ink.Across(card, accent.Fade(0.35*max(f.flash(f.given(), 1.2), done*(1-f.completion(1.2)))), accent.Fade(0)).Lined(0.5))

		heading, badge := "OBJECTIVE", ink.P(left+8, 20)
		if o.Done.Now {
			heading = "COMPLETE"
			f.Icon("check", badge.By(-2, 0), 17*(2-done), ink.Flat(accent))
		} else {
			f.Loop(ink.Diamond(badge, 8), 2, ink.Flat(accent))
			f.Fill(ink.Diamond(badge, 3), ink.Flat(accent))
		}
		x := left + 28 + f.Text(heading, ink.P(left+28, 29), f.font(24).In(accent).Spaced(f.by(2, 0)))
		if !o.Done.Now && f.m.Hero.Present {
			if !f.compact {
				f.Rect(ink.B(x+14, 20, 26, 1), ink.Flat(accent.Fade(0.6)))
			}
			f.Text(metres(o.Distance), ink.P(x+f.by(52, 14), 29), f.font(24).In(accent).Spaced(f.by(1, 0)))
		}

		typed := int(f.age(f.given()) * charactersASecond)
		for i, row := range rows {
			letters, at := []rune(row), ink.P(left, 64+pitch*float32(i))
			width := f.Text(string(letters[:min(typed, len(letters))]), at, body.In(body.Color.Fade(1-0.3*done)))
			f.Rect(ink.B(at.X, at.Y-9, width*done, 2), ink.Flat(accent))
			if typed -= len(letters); typed < 0 {
				f.Rect(ink.B(min(at.X+width+3, f.box.W-12), at.Y-19, 11, 22), ink.Flat(accent))
				break
			}
		}
	})
}

// wrap breaks clean text into the longest rows that fit a width.
func (f *frame) wrap(text string, t ink.Type, width float32, most int) []string {
	columns := int(width / (0.45 * t.Size))
	for {
		rows, widest := prose.Wrap(text, most, columns), float32(0)
		for _, row := range rows {
			widest = max(widest, f.Measure(row, t))
		}
		if widest <= width || columns <= 8 {
			return rows
		}
		columns -= 2
	}
}

// band is a strip of dark glass with a lit rule down one side, fading toward the other.
func (f *frame) band(b ink.Box, fromRight bool) {
	glass, solid := f.theme.Panel.Fade(0.68), b.Part(0.55)
	tail, rule := ink.B(b.X+solid.W, b.Y, b.W-solid.W, b.H), ink.B(b.X, b.Y, 3, b.H)
	fade := ink.Across(tail, glass, glass.Fade(0))
	if fromRight {
		solid.X, tail.X, rule.X = b.X+tail.W, b.X, b.X+b.W-3
		fade = ink.Across(tail, glass.Fade(0), glass)
	}
	f.Rect(solid, ink.Flat(glass))
	f.Rect(tail, fade)
	f.Rect(rule, ink.Flat(f.theme.Accent))
}

func waypoint(f *frame) {
	o := &f.m.Objective
	if !o.Given {
		return
	}
	place := f.between(o.Pos, f.view.Next.Objective.Pos)
	// The marker keeps clear of the widgets along the top and the bottom.
	field := ink.B(f.box.X+70, f.box.Y+170, f.box.W-140, max(f.box.H-420, 100))
	at, ahead := f.project(place.Raised(2.9))
	toward := at.Sub(field.Mid())
	if !ahead {
		toward = ink.Dial(f.bearing(place), 1e5)
	}
	beyond := max(geom.Abs(toward.X)/field.W*2, geom.Abs(toward.Y)/field.H*2, 1)
	arrival, done, accent := f.since(f.given(), 0.7), f.completion(0.8), f.theme.Accent

	at = field.Mid().Add(toward.Mul(1 / beyond))
	intrudes := geom.Smooth(1, 1.15, beyond) * f.overHero(at) // it then fades, and drops its words
	f.Within(at, 1, arrival*(1-done)*(1-0.75*intrudes), func() {
		var centre ink.Pt
		size := 13 + 26*(1-arrival) + 20*done
		f.Fill(ink.Diamond(centre, size+6), ink.Flat(f.theme.Panel.Fade(0.9*arrival)).Soft(2))
		f.Loop(ink.Diamond(centre, size), 2, ink.Flat(accent.Fade(0.25)).Glow(6))
		f.Loop(ink.Diamond(centre, size), 2.2, ink.Flat(accent))
		f.Fill(ink.Diamond(centre, 4.5), ink.Flat(f.theme.Text))
		astray, angle := geom.Smooth(1, 1.15, beyond), toward.Angle()
		f.Line(3, ink.Flat(accent.Fade(astray)), ink.Dial(angle-0.42, 24), ink.Dial(angle, 32), ink.Dial(angle+0.42, 24))
		if f.m.Hero.Present && intrudes < 0.4 {
			y := 46 + 16*astray*geom.Clamp(-geom.Cos(angle)*1.5)
			distance, label := metres(o.Distance), f.font(24).Centred()
			width := f.Measure(distance, label) + 16
			f.Fill(ink.B(-width/2, y-23, width, 29).Cut(5, 5, 5, 5), ink.Flat(f.theme.Panel.Fade(0.88)))
			f.Text(distance, ink.P(0, y), label)
		}
	})
}

// overHero is 1 for a point of the canvas that the hero's body lies under, and falls to 0 beside it.
func (f *frame) overHero(p ink.Pt) float32 {
	feet, feetSeen := f.project(f.heroPos())
	head, headSeen := f.project(f.heroPos().Raised(1.7))
	height := feet.Y - head.Y
	if !f.m.Hero.Present || !feetSeen || !headSeen || height <= 0 {
		return 0
	}
	off := max(geom.Abs(p.X-feet.X)-0.2*height, p.Y-feet.Y, head.Y-p.Y)
	return geom.Smooth(50, 10, off)
}
