package presentation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// slateShows is how long a clip's rank and title stay, if the clip lasts.
const slateShows = 4 * Second

const speech = "speech"

func captionKinds() []string {
	return []string{speech, string(titling.GoodPlay), string(titling.Mistake), string(titling.Note)}
}

// editCaption is an entry of the subtitle track.
type editCaption struct {
	placing
	lasting
	Text    string `key:"text,required" help:"The words. With neither for nor to, they stay long enough to be read."`
	Kind    string `key:"kind" oneof:"speech|good|mistake|note" default:"speech" help:"Speech is a subtitle. The others are cards at the side of the picture, each with its own colour and sign."`
	Speaker string `key:"speaker" help:"The name shown with speech, or whom a card is about."`

	row int // of a card
}

// Check implements yamldoc.Checker.
func (l *editCaption) Check(d *yamldoc.Decoder) {
	if strings.TrimSpace(l.Text) == "" {
		d.Errorf(l.Where("text"), "this subtitle has no words")
	}
}

// settleCaptions gives each an end, and each card a row that it keeps for as long as it shows.
func (e *edit) settleCaptions(d *yamldoc.Decoder, length Time) {
	all := e.tracks.Subtitle
	slices.SortStableFunc(all, func(a, b editCaption) int { return cmp.Compare(a.start, b.start) })
	var spoken []*placing
	var rows [titling.CalloutRows]Time // when each is free
	for i := range all {
		l := &all[i]
		if l.end == l.start {
			l.end = min(l.start+sequence.ReadingTime(l.Text).Ticks().Time(), length)
			if next := slices.IndexFunc(all[i+1:], func(o editCaption) bool { return o.Kind == speech }); l.Kind == speech && next >= 0 {
				l.end = min(l.end, max(all[i+1+next].start, l.start+1))
			}
		}
		if l.Kind == speech {
			spoken = append(spoken, &l.placing)
		} else if l.row = slices.IndexFunc(rows[:], func(free Time) bool { return free <= l.start }); l.row >= 0 {
			rows[l.row] = l.end
		} else {
			d.Errorf(l.Where("at"), "with %s, %d cards would show at %v; the limit is %d", l.ID, len(rows)+1, l.start, len(rows))
		}
	}
	refuseOverlaps(d, spoken, "one line of speech shows at a time")
}

func (m *moment) logCaptions(all []editCaption) {
	for i := range all {
		if l := &all[i]; l.start == m.world.Tick.Time() {
			m.began("caption", &l.placing, fmt.Sprintf("shows until %v", l.end), trace.Field{Name: "kind", Value: trace.Text(l.Kind)},
				trace.Field{Name: "speaker", Value: trace.Text(l.Speaker)}, trace.Field{Name: "text", Value: trace.Text(l.Text)})
		}
	}
}

// appendTracked appends what the subtitle track shows at this tick: its speech, or else its cards as a .srt words them.
func (m *moment) appendTracked(lines []hud.Subtitle, cards bool) []hud.Subtitle {
	if m.scene.edit == nil {
		return lines
	}
	for i := range m.scene.edit.tracks.Subtitle {
		l := &m.scene.edit.tracks.Subtitle[i]
		if !l.holds(m.world.Tick.Time()) || cards == (l.Kind == speech) {
			continue
		}
		line := hud.Subtitle{Speaker: l.Speaker, Text: l.Text, Start: m.clock.ShowTime(l.start), End: m.clock.ShowTime(l.end)}
		if line.Cut = line.End; cards {
			line.Speaker = l.callout(0).Heading()
		}
		lines = append(lines, line)
	}
	return lines
}

func (l *editCaption) callout(world float64) titling.Callout {
	return titling.Callout{
		Kind: titling.CalloutKind(l.Kind), About: l.Speaker, Text: l.Text, Row: l.row, ID: l.ID, Source: l.Where(""),
		Age: l.age(world), Length: l.age(float64(l.end)),
	}
}

// Callouts returns the cards that an edit's subtitle track shows, unless the setting subtitles is off.
func (f Frame) Callouts() (all []titling.Callout) {
	if e := f.now.scene.edit; e != nil && f.now.scene.Settings.Subtitles && (f.framing == nil || !f.framing.Bare) {
		for i := range e.tracks.Subtitle {
			if l := &e.tracks.Subtitle[i]; l.Kind != speech && l.holds(f.now.world.Tick.Time()) {
				all = append(all, l.callout(f.WorldTime()))
			}
		}
	}
	return all
}

// slate returns the card with the clip's rank and title, if that shows at a world time of the edit.
func (c *clipEntry) slate(world float64) []titling.Callout {
	shows := span{c.start, min(c.start+slateShows, c.end)}
	if c.Title == "" && c.Rank == 0 || !shows.holds(Time(world)) {
		return nil
	}
	return []titling.Callout{{
		Kind: titling.Slate, Rank: c.Rank, About: c.Under, Text: c.Title, ID: c.ID, Source: c.Where("title"),
		Age: shows.age(world), Length: shows.age(float64(shows.end)),
	}}
}
