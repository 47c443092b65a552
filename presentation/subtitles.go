package presentation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// captionFade is how long a line of a subtitle track stays after the playhead has jumped out of it.
const captionFade = 150 * units.Millisecond

// caption is a line of a subtitle track that is being shown.
type caption struct {
	hud.Subtitle
	line   *sequence.Subtitle
	pass   int
	paused bool
	as     Time // of when it was last worked out
}

// stepCaptions shows the lines that the playhead is in. Their ends move with slow motion and pauses.
func (m *moment) stepCaptions() {
	p, now := &m.world.Playback, m.time()
	var captions []caption
	for _, c := range m.captions {
		if c.paused {
			c.Held += now - c.as
			c.End += now - c.as
		}
		c.as, c.paused = now, false
		switch {
		case c.Cut > 0:
		case p.Began != m.world.Tick && p.Pass == c.pass && within(p, c.line):
			m.timeCaption(&c)
		case now < c.End:
			c.Cut = min(now+captionFade, c.End)
		default:
			c.Cut = now
		}
		if c.Cut == 0 || now <= c.Cut {
			captions = append(captions, c)
		}
	}
	for i := 0; p.Active() && i < len(p.Sequence.Subtitles); i++ {
		line := &p.Sequence.Subtitles[i]
		if within(p, line) && !slices.ContainsFunc(captions, func(c caption) bool { return c.line == line && c.Cut == 0 }) {
			captions = append(captions, m.showCaption(line))
		}
	}
	m.captions = captions
}

func within(p *engine.Playback, line *sequence.Subtitle) bool {
	return p.Active() && line.At <= p.Playhead && p.Playhead < line.At+line.For
}

func (m *moment) showCaption(line *sequence.Subtitle) caption {
	p := &m.world.Playback
	c := caption{Subtitle: hud.Subtitle{Speaker: line.Speaker, Text: line.Text, Start: m.time()}, line: line, pass: p.Pass, as: m.time()}
	if a := m.world.Playing(line.Role); a != nil {
		c.Speaker = cmp.Or(a.Name, a.ID)
	}
	m.timeCaption(&c)
	m.record(trace.Entry{
		Event: "subtitle", ID: p.Sequence.ID, Result: "shown", Source: line.Where(""),
		Why:   fmt.Sprintf("from %v to %v of the cinematic", line.At, min(line.At+line.For, p.Sequence.Duration)),
		Extra: []trace.Field{{Name: "speaker", Value: trace.Text(c.Speaker)}, {Name: "text", Value: trace.Text(c.Text)}},
	})
	return c
}

// timeCaption works out where a line will end if the cinematic plays on from this tick.
func (m *moment) timeCaption(c *caption) {
	p := &m.world.Playback
	left := (min(c.line.At+c.line.For, p.Sequence.Duration) - p.Playhead) * units.TickLength / p.Stride()
	c.End, c.paused = m.clock.ShowTime(m.world.Tick.Time()+left), p.State == engine.Paused
}

// appendSpoken appends the subtitles of the barks, the commentary and the subtitle tracks.
func (m *moment) appendSpoken(lines []hud.Subtitle) []hud.Subtitle {
	for _, s := range m.sound.AppendSubtitles(nil, m.time()) {
		lines = append(lines, hud.Subtitle{
			Speaker: s.Speaker, Text: s.Text, Start: s.Start, End: s.End, Held: s.Held, Cut: s.Cut, Critical: s.Critical, Commentary: s.Commentary,
		})
	}
	for _, c := range m.captions {
		lines = append(lines, c.Subtitle)
	}
	return m.appendTracked(lines, false)
}

func (m *moment) subtitles() []hud.Subtitle {
	if !m.scene.Settings.Subtitles {
		return nil
	}
	return m.appendSpoken(nil)
}

// Subtitles runs the scene and lists every line that it would subtitle, in order of their starts, whatever the setting
// subtitles says. Each End is when the line goes, within the show.
func (s *Scene) Subtitles() (all []hud.Subtitle) {
	type identity struct {
		start         Time
		speaker, text string
	}
	all, index := s.clipSubtitles(), map[identity]int{}
	var end Time
	for m := range s.moments() {
		end = m.time()
		for _, line := range m.appendTracked(m.appendSpoken(nil), true) {
			id := identity{line.Start, line.Speaker, line.Text}
			if _, seen := index[id]; !seen {
				index[id], all = len(all), append(all, line)
			}
			all[index[id]] = line
		}
	}
	for i := range all {
		all[i].End = min(all[i].End, cmp.Or(all[i].Cut, end), end)
	}
	slices.SortStableFunc(all, func(a, b hud.Subtitle) int { return cmp.Compare(a.Start, b.Start) })
	return slices.DeleteFunc(all, func(line hud.Subtitle) bool { return line.End <= line.Start })
}
