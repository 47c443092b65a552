package mixdesk

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	scaleHeight, stripHeight = 20, 30

	// Meters and faders share one scale.
	quietest, loudest units.Decibels = -60, 12
	// knobRoom is what a Slider keeps clear at each end.
	knobRoom = 7
)

// columns are the parts of a strip.
type columns struct{ name, mute, solo, scale, peak, cut ink.Box }

func columnsOf(b ink.Box) (c columns) {
	b = b.Pad(ui.Margin, 0)
	c.name, c.mute, c.solo = b.TakeLeft(60), b.TakeLeft(21).Centre(19, 19), b.TakeLeft(21).Centre(19, 19)
	c.cut, c.peak = b.TakeRight(42), b.TakeRight(38)
	c.scale = b.Pad(knobRoom, 0)
	return c
}

// along returns where a level lies across a box.
func along(b ink.Box, level units.Decibels) float32 {
	return b.X + b.W*float32((min(max(level, quietest), loudest)-quietest)/(loudest-quietest))
}

// between returns the part of a box between two levels.
func between(b ink.Box, one, other units.Decibels) ink.Box {
	left, right := along(b, min(one, other)), along(b, max(one, other))
	return ink.B(left, b.Y, right-left, b.H)
}

func level(share float32) units.Decibels { return units.InDecibels(float64(share)) }

func runScale(u *ui.Context, b ink.Box) {
	c, words := columnsOf(b.By(0, 2)), u.Caption.Spaced(0)
	u.Label(c.name, "BUS", u.Caption)
	for i, mark := range [...]string{"−60", "−40", "−20", "0"} {
		u.Label(ink.B(along(c.scale, quietest+20*units.Decibels(i))-15, c.scale.Y, 30, c.scale.H), mark, words.Centred())
	}
	u.Tip(c.scale, u.Area("Scale", c.scale), "Decibels: of full scale for a meter, and of gain for the fader beneath it. A fader at 0 changes nothing.")
	u.Label(c.peak, "PEAK", words.Right())
	u.Tip(c.peak, u.Area("Peak", c.peak), "The highest sample in the last 1.5 s, in dBFS. On a meter the bright bar is RMS and the dim one the peak.")
	u.Label(c.cut, "CUT", words.Right())
	u.Tip(c.cut, u.Area("Cut", c.cut), "Gain reduction in dB, by ducks and the snapshot; on the master, by the limiter. It is the blue bar.")
}

func (d *Desk) runStrip(u *ui.Context, b ink.Box, bus int) {
	c, name, strip := columnsOf(b), mixing.Names()[bus], &d.monitor[bus]
	byScene := mutedByScene(d.report.Buses[bus])
	if bus%2 == 1 {
		u.Rect(b.By(0, 1), ink.Flat(u.Panel.Mix(u.Raised, 0.45)))
	}
	words := u.Body
	if byScene || strip.Mute || d.monitor.Sidelined(bus) {
		words = words.In(u.Faint)
	}
	if strip.Fader != 0 {
		u.Label(c.name.TakeBottom(14), signed(strip.Fader)+" dB", ui.Small(u.Code).In(u.Accent))
	}
	u.Label(c.name, name, words)
	if byScene {
		toggle(u, c.mute, "Mute "+name, "M", "The scene or its settings mute this bus, so only they can bring it back.", u.Faint, &byScene)
	} else {
		toggle(u, c.mute, "Mute "+name, "M", "Mute. A muted bus ducks nothing.", u.Bad, &strip.Mute)
	}
	toggle(u, c.solo, "Solo "+name, "S", "Solo. The other buses still duck this one.", u.Accent, &strip.Solo)
	d.drawLevels(u, c, bus, d.causes.cuts[bus])
	track := ink.B(c.scale.X, b.Y+16, c.scale.W, 14)
	if byScene {
		u.Label(track, "muted by the scene", ui.Small(u.Note).In(u.Faint))
		return
	}
	fader := strip.Fader.Float()
	if u.Slider(track.Pad(-knobRoom, 0), "Fader "+name, ui.Range{Least: quietest.Float(), Most: loudest.Float(), Step: 0.5}, &fader) {
		strip.Fader = units.Decibels(fader)
	}
}

func (d *Desk) runMaster(u *ui.Context, b ink.Box) {
	rule(u, b.By(0, 1))
	c := columnsOf(b)
	u.Label(c.name, "master", u.Strong)
	c.scale = c.scale.By(0, 4)
	d.drawLevels(u, c, mixing.Master, d.reading.Limiter)
}

// toggle draws a switch with a letter on it.
func toggle(u *ui.Context, b ink.Box, label, letter, tip string, tint units.Color, on *bool) {
	s := u.Control(label, b)
	face, words := u.Hover, u.Caption.Spaced(0).In(u.Dim).Centred()
	if *on {
		face, words = tint, words.In(u.Ground)
	} else if s.Hovered {
		face, words = face.Mix(u.Bright, 0.1), words.In(u.Bright)
	}
	u.Fill(b.Round(4), ink.Flat(face))
	u.Label(b, letter, words)
	u.Ring(b, s)
	u.Tip(b, s, tip)
	*on = *on != s.Clicked
}

// drawLevels draws a channel's meter, with its gain reduction running down from 0 dB above it.
func (d *Desk) drawLevels(u *ui.Context, c columns, channel int, cut units.Decibels) {
	well := ink.B(c.scale.X, c.scale.Y+7, c.scale.W, 9)
	u.Rect(well, ink.Flat(u.Ground))
	for ear, l := range d.reading.Channels[channel] {
		bar := ink.B(well.X, well.Y+5*float32(ear), well.W, 4)
		peak, hold := level(l.Peak), level(l.Hold)
		if peak > quietest {
			u.Rect(between(bar, quietest, peak), ink.Flat(u.Ground.Mix(u.Good, 0.42)))
			u.Rect(between(bar, quietest, level(l.RMS)), ink.Flat(u.Good))
		}
		if peak > 0 {
			u.Rect(between(bar, 0, peak), ink.Flat(u.Bad))
		}
		if hold > quietest {
			u.Rect(ink.B(along(bar, hold)-1, bar.Y, 1.5, bar.H), ink.Flat(u.Bright))
		}
	}
	u.Rect(ink.B(along(well, 0), well.Y, 1, well.H), ink.Flat(u.Faint.Fade(0.6)))

	ears := &d.figures.Channels[channel]
	switch hold := level(max(ears[0].Hold, ears[1].Hold)); {
	case hold > 0:
		u.Label(c.peak, signed(hold), u.Code.In(u.Bad).Right())
	case hold > -99.9:
		u.Label(c.peak, signed(hold), u.Code.In(u.Dim).Right())
	}
	if cut < -audible {
		u.Rect(between(ink.B(well.X, well.Y-4, well.W, 3), cut, 0), ink.Flat(u.Info))
		u.Label(c.cut, signed(cut), u.Code.In(u.Info).Right())
	}
}
