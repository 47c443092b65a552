package paint

import (
	"math"
	"strconv"

	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// A place on the highway is across, in lanes from its middle, and depth: 0 at the receptors and 1 where notes appear.
const (
	roadMiddle, roadLine, roadHorizon = 400, 486, -280 // x; y at depth 0; y at an endless depth
	laneWidth, recession, roadFoot    = 158, 1.6, -0.076
	gemRadius, gemSquash              = 56, 0.42
)

// nearness returns the scale of things at a depth.
func nearness(depth float32) float32 { return 1 / (1 + recession*depth) }

func road(across, depth float32) ink.Pt {
	s := nearness(depth)
	return ink.P(roadMiddle+across*laneWidth*s, roadHorizon+(roadLine-roadHorizon)*s)
}

func stretch(left, right, near, far float32) []ink.Pt {
	return []ink.Pt{road(left, far), road(right, far), road(right, near), road(left, near)}
}

// along returns a pen that runs from one colour at a depth to another at another.
func along(near float32, atNear units.Color, far float32, atFar units.Color) ink.Pen {
	return ink.Ramp(road(0, near), atNear, road(0, far), atFar)
}

// oval returns a circle as it lies on the highway.
func oval(at ink.Pt, radius float32) []ink.Pt {
	outline := ink.Circle(ink.Pt{}, radius*0.4) // fewer points than a circle of the full radius
	for i, p := range outline {
		outline[i] = at.By(p.X*2.5, p.Y*2.5*gemSquash)
	}
	return outline
}

func across(lane int) float32 { return float32(lane) - (rhythm.Lanes+1)/2.0 }

func (f *frame) laneColor(lane int) units.Color {
	return [...]units.Color{f.theme.Good, f.theme.Accent, f.theme.Warning, f.theme.Ally}[lane-1]
}

// depthOf returns where a time in the song is.
func (f *frame) depthOf(t units.Time) float32 {
	return float32(t-f.songTime()) / float32(f.m.Gig.Chart.Approach)
}

// haze is how much of a thing shows at a depth.
func haze(depth float32) float32 {
	return geom.Smooth(1, 0.86, depth) * geom.Smooth(roadFoot+0.004, roadFoot+0.026, depth)
}

func highway(f *frame) {
	g := &f.m.Gig
	f.roadbed()
	if g.Chart != nil {
		f.beatLines()
		f.countIn()
	}
	for lane := 1; lane <= rhythm.Lanes; lane++ {
		f.receptor(lane)
	}
	f.judgement() // like the count-in, beneath the notes, so that it hides none
	f.Flush()
	if c := g.Chart; c != nil {
		const lingers = 2 * units.Second // a note's widest window, and then its burst
		first, end := c.NotesBefore(f.songTime()-lingers), c.NotesBefore(f.songTime()+c.Approach)
		for i := end - 1; i >= first; i-- {
			f.note(i)
		}
		for i := first; i < end; i++ {
			f.burst(i)
		}
	}
}

func (f *frame) roadbed() {
	const edge, fades, overlap = rhythm.Lanes / 2.0, 0.74, 0.001
	g, dark := &f.m.Gig, f.theme.Panel
	heat := f.heat(g.Streak.Now)
	if g.Last.Grade == rhythm.Miss {
		heat = heat.Mix(f.theme.Danger, dying(f.ago(g.Last.At), 0.9))
	}
	floor := dark.Mix(heat, 0.13).Fade(0.9)
	for _, part := range [...]struct {
		near, far     float32
		atNear, atFar float32 // opacity
		from, to      units.Color
	}{{roadFoot, -0.05, 0, 1, floor, floor}, {-0.05, fades, 1, 0.9, floor, dark.Fade(0.9)}, {fades, 1, 0.9, 0, dark.Fade(0.9), dark}} {
		pen := func(from, to units.Color) ink.Pen {
			return along(part.near, from.Fade(part.atNear), part.far, to.Fade(part.atFar))
		}
		f.Fill(stretch(-edge-0.06, edge+0.06, part.near, part.far), pen(part.from, part.to))
		for line := float32(1 - edge); line < edge; line++ {
			f.Line(1.5, pen(white(0.2), white(0.2)), road(line, part.near), road(line, part.far))
		}
		for _, side := range [...]float32{-1, 1} {
			f.Fill(stretch(side*(edge+0.02), side*(edge+0.08), part.near, part.far+overlap), pen(lighter(heat, 0.35), lighter(heat, 0.35)))
		}
	}
	for _, x := range [...]float32{-edge - 0.05, edge + 0.05} {
		f.Line(4, along(0, heat.Fade(0.3+0.35*f.throb()), 0.8, heat.Fade(0)).Glow(18), road(x, -0.04), road(x, 0.8))
	}
	f.Fill(stretch(-edge, edge, -0.002, 0.002), ink.Flat(white(0.45+0.4*f.throb())))
}

func (f *frame) beatLines() {
	c := f.m.Gig.Chart
	for beat := math.Ceil(c.BeatAt(f.songTime())); f.depthOf(c.TimeOf(beat)) < 1; beat++ {
		depth, strength, width := f.depthOf(c.TimeOf(beat)), float32(0.14), float32(2.5)
		if int(beat)%c.Beats == 0 {
			strength, width = 0.36, 5
		}
		f.Line(width*nearness(depth), ink.Flat(white(strength*haze(depth))), road(-rhythm.Lanes/2, depth), road(rhythm.Lanes/2, depth))
	}
}

func (f *frame) receptor(lane int) {
	x, color, control := across(lane), f.laneColor(lane), controls.LaneName(lane)
	var down float32
	if f.m.Gig.Chart != nil {
		down = dying(f.ago(f.m.Gig.Pressed[lane-1]), 0.45)
	}
	if f.view.Holds != nil && f.view.Holds(control) {
		down = max(down, 0.75)
	}
	f.Fill(stretch(x-0.48, x+0.48, 0, 0.4), along(0, color.Fade(0.42*down), 0.4, color.Fade(0)).Glow(0))
	at := road(x, 0)
	f.Fill(oval(at.By(0, 6), gemRadius+9), ink.Flat(darker(color, 0.72)))
	at.Y += 4 * down
	f.Fill(oval(at, gemRadius+7), ink.Flat(darker(color, 0.9-0.7*down)))
	f.Loop(oval(at, gemRadius+7), 4.5, ink.Flat(lighter(color, 0.7*down+0.2*f.throb())))
	f.Loop(oval(at, gemRadius*0.55), 2, ink.Flat(color.Fade(0.5+down)))
	if f.view.Key != nil {
		f.Text(f.view.Key(control), ink.P(road(x, -0.045).X, roadLine+68), f.font(24).In(lighter(color, 0.5)).Centred().Fit(laneWidth-8))
	}
}

// note draws a gem until it is hit. One that is missed goes grey, and slides on.
func (f *frame) note(i int) {
	g := &f.m.Gig
	n, grade := &g.Chart.Notes[i], g.Judgements[i].Grade
	depth, color := f.depthOf(n.At), f.laneColor(n.Lane)
	if depth < roadFoot || grade == rhythm.Perfect || grade == rhythm.Good {
		return
	}
	if grade == rhythm.Miss {
		color = darker(f.theme.Muted, 0.3)
	}
	f.Within(ink.Pt{}, 1, haze(depth), func() {
		s, at := nearness(depth), road(across(n.Lane), depth)
		if i > 0 && g.Chart.Notes[i-1].At == n.At && g.Judgements[i-1].Grade == "" { // a chord is joined by a bar
			f.Line(10*s, ink.Flat(white(0.7)), road(across(g.Chart.Notes[i-1].Lane), depth).By(0, -4*s), at.By(0, -4*s))
		}
		r, top := gemRadius*s, at.By(0, -13*s)
		f.Fill(oval(at, r*0.9), ink.Flat(color.Fade(0.42)).Glow(16*s))
		f.Fill(oval(at, r), ink.Flat(darker(color, 0.5)))
		f.Rect(ink.B(at.X-r+1, top.Y, 2*r-2, at.Y-top.Y), ink.Flat(darker(color, 0.5)))
		f.Fill(oval(top, r), ink.Ramp(top.By(0, -r*gemSquash), lighter(color, 0.45), top.By(0, r*gemSquash), color))
		f.Fill(oval(top, r*0.62), ink.Flat(darker(color, 0.45)))
		f.Fill(oval(top.By(0, -3*s), r*0.5), ink.Flat(lighter(color, 0.88)))
	})
}

// burst draws what a judgement leaves on its receptor.
func (f *frame) burst(i int) {
	const lasts = 0.42
	j, lane := f.m.Gig.Judgements[i], f.m.Gig.Chart.Notes[i].Lane
	age := f.ago(j.At) / lasts
	if j.Grade == "" || age >= 1 {
		return
	}
	at, color, out := road(across(lane), 0), f.laneColor(lane), 1-cubed(1-age)
	if j.Grade == rhythm.Miss {
		f.Within(at, 1, 2-2*age, func() { f.gradeSign(rhythm.Miss, ink.P(f.shaking(6*(1-age)*geom.Sin(age*30)), -4), 30) })
		return
	}
	power := float32(1)
	if j.Grade == rhythm.Good {
		power = 0.55
	}
	left, height := 1-age, 210*power*(0.5+out/2)
	flame := []ink.Pt{at.By(-50*left, 0), at.By(-10*left, -height), at.By(10*left, -height), at.By(50*left, 0), at.By(30*left, 15*left), at.By(-30*left, 15*left)}
	f.Fill(flame, ink.Ramp(at, lighter(color, 0.4).Fade(0.8*left), at.By(0, -height), color.Fade(0)).Glow(10))
	f.Loop(oval(at, gemRadius+10+62*out*power), 1+6*left, ink.Flat(lighter(color, 0.5).Fade(left)).Glow(4))
	f.Fill(oval(at, gemRadius*(0.5+0.5*left)), ink.Flat(white(cubed(left)*power)).Glow(22))
	for n := range int(10 * power) {
		luck := seed.Seed(i).With(n)
		way := ink.Dial(luck.With(0).Between(-1.15, 1.15), luck.With(1).Between(70, 175)*out*power)
		f.Fill(sparkle(at.By(way.X*0.85, way.Y+36*age*age), luck.With(2).Between(7, 15)*left), ink.Flat(lighter(color, 0.65)))
	}
}

// judgement pops up the latest grade, with how far off the tap was unless it was perfect.
func (f *frame) judgement() {
	j := f.m.Gig.Last
	age, color := f.ago(j.At), f.gradeColor(j.Grade)
	if j.Grade == "" || j.Grade == trace.None {
		return
	}
	at, pop := ink.P(roadMiddle, 300), dying(age, 0.2)
	if at.Y -= 16 * (1 - pop); j.Grade == rhythm.Miss {
		at.Y += 26 * (1 - pop)
	}
	f.Within(at, 1, geom.Smooth(0.7, 0.5, age), func() {
		word := caps(string(j.Grade))
		face := f.font(46).In(lighter(color, 0.2+0.6*pop)).Spaced(4).Centred()
		reach := f.Measure(word, face)/2 + 28 + 18*(1-pop)
		f.Text(word, ink.P(4, 0), face)
		f.gradeSign(j.Grade, ink.P(-reach, -17), 10+8*pop)
		f.gradeSign(j.Grade, ink.P(reach, -17), 10+8*pop)
		if j.Tapped && j.Grade != rhythm.Perfect {
			f.Text(offBy(j.Error), ink.P(0, 36), f.font(24).Spaced(2).Centred())
		}
	})
}

func offBy(off units.Time) string {
	switch ms := rhythm.Milliseconds(off); {
	case ms < 0:
		return strconv.Itoa(-ms) + " ms EARLY"
	case ms > 0:
		return strconv.Itoa(ms) + " ms LATE"
	}
	return "ON TIME"
}

// countIn counts the three beats before the beat that leads to the first note.
func (f *frame) countIn() {
	c := f.m.Gig.Chart
	left := math.Floor(c.BeatAt(c.Notes[0].At)+0.01) - c.BeatAt(f.songTime())
	if left <= 0 || f.m.Gig.Last.Grade != "" {
		return
	}
	at, beat := ink.P(roadMiddle, 220), int(math.Ceil(left))
	if beat > 4 {
		f.Text("GET READY", at.By(4, 18), f.font(46).Spaced(6).Centred().In(f.theme.Text.Fade(0.7+0.3*f.throb())))
		return
	}
	word, share := [...]string{"GO", "1", "2", "3"}[beat-1], float32(left)-float32(beat-1)
	f.Within(at, 1, geom.Clamp(5*share), func() {
		f.Disc(ink.Pt{}, 74, ink.Flat(f.theme.Panel.Fade(0.7)))
		f.Line(7, ink.Flat(f.theme.Accent), ink.Arc(ink.Pt{}, 74, 0, fullTurn*share)...)
		f.Loop(ink.Circle(ink.Pt{}, 124-44*cubed(share)), 3, ink.Flat(f.theme.Accent.Fade(cubed(share))))
		f.Text(word, ink.P(4, 29), f.font(76).Centred())
	})
}
