package paint

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func spectatorWidgets() widgets {
	return widgets{"telemetry": (*frame).telemetry, "lower_third": (*frame).lowerThird, "sponsor": (*frame).sponsor}
}

// airPlate draws the theme's plate, solid enough for small type over any picture, and returns the room on it.
func (f *frame) airPlate(b ink.Box) ink.Box {
	manner := generalMannerOf(f.theme.Frame)
	if slices.Contains([]string{"glass", "fade", "none"}, f.theme.Frame) {
		f.Rect(b, ink.Flat(f.theme.Panel.Fade(0.8)))
	}
	if manner.plate != nil {
		manner.plate(f, b)
	}
	return b.Pad(max(manner.margin, 20), 0)
}

// airType is the theme's type, for a plate.
func (f *frame) airType(size float32) ink.Type {
	t := f.Crisp(ink.Type{Font: f.theme.Font, Size: size, Color: f.theme.Text})
	t.Size = max(t.Size, f.LeastSize(t.Font))
	return t
}

func (f *frame) sideColor(ally bool) units.Color {
	if ally {
		return f.theme.Ally
	}
	return f.theme.Danger
}

// airBar is health, which drains toward the left at an edge of 0 and toward the right at 1.
func (f *frame) airBar(b ink.Box, health hud.Bar, color units.Color, edge float32) {
	part := func(share float32) ink.Box { return ink.B(b.X+edge*b.W*(1-share), b.Y, b.W*share, b.H) }
	f.Rect(b, ink.Flat(f.theme.Panel.Mix(f.theme.Text, 0.2)))
	f.Rect(part(geom.Clamp(f.tween(health.Lag))), ink.Flat(f.theme.Text.Fade(0.75)))
	f.Rect(part(health.Share()), ink.Down(b, lighter(color, 0.15), color))
}

func minutes(t units.Time) string {
	seconds := int(t / units.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (f *frame) telemetry() {
	const middle = 200
	air, b := &f.m.Broadcast, f.airPlate(f.box)
	wing := (b.W - middle) / 2
	f.telemetrySide(&air.Sides[0], b.TakeLeft(wing), 0)
	f.telemetrySide(&air.Sides[1], b.TakeRight(wing), 1)
	f.Text(minutes(air.Clock), b.At(0.5, 0).By(0, 58), f.airType(48).Centred())
	state, words := "DELAY "+minutes(air.Delay.TicksUp().Time()+units.Second-1), f.airType(21).Fit(middle-34)
	if air.Delay == 0 {
		state = "LIVE"
	}
	at := b.At(0.5, 0).By(10-f.Measure(state, words)/2, 93)
	f.Text(state, at, words)
	lamp := at.By(-14, -f.CapHeight(words)/2)
	f.Loop(ink.Circle(lamp, 6.5), 1.5, ink.Flat(f.theme.Danger))
	f.Disc(lamp, 3.2+0.8*geom.Sin(fullTurn*f.phase(2*units.Second)), ink.Flat(f.theme.Danger))
}

// telemetrySide draws a team at the left of the strip, for an edge of 0, or mirrored at its right.
func (f *frame) telemetrySide(s *hud.Side, b ink.Box, edge float32) {
	const tally, gap = 84, 16
	if s.Name == "" {
		return
	}
	color, takeInner := f.sideColor(edge == 0), b.TakeRight
	if edge == 1 {
		takeInner = b.TakeLeft
	}
	kills := takeInner(tally).Pad(0, 16)
	f.Rect(kills, ink.Flat(f.shade(f.theme.Panel.Mix(color, 0.14+0.2*(1-f.since(s.Kills.Changed, 0.8))))))
	f.Rect(ink.B(kills.X, kills.Y+kills.H-4, kills.W, 4), ink.Flat(color))
	f.Within(kills.At(0.5, 0).By(0, 44), 1.25-0.25*f.since(s.Kills.Changed, 0.35), 1, func() {
		f.Text(figure(s.Kills.Now), ink.Pt{}, f.airType(48-10*float32(max(len(figure(s.Kills.Now))-2, 0))).Centred())
	})
	f.Icon("skull", kills.At(0.5, 0).By(0, 63), 20, ink.Flat(f.theme.Text))
	takeInner(gap)

	name, small := f.airType(30), f.airType(21)
	name.Align, small.Align = edge, 1-edge
	var wealth string
	if s.Mines {
		wealth = figure(s.Ore) + " ORE"
	} else if s.Score > 0 {
		wealth = figure(s.Score) + " PTS"
	}
	room := b.W - f.Text(wealth, b.At(1-edge, 0).By(0, 44), small) - gap
	if f.Measure(caps(s.Name), name) > room {
		name.Size = small.Size
	}
	f.Text(caps(s.Name), b.At(edge, 0).By(0, 44), name.Fit(room))
	f.lineUp(s, ink.B(b.X, b.Y+55, b.W, 13), edge)
}

// lineUp draws a side's health, with each one's name if all have room, and otherwise how many are left.
func (f *frame) lineUp(s *hud.Side, bars ink.Box, edge float32) {
	const gap = 5
	color, words, n := f.sideColor(edge == 0), f.airType(21), len(s.Roster)
	words.Align = edge
	named := n > 0 && !slices.ContainsFunc(s.Roster, func(e hud.Entrant) bool { return f.Measure(caps(e.Name), words) > bars.Cell(0, n, gap).W-4 })
	if n == 0 {
		f.airBar(bars, s.Health, color, edge)
	}
	for i, e := range s.Roster {
		if edge == 1 {
			i = n - 1 - i
		}
		cell := bars.Cell(i, n, gap)
		if f.airBar(cell, e.Health, color, edge); !named {
			continue
		}
		at := cell.At(edge, 1).By(0, 25)
		if width := f.Text(caps(e.Name), at, words); e.Health.Points.Now <= 0 {
			f.Rect(ink.B(at.X-edge*width, at.Y-f.CapHeight(words)/2-1, width*f.since(e.Health.Points.Changed, 0.3), 2), ink.Flat(f.theme.Text))
		}
	}
	if !named {
		f.Text(figure(s.Standing)+" OF "+figure(s.Size)+" LEFT", bars.At(edge, 1).By(0, 25), words.Fit(bars.W))
	}
}
