package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// noiseDial is the ground about the hero, with up straight ahead: an enemy whose dot the disc covers is in earshot.
func noiseDial(f *frame) {
	const span = 16 // metres
	radius := f.by(62, 42)
	if !f.m.Hero.Present {
		return
	}
	centre, accent, carries := ink.P(radius+6, f.box.H/2), f.theme.Accent, f.tween(f.m.Noise.Shown)
	color := accent.Mix(f.theme.Warning, geom.Smooth(4, 8, carries))
	f.Disc(centre, radius, ink.Flat(f.theme.Panel.Fade(0.72)).Soft(4))
	for ring := float32(1); ring < 4; ring++ {
		f.Loop(ink.Circle(centre, radius*ring/4), 1, ink.Flat(accent.Fade(0.2)))
	}
	f.Loop(ink.Circle(centre, radius), 1.5, ink.Flat(accent.Fade(0.75)))
	for i := range 12 {
		angle, length := fullTurn*float32(i)/12, float32(4+5*(1-min(i%3, 1)))
		f.Line(1.5, ink.Flat(accent.Fade(0.75)), centre.Add(ink.Dial(angle, radius-length)), centre.Add(ink.Dial(angle, radius)))
	}
	if reach := radius * min(carries/span, 1); reach > 1 {
		f.Disc(centre, reach, ink.Flat(color.Fade(0.3)))
		f.Loop(ink.Circle(centre, reach), 2.5, ink.Flat(color))
	}
	f.Fill(ink.Dart(centre, geom.Turn(f.view.Heading, f.m.Hero.Facing), 6), ink.Flat(f.theme.Text))

	dot := func(place geom.Vec, size float32, pen ink.Pen) {
		if far := place.Sub(f.heroPos()).Ground() / span; far < 0.92 {
			at := centre.Add(ink.Dial(f.bearing(place), radius*far))
			f.Fill(ink.Diamond(at, size+1.5), ink.Flat(f.theme.Panel))
			f.Fill(ink.Diamond(at, size), pen)
		}
	}
	for i := range f.m.Blips {
		if b := &f.m.Blips[i]; !b.Ally && b.Health > 0 {
			dot(f.blip(i).Pos, 4, ink.Flat(f.theme.Muted))
		}
	}
	for _, w := range f.m.Suspicion.Watchers {
		dot(f.headOf(w), 5.5*f.tween(w.Shown), ink.Flat(f.mindColor(w.State, f.theme.Text)))
	}

	left := 2*radius + f.by(22, 18)
	reading := "SILENT"
	switch r := f.m.Noise.Radius; {
	case r >= 100_000:
		reading = metres(r)
	case r > 0:
		reading = strconv.FormatFloat(r.Float(), 'f', 1, 32) + " m"
	}
	plate := ink.B(left-10, centre.Y-32, f.box.W-left+10, 64)
	f.Rect(plate, ink.Across(plate, f.theme.Panel.Fade(0.62), f.theme.Panel.Fade(0)))
	f.Text("NOISE", ink.P(left, centre.Y-6), f.font(24).In(color).Spaced(3))
	f.Text(reading, ink.P(left, centre.Y+24), f.font(24).Spaced(1).Fit(f.box.W-left-4))
}

