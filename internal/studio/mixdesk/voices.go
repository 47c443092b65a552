package mixdesk

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	voiceHeight = 21
	// sortBeat is how often the list is put in order during play.
	sortBeat = 600 * time.Millisecond
)

// row is a Voice in the list. It stays, once it has ended, until the list is next put in order.
type row struct {
	mixing.Voice
	silence string
	ended   bool
}

// set copies a Voice, since its Report will be used again.
func (r *row) set(v *mixing.Voice) {
	terms := append(r.Terms[:0], v.Terms...)
	r.Voice, r.silence, r.ended = *v, silence(v), false
	r.Terms = terms
}

func (r *row) name() string { return joined(r.ID, " / ", r.Layer) }

func (r *row) loudness() units.Decibels {
	if r.silence != "" {
		return mixing.Silent()
	}
	return r.Gain
}

// voiceList keeps each row in its place for long enough to be clicked.
type voiceList struct {
	ui.List
	rows     []row
	places   map[mixing.Key]int
	heard    int
	playing  int
	inHand   bool // it is pointed at, or has the focus
	untidy   bool
	sortedAt time.Time
}

// take brings the rows up to date where they are, and adds new ones at the end.
func (l *voiceList) take(voices []mixing.Voice) {
	if clear(l.places); l.places == nil {
		l.places = map[mixing.Key]int{}
	}
	for i := range l.rows {
		l.places[l.rows[i].Key], l.rows[i].ended = i, true
	}
	l.heard, l.playing, l.untidy = 0, len(voices), true
	for i := range voices {
		at, known := l.places[voices[i].Key]
		if !known {
			at, l.rows = len(l.rows), append(l.rows, row{})
		}
		if l.rows[at].set(&voices[i]); l.rows[at].silence == "" {
			l.heard++
		}
	}
}

// order drops what has ended and puts the loudest first, unless that would move a row from under the user's hand.
func (l *voiceList) order(now time.Time, resting bool) {
	const mostEnded = 200
	waits := l.inHand || now.Sub(l.sortedAt) < sortBeat
	if l.inHand = false; !l.untidy || (waits && !resting && len(l.rows) < l.playing+mostEnded) {
		return
	}
	l.rows = slices.DeleteFunc(l.rows, func(r row) bool { return r.ended })
	slices.SortStableFunc(l.rows, func(a, b row) int { return cmp.Compare(b.loudness(), a.loudness()) })
	l.untidy, l.sortedAt = false, now
}

func (d *Desk) runVoices(u *ui.Context, b ink.Box) {
	l := &d.voices
	head := caption(u, &b, "VOICES")
	if len(l.rows) == 0 {
		b = b.Pad(ui.Margin, 2)
		u.Paragraph(&b, "Nothing is playing at the playhead. Play on, then choose a voice to see how its gain adds up.", u.Note.In(u.Faint))
		return
	}
	head.TakeRight(6)
	u.Label(head.TakeRight(60), "GAIN", u.Caption.Spaced(0).Right())
	u.Label(head, fmt.Sprintf("%d heard, %d silent", l.heard, l.playing-l.heard), ui.Small(u.Note).In(u.Faint))
	pick := u.List(b.Pad(4, 0), &l.List, ui.Rows{Label: "Voices", Count: len(l.rows), Height: voiceHeight, Draw: func(i int, line ink.Box, s ui.State) {
		l.inHand = l.inHand || s.Hovered || s.Ringed
		line.W = b.W - 8 - 6 // the same whether or not there is a bar to scroll by
		drawVoice(u, line.Pad(ui.Gap, 0), &l.rows[i])
	}})
	if pick.Chosen {
		r := &l.rows[l.Cursor]
		d.chosen = explanation{open: true}
		d.chosen.set(&r.Voice)
		d.chosen.ended = r.ended
		d.passFocus(u, backLabel)
	}
}

func drawVoice(u *ui.Context, b ink.Box, r *row) {
	result, words, note := b.TakeRight(88), u.Body, ui.Small(u.Note)
	if why := r.silence; r.ended || why != "" {
		if words, note = words.In(u.Faint), note.In(u.Faint); r.ended {
			why = "ended"
		}
		u.Label(result, why, note.Right())
	} else {
		u.Label(result.TakeRight(46), signed(r.Gain), u.Code.Right())
		bar := result.Centre(result.W, 3)
		u.Rect(bar, ink.Flat(u.Ground))
		u.Rect(between(bar, quietest, r.Gain), ink.Flat(u.Dim))
	}
	u.Label(b.TakeRight(56), mixing.Names()[r.Bus], note)
	b.TakeRight(ui.Gap)
	b.TakeLeft(u.Label(b, r.name(), words) + 6)
	aside := r.Actor
	if r.Event == "stinger" {
		aside = r.Event
	}
	if b.W > 28 {
		u.Label(b, cmp.Or(aside, r.Clip), note.In(u.Faint))
	}
}
