package paint

import (
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/units"
)

func ghostWidgets() widgets {
	of := func(draw func(*raceCard)) func(*frame) {
		return func(f *frame) {
			if f.m.Race.State.Now != "" {
				draw(&raceCard{general{frame: f, generalManner: generalMannerOf(f.theme.Frame)}, &f.m.Race})
			}
		}
	}
	return widgets{"race_clock": of((*raceCard).clock), "race_result": of((*raceCard).result), "ghost_tag": of((*raceCard).nameTag)}
}

// raceCard draws a race in the manner of the general widgets.
type raceCard struct {
	general
	*hud.Race
}

// ghostInk is the ghost's own colour, on a dark ground.
var ghostInk = units.Color{R: 0.55, G: 0.92, B: 1, A: 1}

func (c *raceCard) ghostColor() units.Color {
	if c.inked {
		return darker(ghostInk, 0.66)
	}
	return ghostInk
}

// gapColor is for a margin: good if it is ahead.
func (c *raceCard) gapColor(margin units.Tick) units.Color {
	color := c.theme.Good
	switch {
	case margin == 0:
		return c.theme.Text
	case margin > 0:
		color = c.theme.Danger
	}
	if c.inked {
		return darker(color, 0.3)
	}
	return lighter(color, 0.3)
}

// backing is the theme's plate, made solid enough for small figures.
func (c *raceCard) backing(b ink.Box) {
	if c.theme.Frame == "glass" || c.theme.Frame == "fade" {
		c.Rect(b, ink.Flat(c.theme.Panel.Fade(0.62)))
	}
	if c.plate != nil {
		c.plate(c.frame, b)
	}
}

// steady writes figures with each digit in a cell of one width, so that a running clock stands still. It returns its width.
func (c *raceCard) steady(text string, at ink.Pt, t ink.Type, align float32) (width float32) {
	digit := c.Measure("00", t) - c.Measure("0", t)
	cell := func(r rune) float32 {
		if r >= '0' && r <= '9' {
			return digit
		}
		return max(c.Measure("0"+string(r)+"0", t)-c.Measure("00", t), 0.3*t.Size)
	}
	for _, r := range text {
		width += cell(r)
	}
	at.X -= width * align
	for _, r := range text {
		c.Text(string(r), at.By(cell(r)/2, 0), t.Centred())
		at.X += cell(r)
	}
	return width
}

func (c *raceCard) clock() {
	const head, pitch, mostRows = 104, 31, 4
	rows := min(len(c.Splits), mostRows)
	if c.compact || rows == 1 {
		rows = 0
	}
	card := ink.B(1, 1, c.box.W-2, head+pitch*float32(rows)+44)
	c.backing(card)
	room, t := card.Pad(max(c.margin, 20), 0), c.theme

	color, size := t.Text, float32(44)
	if c.State.Now == race.Waiting {
		color = t.Text.Mix(t.Muted, 0.5)
	}
	if c.Clock >= 10*60*units.TicksPerSecond || t.Frame == "pixel" {
		size = 36
	}
	c.steady(race.Clock(c.Clock), ink.P(room.X, 60), c.words(size).In(color), 0)
	c.gap(room.At(1, 0))
	c.course(ink.B(room.X+8, 84, room.W-16, 4))

	first := min(max(c.Next.Now-rows+2, 0), len(c.Splits)-rows)
	for i := range rows {
		c.split(first+i, ink.B(room.X, head+pitch*float32(i), room.W, pitch))
	}
	foot := ink.P(room.X, card.H-17)
	if c.Best == 0 {
		c.Text("SET A TIME", foot, c.captionType(20).Fit(room.W))
		return
	}
	c.Icon("ghost", foot.By(9, -8), 21, ink.Flat(c.ghostColor()))
	width := c.steady(race.Clock(c.Best), foot.By(room.W, 0), c.words(22).In(c.ghostColor()), 1)
	label := c.words(20).In(c.ghostColor())
	if words := "VERIFIED BEST"; c.Measure(words, label) <= room.W-width-40 {
		c.Text(words, foot.By(28, 0), label)
	} else {
		c.Icon("check", foot.By(46+c.Text("BEST", foot.By(28, 0), label), -8), 14, ink.Flat(c.ghostColor()))
	}
}

