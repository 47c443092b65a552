package rhythm

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const longestLyric = 80 // characters

// Lyric is a line of a song. Once its chart has loaded, Text has no slashes.
type Lyric struct {
	Position
	Text string `key:"text,required" help:"The line. Each word, or each part of one between slashes, is sung on the next note."`

	Syllables []Syllable
}

// Syllable is the part of a line up to a byte, and the time in the song that it is sung in.
type Syllable struct {
	End      int
	From, To units.Time
}

// Until returns the time in the song at which the line has been sung.
func (l *Lyric) Until() units.Time { return l.Syllables[len(l.Syllables)-1].To }

// LyricsBy counts the lines that have begun by a time in the song.
func (c *Chart) LyricsBy(t units.Time) int {
	return sort.Search(len(c.Lyrics), func(i int) bool { return c.Lyrics[i].At > t })
}

// Sung returns the line being sung at a time in the song, or "".
func (c *Chart) Sung(t units.Time) string {
	if n := c.LyricsBy(t); n > 0 && t < c.Lyrics[n-1].Until() {
		return c.Lyrics[n-1].Text
	}
	return ""
}

func (c *Chart) timeLyrics(d *yamldoc.Decoder) {
	ok := true
	for i := range c.Lyrics {
		ok = c.place(d, &c.Lyrics[i].Position) && ok
	}
	slices.SortStableFunc(c.Lyrics, func(a, b Lyric) int { return cmp.Compare(a.At, b.At) })
	for i := 0; ok && i < len(c.Lyrics); i++ {
		l, until := &c.Lyrics[i], c.Length
		if i+1 < len(c.Lyrics) {
			until = c.Lyrics[i+1].At
		}
		switch l.divide(); {
		case l.Text == "" || utf8.RuneCountInString(l.Text) > longestLyric:
			d.Errorf(l.Where("text"), "a lyric cue has from 1 to %d characters; divide a long line into two cues", longestLyric)
		case l.At >= c.Length:
			d.Errorf(l.Where(""), "this line is at %v, and the chart finishes at %v; move it, or give the chart a length", l.At, c.Length)
		case l.At == until:
			d.Errorf(c.Lyrics[i+1].Where(""), "another line also begins at %v; move one of them", l.At)
		default:
			c.sing(l, until)
		}
	}
}

// divide finds the syllables, and takes the slashes out.
func (l *Lyric) divide() {
	var text strings.Builder
	for word := range strings.FieldsSeq(l.Text) {
		for i, part := range strings.FieldsFunc(word, func(r rune) bool { return r == '/' }) {
			if i == 0 && text.Len() > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(part)
			l.Syllables = append(l.Syllables, Syllable{End: text.Len()})
		}
	}
	l.Text = text.String()
}

// sing gives each syllable the next note, for two beats at the most. Those left over when the notes run out
// take half a beat each, or less if the next line is near.
func (c *Chart) sing(l *Lyric, until units.Time) {
	beat, from := c.TimeOf(1)-c.Offset, l.At
	next := c.NotesBefore(l.At - units.Millisecond)
	for i := range l.Syllables {
		switch {
		case next < len(c.Notes) && c.Notes[next].At < until-units.Millisecond:
			from = c.Notes[next].At
			next = c.NotesBefore(from + units.Millisecond)
		case i > 0:
			from += min(beat/2, (until-from)/units.Time(len(l.Syllables)-i+1))
		}
		if l.Syllables[i].From, l.Syllables[i].To = from, min(from+2*beat, until); i > 0 {
			l.Syllables[i-1].To = min(l.Syllables[i-1].To, from)
		}
	}
}
