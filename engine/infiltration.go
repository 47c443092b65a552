package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// infiltration is guards, and getting past them.
func infiltration() family {
	return family{
		verbs: []script.Action{&takedownVerb{}, &carryVerb{}, &dropVerb{}, &hideVerb{}, &disguiseVerb{}, &switchVerb{}, &alarmVerb{}},
		orders: map[string]pursuit{
			"takedown": (*World).takedown, "search": (*World).search, "carry": (*World).lift, "drop": (*World).lower,
			"hide": (*World).stow, "disguise": (*World).change, "switch": (*World).tamper,
		},
		events: []trace.Spec{
			event("heard", "A guard heard the target's footstep or shot, a lamp that it broke, or its missile's burst.", actorField(), targetField(), wordField("id", "footstep", "shot", "lamp", "burst")),
			event("noticed", "A guard saw enough of the target to grow suspicious.", actorField(), targetField()),
			event("spotted", "A guard became certain of the target.", actorField(), targetField()),
			event("lost", "An alert guard lost the target.", actorField(), targetField()),
			event("calmed", "A guard gave up and went back to its duty.", actorField(), targetField()),
			event("found", "A guard saw the body of the target.", actorField(), targetField()),
			event("takedown", "An actor seized the target.", actorField(), targetField()),
			event("body", "An actor lifted the target's body, let it down, began to strip it or to stow it, or shut it away.", actorField(), targetField(), wordField("result", "lifted", "dropped", "stripping", "stowing", "hidden")),
			event("disguised", "An actor put on the disguise in id, or took it off.", actorField(), refField("id", "kinds")),
			event("switched", "An actor switched the target off or on at its panel.", actorField(), targetField(), wordField("result", "off", "on")),
			event("alarm", "An actor raised the alarm or silenced it, its klaxon sounded, or it ran out.", actorField(), wordField("result", "raised", "sounded", "silenced", "ended")),
		},
		readings: []trace.Reading[*Actor]{
			numberReading("suspicion", "From 0 to 1, where it is certain.", func(a *Actor) float64 { return a.Mind.Suspicion.Points() / 100 }),
			wordReading("body", "What has become of its body; none while it lives.", []string{trace.None, "lying", "carried", "hidden"}, (*Actor).whereabouts),
			truthReading("off", "Whether it has been switched off.", func(a *Actor) bool { return a.Off }),
		},
		controls: handControls(),
		load: func(src *content.Source, s *Scene) {
			s.indexProps()
			s.install(src)
		},
		spawn: func(_ *Scene, a *Actor) {
			a.Eyes, a.ReportAt = cmp.Or(a.Kind.Eyes, a.Eyes), LongAgo
		},
		open:  func(w *World) { w.Alarm.Since = LongAgo },
		think: (*World).track,
		drive: (*World).handiwork,
		tick: func(w *World) {
			w.moveBodies()
			w.tendAlarm()
		},
		landed: func(w *World, b *blow) {
			w.startle(b)
			w.leaveBody(b.victim)
		},
	}
}

// watchTraits is its part of a Kind.
type watchTraits struct {
	Sight       units.MM    `key:"sight" range:"0..200" help:"How far it sees a lit enemy, in metres. Only kinds with sight watch, listen and act by themselves."`
	NearSight   units.MM    `key:"near_sight" range:"0..200" help:"Beyond this many metres it sees only someone upright; it sees any stance throughout if left out."`
	Cone        units.Angle `key:"cone" default:"50" range:"1..180" help:"The half-angle of its sight, in degrees."`
	Eyes        units.MM    `key:"eyes" range:"0..30" help:"How high its eyes are above its feet, in metres, if not as a person's in its stance."`
	Beam        bool        `key:"beam" help:"It sees as far in the dark as in the light, and what it covers is drawn as a beam."`
	Scrutiny    units.MM    `key:"scrutiny" range:"0..200" help:"Within this many metres it sees through a disguise that is worn well."`
	Hearing     units.Milli `key:"hearing" default:"1" range:"0..10" help:"Scales the distance at which it hears."`
	FindsBodies bool        `key:"finds_bodies" help:"It investigates the body of a comrade whose kind also does, and raises the alarm."`
	SoundsAlarm bool        `key:"sounds_alarm" help:"It raises the alarm as soon as it is certain of an enemy."`
	AlarmTime   units.Time  `key:"alarm_time" default:"20s" range:"1s..7200s" help:"How long an alarm that it raises outlasts the last sighting."`
	Impostor    string      `key:"impostor" ref:"figures" help:"How someone disguised as it looks, if not exactly like it."`
	Undressed   string      `key:"undressed" ref:"figures" help:"How its body looks once its clothes are taken; unchanged if left out."`
	Ripples     bool        `key:"ripples" help:"Its noises are drawn as rings that spread as far as guards hear them."`
}

// watchPart is its part of a Role.
type watchPart struct {
	Mount units.MM    `key:"mount" range:"0..60" help:"Fixes it this many metres above the floor, as a camera is to a wall."`
	Panel stage.Point `key:"panel" help:"Where the panel is that switches it off and silences an alarm. Several actors may share one."`
	panel units.Vec   // the floor under Panel
}

// watchState is its part of an Actor.
type watchState struct {
	Remains  Remains    // once it is dead
	Laden    bool       // it has a body on its shoulder
	Off      bool       // it has been switched off, and neither perceives nor moves
	ReportAt units.Tick // when it will radio in a body that it found, or last did

	load  int       // index of the body that it carries or strips, or of the actor that it switches
	focus units.Vec // what its hands are busy with
}

// watchAffairs is its part of a World. Slices are replaced, never written to.
type watchAffairs struct {
	Alarm   Alarm
	Ripples []Ripple // oldest first
	bodies  []int    // indices of the people who have died

	pastNoises [noiseMemory][]Noise `hash:"-"` // a ring, by tick
}

// watchContent is its part of a Scene.
type watchContent struct {
	thickets map[[2]int][]*stage.Prop // the props that conceal, by each tile that they reach
	bins     []int                    // indices of the props that hold bodies
	wired    []int                    // indices of the actors that have a panel
}

// handiwork carries on an action of this family's. It takes an actor that is in one, or is switched off.
func (w *World) handiwork(a *Actor) (took bool) {
	if a.Laden {
		a.Stance = Stand
	}
	switch gone := w.Tick - a.ActionFrom; a.Action {
	case Grappling:
		w.grapple(a)
		return true
	case Changing:
		if gone == ChangeSwap {
			w.swapClothes(a)
		}
	case Switching:
		if gone == SwitchThrow {
			w.throw(a)
		}
	case Lifting, Lowering, Stowing:
	default:
		return a.Off
	}
	a.turn(a.bearing(a.focus))
	return true
}

// startle tells a wounded guard where the blow came from.
func (w *World) startle(b *blow) {
	if m := &b.victim.Mind; b.victim.Alive() && b.victim.Watches() && b.by.Team != b.victim.Team && !m.Sees {
		w.rouse(b.victim, b.by.index, b.by.Pos)
	}
}

// rouse gives a guard a clue that leaves it just short of certain.
func (w *World) rouse(a *Actor, suspect int, clue units.Vec) {
	m := &a.Mind
	if m.clue, m.stirredAt = clue, w.Tick; m.State != Alert {
		m.Suspect, m.State, m.Suspicion = suspect, Suspicious, max(m.Suspicion, hearsayUpTo)
	} else if w.Actors[suspect].Team != a.Team {
		m.Suspect = suspect
	}
}
