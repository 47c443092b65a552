package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
)

func event(name, help string, fields ...trace.FieldSpec) trace.Spec {
	return trace.Spec{Event: name, Help: help, Fields: fields}
}

func refField(name, table string) trace.FieldSpec { return trace.FieldSpec{Name: name, Ref: table} }

func wordField(name string, words ...string) trace.FieldSpec {
	return trace.FieldSpec{Name: name, OneOf: words}
}

func numberField(name string) trace.FieldSpec {
	return trace.FieldSpec{Name: name, Type: trace.NumberType}
}

func actorField() trace.FieldSpec { return refField("actor", "actors") }

func targetField() trace.FieldSpec { return refField("target", "actors") }

func progressField() trace.FieldSpec { return wordField("result", "started", "finished") }

// Events declares what the engine reports, and so what `when` can wait for.
func Events() []trace.Spec {
	cause := refField("id", "weapons|charms|missiles|abilities|causes")
	var deeds []string
	for _, v := range Verbs() {
		name, _ := v.Verb()
		deeds = append(deeds, name)
	}
	return append(collect(func(f *family) []trace.Spec { return f.events }),
		event("hit", "An actor hurt the target, by the means in id. health is what is left.", actorField(), targetField(), cause, numberField("damage"), numberField("health")),
		event("died", "An actor died.", actorField(), cause, refField("by", "actors")),
		event("respawned", "An actor came back with one life fewer.", actorField()),
		event("control", "The player took an actor from the script, or gave it back.", actorField(), wordField("result", "taken", "returned")),
		event("order", "The verb in id could not be carried out.", actorField(), wordField("id", deeds...), wordField("result", "refused"),
			trace.FieldSpec{Name: "why"}, trace.FieldSpec{Name: "source"}),
	)
}

func stances() []string {
	return []string{string(Stand), string(Crouch), string(Prone), string(Sprint)}
}

func numberReading(name, help string, read func(*Actor) float64) trace.Reading[*Actor] {
	return trace.Reading[*Actor]{Name: name, Help: help, Read: func(a *Actor) trace.Value { return trace.Number(read(a)) }}
}

func wordReading(name, help string, words []string, read func(*Actor) string) trace.Reading[*Actor] {
	return trace.Reading[*Actor]{Name: name, Help: help, OneOf: words, Read: func(a *Actor) trace.Value { return trace.Text(read(a)) }}
}

func truthReading(name, help string, read func(*Actor) bool) trace.Reading[*Actor] {
	return trace.Reading[*Actor]{Name: name, Help: help, Read: func(a *Actor) trace.Value { return trace.Bool(read(a)) }}
}

// ActorReadings declares the values named actor.ID.FIELD.
func ActorReadings() []trace.Reading[*Actor] {
	orders := append([]string{trace.None}, slices.Sorted(maps.Keys(newRulebook().orders))...)
	return append([]trace.Reading[*Actor]{
		numberReading("x", "Its position in metres.", func(a *Actor) float64 { return a.Pos.X.Float() }),
		numberReading("y", "Its position in metres.", func(a *Actor) float64 { return a.Pos.Y.Float() }),
		numberReading("z", "The height of its feet in metres.", func(a *Actor) float64 { return a.Pos.Z.Float() }),
		numberReading("facing", "Its heading in degrees, from -180 up to 180.", func(a *Actor) float64 { return a.Facing.Float() }),
		numberReading("speed", "Metres a second.", func(a *Actor) float64 { return a.Speed.Float() }),
		numberReading("health", "Hit points.", func(a *Actor) float64 { return float64(a.Health) }),
		numberReading("lux", "The light on its chest.", func(a *Actor) float64 { return a.Lux.Float() }),
		wordReading("stance", "How it carries itself.", stances(), func(a *Actor) string { return string(a.Stance) }),
		wordReading("state", "Its state of mind, or dead.", []string{string(Calm), string(Suspicious), string(Alert), "dead"}, func(a *Actor) string {
			if !a.Alive() {
				return "dead"
			}
			return string(a.Mind.State)
		}),
		wordReading("order", "The verb that it is carrying out, or none.", orders, func(a *Actor) string { return cmp.Or(a.Order.Verb, trace.None) }),
	}, collect(func(f *family) []trace.Reading[*Actor] { return f.readings })...)
}
