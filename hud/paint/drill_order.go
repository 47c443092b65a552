package paint

import (
	"fmt"
	"math"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	openingRow   = 36
	verdictHolds = 2.5 // seconds for which a verdict takes the place of what is next
)

func gameClock(t units.Tick) string {
	s := max(t, 0) / units.TicksPerSecond
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

func verdictWords(v engine.Verdict) string { return caps(strings.ReplaceAll(string(v), "_", " ")) }

// signedSeconds rounds away from zero, so that a step just outside the limit never reads as on it.
func signedSeconds(t units.Tick) string {
	tenths := math.Ceil(math.Abs(float64(t)) * 10 / units.TicksPerSecond)
	return fmt.Sprintf("%+.1f s", math.Copysign(tenths/10, float64(t)))
}

// buildOrder leaves out the list, and then the ruler, as its box shrinks.
func (d drill) buildOrder(room ink.Box) {
	o := &d.m.Opening
	if o.Order == nil {
		d.Text("NO BUILD ORDER", room.Mid().By(0, 8), d.quiet(22).Centred())
		return
	}
	head := room.TakeTop(44)
	clock := d.Text(gameClock(o.Tick), head.At(1, 1).By(0, -6), d.words(26).Right())
	d.Text(caps(o.Order.Name), head.At(0, 1).By(0, -7), d.captionType(20).Fit(head.W-clock-16))
	d.upNext(room.TakeTop(74))
	if room.TakeBottom(14); room.H < 84 {
		return
	}
	ruler, rows := room.TakeTop(88), int(room.H/openingRow)
	first, shown := 0, min(len(o.Steps), 5)
	if next := o.Next(); next < 0 {
		first = len(o.Steps) - shown
	} else {
		first = min(max(next-2, 0), len(o.Steps)-shown)
	}
	d.ruler(ruler, first, o.Steps[first:first+shown])
	if rows < shown {
		return
	}
	for i := first; i < first+shown; i++ {
		d.stepRow(room.TakeTop(openingRow), &o.Steps[i], i == o.Next())
	}
}

// standing returns how a step that has not been met would be judged now, and the colour of that.
func (d drill) standing(s *hud.OpeningStep) (engine.Verdict, units.Color) {
	v := d.m.Opening.Order.Judge(d.m.Opening.Tick - s.Due)
	if v == engine.Early {
		return v, d.theme.Accent
	}
	_, color := d.verdictLook(v)
	return v, color
}

// upNext counts down to the next step, in a ring about its icon; or for a while shows the verdict on the last.
func (d drill) upNext(b ink.Box) {
	o := &d.m.Opening
	next, last := o.Next(), &o.Latest
	var over, name, figure, icon string
	var color units.Color
	fill, arrived := float32(1), geom.Smooth(verdictHolds, verdictHolds+0.3, d.age(last.Met))
	switch {
	case last.Verdict != "" && d.age(last.Met) < verdictHolds:
		icon, color = d.verdictLook(last.Verdict)
		over, name, figure, arrived = caps(last.Name), verdictWords(last.Verdict), signedSeconds(last.Off), d.since(last.Met, 0.25)
		d.Rect(b.Pad(-8, 1), ink.Across(b, d.shade(color.Fade(0.1+0.3*d.flash(last.Met, 0.8))), d.shade(color.Fade(0))))
	case next < 0:
		icon, color = "check", d.theme.Good
		over, name, figure = "COMPLETE", "ON TIME", fmt.Sprintf("%d / %d", o.Judged(engine.OnTime), len(o.Steps))
	default:
		s := &o.Steps[next]
		var standing engine.Verdict
		standing, color = d.standing(s)
		over, name, icon = map[engine.Verdict]string{engine.Early: "NEXT", engine.OnTime: "NOW", engine.Late: "OVERDUE"}[standing], caps(s.Name), s.Icon
		if figure = fmt.Sprintf("%d s", (s.Due-o.Tick+units.TicksPerSecond-1)/units.TicksPerSecond); o.Tick > s.Due {
			figure = signedSeconds(o.Tick - s.Due)
		}
		if s.Needs > 1 {
			over += fmt.Sprintf("  %d OF %d", s.Count, s.Needs)
		}
		var from units.Tick
		if next > 0 {
			from = o.Steps[next-1].Due
		}
		if s.Due > from {
			fill = geom.Clamp(float32(o.Tick-from) / float32(s.Due-from))
		}
	}
	centre, radius := b.At(0, 0.5).By(32, 0), float32(30)
	d.Loop(ink.Circle(centre, radius), 4, ink.Flat(d.theme.Muted.Fade(0.3)))
	if fill > 0.01 {
		d.Line(4.5, ink.Flat(color), ink.Arc(centre, radius, 0, fullTurn*fill)...)
	}
	d.Within(ink.P(d.shaking(10*(1-arrived)), 0), 1, arrived, func() {
		d.IconIn(icon, ink.B(centre.X-17, centre.Y-17, 34, 34), ink.Flat(d.legible(color)))
		taken := d.Text(figure, b.At(1, 0).By(0, 60), d.words(38).In(d.legible(color)).Right())
		d.Text(over, b.At(0, 0).By(78, 27), d.words(20).In(d.legible(color)).Spaced(1).Fit(b.W-78))
		d.Text(name, b.At(0, 0).By(78, 60), d.words(32).Fit(b.W-90-taken))
	})
}

// ruler lays some steps along their times, each over the span in which it is on time, with where it was met and the now-line.
func (d drill) ruler(b ink.Box, first int, steps []hud.OpeningStep) {
	o, t := &d.m.Opening, d.theme
	within := float32(o.Order.Within.Seconds())
	seconds := func(t units.Tick) float32 { return float32(t) / units.TicksPerSecond }
	from, to := float32(0), seconds(steps[len(steps)-1].Due)+max(2*within, 2)
	if first > 0 {
		from = max(seconds(steps[0].Due)-within, 0)
	}
	track := ink.B(b.X+12, b.Y+40, b.W-24, 12)
	x := func(s float32) float32 { return track.X + track.W*geom.Clamp((s-from)/(to-from)) }
	now := x(seconds(o.Tick) + d.view.Alpha/units.TicksPerSecond)
	d.Rect(track, ink.Flat(t.Muted.Fade(0.22)))
	d.Rect(ink.B(track.X, track.Y, now-track.X, track.H), ink.Flat(t.Accent.Fade(0.35)))

	major := 6
	for _, major = range [...]int{6, 12, 30, 60, 120, 300, 600, 1800, 3600} {
		if (to-from)/float32(major) <= 4.5 {
			break
		}
	}
	for s := int(math.Ceil(float64(from))); float32(s) <= to; s++ {
		if at := x(float32(s)); s%major == 0 {
			d.Rect(ink.B(at-1, track.Y+track.H, 2, 9), ink.Flat(t.Text.Fade(0.8)))
			d.Text(gameClock(units.Tick(s*units.TicksPerSecond)), ink.P(min(max(at, b.X+24), b.X+b.W-24), track.Y+40), d.quiet(20).Centred())
		} else if s%(major/6) == 0 {
			d.Rect(ink.B(at-0.5, track.Y+track.H, 1, 5), ink.Flat(t.Text.Fade(0.5)))
		}
	}

	free := b.X - 1
	for i := range steps {
		s := &steps[i]
		due, color := seconds(s.Due), t.Text
		d.Rect(ink.B(x(due-within), track.Y-2, max(x(due+within)-x(due-within), 2), track.H+2), ink.Flat(t.Good.Fade(0.75)))
		if s.Verdict != "" {
			_, color = d.verdictLook(s.Verdict)
			met := ink.P(x(seconds(s.Due+s.Off)), track.Y+track.H/2)
			d.Fill(ink.Diamond(met, 10), ink.Flat(t.Panel))
			d.Fill(ink.Diamond(met, 7+d.kick(s.Met, 0.4)*6), ink.Flat(color))
		}
		if left := x(due) - 12; left >= free {
			d.IconIn(s.Icon, ink.B(left, b.Y+8, 24, 24), ink.Flat(d.legible(color)))
			free = left + 26
		}
	}
	d.Rect(ink.B(now-1, track.Y-6, 2.5, track.H+14), ink.Flat(t.Text))
	d.pointer(ink.P(now+0.25, track.Y-1), 8, t.Text)
}

func (d drill) stepRow(b ink.Box, s *hud.OpeningStep, next bool) {
	words, tail, color := d.quiet(22), "", d.theme.Text
	d.Rect(ink.B(b.X, b.Y, b.W, 1), ink.Flat(d.theme.Muted.Fade(0.25)))
	right := b.At(1, 0).By(0, 26)
	switch standing, now := d.standing(s); {
	case s.Verdict != "":
		var icon string
		icon, color = d.verdictLook(s.Verdict)
		d.IconIn(icon, ink.B(b.X+b.W-20, b.Y+9, 20, 20), ink.Flat(d.legible(color)))
		tail, right.X = verdictWords(s.Verdict)+" "+signedSeconds(s.Off), right.X-28
		if d.Measure("0:00"+s.Name, words)+d.Measure(tail, d.words(20))+76 > b.W {
			tail = signedSeconds(s.Off) // its icon still gives the verdict
		}
	case standing == engine.Late:
		tail, color = "OVERDUE", now
	case s.Needs > 1:
		tail = fmt.Sprintf("%d OF %d", s.Count, s.Needs)
	}
	if next {
		_, now := d.standing(s)
		words = d.words(22)
		d.Rect(b.Pad(-8, 1), ink.Across(b, d.shade(now.Fade(0.2)), d.shade(now.Fade(0.04))))
		d.Rect(ink.B(b.X-8, b.Y+1, 3, b.H-2), ink.Flat(now))
	}
	taken := d.Text(tail, right, d.words(20).In(d.legible(color)).Right())
	left := b.X + 10 + max(d.Text(gameClock(s.Due), b.At(0, 0).By(2, 26), words), d.Measure("0:00", words))
	d.IconIn(s.Icon, ink.B(left, b.Y+8, 22, 22), ink.Flat(words.Color))
	d.Text(s.Name, ink.P(left+30, right.Y), words.Fit(max(right.X-taken-left-38, 1)))
}
