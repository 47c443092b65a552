package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// PlaybackState is where a cinematic's playback stands. The zero one is before any has played.
type PlaybackState string

// The states.
const (
	Playing  PlaybackState = "playing"
	Paused   PlaybackState = "paused"
	Finished PlaybackState = "finished"
)

// Playback is the playhead in the latest cinematic. One plays at a time.
type Playback struct {
	Sequence     *sequence.Sequence // nil before the first
	State        PlaybackState
	Playhead     units.Time
	Pass         int        // how often it has looped
	Began, Ended units.Tick // Ended is of use only once it is Finished
	Step         *script.Step

	before units.Time        // the playhead a tick ago, counted through every pass; negative on the first tick
	cast   map[string]string // the step's
}

// Active reports whether it is playing or paused.
func (p *Playback) Active() bool { return p.State == Playing || p.State == Paused }

// Crossed reports whether playing brought the playhead to or past a time in this tick. A skip crosses nothing.
func (p *Playback) Crossed(t units.Time) bool {
	if p.Sequence == nil {
		return false
	}
	start := units.Time(p.Pass) * p.Sequence.Duration
	within := func(t units.Time) bool { return p.before < t && t <= start+p.Playhead }
	return within(start+t) || (p.Pass > 0 && within(start-p.Sequence.Duration+t))
}

// Playing returns who plays a role of the latest cinematic, or nil. Player and an actor's id will do for a role.
func (w *World) Playing(role string) *Actor {
	p := &w.Playback
	if p.Sequence != nil {
		role = cmp.Or(p.cast[role], p.Sequence.Cast[role], role)
	}
	if role == "player" {
		return w.Player()
	}
	return w.Actor(role)
}

// SCAFFOLD
func cinematography() family {
	return family{
		verbs: []script.Action{&cinematicVerb{}},
		events: []trace.Spec{
			{Event: "cinematic", Help: "A cinematic was asked for, or ended.", Fields: trace.Verdict("cinematics", "started", "unknown_cinematic", "already_playing", "finished")},
		},
		load: func(src *content.Source, s *Scene) { s.Cinematics = sequence.Load(src) },
		tick: (*World).advancePlayback,
	}
}

func (w *World) advancePlayback() {
	p := &w.Playback
	if p.Sequence == nil || p.Began == w.Tick {
		return
	}
	length := p.Sequence.Duration
	if p.before = units.Time(p.Pass)*length + p.Playhead; p.State != Playing {
		return
	}
	switch p.Playhead += units.TickLength; {
	case p.Playhead < length:
	case p.Sequence.Loop:
		p.Playhead, p.Pass = p.Playhead-length, p.Pass+1
	default:
		p.Playhead, p.State, p.Ended = length, Finished, w.Tick
		w.emit(trace.Entry{Event: "cinematic", ID: p.Sequence.ID, Result: "finished", Source: p.Step.Source()})
	}
}

type cinematicVerb struct {
	ID   string            `key:"id,required" ref:"cinematics" help:"Which cinematic."`
	Cast map[string]string `key:"cast" help:"The actor who plays each role, if not as the cinematic casts it."`
}

func (*cinematicVerb) Verb() (name, help string) {
	return "cinematic", "Plays a cinematic, unless one is playing."
}

func (v *cinematicVerb) apply(w *World, step *script.Step) {
	e := trace.Entry{Event: "cinematic", ID: v.ID, Result: "already_playing", Source: step.Source()}
	if !w.Playback.Active() {
		e.Result = "started"
		w.Playback = Playback{Sequence: w.Scene.Cinematics.Get(v.ID), State: Playing, Began: w.Tick, Step: step, before: -1, cast: v.Cast}
	}
	w.emit(e)
}
