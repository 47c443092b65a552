package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func hordeWidgets() widgets {
	of := func(draw func(*siege)) func(*frame) {
		return func(f *frame) {
			if f.m.Waves.Phase.Now != "" {
				draw(&siege{&general{frame: f, generalManner: generalMannerOf(f.theme.Frame)}, &f.m.Waves})
			}
		}
	}
	return widgets{"wave_mark": of((*siege).pin), "wave_card": of((*siege).progress), "wave_rate": of((*siege).rate), "wave_banner": of((*siege).banner)}
}

// siege draws a horde's widgets in the manner of the general ones.
type siege struct {
	*general
	waves *hud.Waves
}

// ground draws the theme's plate. One that lets the picture through gets a shade beneath, since these carry small words.
func (s *siege) ground(b ink.Box) {
	if s.theme.Frame == "glass" || s.theme.Frame == "fade" {
		s.Rect(b, ink.Flat(s.theme.Panel.Fade(0.6)))
	}
	if s.plate != nil {
		s.plate(s.frame, b)
	}
}

// legible returns one of the theme's colours as it can be read on the plate.
func (s *siege) legible(c units.Color) units.Color {
	if s.inked {
		return c.Mix(s.theme.Text, 0.4)
	}
	return c.Mix(s.theme.Text, 0.3)
}

// mood returns the colour of the horde's phase.
func (s *siege) mood() units.Color {
	switch s.waves.Phase.Now {
	case engine.Breather:
		return s.theme.Ally
	case engine.Won:
		return s.theme.Good
	}
	return s.theme.Danger
}

func (s *siege) progress() {
	v, card := s.waves, s.box.Inset(1)
	const stakeRow = 52
	if v.Stake == "" {
		card.H -= stakeRow
	}
	s.ground(card)
	room := s.box.Pad(s.margin-s.by(0, 4), 0)
	if !s.compact {
		s.waveRing(ink.P(room.X+42, 58))
		room.TakeLeft(102)
	}
	heading := "WAVE " + strconv.Itoa(v.Number.Now) + "/" + strconv.Itoa(v.Total)
	s.Text(heading, ink.P(room.X, s.by(42, 38)), s.captionType(22).Fit(room.W))
	s.tally(ink.B(room.X, s.by(52, 44), room.W, 44))
	if v.Stake != "" {
		s.stake(ink.B(s.margin, s.box.H-stakeRow-4, s.box.W-2*s.margin, stakeRow))
	}
}

// waveRing is the wave's number, in a ring that empties as the wave falls or its time runs, and fills through a breather.
func (s *siege) waveRing(centre ink.Pt) {
	const radius, width = 37, 7
	v, color, share := s.waves, s.mood(), s.tween(s.waves.Left)
	switch {
	case v.Phase.Now == engine.Breather:
		share = 1 - v.Seconds/max(v.Length, 0.01)
	case v.Phase.Now == engine.Won:
		share = 1
	case v.Evade && v.Length > 0:
		share = v.Seconds / v.Length
	}
	s.Loop(ink.Circle(centre, radius), width, ink.Flat(s.theme.Panel.Mix(s.theme.Text, 0.2)))
	if share > 0.005 {
		s.Line(width, ink.Flat(color).Lined(s.lines), ink.Arc(centre, radius, 0, fullTurn*min(share, 1))...)
	}
	number := strconv.Itoa(v.Number.Now)
	size := float32(52 - 10*(len(number)-1))
	s.Within(centre, 1+0.35*s.kick(v.Number.Changed, 0.5), 1, func() {
		t := s.words(size).Centred()
		s.Text(number, ink.P(0, s.CapHeight(t)/2), t)
	})
}

// tally is the large figure, which is the enemies or the seconds left, and the elites beside it.
func (s *siege) tally(row ink.Box) {
	v, base := s.waves, row.At(0, 1).By(0, -6)
	icon, figures, color, unit := "skull", figure(v.Remaining.Now), s.theme.Text, ""
	switch {
	case v.Phase.Now == engine.Won:
		icon, figures, color = "check", "HELD", s.legible(s.theme.Good)
	case v.Phase.Now == engine.Lost:
		icon, figures, color = "cross", "LOST", s.legible(s.theme.Danger)
	case v.Phase.Now == engine.Breather, v.Evade:
		icon, figures = "hourglass", strconv.Itoa(v.Countdown()/60)+":"+strconv.Itoa(100 + v.Countdown()%60)[1:]
	default:
		color, unit = color.Mix(s.legible(s.theme.Warning), s.flash(v.Remaining.Changed, 0.4)), "LEFT"
	}
	if v.Elites.Now > 0 && v.Phase.Now != engine.Lost {
		gold := s.legible(s.theme.Warning)
		width := s.Text(figure(v.Elites.Now), base.By(row.W, 0), s.words(28).In(gold).Right())
		s.Icon("elite", base.By(row.W-width-19, -11), 26+8*s.kick(v.Elites.Changed, 0.4), ink.Flat(gold))
		row.W -= width + 38
	}
	s.Icon(icon, base.By(15, -14), 30, ink.Flat(color))
	end := 48 + s.Text(figures, base.By(40, 0), s.words(s.by(42, 36)).In(color).Fit(row.W-40))
	if small := s.words(20); unit != "" && end+s.Measure(unit, small) <= row.W {
		s.Text(unit, base.By(end, 0), small)
	}
}

