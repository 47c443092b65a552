package paint

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	cardHeight     = 122
	cardsToAColumn = budget.MaxNotices / 2

	settles = 0.25 // seconds without a refusal before a card says that there is room, lest it flicker
)

// cardBox returns the place of a notice's card: under the panel, and then in a second column to the left of those.
func cardBox(panel ink.Box, index int) ink.Box {
	column, row := float32(index/cardsToAColumn), float32(index%cardsToAColumn)
	return ink.B(panel.X-column*(panel.W+budgetGap), panel.Y+panel.H+budgetGap+row*(cardHeight+budgetGap), panel.W, cardHeight)
}

// lingering returns the opacity of what marks a refusal at a time. It is whole from the first, for a show paused there.
func (m meter) lingering(refused units.Time) float32 {
	stay := float32(budget.Stay.Seconds())
	return geom.Smooth(stay, stay-0.4, m.Age(refused))
}

// wording returns a reason in a word or two, a headline for a notice, and its figures.
func wording(n *budget.Notice) (brief, headline, figures string) {
	figures = fmt.Sprintf("%d / %d", n.Taken, n.Limit)
	switch n.Reason {
	case budget.Unknown:
		return "UNKNOWN", "Unknown cue", ""
	case budget.Cooldown:
		return "COOLDOWN", "Still cooling down", ""
	case budget.MaxActive:
		return "MAX ACTIVE", "At its own max_active", figures
	case budget.Bucket:
		return caps(n.Of) + " FULL", "The " + n.Of + " bucket is full", figures
	case budget.Systems:
		return "SYSTEMS", "The tier is out of systems", figures
	default:
		return "PARTICLES", "The tier is out of particles", "needs " + grouped(n.Needs) + " · " + grouped(max(n.Limit-n.Taken, 0)) + " free"
	}
}

// card says what one limit has refused, who holds it, and when it will have room.
func (m meter) card(b ink.Box, n *budget.Notice) {
	_, headline, figures := wording(n)
	color, struck := budgetRefused, m.fading(n.Last, 0.5)
	open := n.Open && m.Age(n.Last) >= settles
	if open {
		color = budgetOpen
	}
	arriving := m.fading(n.First, 0.3)
	m.Within(ink.P(18*arriving*arriving, 0), 1, m.lingering(n.Last), func() {
		m.plate(b, ink.Across(b, slate(1).Mix(color, 0.14+0.14*struck), lighter(slate(1), 0.02)))
		left, right := b.X+72, b.X+b.W-budgetMargin
		m.dial(ink.P(b.X+37, b.Y+38), n, color)
		m.Text("×"+figure(n.Count), ink.P(b.X+37, b.Y+92), plain(21, 1).Centred())

		m.Text(headline, ink.P(left, b.Y+29), plain(23, 1).Fit(right-left))
		wait, words := m.outlook(n, open), plain(18, 0.9)
		m.Text("refused "+n.Named(1), ink.P(left, b.Y+53), words.In(lighter(budgetRefused, 0.5)).Fit(right-left))
		if bar := ink.B(left, b.Y+62, right-left, 6); n.Reason == budget.Cooldown {
			m.shares(bar, n.Cues, n.Count, budgetRefused)
		} else {
			m.shares(bar, n.Holders, max(n.Taken, n.Limit), amber())
		}
		held := "held by " + n.Held(2)
		if m.Measure("was "+held, words) > right-left && len(n.Holders) > 2 {
			held = "held by " + n.Held(1)
		}
		switch {
		case n.Reason == budget.Unknown:
			held = "no pack defines it"
		case n.Reason == budget.Cooldown:
			held = "asked for too soon after a spawn"
		case len(n.Holders) == 0:
			held = "too heavy for this tier"
		case open:
			held = "was " + held
		}
		m.Text(held, ink.P(left, b.Y+88), words.Fit(right-left))
		width := m.Text(wait, ink.P(right, b.Y+111), words.In(lighter(color, 0.35)).Right())
		if !open {
			m.Text(figures, ink.P(left, b.Y+111), plain(18, 0.62).Fit(right-left-width-10))
		}
	})
}

