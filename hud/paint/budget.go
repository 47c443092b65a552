package paint

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// The budget overlay is a column at the right of the title-safe area: the panel, and under it the cards.
const (
	budgetWidth  = 460
	budgetGap    = 8
	budgetColumn = budgetWidth + 2*budgetGap
	budgetHeight = 580 // of the panel
	budgetMargin = 20
)

// The overlay's colours. Nothing is told by them alone: what is full is also set in reverse, and each reason has a sign.
var (
	budgetCalm    = units.Color{R: 0.33, G: 0.8, B: 0.96, A: 1}
	budgetWorn    = units.Color{R: 0.76, G: 0.62, B: 1, A: 1}
	budgetRefused = units.Color{R: 1, G: 0.42, B: 0.38, A: 1}
	budgetOpen    = units.Color{R: 0.45, G: 0.92, B: 0.62, A: 1}
)

// meter draws one Reading.
type meter struct {
	*ink.Canvas
	*budget.Reading
}

// DrawBudget draws the effects' budgets over dst, and marks what they have refused. project is as in View.
func (p *Painter) DrawBudget(dst *ebiten.Image, r *budget.Reading, project func(geom.Vec) (x, y float32, ok bool)) {
	screen, m := p.begin(dst), meter{p.canvas, r}
	corner := screen.At((1-titleSafe)/2, (1-titleSafe)/2)
	safe := ink.B(corner.X, corner.Y, screen.W*titleSafe, screen.H*titleSafe)
	corner = m.Snap(safe.At(1, 0).By(-budgetWidth, 0))
	panel := ink.B(corner.X, corner.Y, budgetWidth, budgetHeight)

	m.pins(m.placePins(safe, panel, func(place geom.Vec) (at ink.Pt, ahead bool) {
		if project != nil {
			at.X, at.Y, ahead = project(place)
		}
		return at.Sub(m.Origin).Mul(1 / m.Scale), ahead
	}), panel)
	m.Flush()
	m.panel(panel)
	for i, n := range r.Notices {
		if n != nil {
			m.card(cardBox(panel, i), n)
		}
	}
	m.Flush()
}

// caption is the type of the overlay's small capitals.
func caption(brightness float32) ink.Type { return plain(18, brightness).Spaced(1.2) }

// pressure returns the colour of a limit of which a share is taken.
func pressure(share float32) units.Color {
	return budgetCalm.Mix(amber(), geom.Smooth(0.7, 0.8, share))
}

func ratio(n, of int) float32 { return float32(n) / float32(max(of, 1)) }

// fading is 1 at a time and dies away over some seconds.
func (m meter) fading(from units.Time, seconds float32) float32 {
	left := 1 - geom.Clamp(m.Age(from)/seconds)
	return left * left
}

func (m meter) plate(b ink.Box, pen ink.Pen) {
	m.Fill(b.Round(10), pen)
	m.Loop(b.Round(10), 1.5, ink.Flat(white(0.15)))
}

func (m meter) panel(b ink.Box) {
	m.plate(b, ink.Down(b, lighter(slate(1), 0.04), slate(1)))
	in := ink.B(b.X+budgetMargin, b.Y, b.W-2*budgetMargin, b.H)
	m.heading(in)
	m.particles(in.By(0, 82))
	row := ink.B(in.X, in.Y+200, in.W, 24)
	m.systems(row)
	for _, bucket := range m.Buckets {
		row.Y += 33
		m.bucket(row, bucket)
	}
	m.history(ink.B(in.X, in.Y+342, in.W, b.H-342))
}

