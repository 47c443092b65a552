package audio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Stinger is a short piece that plays once over a Music, on the music bus.
type Stinger struct {
	File     yamldoc.Path   `key:"file,required" help:"Its audio file."`
	Gain     units.Decibels `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to its own level. The music's gain does not apply."`
	Sync     string         `key:"sync" oneof:"now|beat|bar" default:"beat" help:"What it waits for."`
	Cooldown units.Time     `key:"cooldown" default:"8s" range:"100ms..7200s" help:"The show time after it starts during which it is refused."`

	recording *recording
}

// sting is a Stinger that is waiting, playing or cooling down.
type sting struct {
	*Stinger
	name   string
	start  units.Time
	source yamldoc.Pos
}

func (g *sting) end() units.Time { return g.start + g.recording.length() }

// ScoreHas reports whether a score is playing whose music has a stinger of that name.
func (s *State) ScoreHas(stinger string) bool {
	return s.score.music != nil && s.score.music.Stingers[stinger] != nil
}

// Stinger plays a stinger of the music that is playing, on its line.
func (s *State) Stinger(now Now, name string, source yamldoc.Pos) {
	entry, music, t := trace.Entry{Event: "stinger", ID: name, Source: source}, cmp.Or(s.score.music, s.playing), now.time()
	if music == nil {
		now.verdict(entry, "unknown_stinger", "no music is playing, and a stinger belongs to its music")
		return
	}
	stinger := music.Stingers[name]
	if stinger == nil {
		now.verdict(entry, "unknown_stinger", fmt.Sprintf("the music %s has only %v", music.ID, slices.Sorted(maps.Keys(music.Stingers))))
		return
	}
	if i := slices.IndexFunc(s.stings, func(g sting) bool { return g.Stinger == stinger && t < g.start+g.Cooldown }); i >= 0 {
		now.verdict(entry, "cooling_down", fmt.Sprintf("its cooldown of %v has %v to go", stinger.Cooldown, s.stings[i].start+stinger.Cooldown-t))
		return
	}
	c := change{asked: t, start: s.nextLine(t, stinger.Sync)}
	s.stings = append(s.stings, sting{stinger, name, c.start, source})
	now.verdict(entry, "played", fmt.Sprintf("lasts %v over %s%s", stinger.recording.length(), music.ID, c.wait(stinger.Sync)))
}
