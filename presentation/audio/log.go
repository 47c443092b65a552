package audio

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func (n Now) verdict(e trace.Entry, result, why string) {
	e.Result, e.Why = result, why
	n.Log(e)
}

// Events declares the verdicts that a State logs.
func Events() []trace.Spec {
	actor := trace.FieldSpec{Name: "actor", Ref: "actors"}
	return []trace.Spec{
		{
			Event: "sound", Help: "A sound started, ended, was stopped or was refused, or the voice budget silenced or resumed it.",
			Fields: append(trace.Verdict("sounds", "started", "stopped", "unknown_sound", "cooling_down", "too_many_voices", "silenced", "resumed"), actor),
		},
		{
			Event: "bark", Help: "A bark was played, refused, or cut off by another, or the voice budget silenced or resumed it.",
			Fields: append(trace.Verdict("barks", "played", "unknown_bark", "cooling_down", "outranked", "interrupted", "too_many_voices", "silenced", "resumed"), actor),
		},
		{
			Event: "music", Help: "Music was asked to start, change its layers or stop. layers is the set that is now active.",
			Fields: append(trace.Verdict("music", "started", "changed", "stopped", "unknown_music"), trace.FieldSpec{Name: "layers", Type: trace.SetType, Ref: "layers"}),
		},
		{
			Event: "score", Help: "The music in id began or ceased to follow the action.",
			Fields: trace.Verdict("music", "started", "stopped"),
		},
		{
			Event: "state", Help: "The score went to the music state in id.",
			Fields: trace.Verdict("states", "started"),
		},
		{
			Event: "stinger", Help: "A stinger was played or refused.",
			Fields: trace.Verdict("stingers", "played", "unknown_stinger", "cooling_down"),
		},
		{
			Event: "snapshot", Help: "The mix began to move to a snapshot, or away from it.",
			Fields: trace.Verdict("snapshots", "started", "stopped"),
		},
		{
			Event: "engine", Help: "The engine of the vehicle in id began or ceased to be heard, or a step changed its speed.",
			Fields: append(trace.Verdict("vehicles", "started", "changed", "stopped", "too_many_voices"), actor),
		},
		{
			Event: "duck", Help: "A duck began to lower its bus, or finished its release.",
			Fields: append(trace.Verdict("ducks", "started", "stopped"), trace.FieldSpec{Name: "bus", OneOf: busNames()}),
		},
	}
}

// At is a settled State and a show time within its tick.
type At struct {
	State *State
	Time  units.Time
}

// Readings declares the named values of the sound.
func Readings() []trace.Reading[At] {
	readings := []trace.Reading[At]{
		{
			Name: "music.volume", Help: "The sum of the music layers' volumes as they ramp, from 0 to 1, before ducks.",
			Read: func(at At) trace.Value { return trace.Number(at.State.musicVolume(at.Time)) },
		},
		{
			Name: "music.id", Help: "The music last asked for; none before any, and once it is stopped.", Ref: "music",
			Read: func(at At) trace.Value { return trace.Text(cmp.Or(at.State.Playing(), trace.None)) },
		},
		{
			Name: "music.state", Help: "The music state that the score is in; none while the music does not follow the action.", Ref: "states",
			Read: func(at At) trace.Value { return trace.Text(at.State.score.stateID()) },
		},
		{
			Name: "mix.snapshot", Help: "The snapshot that the mix is in or moving to, or none.", Ref: "snapshots",
			Read: func(at At) trace.Value { return trace.Text(at.State.snapshot.id()) },
		},
	}
	for b, name := range busNames() {
		readings = append(readings, trace.Reading[At]{
			Name: "mix." + name + ".duck_db", Help: "How far ducks lower the " + name + " bus, in decibels: zero or negative.",
			Read: func(at At) trace.Value { return trace.Number(at.State.ducking(at.Time, &shares{})[b].Float()) },
		}, trace.Reading[At]{
			Name: "mix." + name + ".snapshot_db", Help: "How far snapshots change the " + name + " bus, in decibels, as they fade.",
			Read: func(at At) trace.Value { return trace.Number(at.State.snapshot.gains(at.Time)[b].Float()) },
		})
	}
	return append(readings, spaceReadings()...)
}
