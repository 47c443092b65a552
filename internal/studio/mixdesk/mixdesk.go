// Package mixdesk is the mixer panel: meters, mutes, solos and faders, what lowers each bus, and the gain of each voice.
package mixdesk

import (
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	headHeight    = 36
	captionHeight = 24

	// figureBeat is how often figures change during play. Any faster and they could not be read.
	figureBeat = 80 * time.Millisecond
)

// Desk is a tab of the inspector.
type Desk struct {
	shell   *shell.Shell
	session *session.Session

	monitor, sent mixing.Monitor
	meter         *mixing.Meter
	reading       mixing.Reading
	figures       mixing.Reading // the one that is written out

	report  mixing.Report
	of      subject // what the report is of
	takenAt time.Time
	causes  causeList
	voices  voiceList
	chosen  explanation
	focus   string // the control that is to have it in the next pass
}

// subject is all that a Report depends on.
type subject struct {
	frame   presentation.Frame
	monitor mixing.Monitor
}

// New returns that of the open scene.
func New(sh *shell.Shell) *Desk {
	d := &Desk{shell: sh, session: sh.Session, meter: new(mixing.Meter)}
	d.session.Dress(func(show *presentation.Show) { show.Monitor(d.sent, d.meter) })
	d.send()
	return d
}

// Altered reports whether what is heard is not the mix as authored.
func (d *Desk) Altered() bool { return d.monitor != mixing.Monitor{} }

// Run implements shell.Panel.
func (d *Desk) Run(u *ui.Context, b ink.Box) {
	if d.follow(u); d.focus != "" {
		u.Focus(d.focus)
		d.focus = ""
	}
	d.runHead(u, b.TakeTop(headHeight))
	runScale(u, b.TakeTop(scaleHeight))
	if d.chosen.open {
		d.runStrip(u, b.TakeTop(stripHeight), d.chosen.Bus)
		d.runExplanation(u, b)
	} else {
		for bus := range mixing.Buses {
			d.runStrip(u, b.TakeTop(stripHeight), bus)
		}
		d.runMaster(u, b.TakeTop(stripHeight))
		d.runCauses(u, b.TakeTop(captionHeight+min(max(float32(int(b.H*0.34/causeHeight)), 1), 5)*causeHeight))
		d.runVoices(u, b)
	}
	if d.monitor != d.sent {
		d.send()
		u.WakeIn(0)
	}
}

// passFocus keeps the keys in the panel as it turns to another page.
func (d *Desk) passFocus(u *ui.Context, label string) {
	if u.WakeIn(0); u.HasFocus() {
		d.focus = label
	}
}

func (d *Desk) send() {
	monitor, meter := d.monitor, d.meter
	d.sent = monitor
	d.session.Amend(func(show *presentation.Show) { show.Monitor(monitor, meter) })
}

// follow brings the meters and the report up to the playhead.
func (d *Desk) follow(u *ui.Context) {
	view := &d.session.View
	resting, now := view.Paused || view.Ended, subject{view.Frame, d.monitor}
	reading := d.meter.Read(view.Frame.Time())
	if d.reading = reading; resting {
		d.figures = reading
	}
	if now != d.of && (resting || now.monitor != d.of.monitor || u.In.Now.Sub(d.takenAt) >= figureBeat) {
		d.of, d.takenAt, d.figures = now, u.In.Now, reading
		view.Frame.ExplainMix(&d.monitor, &d.report)
		d.causes.take(&d.report)
		d.voices.take(d.report.Voices)
		d.chosen.follow(d.report.Voices)
	}
	d.voices.order(u.In.Now, resting)
	if !resting {
		d.session.Deck.Attend()
	}
}

func (d *Desk) runHead(u *ui.Context, b ink.Box) {
	glyph, color, words := ui.Glyph(ui.Tick), u.Good, u.Body.In(u.Dim)
	text := "The mix as authored"
	if d.Altered() {
		u.Rect(b, ink.Flat(u.Panel.Mix(u.Accent, 0.16)))
		glyph, color, words, text = headphones, u.Accent, u.Strong.In(u.Accent), "Not the authored mix"
	}
	rule(u, b.By(0, b.H-1))
	b = b.Pad(ui.Margin, 0)
	u.Glyph(glyph, b.TakeLeft(22).At(0.36, 0.5), 15, color)
	if !d.Altered() {
		u.Label(b, text, words)
		return
	}
	reset := ui.Button{Label: "Reset", Tip: "Clear every mute, solo and fader. They change only what you hear: never a replay or an export."}
	if u.Button(b.TakeRight(56).Centre(56, 22), reset) {
		d.monitor = mixing.Monitor{}
		d.passFocus(u, "Mute music")
	}
	b.TakeLeft(u.Label(b, text, words) + ui.Gap)
	u.Label(b, tally(&d.sent), u.Note)
}

// tally counts what has been done to the mix.
func tally(m *mixing.Monitor) string {
	var mutes, solos, faders int
	for _, s := range m {
		if s.Mute {
			mutes++
		}
		if s.Solo {
			solos++
		}
		if s.Fader != 0 {
			faders++
		}
	}
	var parts []string
	for i, n := range [...]int{mutes, solos, faders} {
		if n > 0 {
			parts = append(parts, prose.Count(n, [...]string{"mute", "solo", "fader"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// selectLatest selects the last entry about something, up to a show time.
func (d *Desk) selectLatest(until units.Time, event, id, actor string, results ...string) {
	s := d.session
	if s.Survey != nil {
		for i := s.Survey.Before(until+1) - 1; i >= 0; i-- {
			e := &s.Survey.Entries[i]
			if e.Event == event && e.ID == id && (actor == "" || e.Actor == actor) && slices.Contains(results, e.Result) {
				s.Select(e)
				return
			}
		}
	}
	d.shell.Say("The log has not reached " + id + " yet")
}

// caption heads a part of the panel, and returns the room that is left at its right.
func caption(u *ui.Context, b *ink.Box, text string) ink.Box {
	line := b.TakeTop(captionHeight)
	rule(u, line)
	line = line.Pad(ui.Margin, 0).By(0, 1)
	line.TakeLeft(u.Label(line, text, u.Caption) + ui.Gap)
	return line
}

// rule draws a line along the top of a box.
func rule(u *ui.Context, b ink.Box) { u.Rect(ink.B(b.X, b.Y, b.W, 1), ink.Flat(u.Rule)) }

func headphones(s ui.Sketch) {
	s.Arc(8, 8.5, 5.8, -1.75, 1.75)
	s.Bar(1.5, 9, 3.5, 5)
	s.Bar(11, 9, 3.5, 5)
}
