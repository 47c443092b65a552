package presentation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// commentaryBreath is the least silence between two lines of a track. It is shorter than a duck's hold, so the mix does not pump.
const commentaryBreath = 250 * units.Millisecond

// soundSettings are embedded in Settings.
type soundSettings struct {
	Commentary bool     `key:"commentary" help:"Whether the director's commentary plays over the cinematics whose tracks are unlocked."`
	Completed  []string `key:"completed" ref:"cells" help:"The campaigns that are completed, each named by its cell. They unlock commentary."`
}

// commentary is an entry of the commentary section: a track that is spoken over a cinematic.
type commentary struct {
	content.Entry
	Title     string           `key:"title" help:"Its name for people."`
	Campaign  string           `key:"campaign,required" ref:"cells" help:"The cell whose campaign must be completed to unlock it."`
	Cinematic string           `key:"cinematic,removable" ref:"cinematics" help:"The cinematic that it goes with."`
	Template  string           `key:"template,removable" ref:"templates" help:"In place of cinematic: it goes with every one that is made to this template."`
	Lines     []commentaryLine `key:"lines,required" help:"What is said, in order. The lines that are left when the cinematic ends are still said."`
}

type commentaryLine struct {
	yamldoc.Origin
	Bark string     `key:"bark,required" ref:"barks" help:"The bark that has its recording and its subtitle."`
	At   units.Time `key:"at" help:"The time of the cinematic that it waits for, as well as for the line before it."`
}

// Check implements yamldoc.Checker.
func (c *commentary) Check(d *yamldoc.Decoder) {
	if c.Gives("cinematic") == c.Gives("template") {
		d.Errorf(c.Where("template"), "the commentary %q needs either cinematic or template, to say what it is spoken over", c.ID)
	}
	if len(c.Lines) == 0 {
		d.Errorf(c.Where("lines"), "the commentary %q has no lines; give it one, like {bark: director.hello}", c.ID)
	}
}

// goesWith reports whether the track is for a cinematic.
func (c *commentary) goesWith(cinematic *sequence.Sequence) bool {
	return c.Cinematic == cinematic.ID || (c.Template != "" && c.Template == cinematic.Template)
}

func (s *Scene) commentaryBarks(track string) (barks []string) {
	for _, line := range s.commentaries.Get(track).Lines {
		barks = append(barks, line.Bark)
	}
	return barks
}

// unlocked lists the tracks that the settings let play.
func (s *Scene) unlocked() (tracks []*commentary) {
	for _, id := range s.commentaries.IDs {
		if c := s.commentaries.Get(id); s.Settings.Commentary && slices.Contains(s.Settings.Completed, c.Campaign) {
			tracks = append(tracks, c)
		}
	}
	return tracks
}

// talk is the commentary in progress. The zero one is none.
type talk struct {
	track *commentary
	over  units.Tick // when its cinematic began
	said  int        // how many lines have begun
}

func (t talk) id() string {
	if t.track == nil {
		return ""
	}
	return t.track.ID
}

// openCommentary judges the tracks for a cinematic, the last defined first, and starts the first that is unlocked.
func (m *moment) openCommentary(cinematic *sequence.Sequence) {
	settings := &m.scene.Settings
	for _, id := range slices.Backward(m.scene.commentaries.IDs) {
		switch c := m.scene.commentaries.Get(id); {
		case !c.goesWith(cinematic):
		case !slices.Contains(settings.Completed, c.Campaign):
			m.logCommentary(c, "locked", fmt.Sprintf("it needs the %s campaign, and the completed ones are: %s", c.Campaign, cmp.Or(strings.Join(settings.Completed, ", "), "none")))
		case !settings.Commentary:
			m.logCommentary(c, "switched_off", fmt.Sprintf("the %s campaign is completed, but the setting commentary is false", c.Campaign))
		default:
			m.stopCommentary("the commentary " + c.ID)
			m.talk = talk{track: c, over: m.world.Tick}
			m.logCommentary(c, "played", fmt.Sprintf("the %s campaign is completed; lines over %s: %d", c.Campaign, cinematic.ID, len(c.Lines)))
			return
		}
	}
}

func (m *moment) logCommentary(c *commentary, result, why string) {
	m.record(trace.Entry{Event: "commentary", ID: c.ID, Result: result, Why: why, Source: c.Where("")})
}

func (m *moment) stepCommentary() {
	t, p := &m.talk, &m.world.Playback
	if t.track == nil || p.State == engine.Paused {
		return
	}
	until := m.sound.SpeaksUntil(audio.CommentaryLane)
	if t.said == len(t.track.Lines) {
		if m.time() >= until {
			m.logCommentary(t.track, "finished", fmt.Sprintf("lines said: %d", t.said))
			m.closeTalk()
		}
		return
	}
	line := &t.track.Lines[t.said]
	early := p.Active() && p.Began == t.over && p.Pass == 0 && p.Playhead < line.At
	if !early && (until == 0 || m.time() >= until+commentaryBreath) {
		if t.said++; t.said == 1 {
			m.onAir = span{m.time(), units.Never}
		}
		m.bark(audio.Request{ID: line.Bark, Lane: audio.CommentaryLane, Source: line.Where("")})
	}
}

func (m *moment) stopCommentary(cause string) {
	if t := m.talk; t.track != nil {
		m.sound.End(m.audioNow(), audio.Ending{Lane: audio.CommentaryLane, Fade: usualFadeOut, Cause: cause})
		m.logCommentary(t.track, "stopped", fmt.Sprintf("%s cuts it off, with %d of its %d lines begun", cause, t.said, len(t.track.Lines)))
		m.closeTalk()
	}
}

func (m *moment) closeTalk() { m.talk, m.onAir.end = talk{}, min(m.onAir.end, m.time()) }

// commentaryBadge returns how far the badge has faded in, from 0 to 1. It shows from a track's first line to the end of its last.
func (f Frame) commentaryBadge() float32 {
	const fade = float32(250 * units.Millisecond)
	b := f.now.onAir
	if b == (span{}) {
		return 0
	}
	return geom.Clamp(min(float32(f.time-b.start)/fade, 1-float32(f.time-b.end)/fade))
}
