package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// KlaxonPeriod is the time from one blast of an alarm to the next, and of one turn of its beacons.
const KlaxonPeriod units.Tick = 75

// Alarm calls a team's guards to one place. A stage has one.
type Alarm struct {
	On     bool
	Since  units.Tick // when On last changed
	Until  units.Tick // when it runs out, unless an enemy is seen first
	Length units.Tick // how long it outlasts a sighting
	Pos    units.Vec  // where the guards are called to
	team   string
}

type alarmVerb struct {
	yamldoc.Origin
	Actor string      `key:"actor,required" ref:"actors" help:"Who raises or silences it. Its team answers."`
	On    bool        `key:"on" default:"true" help:"False silences it."`
	Pos   stage.Point `key:"pos" help:"Where the guards are called to; the actor's place if left out."`
	at    units.Vec
}

func (*alarmVerb) Verb() (name, help string) {
	return "alarm", "Raises the alarm: guards run to a place, and search there for as long as it lasts."
}

func (v *alarmVerb) bind(b binder) { v.at = b.stand(v.Pos) }

func (v *alarmVerb) apply(w *World, step *script.Step) {
	switch a := w.living(v.Actor, step); {
	case a == nil:
	case !v.On:
		w.endAlarm(a.ID, "silenced")
	case v.Pos.Given:
		w.raiseAlarm(a, v.at)
	default:
		w.raiseAlarm(a, w.onFloor(a.footing()))
	}
}

// raiseAlarm starts the alarm, or calls the guards to a new place if it is already sounding.
func (w *World) raiseAlarm(by *Actor, at units.Vec) {
	alarm := &w.Alarm
	if !alarm.On {
		alarm.On, alarm.Since = true, w.Tick
	}
	alarm.Length, alarm.team = by.Kind.AlarmTime.Ticks(), by.Team
	w.emit(trace.Entry{Event: "alarm", Actor: by.ID, Result: "raised", At: by.Pos, Toward: at})
	w.summon(by, at)
}

// summon gives every guard who answers the alarm, and has nobody in sight, the place and the suspect that one reports.
func (w *World) summon(by *Actor, at units.Vec) {
	w.Alarm.Pos, w.Alarm.Until = at, w.Tick+w.Alarm.Length
	suspect := by.Mind.Suspect
	if suspect < 0 {
		suspect = by.index
	}
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() && a.Watches() && w.answersAlarm(a) && !a.Mind.Sees {
			w.rouse(a, suspect, at)
		}
	}
}

// answersAlarm reports whether an alarm is sounding for a guard that can go to it.
func (w *World) answersAlarm(a *Actor) bool {
	return w.Alarm.On && a.Team == w.Alarm.team && a.Kind.Speed > 0
}

// tendAlarm sounds the klaxon, passes on what any alert guard of the team sees, and lets the alarm run out.
func (w *World) tendAlarm() {
	const updateEvery = 30 // ticks
	alarm := &w.Alarm
	if !alarm.On {
		return
	}
	gone := w.Tick - alarm.Since
	for i := 0; i < len(w.Actors) && gone%updateEvery == 0; i++ {
		if a := &w.Actors[i]; a.Team == alarm.team && a.Mind.State == Alert && a.Mind.Sees {
			w.summon(a, a.Mind.clue)
			break
		}
	}
	switch {
	case w.Tick >= alarm.Until:
		w.endAlarm("", "ended")
	case gone%KlaxonPeriod == 1: // not 0, since perception raises an alarm later in its tick than this
		w.emit(trace.Entry{Event: "alarm", Result: "sounded", At: alarm.Pos})
	}
}

func (w *World) endAlarm(by, result string) {
	if w.Alarm.On {
		w.Alarm.On, w.Alarm.Since = false, w.Tick
		w.emit(trace.Entry{Event: "alarm", Actor: by, Result: result, At: w.Alarm.Pos})
	}
}