// stakeColor is that of the objective: it warns while there are intruders, and once little is left.
func (s *siege) stakeColor() units.Color {
	switch v := s.waves; {
	case v.Integrity.Share() < 0.35:
		return s.theme.Danger
	case v.Intruders.Now > 0 || s.age(v.Integrity.Points.Changed) < 1:
		return s.theme.Warning
	}
	return s.theme.Good
}

func (s *siege) stake(b ink.Box) {
	const parts = 10
	v, color := s.waves, s.stakeColor()
	width := s.Text(strconv.Itoa(v.Integrity.Points.Now)+"%", ink.P(b.X+b.W, b.Y+20), s.words(22).Right())
	s.Text(caps(v.Stake), ink.P(b.X, b.Y+20), s.captionType(20).Fit(b.W-width-12))
	trough, fill, lag := ink.B(b.X, b.Y+28, b.W, 9), v.Integrity.Share()*parts, s.tween(v.Integrity.Lag)*parts
	for i := range parts {
		cell := trough.Cell(i, parts, 3)
		s.Rect(cell, ink.Flat(s.theme.Panel.Mix(s.theme.Text, 0.2)))
		s.Rect(cell.Part(lag-float32(i)), ink.Flat(s.theme.Text))
		s.Rect(cell.Part(fill-float32(i)), ink.Down(cell, lighter(color, s.sheen), color).Lined(s.lines))
	}
}

// rate lists the factors under their product, each with a bar that leans from 1 toward half or twice that.
func (s *siege) rate() {
	const pitch = 26
	pace, room := s.waves.Muster.Pace, s.box.Pad(s.margin-s.by(0, 4), 0)
	places := func(n units.Milli) string { return strconv.FormatFloat(n.Float(), 'f', 2, 64) }
	s.ground(s.box.Inset(1))
	right, y := room.X+room.W, float32(36)
	width := s.Text(places(pace.Rate())+"/S", ink.P(right, y), s.words(26).Right())
	heading := "SPAWN RATE"
	if s.Measure(heading, s.captionType(22)) > room.W-width-8 {
		heading = "SPAWNS"
	}
	s.Text(heading, ink.P(room.X, y), s.captionType(22).Fit(room.W-width-8))
	if s.compact {
		return
	}
	s.Rect(ink.B(room.X, y+9, room.W, 1), ink.Flat(s.theme.Accent.Fade(0.5)))
	y += 9
	for i, factor := range [...]units.Milli{pace.Base, pace.Wave, pace.Players, pace.Pressure, pace.Variant} {
		words, figures := s.words(20), places(factor)
		if y += pitch; i > 0 {
			figures = "x" + figures
		}
		s.Text([...]string{"Base", "Wave", "Players", "Pressure", "Variant"}[i], ink.P(room.X, y), words.In(s.legible(s.theme.Muted).Mix(s.theme.Text, 0.4)))
		s.Text(figures, ink.P(right, y), words.Right())
		if reach := (room.W - s.Measure("Pressure", words) - s.Measure("x0.00", words) - 20) / 2; i > 0 && reach > 12 {
			middle, lean := right-s.Measure("x0.00", words)-10-reach, reach*min(max(float32(factor.Float()-1)*2, -1), 1)
			s.Rect(ink.B(middle-reach, y-7, 2*reach, 1), ink.Flat(s.theme.Text.Fade(0.3)))
			if lean > 0 {
				s.Rect(ink.B(middle, y-10, lean, 7), ink.Flat(s.theme.Warning))
			} else {
				s.Rect(ink.B(middle+lean, y-10, -lean, 7), ink.Flat(s.theme.Ally))
			}
			s.Rect(ink.B(middle-1, y-13, 2, 13), ink.Flat(s.theme.Text.Fade(0.7)))
		}
	}
}

// pin marks the objective in the world.
func (s *siege) pin() {
	const dashes = 24
	v, color := s.waves, s.stakeColor()
	if v.Stake == "" || v.Evade {
		return
	}
	for i := 0; i < dashes && v.Radius > 0; i++ {
		edge := func(share float32) geom.Vec {
			return v.Pos.Along(geom.Direction(fullTurn*(float32(i)+share)/dashes, 0), v.Radius)
		}
		from, shows := s.spot(edge(0), 0, 4)
		if to, also := s.spot(edge(0.55), 0, 4); shows*also > 0 {
			s.Line(3, ink.Flat(color.Fade(0.7*shows*also)), from, to)
		}
	}
	place := v.Pos.Raised(max(v.Top+0.6, 2.6))
	s.mark(place, 30, 1, func() {
		var centre ink.Pt
		s.Disc(centre, 24, ink.Flat(s.theme.Panel.Fade(0.9)))
		s.Fill([]ink.Pt{{X: -7, Y: 23}, {X: 7, Y: 23}, {Y: 32}}, ink.Flat(color))
		if share := v.Integrity.Share(); share > 0 {
			s.Line(4, ink.Flat(color), ink.Arc(centre, 21, 0, fullTurn*share)...)
		}
		s.Icon("bulwark", centre, 22, ink.Flat(s.theme.Text))
	})
}
