package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Transport is something done to the cinematic that is on, by a key or a step. The zero one is nothing.
type Transport string

// What can be done.
const (
	Pause  Transport = "pause"
	Resume Transport = "resume"
	Skip   Transport = "skip"
)

// transport does it, or says why the state does not allow that. A key has no source.
func (w *World) transport(do Transport, source yamldoc.Pos) {
	switch p := &w.Playback; {
	case do == "":
	case do == Pause && p.State == Playing:
		p.State = Paused
		w.reportPlayback("paused", source, "at %v of %v", p.Playhead, p.Sequence.Duration)
	case do == Resume && p.State == Paused:
		p.State = Playing
		w.reportPlayback("resumed", source, "at %v of %v", p.Playhead, p.Sequence.Duration)
	case do == Skip && p.Active():
		p.Left, p.Playhead, p.Cut, p.Jumped = p.Playhead, p.Sequence.Duration, true, true
		w.reportPlayback("skipped", source, "from %v to its end at %v", p.Left, p.Playhead)
		w.fireUpTo(p.Playhead, true)
		w.finishPlayback("it was skipped at %v", p.Left)
	default:
		w.reportPlayback("refused", source, "there is nothing to %s: %s", do, p.standing())
	}
}

// stopPlayback abandons the cinematic where it is, if a step started it under a name.
func (w *World) stopPlayback(name string, source yamldoc.Pos) {
	if p := &w.Playback; p.Active() && p.Step.Name == name {
		p.Left, p.Cut, p.Jumped = p.Playhead, true, true
		w.reportPlayback("stopped", source, "at %v of %v; triggers not reached: %d", p.Playhead, p.Sequence.Duration, len(p.Sequence.Events)-p.due)
		w.finishPlayback("it was stopped at %v", p.Playhead)
	}
}

// heeded returns as much of an input as counts: of a player who is sidelined, only that they are still there.
func (w *World) heeded(in Input) Input {
	if h := &w.Hands; w.Sidelined() && in.Mode == h.Mode {
		return Input{Mode: h.Mode, Yaw: h.Yaw, Pitch: h.Pitch, Point: h.Point}
	}
	return in
}

type pauseVerb struct{}

func (*pauseVerb) Verb() (name, help string) {
	return "pause", "Holds the playhead of the cinematic that is playing. The world goes on."
}

func (*pauseVerb) apply(w *World, step *script.Step) { w.transport(Pause, step.Source()) }

type resumeVerb struct{}

func (*resumeVerb) Verb() (name, help string) { return "resume", "Plays a paused cinematic on." }

func (*resumeVerb) apply(w *World, step *script.Step) { w.transport(Resume, step.Source()) }

type skipVerb struct{}

func (*skipVerb) Verb() (name, help string) {
	return "skip", "Finishes the cinematic at once. Its remaining triggers with authority fire, in order and with no bang."
}

func (*skipVerb) apply(w *World, step *script.Step) { w.transport(Skip, step.Source()) }

type advanceVerb struct {
	By units.Time `key:"by,required" range:"1t..7200s" help:"How far."`
}

func (*advanceVerb) Verb() (name, help string) {
	return "advance", "Moves the playhead of a playing or paused cinematic on in one step, firing every trigger on the way."
}

func (v *advanceVerb) apply(w *World, step *script.Step) {
	p := &w.Playback
	if !p.Active() {
		w.reportPlayback("refused", step.Source(), "there is nothing to advance: %s", p.standing())
		return
	}
	w.reportPlayback("advanced", step.Source(), "by %v, from %v of %v", v.By, p.Playhead, p.Sequence.Duration)
	w.movePlayhead(v.By)
}
