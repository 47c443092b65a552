package paint

import (
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/units"
)

// resultsCard comes in by parts: the plate, the counts, and last the rank.
func resultsCard(f *frame) {
	g, b := &f.m.Gig, f.box.Inset(2)
	if !g.Results.Now {
		return
	}
	after := func(delay, seconds float32) float32 { return 1 - dying(f.age(g.Results.Changed)-delay, seconds) }
	f.Within(ink.Pt{}, 1, after(0.2, 0.4), func() {
		outline := b.Cut(0, 40, 0, 40)
		f.Fill(outline, ink.Down(b, f.theme.Panel.Mix(f.theme.Accent, 0.12).Fade(0.95), f.theme.Panel.Fade(0.93)))
		f.Loop(outline, 2, ink.Down(b, f.theme.Accent, f.theme.Accent.Fade(0.25)))
		banner := ink.B(b.X, 28, 330*after(0.25, 0.5), 54)
		f.Fill([]ink.Pt{banner.At(0, 0), banner.At(1, 0).By(22, 0), banner.At(1, 1), banner.At(0, 1)}, ink.Across(banner, darker(f.theme.Accent, 0.25), darker(f.theme.Accent, 0.5)))
		verdict := "RESULTS"
		if g.Misses == 0 && g.Perfects+g.Goods > 0 {
			verdict = "FULL COMBO"
		}
		f.Text(verdict, ink.P(40, 67), f.font(32).Spaced(5))
		f.Text(caps(g.Title), ink.P(b.W-56, 67), f.font(32).Right().Fit(540))

		counted := after(0.4, 1.1)
		f.rankBadge(ink.P(200, 230), counted, after(1.2, 0.5))
		f.Text("SCORE", ink.P(410, 166), f.small())
		f.Text(grouped(int(float64(g.Points.Now)*float64(counted))), ink.P(b.W-56, 172), f.font(60).Right())
		f.gradeRows(ink.B(410, 206, b.W-56-410, 48), counted)
		f.Rect(ink.B(48, 418, b.W-100, 1), ink.Flat(white(0.18)))
		f.spread(ink.B(48, 440, 480, 96), counted)
		f.calibration(ink.P(b.W-56, 466))
	})
}

// rankBadge is a ring that fills to the accuracy, about a letter that lands with a flash.
func (f *frame) rankBadge(at ink.Pt, counted, landed float32) {
	const radius = 104
	g, color := &f.m.Gig, f.rankColor()
	accuracy := float32(g.Accuracy()) * counted
	f.Loop(ink.Circle(at, radius), 12, ink.Flat(white(0.1)))
	f.Line(12, ink.Flat(color), ink.Arc(at, radius, 0, fullTurn*accuracy)...)
	f.percent(accuracy, at.By(64, radius+62), 32)
	if landed == 0 {
		return
	}
	f.Disc(at, 30, ink.Flat(color.Fade(0.2+0.5*(1-landed))).Glow(62))
	f.Loop(ink.Circle(at, radius+40*landed), 4, ink.Flat(color.Fade(1-landed)))
	for i := range 8 {
		f.Fill(sparkle(at.Add(ink.Dial(fullTurn*(float32(i)+0.5)/8, radius+14+16*landed)), 7+10*(1-landed)), ink.Flat(color.Fade(0.8)))
	}
	f.Text(g.Rank(), at.By(9, 53), f.font(140).In(lighter(color, 1-landed).Fade(geom.Clamp(3*landed))).Centred())
}

// gradeRows draws a bar for each grade and one for the best combo, from a first row down.
func (f *frame) gradeRows(row ink.Box, counted float32) {
	g := &f.m.Gig
	notes := float32(max(len(g.Judgements), 1))
	for _, r := range [...]struct {
		grade rhythm.Grade
		count int
	}{{rhythm.Perfect, g.Perfects}, {rhythm.Good, g.Goods}, {rhythm.Miss, g.Misses}, {"", g.BestCombo}} {
		name, color := "BEST COMBO", f.theme.Accent
		if r.grade != "" {
			name, color = caps(string(r.grade)), f.gradeColor(r.grade)
			f.gradeSign(r.grade, row.At(0, 0.5).By(10, 0), 10)
		} else {
			f.Line(3, ink.Flat(color), ink.Arc(row.At(0, 0.5).By(10, 0), 8, 0, fullTurn*0.75)...)
		}
		f.Text(name, row.At(0, 0.5).By(34, 9), f.font(24).In(lighter(color, 0.25)).Spaced(1))
		track := ink.B(row.X+256, row.Y+row.H/2-5, row.W-256-84, 10)
		f.Rect(track, ink.Flat(white(0.1)))
		f.Rect(track.Part(counted*float32(r.count)/notes), ink.Flat(color))
		f.Text(strconv.Itoa(int(float32(r.count)*counted+0.5)), row.At(1, 0.5).By(0, 11), f.font(30).Right())
		row.Y += row.H
	}
}

// spread draws how many taps fell in each 10 ms, with a dart at their mean.
func (f *frame) spread(b ink.Box, counted float32) {
	const width, aside = 10 * units.Millisecond, 15 // of a bar, and the bars to either side
	g := &f.m.Gig
	var counts [2*aside + 1]int
	for _, j := range g.Judgements {
		if j.Tapped {
			counts[min(max(j.Error+aside*width+width/2, 0)/width, 2*aside)]++
		}
	}
	most := float32(max(slices.Max(counts[:]), 1))
	for i, n := range counts {
		bar, grade := b.Cell(i, len(counts), 4), rhythm.Miss
		if off := width * units.Time(max(i-aside, aside-i)); g.Chart == nil || off <= g.Chart.Perfect {
			grade = rhythm.Perfect
		} else if off <= g.Chart.Good {
			grade = rhythm.Good
		}
		height := 3 + (b.H-3)*geom.Sqrt(float32(n)/most)*counted
		f.Rect(ink.B(bar.X, b.Y+b.H-height, bar.W, height), ink.Flat(f.gradeColor(grade).Fade(0.45+0.55*min(float32(n), 1))))
	}
	mean := min(max(float32(g.MeanError())/float32(width), -aside), aside)
	f.Fill(ink.Dart(b.At(0.5+mean/float32(len(counts)), 1).By(0, 18), 0, 10), ink.Flat(f.theme.Text))
	f.Text("EARLY", b.At(0, 1).By(0, 40), f.small())
	f.Text("LATE", b.At(1, 1).By(0, 40), f.small().Right())
}

// calibration gives the mean error, and the setting that would have cancelled it. Its lines end at a point's x.
func (f *frame) calibration(at ink.Pt) {
	g := &f.m.Gig
	f.Text("MEAN ERROR", at, f.small().Right())
	f.Text(offBy(g.MeanError()), at.By(0, 48), f.font(36).Right())
	advice, face := "--set tap_latency="+(g.Latency+rhythm.Offset(g.MeanError())).String(), f.font(24).In(lighter(f.theme.Muted, 0.45)).Right()
	face.Font = "typewriter"
	if g.MeanError() != 0 {
		f.Text(advice, at.By(0, 92), face)
	}
}
