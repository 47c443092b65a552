// Package script reads a scene's steps and says which are due at each tick. What a step does is up to its verb.
package script

import (
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Action is a verb's own fields, as a pointer to a struct with yamldoc tags.
type Action interface {
	// Verb gives the word after `do`, and a sentence for the reference.
	Verb() (name, help string)
}

// Stopper is an Action that ends whatever was started under a name.
type Stopper interface {
	Stops() (name string)
}

// Timing is the part of a step that says when it runs.
type Timing struct {
	yamldoc.Origin
	At    units.Time    `key:"at" help:"The world time at which it runs, rounded to the nearest tick."`
	Every units.Time    `key:"every" range:"1ms..7200s" help:"Repeats it at this interval, from at (or 0), until the scene ends or times is reached."`
	When  *yamldoc.Node `key:"when" holds:"trigger" help:"The engine event that sets it off: a name, or any of the event's trace fields."`
	After units.Time    `key:"after" help:"A delay between the event and the step."`
	Times int           `key:"times" range:"1..1000000" help:"How often it runs at most; once for when."`
	Name  string        `key:"as" help:"A name for what it starts: stop finds a sound, cue or cinematic by it, and arrived reports it as id."`
}

// Step is one line of a script.
type Step struct {
	Timing
	Action  Action
	Given   []yamldoc.Pair // the fields of its verb, as they were written
	Written *yamldoc.Node  // all of a live step but its time; nil for a script's
	pattern trace.Pattern
	source  yamldoc.Pos // of a live step
}

// Source returns the place of the step, or where a live one came from.
func (s *Step) Source() yamldoc.Pos {
	if s.Written != nil {
		return s.source
	}
	return s.Where("")
}

// Pattern returns what a when step waits for.
func (s *Step) Pattern() trace.Pattern { return s.pattern }

// Check implements yamldoc.Checker.
func (t *Timing) Check(d *yamldoc.Decoder) {
	timed := t.Gives("at") || t.Gives("every")
	switch {
	case t.When != nil && timed:
		d.Errorf(t.Where("when"), "a step runs by time (at, every) or by an event (when), not both; for a delay use after")
	case t.When == nil && !timed:
		d.Errorf(t.Where(""), "say when this step runs, with at, every or when")
	case t.When == nil && t.Gives("after"):
		d.Errorf(t.Where("after"), "after delays a when step; for a timed step, change at")
	case timed && t.Times > 1 && !t.Gives("every"):
		d.Errorf(t.Where("times"), "times needs every, the interval between the repeats")
	}
}

// DefineNames makes the names that steps give with `as` known to the decoder.
func DefineNames(d *yamldoc.Decoder, script *yamldoc.Node) {
	d.Define("names", "step name")
	for _, step := range script.Elements() {
		if name := step.Get("as"); name != nil {
			d.Define("names", "step name", name.Text)
		}
	}
}

// decodeStep returns nil if the step's verb is unknown.
func decodeStep(d *yamldoc.Decoder, n *yamldoc.Node, verbs []Action, events []trace.Spec) *Step {
	do := n.Get("do")
	if do == nil {
		d.Errorf(n.Pos, "a step needs \"do\", like {at: 1s, do: mark, name: start}")
		return nil
	}
	names := make([]string, len(verbs))
	for i, v := range verbs {
		names[i], _ = v.Verb()
	}
	name := d.Keyword(do, "verb", names)
	if name == "" {
		return nil
	}
	fields := reflect.TypeOf(verbs[slices.Index(names, name)]).Elem()
	step := &Step{Action: reflect.New(fields).Interface().(Action)}
	own, timing := yamldoc.Keys(fields), yamldoc.Keys(reflect.TypeFor[Timing]())

	// A stray key goes to the half that has the nearest name, so that the suggestion fits.
	when, what := &yamldoc.Node{Kind: yamldoc.Map, Pos: n.Pos}, &yamldoc.Node{Kind: yamldoc.Map, Pos: n.Pos}
	keys := slices.Concat(own, timing, []string{"do"})
	for _, p := range n.Pairs {
		key, known := yamldoc.Find(p.Key.Text, keys)
		if !known {
			word, _, _ := strings.Cut(p.Key.Text, ":")
			key = yamldoc.Nearest(word, keys[:len(keys)-1])
		}
		if slices.Contains(timing, key) {
			when.Pairs = append(when.Pairs, p)
		} else if key != "do" {
			what.Pairs = append(what.Pairs, p)
		}
	}
	step.Given = what.Pairs
	d.Decode(when, "a step", &step.Timing)
	d.Decode(what, name, step.Action)
	if step.When != nil {
		step.pattern = trace.DecodeTrigger(d, step.When, events)
	}
	return step
}
