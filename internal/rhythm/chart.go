// Package rhythm holds charts, and judges taps against them.
//
// A chart runs in show time, beside the world and never in it, so no tap and no setting changes the world's hash.
package rhythm

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Lanes is how many lanes every chart has. They are numbered from 1, left to right.
const Lanes = 4

// What a chart must have, and may have.
const (
	fewestNotes, mostNotes   = 8, 4096
	fewestLyrics, mostLyrics = 4, 1024
	longest                  = 7200 * units.Second
)

// Chart is an entry of the charts section. It is not changed after loading.
type Chart struct {
	content.Entry
	Title   string `key:"title" help:"What the HUD calls it; its id if left out."`
	Artist  string `key:"artist" help:"The line under the title."`
	Level   int    `key:"level" default:"1" range:"1..5" help:"How hard it is, as the HUD shows."`
	Song    string `key:"song" ref:"sounds" help:"The sound that starts with it, which must be on the music bus."`
	Cleared bool   `key:"streaming_cleared,required" help:"Declares that the song may be streamed. A chart is refused without that."`

	BPM    float64    `key:"bpm" default:"120" range:"20..400" help:"Beats a minute."`
	Beats  int        `key:"beats" default:"4" range:"1..16" help:"Beats to a bar."`
	Offset units.Time `key:"offset" range:"0s..7200s" help:"The time in the song of the first bar's first beat."`
	Length units.Time `key:"length" range:"0s..7200s" help:"When it finishes; 2 s after the last note if left out."`

	Steps  steps   `key:"steps" help:"Notes as bars, whose steps share each equally: a lane, lanes together such as 1+4, or a rest, which is . or -."`
	Notes  []Note  `key:"notes" help:"Notes one by one. One at the time and lane of a step takes its place."`
	Lyrics []Lyric `key:"lyrics" help:"The lines that are sung."`

	Perfect units.Time `key:"perfect" default:"45ms" range:"1ms..1s" help:"A tap this near to a note is perfect, and scores 1000."`
	Good    units.Time `key:"good" default:"110ms" range:"1ms..1s" help:"A tap this near is good, and scores 500."`

	Approach units.Time `key:"approach" default:"1.6s" range:"0.3s..6s" help:"How long a note is seen coming."`
	Results  units.Time `key:"results" default:"6s" range:"0s..7200s" help:"How long the results stay, before the cell's HUD and keys return."`
	HUD      string     `key:"hud" ref:"huds" default:"rhythm" help:"The HUD that takes the place of the cell's."`
	Controls string     `key:"controls" ref:"controls" default:"rhythm" help:"The keys that take the place of the cell's."`
	Hit      string     `key:"hit" ref:"sounds" default:"rhythm.hit" help:"The sound of a perfect or a good."`
	Miss     string     `key:"miss" ref:"sounds" default:"rhythm.miss" help:"The sound of a miss."`
	Finish   string     `key:"finish" ref:"sounds" default:"rhythm.finish" help:"The sound of the results."`

	reach units.Time // the greatest of its notes'
}

// Position is a moment in a song. Once its chart has loaded, At holds it however it was written.
type Position struct {
	yamldoc.Origin
	At   units.Time `key:"at" range:"0s..7200s" help:"Its time in the song."`
	Bar  int        `key:"bar" default:"1" range:"1..100000" help:"Or its bar, from 1."`
	Beat float64    `key:"beat" default:"1" range:"1..1000000" help:"And its beat in that bar, from 1; 2.5 is half way from the second to the third."`
}

// Note is something to tap.
type Note struct {
	Position
	Lane    int        `key:"lane" default:"1" range:"1..4" help:"Its lane, from the left."`
	Perfect units.Time `key:"perfect" range:"1ms..1s" help:"Its own window, if not the chart's."`
	Good    units.Time `key:"good" range:"1ms..1s" help:"Its own window, if not the chart's."`

	Source yamldoc.Pos
}

// reach is how far from the note a tap is still taken to be meant for it.
func (n *Note) reach() units.Time { return n.Good + 140*units.Millisecond }

// TimeOf returns the time in the song of a number of beats after the first.
func (c *Chart) TimeOf(beats float64) units.Time { return c.Offset + units.FromSeconds(beats*60/c.BPM) }

// BeatAt is the inverse of TimeOf.
func (c *Chart) BeatAt(t units.Time) float64 { return (t - c.Offset).Seconds() * c.BPM / 60 }

// NotesBefore counts the notes that come before a time in the song.
func (c *Chart) NotesBefore(t units.Time) int {
	i, _ := slices.BinarySearchFunc(c.Notes, t, func(n Note, t units.Time) int { return cmp.Compare(n.At, t) })
	return i
}

