package inspector

import (
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
)

// filter is what the user wants to see of the log.
type filter struct {
	text     string
	refusals bool
	only     [families]bool // none for all
}

// term is one word of a filter's text, in lower case.
type term struct {
	field, value string // no field for a word that may be in any
	excludes     bool
}

func termsOf(text string) (terms []term) {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		var t term
		t.value, t.excludes = strings.CutPrefix(word, "-")
		if field, value, found := strings.Cut(t.value, ":"); found && !strings.Contains(field, ".") { // with a dot it is file:line
			t.field, t.value = field, value
		}
		if t.value != "" { // else it is still being typed
			terms = append(terms, t)
		}
	}
	return terms
}

func (t term) in(text string) bool { return strings.Contains(strings.ToLower(text), t.value) }

func (t term) matches(e *trace.Entry) bool {
	switch t.field {
	case "":
		return t.in(e.Event) || t.in(e.ID) || t.in(e.Actor) || t.in(e.Target) || t.in(e.Result) || t.in(e.Why) ||
			slices.ContainsFunc(e.Extra, func(f trace.Field) bool { return t.in(f.Value.Text) }) ||
			(strings.Contains(t.value, ".y") && t.in(e.Source.Source()))
	case "event": // so that shot is not snapshot
		return strings.HasPrefix(e.Event, t.value)
	}
	v := e.Get(t.field)
	if v.Type == trace.NumberType {
		n, err := strconv.ParseFloat(t.value, 64)
		return err == nil && n == v.Number
	}
	return t.in(v.String())
}

// test returns a function that reports whether an entry passes.
func (f filter) test() func(*trace.Entry) bool {
	terms, anyFamily := termsOf(f.text), f.only == [families]bool{}
	return func(e *trace.Entry) bool {
		return (anyFamily || f.only[familyOf(e.Event)]) && (!f.refusals || survey.Adverse(e)) &&
			!slices.ContainsFunc(terms, func(t term) bool { return t.matches(e) == t.excludes })
	}
}
