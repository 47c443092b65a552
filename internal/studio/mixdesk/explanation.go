package mixdesk

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	termHeight = 34
	backLabel  = "All voices"
)

// explanation is the chosen voice, as it last was.
type explanation struct {
	row
	open  bool
	terms ui.List
}

func (e *explanation) follow(voices []mixing.Voice) {
	if !e.open {
		return
	}
	i := slices.IndexFunc(voices, func(v mixing.Voice) bool { return v.Key == e.Key })
	if e.ended = i < 0; !e.ended {
		e.set(&voices[i])
	}
}

func (d *Desk) runExplanation(u *ui.Context, b ink.Box) {
	e := &d.chosen
	b.TakeTop(4)
	rule(u, b)
	d.runTitle(u, b.TakeTop(50).Pad(ui.Margin, 7))
	caption(u, &b, "ITS GAIN, TERM BY TERM")
	list := b.TakeTop(min(float32(len(e.Terms))*termHeight, max(b.H-termHeight-2*ui.Gap, 0)))
	pick := u.List(list.Pad(4, 0), &e.terms, ui.Rows{Label: "Terms", Count: len(e.Terms), Height: termHeight, Draw: func(i int, line ink.Box, s ui.State) {
		t, before := &e.Terms[i], mixing.Sum(e.Terms[:i])
		name, facts := describe(t)
		if source.Editable(t.Source) {
			u.Tip(line, s, "Open "+t.Source.Source()+" in your editor")
		} else if t.Source.File != nil {
			u.Tip(line, s, t.Source.Source())
		}
		color := u.Info
		if t.Gain > 0 {
			color = u.Accent
		}
		line.W = list.W - 8
		drawTerm(u, line.Pad(ui.Gap, 2), u.Body, name, facts, place(t.Source), before, t.Gain, color)
	}})
	if at := e.Terms[e.terms.Cursor].Source; pick.Chosen && source.Editable(at) {
		d.shell.Edit(at)
	}
	total := b.TakeTop(termHeight+2*ui.Gap).Pad(ui.Margin, 0)
	rule(u, total.By(0, 4))
	facts := "dB from its recording to the louder ear"
	if e.ended {
		facts = "dB when last seen: it is not playing at the playhead"
	} else if e.silence != "" {
		facts = "not heard: " + e.silence
	}
	drawTerm(u, total.Pad(0, ui.Gap+2), u.Strong, "Sum", facts, "", 0, e.Gain, u.Bright)
}

func (d *Desk) runTitle(u *ui.Context, b ink.Box) {
	e := &d.chosen
	if u.Button(b.TakeLeft(ui.Row).Centre(ui.Row, ui.Row), ui.Button{Label: backLabel, Glyph: ui.ChevronLeft, Bare: true}) {
		e.open = false
		d.passFocus(u, "Voices")
	}
	if u.Button(b.TakeRight(70).Centre(70, ui.Row), ui.Button{Label: "Its start", Tip: "Go to where it began, and see why it played"}) {
		switch {
		case e.Clip != "":
			d.selectClip(e.Clip)
		case e.Layer != "":
			d.selectLatest(max(e.Start, d.of.frame.Time()), e.Event, e.Logged, "", "started", "changed")
		default:
			d.selectLatest(e.Start, e.Event, e.Logged, e.Actor, "started", "played")
		}
	}
	b = b.Pad(ui.Gap+2, 0)
	u.Label(b.TakeTop(20), e.name(), u.Heading)
	drawFacts(u, b, joined(joined(e.Event, " by ", e.Actor), " in ", e.Clip), place(e.Source))
}

// drawTerm draws one as a step of a waterfall: its bar runs from the sum of those before it.
func drawTerm(u *ui.Context, b ink.Box, words ink.Type, name, facts, place string, before, gain units.Decibels, color units.Color) {
	top, figure := b.TakeTop(16), u.Code.Right()
	if gain > -audible && gain < audible {
		figure = figure.In(u.Faint)
	}
	u.Label(top.TakeRight(48), signed(gain), figure)
	track := top.TakeRight(top.W*0.5).Pad(0, 4.5)
	u.Rect(track, ink.Flat(u.Ground))
	u.Rect(ink.B(along(track, 0), track.Y, 1, track.H), ink.Flat(u.Faint.Fade(0.6)))
	bar := between(track, before, before+gain)
	bar.W = max(bar.W, 1)
	u.Rect(bar, ink.Flat(color))
	top.TakeRight(ui.Gap)
	u.Label(top, name, words)
	drawFacts(u, b, facts, place)
}