// gap writes how far ahead or behind the run is, from the card's top right corner. While it runs, tenths are enough.
func (c *raceCard) gap(corner ink.Pt) {
	const level = 3 // ticks, which round to 0.0 s
	if c.Best == 0 || c.State.Now == race.Waiting {
		c.Icon("stopwatch", corner.By(-18, 44), 36, ink.Flat(c.captionType(20).Color))
		return
	}
	gap, figures := c.Gap, race.Margin(c.Gap)
	if c.State.Now == race.Running {
		gap = gap / (2 * level) * (2 * level)
		figures = race.Margin(gap)
		figures = figures[:len(figures)-1]
	}
	word := "LEVEL"
	if gap < 0 {
		word = "AHEAD"
	} else if gap > 0 {
		word = "BEHIND"
	}
	if len(figures) > 6 {
		figures, _, _ = strings.Cut(figures, ".")
	}
	c.Text(word, corner.By(0, 34), c.words(20).In(c.gapColor(gap)).Right())
	c.steady(figures, corner.By(0, 62), c.words(28).In(c.gapColor(gap)), 1)
}

// course is the ghost's time as a line, with a notch at each split, and where both runners are on it.
func (c *raceCard) course(line ink.Box) {
	t := c.theme
	c.Rect(line, ink.Flat(t.Muted.Fade(0.45)))
	if c.Best == 0 {
		c.Rect(line.Part(float32(c.Next.Now)/float32(max(len(c.Splits), 1))), ink.Flat(t.Accent))
		return
	}
	along := func(ticks float32) float32 { return geom.Clamp(ticks / float32(c.Best)) }
	own := along(float32(c.Clock) - c.tween(c.Lag))
	c.Rect(line.Part(own), ink.Flat(t.Accent))
	for _, s := range c.Splits {
		if color := t.Muted; s.Raced {
			if s.Passed {
				color = t.Accent
			}
			c.Rect(ink.B(line.X+line.W*along(float32(s.Best))-1, line.Y-5, 2, line.H+10), ink.Flat(color))
		}
	}
	its := line.At(along(float32(c.Clock)), 0.5)
	c.Disc(its, 11, ink.Flat(t.Panel.Fade(0.85)))
	c.Icon("ghost", its, 19, ink.Flat(c.ghostColor()))
	c.Fill(ink.Diamond(line.At(own, 0.5), 10), ink.Flat(t.Panel))
	c.Fill(ink.Diamond(line.At(own, 0.5), 7.5), ink.Flat(t.Text))
}

// split is a row: the ghost's time until the run comes there, and then the margin.
func (c *raceCard) split(index int, row ink.Box) {
	s, t, line := &c.Splits[index], c.theme, row.At(0, 1).By(0, -9)
	words, figures := c.words(20).In(t.Text.Mix(t.Muted, 0.45)), "-"
	if index == c.Next.Now-1 {
		c.Rect(row.Pad(-6, 1), ink.Flat(c.gapColor(s.Own-s.Best).Fade(0.22*c.flash(c.Next.Changed, 1.2))))
	}
	value, bullet := words, line.By(9, -7)
	switch {
	case s.Passed && s.Raced:
		figures, value = race.Margin(s.Own-s.Best), value.In(c.gapColor(s.Own-s.Best))
	case s.Passed:
		figures, value = race.Clock(s.Own), value.In(t.Text)
	case s.Raced && index >= c.Next.Now:
		figures = race.Clock(s.Best)
	}
	switch {
	case s.Passed:
		c.Fill(ink.Diamond(bullet, 6), ink.Flat(t.Accent))
	case index == c.Next.Now:
		words = words.In(t.Text)
		c.Fill(ink.Dart(bullet, fullTurn/4, 9), ink.Flat(t.Text))
	default:
		c.Loop(ink.Diamond(bullet, 5), 1.5, ink.Flat(t.Muted))
	}
	width := c.steady(figures, line.By(row.W, 0), value, 1)
	c.Text(caps(s.Name), line.By(28, 0), words.Fit(row.W-width-40))
}
