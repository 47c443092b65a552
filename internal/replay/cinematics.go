package replay

import (
	"reflect"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
)

// cinematicsOf hashes what cinematics can do to the world, given the steps that affect it: their timing, their casts, and
// the triggers that have authority or are waited for.
func cinematicsOf(s *engine.Scene, steps []*script.Step) string {
	var parts []reflect.Value
	for _, id := range s.Cinematics.IDs {
		c := s.Cinematics.Get(id)
		triggers := slices.DeleteFunc(slices.Clone(c.Events), func(t sequence.Trigger) bool {
			return !t.Authority && !slices.ContainsFunc(steps, func(step *script.Step) bool { return mayAwait(step.Pattern(), &t) })
		})
		of := reflect.ValueOf
		parts = append(parts, of(id), of(c.Duration), of(c.Loop), of(c.Interactive), of(c.Cast), of(c.Binding), of(triggers))
	}
	return digest(parts...)
}

func mayAwait(p trace.Pattern, t *sequence.Trigger) bool {
	own := map[string]string{"id": t.ID, "name": t.Event, "tag": t.Tag}
	rulesOut := func(f trace.Field) bool {
		text, known := own[f.Name]
		return known && text != f.Value.Text
	}
	return p.Event == t.Event || (p.Event == "trigger" && !slices.ContainsFunc(p.Fields, rulesOut))
}

// stopsCinematic reports whether a step is a stop that names one.
func stopsCinematic(s *engine.Scene, step *script.Step) bool {
	stop, is := step.Action.(script.Stopper)
	return is && slices.ContainsFunc(s.Script.Steps, func(other *script.Step) bool {
		verb, _ := other.Action.Verb()
		return verb == "cinematic" && other.Name == stop.Stops()
	})
}