func (m meter) outlook(n *budget.Notice, open bool) string {
	switch wait := -m.Age(n.Frees); {
	case open:
		return "there is room again"
	case n.Frees == units.Never:
		return "never fits"
	case wait < 100:
		return fmt.Sprintf("room in %.1f s", max(wait, 0.1))
	default:
		return "room in " + clockOf(units.FromSeconds(float64(wait)))
	}
}

// dial is the sign of a notice's reason, in a ring that closes as the wait runs out.
func (m meter) dial(at ink.Pt, n *budget.Notice, color units.Color) {
	const radius = 23
	m.Disc(at, radius, ink.Flat(slate(0.9)))
	m.Loop(ink.Circle(at, radius), 3, ink.Flat(white(0.16)))
	waited := float32(1)
	if !n.Open {
		waited = geom.Clamp(m.Age(n.First) / float32(max(n.Frees-n.First, 1).Seconds()))
	}
	m.Line(3.5, ink.Flat(color), ink.Arc(at, radius, 0, max(waited, 0.02)*fullTurn)...)
	m.sign(n.Reason, at, 12, white(1))
}

// shares divides a bar among cues, brightest for the greatest.
func (m meter) shares(bar ink.Box, cues []budget.Holder, whole int, color units.Color) {
	m.Rect(bar, ink.Flat(white(0.1)))
	x := bar.X
	for i, h := range cues {
		width := bar.W * ratio(h.Share, whole)
		m.Rect(ink.B(x, bar.Y, max(width-2, 0), bar.H), ink.Flat(color.Fade(max(1-0.3*float32(i), 0.3))))
		x += width
	}
}

// sign draws the symbol of a reason, within a radius.
func (m meter) sign(reason budget.Reason, at ink.Pt, radius float32, color units.Color) {
	pen := ink.Flat(color)
	m.Within(at, radius/10, 1, func() {
		switch reason {
		case budget.Unknown: // a question mark
			m.Line(2.6, pen, append(ink.Arc(ink.P(0, -4), 5, -1.4, 2.5), ink.P(0, 2), ink.P(0, 4.5))...)
			m.Disc(ink.P(0, 8.5), 1.7, pen)
		case budget.Cooldown: // an hourglass
			m.Loop([]ink.Pt{{X: -6.5, Y: -8.5}, {X: 6.5, Y: -8.5}, {}}, 1.8, pen)
			m.Fill([]ink.Pt{{X: -8, Y: 9.5}, {X: 8, Y: 9.5}, {Y: -1}}, pen)
		case budget.MaxActive: // an arrow at its ceiling
			m.Line(2.8, pen, ink.P(-9, -8), ink.P(9, -8))
			m.Fill([]ink.Pt{{Y: -5}, {X: 8, Y: 3}, {X: 2.5, Y: 3}, {X: 2.5, Y: 10}, {X: -2.5, Y: 10}, {X: -2.5, Y: 3}, {X: -8, Y: 3}}, pen)
		case budget.Bucket:
			m.Line(1.8, pen, ink.Arc(ink.P(0, -2.5), 6.5, -fullTurn/4, fullTurn/4)...)
			m.Fill([]ink.Pt{{X: -9, Y: -2.5}, {X: 9, Y: -2.5}, {X: 6, Y: 10}, {X: -6, Y: 10}}, pen)
		case budget.Systems: // four tiles
			for i := range 4 {
				m.Fill(ink.B(-9+10.5*float32(i%2), -9+10.5*float32(i/2), 7.5, 7.5).Cut(0), pen)
			}
		case budget.Particles: // a burst
			m.Disc(ink.Pt{}, 3.2, pen)
			for i := range 6 {
				m.Disc(ink.Dial(fullTurn*float32(i)/6, 8), 2.1, pen)
			}
		}
	})
}