// heading names the tier, over a wash of light that swells when it changes.
func (m meter) heading(b ink.Box) {
	var changed float32
	for i := 1; i < len(m.History); i++ {
		if m.History[i].Tier != m.History[i-1].Tier {
			changed = m.fading(m.History[i].Since, 0.9)
		}
	}
	band := ink.B(b.X-budgetMargin+2, b.Y+2, budgetWidth-4, 76)
	m.Fill(band.Round(9), ink.Across(band, budgetCalm.Fade(0.1+0.4*changed), budgetCalm.Fade(0)))
	m.Text("EFFECT BUDGET", ink.P(b.X, b.Y+29), caption(1).In(budgetCalm).Spaced(3))
	m.Text(m.Load.Tier, ink.P(b.X, b.Y+64), plain(31, 1).Fit(b.W-112))
	m.Text("SCALE", ink.P(b.X+b.W, b.Y+29), caption(0.62).Right())
	m.Text(fmt.Sprintf("×%.3g", m.Load.Scale), ink.P(b.X+b.W, b.Y+64), plain(31, 1).Right())
}

// alarm returns how lately a limit has refused something, from 0 to 1. Only a bucket is told by its name.
func (m meter) alarm(reason budget.Reason, bucket string) float32 {
	for _, n := range m.Notices {
		if n != nil && n.Reason == reason && (reason != budget.Bucket || n.Of == bucket) {
			return m.fading(n.Last, 1)
		}
	}
	return 0
}

// trough is what a bar lies in. It is outlined while its limit is refusing.
func (m meter) trough(b ink.Box, alarm float32) {
	m.Loop(b.Inset(-3).Round(3), 2, ink.Flat(budgetRefused.Fade(alarm)).Glow(5))
	m.Rect(b, ink.Flat(white(0.09)))
}

// hatch rules a box with slanting lines.
func (m meter) hatch(b ink.Box, color units.Color) {
	for x := -b.H + 4; x < b.W; x += 8 {
		from, to := max(-x, 0), min(b.W-x, b.H)
		m.Line(1.5, ink.Flat(color), ink.P(b.X+x+from, b.Y+b.H-from), ink.P(b.X+x+to, b.Y+b.H-to))
	}
}

// particles is the whole cap as one bar: what cues have reserved, the tenth kept for what is worn, and a needle for the living.
func (m meter) particles(b ink.Box) {
	l := &m.Load
	m.sign(budget.Particles, ink.P(b.X+9, b.Y+13), 9, white(0.8))
	m.Text("PARTICLES", ink.P(b.X+26, b.Y+20), caption(0.92))
	m.Text("cap "+grouped(l.Particles), ink.P(b.X+b.W, b.Y+20), plain(19, 0.75).Right())

	bar := ink.B(b.X, b.Y+31, b.W, 24)
	cues := bar.Part(0.9)
	worn := ink.B(cues.X+cues.W+4, bar.Y, bar.W-cues.W-4, bar.H)
	taken := ratio(l.Reserved, l.Room)
	color := pressure(taken)
	m.trough(cues, m.alarm(budget.Particles, ""))
	m.Rect(cues.Part(taken), ink.Down(bar, color.Fade(0.62), color.Fade(0.36)))
	if l.Reserved > 0 {
		m.Rect(ink.B(cues.At(taken, 0).X-2, bar.Y, 2, bar.H), ink.Flat(color))
	}
	m.Rect(worn.Part(ratio(l.Worn, l.Particles-l.Room)), ink.Flat(budgetWorn.Fade(0.7)))
	m.hatch(worn, budgetWorn.Fade(0.75))
	needle := ink.B(bar.X, bar.Y+9, bar.W, 6).Part(ratio(m.Alive, l.Particles))
	m.Rect(needle, ink.Flat(white(1)))

	key := func(x float32, name, value string) ink.Box {
		m.Text(name, ink.P(b.X+x+20, b.Y+78), plain(18, 0.66))
		m.Text(value, ink.P(b.X+x, b.Y+102), plain(21, 1))
		return ink.B(b.X+x, b.Y+65, 14, 14)
	}
	swatch := key(0, "alive", grouped(m.Alive))
	m.Rect(ink.B(swatch.X, swatch.Y+4, swatch.W, 6), ink.Flat(white(1)))
	m.Rect(key(94, "reserved", grouped(l.Reserved)+" / "+grouped(l.Room)), ink.Flat(color.Fade(0.6)))
	m.hatch(key(272, "auras, weapons", grouped(l.Worn)+" / "+grouped(l.Particles-l.Room)), budgetWorn)
	m.Rect(ink.B(b.X, b.Y+111, b.W, 1), ink.Flat(white(0.1)))
}

