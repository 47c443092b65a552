package audio

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MusicRequest says which layers of which music are active from now on.
type MusicRequest struct {
	ID     string
	Layers []string    // none stops the music; a name that the music lacks counts for nothing
	Fade   *units.Time // nil for the music's transition, or for no fade on a start from silence
	Sync   string      // "beat" or "bar" waits for the next such line of what is playing; "now" or "" does not
	Source yamldoc.Pos
}

// Music starts, changes or stops the music, which then no longer follows the action.
// A request replaces one that is still waiting for its line.
func (s *State) Music(now Now, r MusicRequest) {
	s.endScore(now, r.Source, "the script has taken over the music")
	s.conduct(now, r)
}

func (s *State) conduct(now Now, r MusicRequest) {
	music := s.library.music.Get(r.ID)
	if music == nil {
		now.verdict(musicEntry(r.ID, r.Layers, r.Source), "unknown_music", "no pack defines this music")
		return
	}
	t := now.time()
	s.stacks = slices.DeleteFunc(s.stacks, func(k stack) bool { return k.start > t })
	c, before := s.plan(t, music, r), s.musicVolume(t)
	how := c.describe(r.Sync)
	if was := s.playing; was != nil && was != music && len(r.Layers) > 0 {
		now.verdict(musicEntry(was.ID, nil, r.Source), "stopped", fmt.Sprintf("gives way to %s %s", music.ID, how))
	}
	if len(r.Layers) == 0 {
		if s.playing != nil {
			music = s.playing
		}
		s.fadeAllBut(nil, c)
		s.playing = nil
		now.verdict(musicEntry(music.ID, nil, r.Source), "stopped", fmt.Sprintf("volume goes from %.3g to 0 %s", before, how))
		return
	}
	result := "started"
	if s.playing == music {
		result = "changed"
	}
	volumes := music.mixOf(r.Layers)
	s.fadeAllBut(music, c)
	s.lead(music, c, volumes, r.Source)
	if music.Gain != 0 {
		how += fmt.Sprintf(", under the piece's gain of %+.3g dB", music.Gain)
	}
	now.verdict(musicEntry(music.ID, r.Layers, r.Source), result,
		fmt.Sprintf("volume goes from %.3g to %.3g %s", before, StackVolume(volumes...), how))
}

// Playing returns the id of the music last asked for, or "" before any and once it is stopped.
func (s *State) Playing() string {
	if s.playing == nil {
		return ""
	}
	return s.playing.ID
}

// plan works out when a request takes effect and how long it takes.
func (s *State) plan(t units.Time, music *Music, r MusicRequest) change {
	c := change{asked: t, start: s.nextLine(t, r.Sync)}
	if len(s.stacks) > 0 {
		c.length = music.Transition
	}
	if r.Fade != nil {
		c.length = *r.Fade
	}
	return c
}

// nextLine returns the first beat or bar of what is playing, at t or after. With no music, or no sync, it is t.
func (s *State) nextLine(t units.Time, sync string) units.Time {
	if len(s.stacks) > 0 {
		switch leader := &s.stacks[len(s.stacks)-1]; sync {
		case "beat":
			return leader.nextLine(t, 1)
		case "bar":
			return leader.nextLine(t, leader.music.Beats)
		}
	}
	return t
}

func (c change) describe(sync string) string {
	how := "at once"
	if c.length > 0 {
		how = "over " + c.length.String()
	}
	return how + c.wait(sync)
}

func (c change) wait(sync string) string {
	if c.start == c.asked {
		return ""
	}
	return fmt.Sprintf(", on the next %s, in %v", sync, c.start-c.asked)
}

func (s *State) fadeAllBut(music *Music, c change) {
	for i := range s.stacks {
		if k := &s.stacks[i]; k.music != music && !k.fadingBy(c) {
			k.steer(c, nil)
		}
	}
}

// lead makes music the one that is playing, in phase with itself if it can still be heard.
func (s *State) lead(music *Music, c change, volumes []float64, source yamldoc.Pos) {
	k := stack{music: music, start: c.start, faders: make([]fader, len(volumes))}
	if len(s.stacks) == 0 && c.length == 0 {
		for i, volume := range volumes {
			k.faders[i].later = steady(volume)
		}
	}
	if i := slices.IndexFunc(s.stacks, func(k stack) bool { return k.music == music }); i >= 0 {
		k = s.stacks[i]
		s.stacks = slices.Delete(s.stacks, i, i+1)
	}
	k.source = source
	k.steer(c, volumes)
	s.stacks, s.playing = append(s.stacks, k), music
}

// musicVolume counts both sides of a cross-fade.
func (s *State) musicVolume(t units.Time) float64 {
	total := 0.0
	for i := range s.stacks {
		total += s.stacks[i].volume(t)
	}
	return clampUnit(total)
}

func musicEntry(id string, layers []string, source yamldoc.Pos) trace.Entry {
	field := trace.Field{Name: "layers", Value: trace.Set(layers...)}
	return trace.Entry{Event: "music", ID: id, Source: source, Extra: []trace.Field{field}}
}
