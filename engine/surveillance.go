package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Switching is working a panel.
const Switching Action = "switching"

// The course of switching, in ticks from its start.
const (
	SwitchThrow units.Tick = 48
	switchTime  units.Tick = 72
)

// install hangs the actors that have a mount, and finds the floor under each panel.
func (s *Scene) install(src *content.Source) {
	for i := range s.Roles {
		r := &s.Roles[i]
		if r.home.Z += r.Mount; r.Mount > 0 && r.Kind != nil && r.Kind.Speed > 0 {
			src.Errorf(r.Where("mount"), "%s cannot be mounted, since the kind %s walks; use a kind with speed: 0, like security-camera", r.ID, r.Kind.ID)
		}
		if r.Panel.Given {
			r.panel, s.wired = s.Stage.Stand(&src.Decoder, r.Panel), append(s.wired, i)
		}
	}
}

// track has a roused camera follow its clue, as far round as its mount allows. A calm one is left to its sweep.
func (w *World) track(a *Actor) (took bool) {
	const swivel, pan = 90 * units.Degree, 3 * units.Degree / 2
	if a.Mount > 0 && a.Mind.State != Calm {
		wanted := a.Heading + approach(0, (a.bearing(a.Mind.clue)-a.Heading).Wrapped(), swivel)
		a.Facing = (a.Facing + approach(0, (wanted-a.Facing).Wrapped(), pan)).Wrapped()
		return a.Weapon == nil
	}
	return a.Off
}

type switchVerb struct {
	subject
	Target string `key:"target,required" ref:"actors" help:"The camera, or any other actor that has a panel."`
}

func (*switchVerb) Verb() (name, help string) {
	return "switch", "Walks to the target's panel and throws it. All that share the panel go off, or come back on, and an alarm is silenced."
}

func (v *switchVerb) bind(b binder) {
	v.notItself(b, v.Target)
	v.needs(b, "work a panel", aPerson())
	if i, ok := b.scene.index[v.Target]; ok && v.Target != "" && !b.scene.Roles[i].Gives("panel") {
		b.Errorf(v.Where("target"), "%s has no panel; give its entry in actors one, like panel: [4, 2.2]", v.Target)
	}
}

func (v *switchVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.Target = w.IndexOf(v.Target)
	o.To = w.Actors[o.Target].panel
	v.give(w, o)
}

func (w *World) tamper(a *Actor) (done bool) {
	const reach = 620
	target := &w.Actors[a.Order.Target]
	switch {
	case a.Laden:
		return w.abandon(a, "%s is carrying %s", a.ID, w.Actors[a.load].ID)
	case target.panel.Sub(a.footing()).Length() > reach || !w.Clear(a.Head(), target.panel.Raised(CrouchHeight)):
		return w.closeIn(a, target.panel, "the panel of "+target.ID)
	}
	a.begin(Switching, w.Tick, switchTime)
	a.Stance, a.load, a.focus = Stand, target.index, target.panel
	return true
}

// throw switches all that share a panel. While an alarm sounds, it is always to off.
func (w *World) throw(a *Actor) {
	target := &w.Actors[a.load]
	off, result := w.Alarm.On || !target.Off, "on"
	if off {
		result = "off"
	}
	for _, i := range w.Scene.wired {
		if e := &w.Actors[i]; e.panel == target.panel {
			e.Off, e.Mind.State, e.Mind.Suspicion, e.Mind.Sees = off, Calm, 0, false
		}
	}
	w.emit(trace.Entry{Event: "switched", Actor: a.ID, Target: target.ID, Result: result, At: target.panel.Raised(1350), Toward: a.Head()})
	w.endAlarm(a.ID, "silenced")
}
