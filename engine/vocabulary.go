package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/trace"
)

// Events declares what the engine reports, and so what `when` can wait for.
func Events() []trace.Spec {
	type field = trace.FieldSpec
	ref := func(name, table string) field { return field{Name: name, Ref: table} }
	oneOf := func(name string, words ...string) field { return field{Name: name, OneOf: words} }
	number := func(name string) field { return field{Name: name, Type: trace.NumberType} }
	event := func(name, help string, fields ...field) trace.Spec {
		return trace.Spec{Event: name, Help: help, Fields: fields}
	}
	actor, target, weapon := ref("actor", "actors"), ref("target", "actors"), ref("id", "weapons")
	cause, progress := ref("id", "weapons|charms|causes"), oneOf("result", "started", "finished")
	var verbs []string
	for _, v := range Verbs() {
		name, _ := v.Verb()
		verbs = append(verbs, name)
	}
	return []trace.Spec{
		event("arrived", "An actor reached the end of a move, or a point of its patrol. id is the step's name.", actor, ref("id", "names")),
		event("footstep", "A foot landed.", actor, ref("surface", "surfaces"), oneOf("stance", stances()...), number("volume")),
		event("heard", "A guard heard the target's footstep or shot, or a lamp that it broke.", actor, target, oneOf("id", "footstep", "shot", "lamp")),
		event("noticed", "A guard saw enough of the target to grow suspicious.", actor, target),
		event("spotted", "A guard became certain of the target.", actor, target),
		event("lost", "An alert guard lost the target.", actor, target),
		event("calmed", "A guard gave up and went back to its duty.", actor, target),
		event("fired", "An actor shot. ammo is what is left in the magazine.", actor, ref("target", "actors|lights"), weapon, number("ammo")),
		event("impact", "An actor's bullet struck the stage.", actor, ref("surface", "surfaces")),
		event("empty", "An actor tried to shoot with no ammunition.", actor, weapon),
		event("reload", "An actor began or finished reloading.", actor, weapon, progress),
		event("equipped", "An actor took a weapon.", actor, weapon),
		event("takedown", "An actor seized the target.", actor, target),
		event("cast", "An actor cast a charm.", actor, ref("id", "charms")),
		event("hit", "An actor hurt the target, with the weapon or charm in id, or a takedown. health is what is left.", actor, target, cause, number("damage"), number("health")),
		event("died", "An actor died.", actor, cause, ref("by", "actors")),
		event("respawned", "An actor came back with one life fewer.", actor),
		event("disguised", "An actor put on the disguise in id, or took it off.", actor, ref("id", "kinds")),
		event("door", "A door began to move.", actor, ref("id", "doors"), oneOf("result", "opened", "closed")),
		event("light", "A light changed.", actor, ref("id", "lights"), oneOf("result", "on", "off", "broken")),
		event("objective", "An objective was given or achieved. id is the step's name.", ref("id", "names"), oneOf("result", "set", "done")),
		event("showdown", "A showdown changed phase.", oneOf("result", "planning", "executing", "off")),
		event("build", "An actor began or finished building the kind in id.", actor, ref("id", "kinds"), progress),
		event("order", "The verb in id could not be carried out.", actor, oneOf("id", verbs...), oneOf("result", "refused"), field{Name: "why"}, field{Name: "source"}),
	}
}

func stances() []string {
	return []string{string(Stand), string(Crouch), string(Prone), string(Sprint)}
}

// ActorReadings declares the values named actor.ID.FIELD.
func ActorReadings() []trace.Reading[*Actor] {
	type reading = trace.Reading[*Actor]
	number := func(name, help string, read func(*Actor) float64) reading {
		return reading{Name: name, Help: help, Read: func(a *Actor) trace.Value { return trace.Number(read(a)) }}
	}
	text := func(name, help string, words []string, read func(*Actor) string) reading {
		return reading{Name: name, Help: help, OneOf: words, Read: func(a *Actor) trace.Value { return trace.Text(read(a)) }}
	}
	return []reading{
		number("x", "Its position in metres.", func(a *Actor) float64 { return a.Pos.X.Float() }),
		number("y", "Its position in metres.", func(a *Actor) float64 { return a.Pos.Y.Float() }),
		number("z", "The height of its feet in metres.", func(a *Actor) float64 { return a.Pos.Z.Float() }),
		number("facing", "Its heading in degrees, from -180 up to 180.", func(a *Actor) float64 { return a.Facing.Float() }),
		number("speed", "Metres a second.", func(a *Actor) float64 { return a.Speed.Float() }),
		number("health", "Hit points.", func(a *Actor) float64 { return float64(a.Health) }),
		number("lux", "The light on its chest.", func(a *Actor) float64 { return a.Lux.Float() }),
		number("ammo", "Rounds in its magazine.", func(a *Actor) float64 { return float64(a.Ammo) }),
		number("reserve", "Spare rounds.", func(a *Actor) float64 { return float64(a.Reserve) }),
		number("stamina", "Out of 100.", func(a *Actor) float64 { return a.Stamina.Points() }),
		number("will", "Out of 100.", func(a *Actor) float64 { return a.Will.Points() }),
		number("posture", "Out of 100; hits raise it.", func(a *Actor) float64 { return a.Posture.Points() }),
		number("suspicion", "From 0 to 1, where it is certain.", func(a *Actor) float64 { return a.Mind.Suspicion.Points() / 100 }),
		text("stance", "How it carries itself.", stances(), func(a *Actor) string { return string(a.Stance) }),
		text("state", "Its state of mind, or dead.", []string{string(Calm), string(Suspicious), string(Alert), "dead"}, func(a *Actor) string {
			if !a.Alive() {
				return "dead"
			}
			return string(a.Mind.State)
		}),
		text("order", "The verb that it is carrying out, or none.", []string{"none", "move", "patrol", "face", "fire", "reload", "takedown", "charm", "search", "stance", "halt"},
			func(a *Actor) string { return cmp.Or(a.Order.Verb, "none") }),
	}
}
