package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Spec declares a kind of event, so that patterns can be checked and the reference written.
type Spec struct {
	Event  string
	Help   string
	Fields []FieldSpec
	Short  string // a table of names, each of which stands for this event with that as its field "name"
}

// FieldSpec declares a field of an event. Names are checked against OneOf or the name table Ref, if either is set.
type FieldSpec struct {
	Name  string
	Type  Type
	OneOf []string
	Ref   string
}

// Verdict declares the fields of a verdict whose ids come from the name table ref.
func Verdict(ref string, results ...string) []FieldSpec {
	return []FieldSpec{{Name: "id", Ref: ref}, {Name: "result", OneOf: results}, {Name: "why"}, {Name: "source"}}
}

// Pattern picks out entries by their event and any of their other fields.
type Pattern struct {
	Event  string
	Fields []Field

	namesake string // another event that will do, if its name is Event
}

// Events lists those that it can match.
func (p Pattern) Events() []string {
	if p.namesake != "" {
		return []string{p.Event, p.namesake}
	}
	return []string{p.Event}
}

// Matches reports whether the entry has the pattern's event and every one of its fields.
func (p Pattern) Matches(e *Entry) bool {
	if p.namesake != "" && e.Event == p.namesake {
		return e.Get("name").Is(Text(p.Event))
	}
	return e.Event == p.Event && !slices.ContainsFunc(p.Fields, func(f Field) bool { return e.Get(f.Name) != f.Value })
}

func (p Pattern) String() string {
	parts := []string{"event: " + p.Event}
	for _, f := range p.Fields {
		parts = append(parts, f.Name+": "+f.Value.String())
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func eventNames(specs []Spec) []string {
	names := make([]string, len(specs))
	for i, s := range specs {
		names[i] = s.Event
	}
	return names
}

// shortNames lists the names that stand for events, and gives the event of each.
func shortNames(d *yamldoc.Decoder, specs []Spec) (names []string, events map[string]string) {
	events = map[string]string{}
	for _, s := range specs {
		for _, name := range d.Names(s.Short) {
			names, events[name] = append(names, name), s.Event
		}
	}
	return names, events
}

// DecodeTrigger is DecodePattern for a `when`, which sees only the engine: its events, and its clock.
func DecodeTrigger(d *yamldoc.Decoder, n *yamldoc.Node, specs []Spec) Pattern {
	short, standsFor := shortNames(d, specs)
	event, events := cmp.Or(n.Get("event"), n), append(eventNames(specs), short...)
	if _, known := yamldoc.Find(event.Text, events); event.Kind == yamldoc.Scalar && !known && yamldoc.Twin(event.Text, events) == "" {
		d.Typof(event.Pos, "when cannot wait for %q; it sees only the engine's events: %s", event.Text, strings.Join(events, ", "))
		return Pattern{}
	}
	if t := n.Get("t"); t != nil {
		d.Typof(t.Pos, "when cannot test t, the show time, since slow motion must not change the world; use tick")
	}
	p := DecodePattern(d, n, specs)
	if name, both := yamldoc.Find(p.Event, short); both && len(p.Fields) == 0 && standsFor[name] != p.Event {
		p.namesake = standsFor[name]
	}
	return p
}

// DecodePattern reads `spotted` or `{event: spotted, target: mara}`, checking each name against specs.
func DecodePattern(d *yamldoc.Decoder, n *yamldoc.Node, specs []Spec) Pattern {
	event := n
	if n.Kind == yamldoc.Map {
		if event = n.Get("event"); event == nil {
			d.Errorf(n.Pos, "say which event, like {event: spotted}")
			return Pattern{}
		}
	}
	events := eventNames(specs)
	short, standsFor := shortNames(d, specs)
	p := Pattern{Event: d.Keyword(event, "event", slices.Concat(events, short))}
	if p.Event == "" {
		return p
	}
	if own, is := yamldoc.Find(p.Event, events); is {
		p.Event = own
	} else {
		p = Pattern{Event: standsFor[p.Event], Fields: []Field{{"name", Text(p.Event)}}}
	}
	fields := slices.Concat(specs[slices.Index(events, p.Event)].Fields, []FieldSpec{{Name: "tick", Type: NumberType}, {Name: "t", Type: NumberType}})
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	// A verdict that an id is unknown is, by its nature, about a name in no table.
	result := n.Get("result")
	undefinedID := result != nil && strings.HasPrefix(strings.ToLower(result.Text), "unknown_")
	for _, pair := range n.Without("event").Pairs {
		name, ok := yamldoc.Find(pair.Key.Text, names)
		if !ok {
			d.Typof(pair.Key.Pos, "the event %s has no field %q; %s", p.Event, pair.Key.Text, yamldoc.Suggest(pair.Key.Text, names))
			continue
		}
		spec := fields[slices.Index(names, name)]
		if undefinedID && name == "id" {
			spec.Ref = ""
		}
		p.Fields = append(p.Fields, Field{name, spec.Decode(d, pair.Value)})
	}
	return p
}

// Decode reads a value that the field could have.
func (f FieldSpec) Decode(d *yamldoc.Decoder, n *yamldoc.Node) Value {
	var text string
	switch {
	case f.Type == SetType:
		var names []string
		d.Decode(n, f.Name, &names)
		for i, name := range names {
			names[i] = d.Resolve(n.Pos, f.Ref, name)
		}
		return Set(names...)
	case f.OneOf != nil:
		return Text(d.Keyword(n, f.Name, f.OneOf))
	case !d.Decode(n, f.Name, &text):
		return Value{}
	case f.Ref != "":
		return Text(d.Resolve(n.Pos, f.Ref, text))
	}
	v, ok := Parse(f.Type, text)
	if !ok {
		d.Errorf(n.Pos, "%s is %s, so it cannot be %q", f.Name, [...]string{NumberType: "a number", BoolType: "true or false"}[f.Type], text)
	}
	return v
}
