package inspector

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

const entryHeight = 20 // a multiple of 4, so that the places of millions of rows are exact in a float32

// family is a group of events.
type family uint8

const (
	barks family = iota
	sounds
	music
	effects
	camera
	steps
	world
	families
)

func (f family) String() string {
	return [...]string{"Barks", "Sound", "Music", "Effects", "Camera", "Script", "World"}[f]
}

func (f family) color() units.Color {
	return ui.RGB([...]uint32{ui.BarkHue, ui.SoundHue, ui.MusicHue, ui.CueHue, ui.CameraHue, ui.ScriptHue, 0x59616f}[f])
}

func familyOf(event string) family {
	switch event {
	case "bark", "subtitle", "commentary":
		return barks
	case "sound", "engine", "duck", "snapshot":
		return sounds
	case "music", "score", "state", "stinger", "chart", "judgement", "tap":
		return music
	case "cue", "element", "quality":
		return effects
	case "camera", "shot", "cinematic", "trigger", "slowmo", "clip":
		return camera
	case "step", "expect", "mark", "stop", "label", "hud", "replay", "end":
		return steps
	}
	return world
}

// subject names what an entry is about.
func subject(e *trace.Entry) string {
	switch {
	case e.Event == "step":
		return e.ID + " " + cmp.Or(e.Get("of").Text, e.Actor)
	case familyOf(e.Event) != world:
		return cmp.Or(e.ID, e.Actor, e.Get("text").Text)
	case e.Target != "":
		return e.Actor + " > " + e.Target
	}
	return e.Actor + " " + e.ID
}

// reason returns an entry's own words.
func reason(e *trace.Entry) string { return ui.Sentence(e.Why, e.ID, e.Actor, e.Target) }

// verdictOf returns the sign and the colour of an entry's result.
func verdictOf(u *ui.Context, e *trace.Entry) (ui.Glyph, units.Color) {
	switch {
	case survey.Adverse(e):
		return ui.Cross, u.Bad
	case e.Result == "locked", e.Result == "switched_off": // commentary that nobody asked for
	case e.Result != "" && familyOf(e.Event) != world:
		return ui.Tick, u.Good
	}
	return func(s ui.Sketch) { s.Dot(8, 8, 3) }, u.Info
}

// drawBadge draws an entry's result, or for want of one its event, and takes that off the left of a box.
func drawBadge(u *ui.Context, b *ink.Box, e *trace.Entry) {
	word := cmp.Or(e.Result, e.Event)
	glyph, color := verdictOf(u, e)
	face := b.TakeLeft(u.Measure(word, u.Strong) + 35)
	face = face.Centre(face.W, 22)
	u.Fill(face.Round(11), ink.Flat(u.Panel.Mix(color, 0.18)))
	u.Glyph(glyph, face.TakeLeft(24).At(0.58, 0.5), 13, color)
	u.Label(face, word, u.Strong.In(color))
	b.TakeLeft(ui.Gap)
}

// drawEntry draws one as a row of the log. One that is still to come is faint.
func drawEntry(u *ui.Context, b ink.Box, e *trace.Entry, past bool) {
	figures, event, words, result, stripe := u.Code.In(u.Dim), u.Note, u.Note.In(u.Bright), u.Note.In(u.Faint), familyOf(e.Event).color()
	if figures.Size = 11; !past {
		figures.Color, event.Color, words.Color, stripe = u.Faint, u.Faint, u.Faint, stripe.Fade(0.4)
	}
	when := ui.Timecode(e.Time)
	u.Label(b.TakeLeft(float32(len(when))*6.7+6), when, figures)
	u.Rect(b.TakeLeft(2).Pad(0, 4), ink.Flat(stripe))
	b.TakeLeft(6)
	u.Label(b.TakeLeft(62), e.Event, event)
	if survey.Adverse(e) {
		result.Color = u.Bad
	}
	if b.TakeRight(u.Label(b, e.Result, result.Right())); survey.Adverse(e) {
		u.Glyph(ui.Cross, b.TakeRight(15).At(0.45, 0.5), 11, u.Bad)
	}
	b.TakeRight(4)
	u.Label(b, subject(e), words)
}

// indexOf returns the place of an entry among a Survey's, or -1.
func indexOf(s *survey.Survey, e *trace.Entry) int {
	for i := s.Before(e.Time); i < len(s.Entries) && s.Entries[i].Time == e.Time; i++ {
		if &s.Entries[i] == e {
			return i
		}
	}
	return -1
}
