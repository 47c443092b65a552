package hud

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

// Subtitle is a spoken line, in show time. Commentary, and then a critical line, is shown in preference to others.
type Subtitle struct {
	Speaker, Text        string
	Start, End           units.Time
	Held                 units.Time // how much of that it has spent paused, on one page
	Cut                  units.Time // when it goes whether or not it has been read; 0 if it is not cut short
	Critical, Commentary bool
}

// rank orders lines by their claim to the screen, from 0.
func (s *Subtitle) rank() int {
	switch {
	case s.Commentary:
		return 0
	case s.Critical:
		return 1
	}
	return 2
}

// Caption is a row of subtitle on the screen.
type Caption struct {
	Speaker      string // empty on a line's second row
	Text         string
	Critical     bool
	Start, Fades Moment // of the whole line
}

const (
	captionRows    = 2
	captionColumns = 42 // with the speaker
	speakerColumns = 16
	captionFade    = 150 * units.Millisecond
	shortestPage   = 1200 * units.Millisecond
	longestOverrun = 5 * units.Second // that a line is given to be read, beyond its End
)

// speech is a subtitle broken into rows. It is not changed once made.
type speech struct {
	Subtitle
	speaker     string
	rows        []string
	read, until units.Time // when its last page ends, and when it goes
}

func newSpeech(s Subtitle) *speech {
	sp := &speech{Subtitle: s, speaker: prose.Shorten(prose.Clean(s.Speaker), speakerColumns)}
	mostPages := int((max(s.End-s.Start-s.Held, 0) + longestOverrun) / shortestPage)
	words := prose.Clean(s.Text)
	sp.rows = prose.Wrap(words, mostPages*captionRows, firstRowColumns(sp.speaker), captionColumns)
	if len(sp.rows) == captionRows && !strings.Contains(sp.rows[1], " ") { // a word is not left alone on its row
		even := prose.Wrap(words, captionRows+1, firstRowColumns(sp.speaker)*2/3, captionColumns)
		if len(even) == captionRows && even[0]+" "+even[1] == words {
			sp.rows = even
		}
	}
	sp.read = max(s.End, s.Start+s.Held+units.Time(sp.pages())*shortestPage)
	sp.until = min(sp.read, cmp.Or(s.Cut, sp.read))
	return sp
}

func (s *speech) pages() int { return (len(s.rows) + captionRows - 1) / captionRows }

// page returns the rows to show at a time before until.
func (s *speech) page(now units.Time) []string {
	first := int((now-s.Start-s.Held)*units.Time(s.pages())/(s.read-s.Start-s.Held)) * captionRows
	return s.rows[first:min(first+captionRows, len(s.rows))]
}

// caption chooses the rows: those of the newest line, by rank, and of the next if there is room.
func (m *Model) caption(subtitles []Subtitle, now units.Time) {
	lines := rewriting(m.speech)
	for _, s := range m.speech {
		revised := func(o Subtitle) bool {
			return o.Start == s.Start && o != s.Subtitle && o.Speaker == s.Speaker && o.Text == s.Text
		}
		if now < s.until && (slices.Contains(subtitles, s.Subtitle) || !slices.ContainsFunc(subtitles, revised)) {
			lines.add(s)
		}
	}
	for _, s := range subtitles {
		if !slices.ContainsFunc(lines.items, func(o *speech) bool { return o.Subtitle == s }) {
			if sp := newSpeech(s); now < sp.until {
				lines.add(sp)
			}
		}
	}
	m.speech = lines.done()

	shown, room := make([]*speech, 0, captionRows), captionRows
	for rank := range 3 {
		for _, s := range slices.Backward(m.speech) {
			if s.rank() == rank && s.Start <= now && len(s.rows) > 0 && len(s.page(now)) <= room {
				shown, room = append(shown, s), room-len(s.page(now))
			}
		}
	}
	rows := rewriting(m.Captions)
	for _, s := range m.speech {
		if slices.Contains(shown, s) {
			speaker := s.speaker
			for _, text := range s.page(now) {
				rows.add(Caption{speaker, text, s.Critical, momentAt(s.Start), momentAt(s.until - captionFade)})
				speaker = ""
			}
		}
	}
	m.Captions = rows.done()
}

func subtitlePanel() panel {
	return panel{
		bindings: []binding{
			text("subtitle", "The words on the screen.", (*Model).subtitle,
				func(m *Model, words string, at units.Time) { m.pinCaptions(m.speaker(), words, at) }),
			text("subtitle.speaker", "Who speaks the first row.", (*Model).speaker,
				func(m *Model, name string, at units.Time) { m.pinCaptions(name, cmp.Or(m.subtitle(), "…"), at) }),
		},
	}
}

func (m *Model) subtitle() string {
	rows := make([]string, len(m.Captions))
	for i, c := range m.Captions {
		rows[i] = c.Text
	}
	return strings.Join(rows, " ")
}

func (m *Model) speaker() string { return last(m.Captions[:min(len(m.Captions), 1)]).Speaker }

// pinCaptions shows one page that never fades, cut short if the words would need more.
func (m *Model) pinCaptions(speaker, words string, at units.Time) {
	const never = 1000 * 3600 * units.Second
	speaker = prose.Shorten(prose.Clean(speaker), speakerColumns)
	m.Captions = nil
	for _, row := range prose.Wrap(prose.Clean(words), captionRows, firstRowColumns(speaker), captionColumns) {
		m.Captions = append(m.Captions, Caption{Speaker: speaker, Text: row, Start: momentAt(at), Fades: momentAt(never)})
		speaker = ""
	}
}

// firstRowColumns returns the room that a speaker's name leaves.
func firstRowColumns(speaker string) int {
	if speaker == "" {
		return captionColumns
	}
	return captionColumns - prose.Columns(speaker) - 2
}
