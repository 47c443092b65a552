package paint

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/units"
)

func rhythmWidgets() widgets {
	return widgets{
		"highway": untilResults(highway), "song_card": songCard, "chart_score": untilResults(chartScore), "combo_dial": untilResults(comboDial),
		"timing_meter": untilResults(timingMeter), "lyric_lines": untilResults(lyricLines), "results_card": resultsCard,
	}
}

// untilResults fades a widget out as the results come.
func untilResults(draw func(*frame)) func(*frame) {
	return func(f *frame) {
		shows := float32(1)
		if results := f.m.Gig.Results; results.Now {
			shows = f.dying(results.Changed, 0.35)
		}
		f.Within(ink.Pt{}, 1, shows, func() { draw(f) })
	}
}

// songTime returns the time in the chart's song.
func (f *frame) songTime() units.Time { return f.view.Time - f.m.Gig.Start }

// ago returns the seconds since a show time, or 0 before it.
func (f *frame) ago(t units.Time) float32 { return float32(max(f.view.Time-t, 0).Seconds()) }

// throb is 1 on each beat of the chart, and dies away before the next.
func (f *frame) throb() float32 {
	if f.m.Gig.Chart == nil {
		return 0
	}
	beat := f.m.Gig.Chart.BeatAt(f.songTime())
	return cubed(1 - float32(beat-math.Floor(beat)))
}

func cubed(x float32) float32 { return x * x * x }

// dying falls from 1 to 0, fast at first, as an age reaches a length.
func dying(age, length float32) float32 { return cubed(1 - geom.Clamp(age/length)) }

func (f *frame) gradeColor(g rhythm.Grade) units.Color {
	switch g {
	case rhythm.Perfect:
		return lighter(f.theme.Warning, 0.25)
	case rhythm.Good:
		return f.theme.Ally
	default:
		return f.theme.Danger
	}
}

// slant returns a box's outline leaning to the right, within the box.
func slant(b ink.Box, lean float32) []ink.Pt {
	return []ink.Pt{b.At(0, 0).By(lean, 0), b.At(1, 0), b.At(1, 1).By(-lean, 0), b.At(0, 1)}
}

func (f *frame) small() ink.Type { return f.font(20).In(lighter(f.theme.Muted, 0.45)).Spaced(2) }

