package survey

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// stepWriter makes the entries of steps. It remembers what is the same for every run of one.
type stepWriter map[*script.Step]*stepNotes

type stepNotes struct {
	entry trace.Entry
	does  string
	runs  int
}

func (w stepWriter) write(book *ledger, run script.Run, tick units.Tick, at units.Time) {
	n := w[run.Step]
	if n == nil {
		n = notesOf(run.Step)
		w[run.Step] = n
	}
	n.runs, n.entry.Tick, n.entry.Time = n.runs+1, tick, at
	if r := book.add(&n.entry); r != nil {
		r.Why = n.does + occasion(run, n.runs, tick)
	}
}

// notesOf gives a step's entry the field of, which is the id or the name that the step is about, if there is one.
func notesOf(step *script.Step) *stepNotes {
	verb, _ := step.Action.Verb()
	given := &yamldoc.Node{Kind: yamldoc.Map, Pairs: step.Given}
	text := func(key string) string { return cmp.Or(given.Get(key), &yamldoc.Node{}).Text }
	n := &stepNotes{entry: trace.Entry{Event: "step", ID: verb, Actor: text("actor"), Source: step.Source()}, does: "runs " + verb}
	if of := cmp.Or(text("id"), text("name")); of != "" {
		n.entry.Extra = []trace.Field{{Name: "of", Value: trace.Text(of)}}
	}
	if len(step.Given) > 0 {
		n.does += " " + spell(given)
	}
	if step.Name != "" {
		n.does += " as " + step.Name
	}
	return n
}

// occasion says what set off the nth run of a step, from 1.
func occasion(run script.Run, nth int, tick units.Tick) string {
	step, cause := run.Step, run.Cause
	var words string
	switch {
	case cause != nil:
		words = fmt.Sprintf(", set off by %s at %v", strings.Join(strings.Fields(cause.Actor+" "+cause.Event+" "+cause.ID+" "+cause.Target), " "), cause.Tick.Time())
		if step.After > 0 {
			words += fmt.Sprintf(", after a wait of %v", step.After)
		}
	case step.Every > 0:
		words = fmt.Sprintf(", every %v from %v", step.Every, step.At)
	default:
		return fmt.Sprintf(" at %v", tick.Time())
	}
	switch {
	case step.Times > 1:
		words += fmt.Sprintf("; this is run %d of %d", nth, step.Times)
	case step.Every > 0:
		words += fmt.Sprintf("; this is run %d", nth)
	}
	return words
}

// spell writes a value in YAML's flow style, and cuts a long one short.
func spell(n *yamldoc.Node) string {
	const mostItems, mostLetters = 12, 80
	var parts []string
	for _, item := range n.Items[:min(len(n.Items), mostItems)] {
		parts = append(parts, spell(item))
	}
	for _, p := range n.Pairs[:min(len(n.Pairs), mostItems)] {
		parts = append(parts, p.Key.Text+": "+spell(p.Value))
	}
	if len(parts) < len(n.Items)+len(n.Pairs) {
		parts = append(parts, "…")
	}
	switch letters := []rune(n.Text); {
	case n.Kind == yamldoc.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == yamldoc.Map:
		return "{" + strings.Join(parts, ", ") + "}"
	case len(letters) > mostLetters:
		return string(letters[:mostLetters]) + "…"
	}
	return n.Text
}