// gauge draws a row's sign, name and figures, and returns its bar, which is empty.
func (m meter) gauge(row ink.Box, reason budget.Reason, name string, taken, limit int) (bar ink.Box) {
	base, words := row.Y+19, plain(19, 0.85)
	if reason == budget.Systems {
		name, words = caps(name), caption(0.92)
	}
	m.sign(reason, ink.P(row.X+9, row.Y+12), 9, white(0.8))
	m.Text(name, ink.P(row.X+26, base), words)
	figures, end := fmt.Sprintf("%d / %d", taken, limit), ink.P(row.X+row.W-2, base)
	if words = plain(19, 1).Right(); taken >= limit {
		width := m.Measure(figures, words) + 12
		m.Fill(ink.B(end.X+6-width, row.Y, width, row.H).Round(4), ink.Flat(amber()))
		words.Color = slate(1)
	}
	m.Text(figures, end, words)
	bar = ink.B(row.X+134, row.Y+3, 192, row.H-6)
	m.trough(bar, m.alarm(reason, name))
	return bar
}

// systems hatches whatever a change of tier has left over the cap.
func (m meter) systems(row ink.Box) {
	l := &m.Load
	bar := m.gauge(row, budget.Systems, "systems", l.Running, l.Systems)
	color, within := pressure(ratio(l.Running, l.Systems)), bar.Part(ratio(min(l.Running, l.Systems), max(l.Running, l.Systems)))
	m.Rect(within, ink.Down(bar, color, color.Fade(0.7)))
	if l.Running > l.Systems {
		m.hatch(ink.B(within.X+within.W, bar.Y, bar.W-within.W, bar.H), budgetRefused)
		m.Rect(ink.B(within.X+within.W-1, bar.Y-3, 2, bar.H+6), ink.Flat(white(1)))
	}
}

// bucket gives each effect a slot, which drains as its life runs out.
func (m meter) bucket(row ink.Box, b budget.Slots) {
	bar := m.gauge(row, budget.Bucket, b.Name, len(b.Left), b.Limit)
	taken := ratio(len(b.Left), b.Limit)
	color := pressure(taken)
	m.Rect(bar.Part(taken), ink.Flat(color.Fade(0.38)))
	m.columns(bar, func(from, _ float32) float32 {
		if slot := int(from * float32(b.Limit)); slot < len(b.Left) {
			return b.Left[slot]
		}
		return 0
	}, func(column ink.Box) { m.Rect(column, ink.Flat(color)) })
	const slotsToANotch = 8
	for slot := slotsToANotch; slot < b.Limit; slot += slotsToANotch {
		m.Rect(ink.B(bar.At(ratio(slot, b.Limit), 0).X, bar.Y, 1, bar.H), ink.Flat(slate(0.75)))
	}
}

// columns stands a column of whole pixels on the floor of a box for each run of equal heights. height is given the shares
// of the width at which a pixel begins and ends, from left to right, and returns a share of the box's height.
func (m meter) columns(b ink.Box, height func(from, to float32) float32, draw func(ink.Box)) {
	corner, pixel := m.Snap(b.At(0, 1)), 1/m.Scale
	across, up := int(b.W*m.Scale+0.5), b.H*m.Scale
	start, tall := 0, float32(0)
	for x := 0; x <= across; x++ {
		next := float32(-1)
		if x < across {
			next = min(-geom.Floor(-geom.Clamp(height(ratio(x, across), ratio(x+1, across)))*up), geom.Floor(up+0.5))
		}
		if next != tall {
			if tall > 0 {
				draw(ink.B(corner.X+float32(start)*pixel, corner.Y-tall*pixel, float32(x-start)*pixel, tall*pixel))
			}
			start, tall = x, next
		}
	}
}