func clockOf(t units.Time) string {
	seconds := int(max(t, 0) / units.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// grouped writes a number with commas between its thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

func songCard(f *frame) {
	g, b := &f.m.Gig, f.box
	f.Fill(b.Cut(0, 0, 26, 0), ink.Across(b, f.theme.Panel.Fade(0.9), f.theme.Panel.Fade(0.76)))
	f.Rect(ink.B(0, 0, 5, b.H), ink.Flat(f.theme.Accent))

	// A record, which turns once a bar.
	disc, turn := ink.P(64, 59), float32(0)
	if g.Chart != nil {
		turn = float32(math.Mod(g.Chart.BeatAt(f.songTime())/float64(g.Chart.Beats), 1)) * fullTurn
	}
	f.Disc(disc, 44, ink.Flat(black(0.9)))
	f.Loop(ink.Circle(disc, 44), 1.5, ink.Flat(f.theme.Muted))
	for _, radius := range [...]float32{25, 31, 37} {
		for _, side := range [...]float32{0, fullTurn / 2} {
			f.Line(2, ink.Flat(white(0.4)), ink.Arc(disc, radius, turn+side, turn+side+0.8)...)
		}
	}
	f.Disc(disc, 15+2*f.throb(), ink.Flat(f.theme.Accent))
	f.Disc(disc, 3.5, ink.Flat(black(1)))

	const left, right = 124, 520
	f.Text(caps(g.Title), ink.P(left, 42), f.font(30).Fit(right-left))
	track := ink.B(left, 92, right-left-72, 6)
	f.Rect(track, ink.Flat(white(0.16)))
	c := g.Chart
	if c == nil {
		return
	}
	f.Text(caps(c.Artist), ink.P(left, 72), f.small().Spaced(1).Fit(right-left-84))
	for i := range 5 {
		pip, color := ink.B(right-76+15*float32(i), 56, 16, 16), white(0.18)
		if i < c.Level {
			color = f.theme.Warning
		}
		f.Fill(slant(pip, 6), ink.Flat(color))
	}
	now := min(f.songTime(), g.End-g.Start, c.Length)
	done := track.Part(float32(now) / float32(c.Length))
	f.Rect(done, ink.Across(done, f.theme.Accent, lighter(f.theme.Accent, 0.5)))
	for i, j := range g.Judgements {
		if j.Grade == rhythm.Miss {
			f.Rect(ink.B(track.X+track.W*float32(c.Notes[i].At)/float32(c.Length)-1, track.Y-4, 2, 14), ink.Flat(f.theme.Danger))
		}
	}
	f.Disc(f.Snap(done.At(1, 0.5)), 6, ink.Flat(f.theme.Text))
	f.Text(clockOf(c.Length-now), ink.P(right-8, 103), f.small().Spaced(0).Right())
}

func chartScore(f *frame) {
	g, b := &f.m.Gig, f.box
	f.Fill(b.Cut(0, 0, 0, 26), ink.Across(b, f.theme.Panel.Fade(0.76), f.theme.Panel.Fade(0.9)))
	f.Rect(ink.B(b.W-5, 0, 5, b.H), ink.Flat(f.theme.Accent))

	// Each digit has its own place, so that the row does not shiver as it counts.
	digits, size := strconv.Itoa(g.Points.At(f.view.Time)), float32(54)
	if len(digits) > 6 {
		size = 36
	}
	padded, lit := strings.Repeat("0", max(6-len(digits), 0))+digits, f.theme.Text.Mix(f.theme.Warning, 0.6*f.flash(g.Points.Changed, 0.3))
	for i := range len(padded) {
		face := f.font(size).In(lit).Centred()
		if i < len(padded)-len(digits) {
			face.Color = f.theme.Muted.Fade(0.6)
		}
		f.Text(padded[i:i+1], ink.P(b.W-22-size*0.78*(float32(len(padded)-i)-0.5), 62), face)
	}
	accuracy := float32(g.Accuracy())
	track := ink.B(126, 92, 160, 6)
	f.Rect(track, ink.Flat(white(0.16)))
	f.Rect(track.Part(accuracy), ink.Across(track, f.theme.Accent, f.theme.Warning))
	f.percent(accuracy, ink.P(b.W-22, 103), 20)

	rank := ink.P(62, 57)
	f.Fill(ink.Diamond(rank, 44), ink.Flat(f.rankColor().Fade(0.16)))
	f.Loop(ink.Diamond(rank, 44), 2.5, ink.Flat(f.rankColor()))
	if g.Last.Grade != "" {
		f.Text(g.Rank(), rank.By(2, 15), f.font(40).In(f.rankColor()).Centred())
	} else {
		f.Fill(sparkle(rank, 16+4*f.throb()), ink.Flat(f.rankColor()))
	}
}

// percent writes a share that ends at a point. The sign is drawn, since not every font has one.
func (f *frame) percent(share float32, end ink.Pt, size float32) {
	pen, sign := ink.Flat(f.theme.Text), ink.B(end.X-size*0.6, end.Y-size*0.72, size*0.6, size*0.7)
	f.Text(strconv.FormatFloat(math.Floor(float64(share)*1000+1e-3)/10, 'f', 1, 64), end.By(-size*0.7, 0), f.font(size).Right())
	f.Line(size/11, pen, sign.At(0.1, 1), sign.At(0.9, 0))
	f.Disc(sign.At(0.15, 0.2), size/9, pen)
	f.Disc(sign.At(0.85, 0.8), size/9, pen)
}

func (f *frame) rankColor() units.Color {
	switch f.m.Gig.Rank() {
	case "S":
		return f.gradeColor(rhythm.Perfect)
	case "A":
		return f.theme.Good
	case "B":
		return f.theme.Ally
	}
	return f.theme.Danger
}

// comboLap is how many notes fill the combo's ring.
const comboLap = 25

// heat returns the colour of a combo, which changes with each lap.
func (f *frame) heat(combo int) units.Color {
	return [...]units.Color{f.theme.Accent, f.theme.Ally, f.theme.Good, f.theme.Warning}[min(combo/comboLap, 3)]
}

func comboDial(f *frame) {
	streak, mid := f.m.Gig.Streak, f.box.Mid()
	color, kick := f.heat(streak.Now), f.flash(streak.Changed, 0.25)
	lit := streak.Now % comboLap
	if streak.Now < streak.Was { // the ring breaks up
		broken := f.flash(streak.Changed, 0.7)
		color, mid.X = color.Mix(f.theme.Danger, geom.Clamp(3*broken)), mid.X+f.shaking(7*broken*geom.Sin(50*f.age(streak.Changed)))
		f.Loop(ink.Circle(mid, 98-14*broken), 3, ink.Flat(f.theme.Danger.Fade(broken)))
	} else if lit == 0 && streak.Now > 0 {
		lap := f.flash(streak.Changed, 0.8)
		f.Loop(ink.Circle(mid, 100-20*lap), 4, ink.Flat(color.Fade(lap)).Glow(6))
	}
	f.Disc(mid, 90, ink.Flat(f.theme.Panel.Fade(0.84)))
	for i := range comboLap {
		from, pen := fullTurn*(float32(i)+0.14)/comboLap, ink.Flat(white(0.14))
		if i < lit {
			pen = ink.Flat(color)
		} else if streak.Now >= comboLap {
			pen = ink.Flat(f.heat(streak.Now - comboLap).Fade(0.4))
		}
		if i == lit-1 {
			pen = ink.Flat(lighter(color, kick))
		}
		f.Line(10, pen, mid.Add(ink.Dial(from, 79)), mid.Add(ink.Dial(from+fullTurn*0.72/comboLap, 79)))
	}
	size := float32(64)
	if streak.Now > 999 {
		size = 40
	} else if streak.Now > 99 {
		size = 54
	}
	f.Text(strconv.Itoa(streak.Now), mid.By(3, 12-f.shaking(8*kick)), f.font(size).In(f.theme.Text.Mix(color, kick)).Centred())
	f.Text("COMBO", mid.By(2, 44), f.small().In(lighter(color, 0.3)).Centred())
}

// timingMeter is a gauge whose top is on time. Each tap leaves a tick on it that fades.
func timingMeter(f *frame) {
	const sweep, radius, fades = 1.25, 79, 3 // radians to either side, and seconds
	g, mid := &f.m.Gig, f.box.Mid()
	perfect, good := float32(45*units.Millisecond), float32(110*units.Millisecond)
	if g.Chart != nil {
		perfect, good = float32(g.Chart.Perfect), float32(g.Chart.Good)
	}
	angle := func(off float32) float32 { return sweep * min(max(off/good, -1.15), 1.15) }
	f.Disc(mid, 90, ink.Flat(f.theme.Panel.Fade(0.84)))
	f.Line(8, ink.Flat(white(0.14)), ink.Arc(mid, radius, sweep+0.06, fullTurn-sweep-0.06)...)
	f.Line(8, ink.Flat(f.gradeColor(rhythm.Good).Fade(0.7)), ink.Arc(mid, radius, -sweep, sweep)...)
	f.Line(8, ink.Flat(f.gradeColor(rhythm.Perfect)), ink.Arc(mid, radius, angle(-perfect), angle(perfect))...)
	if g.Chart != nil {
		for _, j := range g.Judgements[g.Chart.NotesBefore(f.songTime()-(fades+1)*units.Second):g.Chart.NotesBefore(f.songTime()+2*units.Second)] {
			if left := 1 - f.ago(j.At)/fades; j.Tapped && left > 0 {
				a := angle(float32(j.Error))
				f.Line(3, ink.Flat(white(left)), mid.Add(ink.Dial(a, radius-15)), mid.Add(ink.Dial(a, radius+9+10*dying(f.ago(j.At), 0.5))))
			}
		}
	}
	for i, row := range [...]struct {
		grade rhythm.Grade
		count int
	}{{rhythm.Perfect, g.Perfects}, {rhythm.Good, g.Goods}, {rhythm.Miss, g.Misses}} {
		at := mid.By(2, -22+33*float32(i))
		f.gradeSign(row.grade, at.By(-28, -9), 10)
		f.Text(strconv.Itoa(row.count), at.By(-8, 0), f.font(24))
	}
}

// gradeSign draws a star, a diamond or a cross, so that grades differ by more than their colours.
func (f *frame) gradeSign(g rhythm.Grade, at ink.Pt, radius float32) {
	switch pen := ink.Flat(f.gradeColor(g)); g {
	case rhythm.Perfect:
		f.Fill(sparkle(at, radius*1.2), pen)
	case rhythm.Good:
		f.Fill(ink.Diamond(at, radius*0.8), pen)
	default:
		r := radius * 0.7
		f.Line(radius*0.32, pen, at.By(-r, -r), at.By(r, r))
		f.Line(radius*0.32, pen, at.By(-r, r), at.By(r, -r))
	}
}

// sparkle returns the outline of a star of four points.
func sparkle(at ink.Pt, radius float32) []ink.Pt {
	w := radius * 0.3
	return []ink.Pt{at.By(0, -radius), at.By(w, -w), at.By(radius, 0), at.By(w, w), at.By(0, radius), at.By(-w, w), at.By(-radius, 0), at.By(-w, -w)}
}
