package paint

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/race"
)

// result opens from its middle once the run has ended, and stays some seconds.
func (c *raceCard) result() {
	const stays = 6
	heading, icon, color, margin := "FINISHED", "stopwatch", c.captionType(20).Color, c.Clock-c.Best
	switch c.State.Now {
	case race.Waiting, race.Running:
		return
	case race.Won:
		heading, color = "NEW BEST", c.gapColor(-1)
	case race.Tied:
		heading, icon, color = "DEAD HEAT", "ghost", c.ghostColor()
	case race.Lost:
		heading, icon, color = "THE GHOST WINS", "ghost", c.ghostColor()
	case race.Finished:
	}
	age := c.age(c.State.Changed)
	open := eased(age / 0.35)
	c.Within(ink.Pt{}, 1, open*geom.Smooth(stays, stays-0.5, age), func() {
		card := c.box.Inset(1).Centre(geom.Mix(120, c.box.W-2, open), c.box.H-2)
		c.backing(card)
		c.Within(ink.Pt{}, 1, geom.Smooth(0.2, 0.45, age), func() {
			title := c.words(36).In(color).Spaced(3).Fit(c.box.W - 150)
			left := (c.box.W - c.Measure(heading, title) + 48) / 2
			c.Icon(icon, ink.P(left-32, 41), 34, ink.Flat(color))
			c.Text(heading, ink.P(left, 54), title)
			rule := (c.box.W - 160) * eased((age-0.25)/0.6)
			c.Rect(ink.B((c.box.W-rule)/2, 68, rule, 2), ink.Flat(color.Fade(0.7)))
			c.steady(race.Clock(c.Clock), ink.P(c.box.W/2, 130), c.words(60), 0.5)
			note := "THE TIME TO BEAT"
			if c.State.Now != race.Finished {
				note = race.Margin(margin) + " ON " + race.Clock(c.Best)
				color = c.gapColor(margin)
			}
			c.Text(note, ink.P(c.box.W/2, 166), c.words(24).In(color).Centred().Fit(c.box.W-90))
		})
	})
}

// nameTag hangs over the ghost. While that is out of the picture it waits at the edge, and points the way.
func (c *raceCard) nameTag() {
	if c.Presence == 0 {
		return
	}
	place := c.between(c.Head, c.view.Next.Race.Head)
	words := ink.Type{Font: c.theme.Font, Size: c.words(22).Size, Color: lighter(ghostInk, 0.5)}
	name := caps(prose.Shorten(prose.Clean(c.Ghost), 18))
	words.Font = c.FontFor(name, words.Font)
	width := c.Measure(name, words) + 52
	field := c.box.Pad(min(max(width/2+24, 0.27*c.box.W), c.box.W/2-1), min(0.2*c.box.H, c.box.H/2-1))
	at, ahead := c.project(place.Raised(0.12))
	at.Y -= 28
	toward := at.Sub(field.Mid())
	if !ahead {
		toward = ink.Dial(c.bearing(place), 1e5)
	}
	astray := float32(1)
	if inside := c.box.Pad(width/2, 20); ahead {
		astray = geom.Smooth(24, 0, inside.Depth(at))
	}
	apart := geom.Smooth(0.3, 1, place.Sub(c.heroPos()).Ground()) // over the player, it would be taken for the player's
	c.Within(at, 1, c.Presence*apart*(1-astray), func() {
		b := ink.B(-width/2, -17, width, 34)
		c.Fill(b.Cut(8), ink.Flat(darker(ghostInk, 0.9).Fade(0.9)))
		c.Loop(b.Cut(8), 1.5, ink.Flat(ghostInk.Fade(0.8)))
		c.Icon("ghost", ink.P(b.X+21, 0), 20, ink.Flat(ghostInk))
		c.Text(name, ink.P(b.X+39, c.CapHeight(words)/2), words)
		c.Fill([]ink.Pt{{X: -7, Y: 18}, {X: 7, Y: 18}, {Y: 27}}, ink.Flat(ghostInk))
	})
	beyond := max(geom.Abs(toward.X)/field.W*2, geom.Abs(toward.Y)/field.H*2, 1)
	c.Within(field.Mid().Add(toward.Mul(1/beyond)), 1, c.Presence*apart*astray, func() {
		angle := toward.Angle()
		c.Disc(ink.Pt{}, 19, ink.Flat(darker(ghostInk, 0.9).Fade(0.85)))
		c.Icon("ghost", ink.Pt{}, 22, ink.Flat(ghostInk))
		c.Fill([]ink.Pt{ink.Dial(angle-0.4, 23), ink.Dial(angle, 35), ink.Dial(angle+0.4, 23)}, ink.Flat(ghostInk))
	})
}
