package schema

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/declared"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// step describes one as a replay has it: it needs no time, and may have a source.
func (g *generator) step() *node {
	n := &node{Type: types{"object"}, Properties: g.fields("step.", yamldoc.Fields(reflect.TypeFor[script.Timing]()))}
	common := append(slices.Sorted(maps.Keys(n.Properties)), "source")
	do := &node{Description: "The verb: what the step does.", Type: types{"string"}, Advice: "There is no such verb."}
	var names []string
	for _, verb := range g.Verbs {
		name, help := verb.Verb()
		t := reflect.TypeOf(verb).Elem()
		fields := g.fields("do."+name+".", yamldoc.Fields(t))
		fields["do"] = &node{Description: help}
		own := closed(fields, common...)
		if keys := required(t); keys != nil {
			own.AllOf = []*node{plainly(&node{Required: keys})}
		}
		n.AllOf = append(n.AllOf, where("do", caseless(name), g.ref("do."+name, func() *node { return own })))
		names, do.Offers = append(names, name), append(do.Offers, offerOf(name, help))
	}
	do.Pattern = exactly(caseless(names...))
	// An editor shows the first help that it finds, which is to be the verb's.
	n.AllOf = append(n.AllOf, &node{Properties: properties{"do": do}}, plainly(&node{Required: []string{"do"}}))
	return n
}

func (g *generator) scriptStep() *node {
	n := g.use("step", g.step)
	n.AllOf = append(n.AllOf, plainly(giving("Say when this step runs, with at, every or when.", "at", "every", "when")))
	n.Not = &node{Type: types{"object"}, Required: []string{"source"}}
	return n
}

// eventName allows any name, since a cinematic's triggers can add to them.
func (g *generator) eventName(name string, specs []trace.Spec) *node {
	return g.use(name, func() *node {
		n := &node{Type: types{"string"}}
		for _, s := range specs {
			n.Offers = append(n.Offers, offerOf(s.Event, s.Help))
		}
		for _, signal := range []string{sequence.Explosion, sequence.Rain} {
			n.Offers = append(n.Offers, offerOf(signal, "A cinematic's trigger of this name fires."))
		}
		return n
	})
}

// pattern describes the name of an event, or a group with that and any of its fields.
func (g *generator) pattern(name *node, specs []trace.Spec) *node {
	n := &node{Type: types{"string", "object"}, AnyOf: []*node{{}, name}}
	for _, s := range specs {
		n.AllOf = append(n.AllOf, where("event", caseless(s.Event), g.ref("event."+s.Event, func() *node { return g.event(s) })))
	}
	n.AllOf = append(n.AllOf, &node{Properties: properties{"event": name.described("The name of the event. Any of its fields may stand beside it.")}},
		plainly(&node{Required: []string{"event"}}))
	return n
}

// event describes the fields of one, in a group that has other keys too. Those win over any of the same names.
func (g *generator) event(s trace.Spec, others ...string) *node {
	fields := properties{
		"tick": g.number().described("The world tick at which it happens."),
		"t":    g.number().described("The show time at which it happens, in seconds. A when cannot test this."),
	}
	fields["t"].Hidden = true
	for _, f := range s.Fields {
		fields[f.Name] = g.traced(f).described("What the event's " + f.Name + " must be.")
	}
	for _, key := range others {
		delete(fields, key)
	}
	fields["event"] = &node{Description: s.Help}
	return closed(fields, others...)
}

// traced describes what a field of an event, or a named value, can be.
func (g *generator) traced(f trace.FieldSpec) *node {
	switch {
	case f.Type == trace.SetType:
		return list(g.id(f.Ref), 0)
	case f.OneOf != nil:
		return g.keyword(f.OneOf)
	case f.Ref != "":
		return g.id(f.Ref)
	case f.Type == trace.NumberType:
		return g.number()
	case f.Type == trace.BoolType:
		return g.truth()
	}
	return g.text()
}

func (g *generator) expectation() *node {
	keys := yamldoc.Keys(g.Expectation)
	n := &node{Type: types{"object"}}
	for _, s := range g.Events {
		n.AllOf = append(n.AllOf, where("event", caseless(s.Event), g.event(s, keys...)))
	}
	for _, v := range g.Values {
		if v.OneOf != nil || v.Ref != "" {
			n.AllOf = append(n.AllOf, where("value", valueExpression(v), &node{Properties: properties{"is": g.traced(v.FieldSpec)}}))
		}
	}
	own, figures := g.fields("expect.", yamldoc.Fields(g.Expectation)), properties{}
	for _, key := range []string{"above", "below", "near", "within"} {
		figures[key], own[key] = own[key], g.spelling("figure", "number", decimal+"( *[dD][bB])?", "Write a number.").described(own[key].Description)
	}
	n.AllOf = append(n.AllOf,
		&node{Properties: own},
		plainly(&node{If: giving("", "level", "peak"), Else: &node{Properties: figures}}),
		plainly(giving("An expectation has one of value, event, order, level and peak.", "value", "event", "order", "level", "peak")),
		plainly(&node{If: giving("", "event"), Else: closed(nil, keys...)}))
	return n
}

const anyID = "." + declared.AnyID + "."

func valueExpression(v declared.Value) string {
	if before, after, ofAny := strings.Cut(v.Name, anyID); ofAny {
		return caseless(before+".") + ".+" + caseless("."+after)
	}
	return caseless(v.Name)
}

// valueName allows a number too, which is what a trigger's value is.
func (g *generator) valueName() *node {
	n := &node{Type: types{"string", "number"}, Advice: "There is no such value; v4preview probe lists them."}
	expressions := []string{decimal}
	for _, v := range g.Values {
		expressions = append(expressions, valueExpression(v))
		n.Offers = append(n.Offers, offer{v.Name, strings.Replace(v.Name, anyID, ".${1:"+declared.AnyID+"}.", 1), v.Help})
	}
	n.Pattern = exactly("(" + strings.Join(expressions, "|") + ")")
	return n
}