// alarmBanner is a strip between hazard stripes, over a fuse that burns toward its middle.
func alarmBanner(f *frame) {
	alarm := &f.m.Alarm
	shown, word := f.since(alarm.On.Changed, 0.3), "ALARM"
	color := f.theme.Danger
	if !alarm.On.Now {
		shown, word, color = geom.Smooth(2.4, 1.9, f.age(alarm.On.Changed)), "ALARM OFF", f.theme.Accent
	}
	if shown == 0 {
		return
	}
	plate := ink.B(0, 4, f.box.W, 52)
	f.Within(ink.Pt{}, 1, shown, func() {
		f.Fill(plate.Cut(0, 0, 12, 12), ink.Flat(f.theme.Panel.Mix(color, 0.14).Fade(0.85)))
		f.Rect(ink.B(0, plate.Y, plate.W, 2), ink.Flat(color))
		for _, side := range [...]float32{-1, 1} {
			for i := range int(f.by(2, 0)) {
				x := plate.W/2 + side*(plate.W/2-8-12*float32(i))
				f.Fill([]ink.Pt{{X: x, Y: 14}, {X: x - 6*side, Y: 14}, {X: x - 20*side, Y: 46}, {X: x - 14*side, Y: 46}}, ink.Flat(color))
			}
		}
		if !alarm.On.Now {
			f.Text(word, plate.Mid().By(0, 9), f.font(24).In(color).Spaced(f.by(3, 0)).Centred().Fit(plate.W-f.by(100, 8)))
			return
		}
		if !f.compact {
			f.Icon("siren", ink.P(61, 29), 28, ink.Flat(lighter(color, 0.7*f.beat(engine.KlaxonPeriod.Time()))))
		}
		f.Text(word, ink.P(f.by(85, 10), 39), f.font(24).Spaced(f.by(2, 0)).Fit(116))
		f.Text(figure(alarm.Seconds), ink.P(plate.W-f.by(48, 10), 39), f.font(24).In(lighter(color, 0.35)).Right().Fit(f.by(66, 54)))
		fuse := ink.B(12, 61, plate.W-24, 4)
		f.Rect(fuse, ink.Flat(f.theme.Panel.Fade(0.7)))
		f.Rect(ink.B(fuse.Mid().X-fuse.W*alarm.Left/2, fuse.Y, fuse.W*alarm.Left, fuse.H), ink.Flat(color))
	})
}

// deedWords returns what a prompt calls a verb, before and while it is done.
func deedWords(verb string) (offered, underWay string) {
	switch verb {
	case "takedown":
		return "TAKE DOWN", "TAKING DOWN"
	case "disguise":
		return "TAKE CLOTHES", "CHANGING"
	case "hide":
		return "HIDE BODY", "HIDING BODY"
	case "switch":
		return "THROW SWITCH", "SWITCHING"
	case "carry":
		return "CARRY BODY", "LIFTING"
	}
	return "DROP BODY", "DROPPING"
}

func usePrompt(f *frame) {
	const half = 16
	pitch := f.by(44, 38)
	p, accent := &f.m.Prompts, f.theme.Accent
	row := func(y, slide float32, words string, keyRoom float32) {
		label, glass := f.font(24).Spaced(1).Fit(f.box.W-keyRoom-30), f.theme.Panel.Fade(0.8)
		end := min(keyRoom+18+f.Measure(words, label), f.box.W-12)
		tail := ink.B(end, y-17, min(f.box.W-end, 60), 34)
		f.Rect(ink.B(half+2, y-17, end-half-2, 34), ink.Flat(glass))
		f.Rect(tail, ink.Across(tail, glass, glass.Fade(0)))
		f.Text(words, ink.P(keyRoom+14+slide, y+9), label)
	}
	if p.Doing != "" && p.Progress > 0 {
		_, words := deedWords(p.Doing)
		centre := ink.P(half+5, pitch/2)
		row(centre.Y, 0, words, 2*half+6)
		f.Disc(centre, half+3, ink.Flat(f.theme.Panel))
		f.Loop(ink.Circle(centre, half-1), 4, ink.Flat(accent.Fade(0.25)))
		f.Line(4, ink.Flat(accent), ink.Arc(centre, half-1, 0, fullTurn*p.Progress)...)
		f.Disc(centre, 4, ink.Flat(f.theme.Text))
		return
	}
	y := pitch / 2
	for _, prompt := range p.Rows {
		if prompt.Verb.Now == "" {
			continue
		}
		var key string
		if f.view.Key != nil {
			key = caps(f.view.Key(prompt.Control))
		}
		label, arrival := f.font(24).Centred().Fit(110), f.since(prompt.Verb.Changed, 0.25)
		label.Font, label.Color, label.Shadow = ink.Bold, f.theme.Panel, black(0) // a face with a dark halo would blot
		keycap := ink.B(3, y-half-1, max(2*half+3, min(f.Measure(key, label), 110)+14), 2*half+2)
		f.Within(ink.Pt{}, 1, arrival, func() {
			words, _ := deedWords(prompt.Verb.Now)
			row(y, 12*(1-arrival), words, keycap.X+keycap.W)
			f.Fill(keycap.Cut(6, 0, 6, 0), ink.Flat(accent))
			if f.Text(key, keycap.Mid().By(0, 9), label); key == "" {
				f.Fill(ink.Diamond(keycap.Mid(), 7), ink.Flat(f.theme.Panel))
			}
		})
		y += pitch
	}
}
