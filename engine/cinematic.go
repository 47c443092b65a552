package engine

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// PlaybackState is where a cinematic's playback stands. The zero one is before any has played.
type PlaybackState string

// The states.
const (
	Playing  PlaybackState = "playing"
	Paused   PlaybackState = "paused"
	Finished PlaybackState = "finished"
)

// Playback is the playhead in the latest cinematic. One plays at a time. It moves before a tick's steps, so another
// may start on the tick that it finishes.
type Playback struct {
	Sequence     *sequence.Sequence // nil before the first
	State        PlaybackState
	Playhead     units.Time
	Speed        units.Milli
	Pass         int        // how often it has looped
	Began, Ended units.Tick // Ended is of use only once it is Finished
	Left         units.Time // where the playhead had got to, once it is Finished
	Cut          bool       // it was skipped or stopped
	Jumped       bool       // and that was in this tick
	Step         *script.Step
	Prior        *Playback // the one that had finished when this began, or nil. It has no Prior, and is never written to

	before units.Time        // the playhead a tick ago, counted through every pass; negative on the first tick
	due    int               // the first trigger of this pass that the playhead has not reached
	cast   map[string]string // the step's; never written to
}

// Active reports whether it is playing or paused.
func (p *Playback) Active() bool { return p.State == Playing || p.State == Paused }

// Stride returns how far the playhead moves in a tick of playing.
func (p *Playback) Stride() units.Time {
	return units.TickLength * units.Time(p.Speed) / units.Time(units.One)
}

// Crossed reports whether playing brought the playhead to or past a time in this tick. A skip crosses nothing.
func (p *Playback) Crossed(t units.Time) bool {
	pass := p.Pass
	if t > p.Playhead {
		pass--
	}
	return p.Sequence != nil && !p.Jumped && pass >= 0 && units.Time(pass)*p.Sequence.Duration+t > p.before
}

// Playing returns who plays a role of the latest cinematic, or nil. Player and an actor's id will do for a role.
func (w *World) Playing(role string) *Actor { return w.Playback.Performer(w, role) }

// Performer is Playing for any Playback of a world.
func (p *Playback) Performer(w *World, role string) *Actor {
	if p.Sequence != nil {
		role = cmp.Or(p.cast[role], p.Sequence.Cast[role], role)
	}
	if role == sequence.Player {
		return w.Player()
	}
	return w.Actor(role)
}

// Sidelined reports whether a player has the controls, and must wait for a cinematic. Until it is over they move
// nothing, and their actors take no harm.
func (w *World) Sidelined() bool {
	return w.Hands.Mode != "" && w.Playback.Active() && !w.Playback.Sequence.Interactive
}

func cinematography() family {
	verdicts := []string{"started", "unknown_cinematic", "already_playing", "finished", "paused", "resumed", "advanced", "skipped", "stopped", "refused"}
	return family{
		verbs: []script.Action{&cinematicVerb{}, &pauseVerb{}, &resumeVerb{}, &advanceVerb{}, &skipVerb{}},
		events: []trace.Spec{
			{Event: "cinematic", Help: "A cinematic was asked for, or its playback changed. finished also follows skipped and stopped.", Fields: trace.Verdict("cinematics", verdicts...)},
			triggerEvent(),
		},
		ward: func(w *World, b *blow) { b.turned = w.shelters(b.victim) && b.cause != causeFall },
	}
}

// shelters reports whether a cinematic keeps an actor from harm.
func (w *World) shelters(a *Actor) bool { return w.Sidelined() && w.Controlled(a) }

// rollPlayhead moves it on by a tick.
func (w *World) rollPlayhead() {
	p := &w.Playback
	if p.Sequence == nil {
		return
	}
	if p.before, p.Jumped = units.Time(p.Pass)*p.Sequence.Duration+p.Playhead, false; p.State == Playing {
		w.movePlayhead(p.Stride())
	}
}

// movePlayhead moves it on by any length, and fires in order each trigger that it lands on or crosses.
func (w *World) movePlayhead(by units.Time) {
	p := &w.Playback
	s := p.Sequence
	for p.Playhead += by; ; p.Playhead, p.Pass, p.due = p.Playhead-s.Duration, p.Pass+1, 0 {
		w.fireUpTo(p.Playhead, false)
		if p.Playhead < s.Duration {
			return
		}
		if !s.Loop {
			p.Playhead, p.Left = s.Duration, s.Duration
			w.finishPlayback("it has played its whole %v", s.Duration)
			return
		}
	}
}

func (w *World) finishPlayback(why string, args ...any) {
	p := &w.Playback
	p.State, p.Ended = Finished, w.Tick
	w.reportPlayback("finished", p.Step.Source(), why, args...)
}

// reportPlayback gives a verdict about the latest cinematic.
func (w *World) reportPlayback(result string, source yamldoc.Pos, why string, args ...any) {
	e := trace.Entry{Event: "cinematic", Result: result, Why: fmt.Sprintf(why, args...), Source: source}
	if s := w.Playback.Sequence; s != nil {
		e.ID = s.ID
	}
	w.emit(e)
}

// standing says where it is, for a verdict.
func (p *Playback) standing() string {
	if p.Sequence == nil {
		return "no cinematic has started"
	}
	return fmt.Sprintf("%s is %s, at %v of %v", p.Sequence.ID, p.State, p.Playhead, p.Sequence.Duration)
}
