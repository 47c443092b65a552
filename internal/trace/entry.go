package trace

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Entry is one line of the log: something that happened, or a verdict on something asked for.
type Entry struct {
	Tick   units.Tick
	Time   units.Time // show time; the engine leaves it zero
	Event  string
	Actor  string
	Target string
	ID     string
	Result string
	Why    string      // a sentence with the numbers behind a verdict
	Source yamldoc.Pos // the script step or pack entry behind it
	Extra  []Field

	// At is where it happened and Toward where it was aimed. They place sounds and effects, and are not printed.
	At, Toward units.Vec
}

// Field is a named value in an Entry.
type Field struct {
	Name  string
	Value Value
}

// Get returns a field by the name it has in the trace; a field that the entry lacks is empty text.
func (e *Entry) Get(name string) Value {
	switch name {
	case "tick":
		return Int(e.Tick)
	case "t":
		return Number(e.Time.Seconds())
	case "event":
		return Text(e.Event)
	case "actor":
		return Text(e.Actor)
	case "target":
		return Text(e.Target)
	case "id":
		return Text(e.ID)
	case "result":
		return Text(e.Result)
	case "why":
		return Text(e.Why)
	case "source":
		return Text(e.Source.Source())
	}
	for _, f := range e.Extra {
		if f.Name == name {
			return f.Value
		}
	}
	return Value{}
}

// AppendJSON appends the entry as one JSON object, leaving out the common fields that are empty.
func (e *Entry) AppendJSON(b []byte) []byte {
	separator := '{'
	add := func(name string, v Value) {
		text, _ := v.MarshalJSON() // text and finite numbers always encode
		b, separator = fmt.Appendf(b, "%c%q:%s", separator, name, text), ','
	}
	addGiven := func(names ...string) {
		for _, name := range names {
			if v := e.Get(name); v != (Value{}) {
				add(name, v)
			}
		}
	}
	addGiven("event", "tick", "t", "actor", "target", "id", "result")
	for _, f := range e.Extra {
		add(f.Name, f.Value)
	}
	addGiven("why", "source")
	return append(b, '}')
}
