package presentation

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// value is a named value of a Frame.
type value struct {
	trace.Reading[Frame]
	typ trace.Type
}

func numberValue(name, help string, read func(Frame) float64) value {
	return value{trace.Reading[Frame]{Name: name, Help: help, Read: func(f Frame) trace.Value { return trace.Number(read(f)) }}, trace.NumberType}
}

func truthValue(name, help string, read func(Frame) bool) value {
	return value{trace.Reading[Frame]{Name: name, Help: help, Read: func(f Frame) trace.Value { return trace.Bool(read(f)) }}, trace.BoolType}
}

// idValue names an entry of the tables in ref. It is none where read gives "".
func idValue(name, ref, help string, read func(Frame) string) value {
	return value{trace.Reading[Frame]{Name: name, Ref: ref, Help: help, Read: func(f Frame) trace.Value { return trace.Text(cmp.Or(read(f), trace.None)) }}, trace.TextType}
}

// through turns readings of a part of a Frame into values. blank is any such part, and shows their types.
func through[T any](prefix string, readings []trace.Reading[T], blank T, part func(Frame) T) (values []value) {
	for _, r := range readings {
		read := func(f Frame) trace.Value { return r.Read(part(f)) }
		values = append(values, value{trace.Reading[Frame]{Name: prefix + r.Name, Help: r.Help, OneOf: r.OneOf, Ref: r.Ref, Read: read}, r.Read(blank).Type})
	}
	return values
}

// commonValues are those that every scene has.
func commonValues(sounds *audio.Library) []value {
	silence := audio.NewState(sounds, audio.Settings{})
	return slices.Concat(
		[]value{
			numberValue("time.show", "Show time in seconds.", func(f Frame) float64 { return f.time.Seconds() }),
			numberValue("time.world", "World time in seconds.", func(f Frame) float64 { return f.WorldTime() / units.SampleRate }),
			numberValue("time.tick", "The latest tick.", func(f Frame) float64 { return float64(f.now.world.Tick) }),
			numberValue("time.dilation", "The world's speed: 1 is normal.", Frame.Dilation),
		},
		through("", audio.Readings(), audio.At{State: &silence}, func(f Frame) audio.At { return audio.At{State: &f.now.sound, Time: f.time} }),
		weatherValues(),
		assistValues(),
		directorValues(),
		hordeValues(),
		clipValues(),
		cinematicValues(),
		cameraValues(),
		feedValues(),
		finishValues(),
		soundTrackValues(),
		captionValues(),
		coachValues(),
		through("", vfx.Readings(), vfx.At{State: &vfx.State{}}, Frame.Effects),
		through("rhythm.", rhythm.Readings(), rhythm.At{State: &rhythm.State{}}, func(f Frame) rhythm.At { return rhythm.At{State: &f.now.rhythm, Time: f.time} }),
		through("", hud.Readings(), &hud.Model{}, func(f Frame) *hud.Model { return f.now.shown() }),
	)
}

func coachValues() []value {
	return []value{numberValue("coach.strokes", "How many of a coach's strokes are on the picture.", func(f Frame) float64 { return float64(len(f.Strokes())) })}
}

// actorReadings is worked out once, since a scene may have 2,000 actors.
var actorReadings = sync.OnceValue(engine.ActorReadings)

func actorValues(id string, index int) []value {
	blank := &engine.Actor{Role: &engine.Role{Kind: &engine.Kind{}}}
	actor := func(f Frame) *engine.Actor { return &f.now.world.Actors[index] }
	overlay := idValue("actor."+id+".overlay", "auras|overlays", "The aura whose overlay its body shows; else the overlay that it wears as an enemy, or none.", func(f Frame) string {
		_, shown := f.OverlayOf(actor(f))
		return shown
	})
	return slices.Concat(through("actor."+id+".", actorReadings(), blank, actor), []value{overlay}, elementValues(id, index))
}

func lightValue(id string, index int) value {
	return truthValue("light."+id+".on", "Whether it is shining.", func(f Frame) bool { return f.now.world.Lamps[index].On })
}

func doorValue(id string, index int) value {
	return truthValue("door."+id+".open", "Whether it is open or opening.", func(f Frame) bool { return f.now.world.Doors[index].Open })
}

func (s *Scene) declareValues() {
	s.values = commonValues(s.sounds)
	for i, l := range s.Stage.Lights {
		s.values = append(s.values, lightValue(l.ID, i))
	}
	for i, d := range s.Stage.Doors {
		s.values = append(s.values, doorValue(d.ID, i))
	}
	for i := range s.Roles {
		s.values = append(s.values, actorValues(s.Roles[i].ID, i)...)
	}
}

// Readings declares the named values of one of its actors, by index, or for -1 all that are of no actor: so that some can
// be read without the rest. They can read any Frame of the scene that has that actor.
func (f Frame) Readings(actor int) (readings []trace.Reading[Frame]) {
	values := f.now.scene.values
	if actor >= 0 {
		values = actorValues(f.now.world.Actors[actor].ID, actor)
	}
	for _, v := range values {
		if actor < 0 && strings.HasPrefix(v.Name, "actor.") {
			break
		}
		readings = append(readings, v.Reading)
	}
	return readings
}

// Values yields every named value, in an order that does not change.
func (f Frame) Values() iter.Seq2[string, trace.Value] {
	return func(yield func(string, trace.Value) bool) {
		values, w := slices.Clip(f.now.scene.values), f.now.world
		for i := len(w.Scene.Roles); i < len(w.Actors); i++ { // those built since the start
			values = append(values, actorValues(w.Actors[i].ID, i)...)
		}
		for _, v := range values {
			if !yield(v.Name, v.Read(f)) {
				return
			}
		}
	}
}