// Load reads the charts section, and reports its errors to the source.
func Load(src *content.Source) content.Table[Chart] {
	charts, sounds := content.Section[Chart](src, "charts"), content.Section[*yamldoc.Node](src, "sounds")
	for _, id := range charts.IDs {
		if c := charts.Get(id); sounds.Get(c.Song) != nil {
			var song struct {
				Bus  string  `key:"bus"`
				Vary float64 `key:"vary"`
			}
			var quiet yamldoc.Decoder // the sound's own mistakes are reported with the sounds
			if n := *sounds.Get(c.Song); n == nil || !quiet.Decode(n.Only("bus", "vary"), "song", &song) {
				continue
			}
			if _, music := yamldoc.Find(song.Bus, []string{"music"}); !music || song.Vary != 0 {
				src.Errorf(c.Where("song"), "the sound %q could drift from the notes; give it \"bus: music\", which slow motion leaves alone, and no vary", c.Song)
			}
		}
	}
	return charts
}

// Check implements yamldoc.Checker. It leaves all the notes in Notes, and those and the lyrics in order of time.
func (c *Chart) Check(d *yamldoc.Decoder) {
	if c.Title = cmp.Or(c.Title, c.ID); !c.Cleared && c.Gives("streaming_cleared") {
		d.Errorf(c.Where("streaming_cleared"), "chart %q is not cleared for streaming; use a song that is, and write streaming_cleared: true", c.ID)
	}
	if c.Perfect > c.Good {
		d.Errorf(c.Where("perfect"), "perfect (%s) is wider than good (%s); narrow it, or widen good", ms(c.Perfect), ms(c.Good))
		return
	}
	if !c.gather(d) {
		return
	}
	switch {
	case len(c.Notes) < fewestNotes || len(c.Notes) > mostNotes:
		d.Errorf(c.Where("notes"), "chart %q has %d notes in its steps and notes; it needs from %d to %d", c.ID, len(c.Notes), fewestNotes, mostNotes)
	case c.Gives("length") && c.Length < c.Notes[len(c.Notes)-1].At:
		d.Errorf(c.Where("length"), "length is %v, but the last note is at %v; lengthen it, or leave it out", c.Length, c.Notes[len(c.Notes)-1].At)
		return
	default:
		c.Length = cmp.Or(c.Length, c.Notes[len(c.Notes)-1].At+2*units.Second)
	}
	if len(c.Lyrics) < fewestLyrics || len(c.Lyrics) > mostLyrics {
		d.Errorf(c.Where("lyrics"), "chart %q has %d lyric cues; it needs from %d to %d, like {bar: 3, text: Hold on}", c.ID, len(c.Lyrics), fewestLyrics, mostLyrics)
	} else if c.Length > 0 {
		c.timeLyrics(d)
	}
}

// place works out At, and reports whether it could.
func (c *Chart) place(d *yamldoc.Decoder, p *Position) bool {
	switch counted := p.Gives("bar") || p.Gives("beat"); {
	case counted == p.Gives("at"):
		d.Errorf(p.Where(""), "say when this is, either with at, like at: 1.5s, or with bar and beat, like bar: 2, beat: 3")
	case p.Gives("bar") && p.Beat >= float64(c.Beats+1):
		d.Errorf(p.Where("beat"), "a bar has %d beats, so beat %v is in a later one; change bar, or leave it out to count from the start", c.Beats, p.Beat)
	case counted:
		p.At = c.TimeOf(float64((p.Bar-1)*c.Beats) + p.Beat - 1)
		fallthrough
	default:
		return true
	}
	return false
}

// gather joins the steps to the notes, and reports whether all of them are sound.
func (c *Chart) gather(d *yamldoc.Decoder) bool {
	ok := !c.Steps.faulty
	for i := range c.Notes {
		n := &c.Notes[i]
		ok, n.Source = c.place(d, &n.Position) && ok, n.Where("")
	}
	for _, s := range c.Steps.all {
		c.Notes = append(c.Notes, Note{Position: Position{At: c.TimeOf(s.bars * float64(c.Beats))}, Lane: s.lane, Source: s.source})
	}
	if !ok {
		return false
	}
	order := func(a, b Note) int { return cmp.Or(cmp.Compare(Round(a.At), Round(b.At)), cmp.Compare(a.Lane, b.Lane)) }
	written := func(n Note) bool { return n.Where("") != (yamldoc.Pos{}) }
	slices.SortStableFunc(c.Notes, order)
	var notes []Note
	for _, n := range c.Notes {
		if last := len(notes) - 1; last >= 0 && order(notes[last], n) == 0 {
			if written(n) || !written(notes[last]) {
				d.Errorf(n.Source, "lane %d already has a note at %v; remove one of them", n.Lane, n.At)
			}
			continue
		}
		n.Good = cmp.Or(n.Good, max(c.Good, n.Perfect))
		if n.Perfect = cmp.Or(n.Perfect, min(c.Perfect, n.Good)); n.Perfect > n.Good {
			d.Errorf(n.Source, "this note's perfect (%s) is wider than its good (%s); narrow it, or widen good", ms(n.Perfect), ms(n.Good))
		}
		if n.At > longest {
			d.Errorf(n.Source, "this note is at %v; a chart lasts 2 hours at the most", n.At)
			return false
		}
		notes, c.reach = append(notes, n), max(c.reach, n.reach())
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	c.Notes = notes
	return true
}
