package audio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

const (
	subtitleLinger   = 600 * units.Millisecond
	shortestSubtitle = 1500 * units.Millisecond
)

// cooldown is a bark that may not play again yet. Expire drops it when it may.
type cooldown struct {
	bark   *Bark
	played units.Time
}

// Bark starts a bark at this tick's first sample, unless it is unknown or cooling down.
func (s *State) Bark(now Now, r Request) {
	entry := trace.Entry{Event: "bark", ID: r.ID, Actor: r.Actor, Source: r.Source, At: r.Pos}
	bark := s.library.barks.Get(r.ID)
	if bark == nil {
		now.verdict(entry, "unknown_bark", "no pack defines this bark")
		return
	}
	i, cooling := slices.BinarySearchFunc(s.cooldowns, r.ID, func(c cooldown, id string) int {
		return strings.Compare(c.bark.ID, id)
	})
	if cooling {
		since := now.time() - s.cooldowns[i].played
		now.verdict(entry, "cooling_down",
			fmt.Sprintf("played %v ago, and its cooldown of %v has %v to go", since, bark.Cooldown, bark.Cooldown-since))
		return
	}
	if s.refuseIfFull(now, entry) {
		return
	}
	if bark.Cooldown > 0 {
		s.cooldowns = slices.Insert(s.cooldowns, i, cooldown{bark, now.time()})
	}
	s.begin(now, r, &cue{
		bark: bark, recording: bark.recording, bus: busNamed(bark.Bus),
		level: bark.Gain.Linear(), pitch: 1, radius: bark.Radius, priority: 75, send: 1,
	})
	now.verdict(entry, "played",
		fmt.Sprintf("lasts %v on the %s bus, with a cooldown of %v", bark.recording.length(), bark.Bus, bark.Cooldown))
}

// Subtitle is the text of a bark.
type Subtitle struct {
	Speaker, Actor, Text string
	Start, End           units.Time // the show times at which it appears and disappears
	Critical             bool
}

// AppendSubtitles appends, oldest first, the subtitles to show at a show time within the settled tick.
// Each is of a bark within the listener's hearing, and stays until 0.6 s past its end and for 1.5 s at the least.
func (s *State) AppendSubtitles(dst []Subtitle, at units.Time) []Subtitle {
	for i := range s.voices {
		v := &s.voices[i]
		if b := v.bark; b != nil && b.Text != "" && v.aim != (mixer.Gains{}) && at >= v.start && at < v.subtitleEnd() {
			dst = append(dst, Subtitle{b.Speaker, v.actor, b.Text, v.start, v.subtitleEnd(), b.Critical})
		}
	}
	return dst
}

func (v *voice) subtitleEnd() units.Time { return max(v.end+subtitleLinger, v.start+shortestSubtitle) }
