package inspector

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation"
)

type reading = trace.Reading[presentation.Frame]

// branch is the values whose names start with a prefix.
type branch struct {
	prefix   string
	readings []reading // for an actor, nil until they are needed
}

// treeRow is a value, or the heading of a branch.
type treeRow struct {
	label   string
	depth   int
	reading *reading // nil for a heading
	prefix  string
	count   int // of the values under a heading, or of the actors; 0 if not known
	open    bool
}

// tree arranges the values of a scene by their prefixes. It reads none of them.
type tree struct {
	scene  *engine.Scene
	common []branch
	actors []branch
	open   map[string]bool // by prefix
	rows   []treeRow
}

// fit brings the branches up to a Frame, and reports whether they have changed.
func (t *tree) fit(f presentation.Frame) (changed bool) {
	w, _ := f.Worlds()
	if changed = t.scene != w.Scene; changed {
		t.scene, t.common, t.actors = w.Scene, nil, nil
		for _, r := range f.Readings(-1) {
			prefix, _, _ := strings.Cut(r.Name, ".")
			i := slices.IndexFunc(t.common, func(b branch) bool { return b.prefix == prefix })
			if i < 0 {
				i, t.common = len(t.common), append(t.common, branch{prefix: prefix})
			}
			t.common[i].readings = append(t.common[i].readings, r)
		}
	}
	kept := min(len(t.actors), len(w.Scene.Roles)) // those built since the start may be others after a change of input
	for kept < min(len(t.actors), len(w.Actors)) && t.actors[kept].prefix[len("actor."):] == w.Actors[kept].ID {
		kept++
	}
	changed = changed || kept < len(t.actors) || kept < len(w.Actors)
	for t.actors = t.actors[:kept]; kept < len(w.Actors); kept++ {
		t.actors = append(t.actors, branch{prefix: "actor." + w.Actors[kept].ID})
	}
	return changed
}

// lay makes the rows. With a filter they are the values whose names pass it, with nothing folded.
func (t *tree) lay(f presentation.Frame, terms []term) {
	t.rows = t.rows[:0]
	open := len(terms) > 0 || t.open["actor"]
	t.rows = append(t.rows, treeRow{label: "actor", prefix: "actor", open: open})
	listed := len(t.actors)
	for i := 0; i < len(t.actors) && open; i++ {
		b := &t.actors[i]
		if b.readings == nil && (len(terms) > 0 || t.open[b.prefix]) {
			b.readings = f.Readings(i)
		}
		if !t.layBranch(b, 1, terms) {
			listed--
		}
	}
	if t.rows[0].count = listed; listed == 0 {
		t.rows = t.rows[:0]
	}
	for i := range t.common {
		t.layBranch(&t.common[i], 0, terms)
	}
}

// layBranch reports whether the filter left any of it.
func (t *tree) layBranch(b *branch, depth int, terms []term) bool {
	heading, open := len(t.rows), len(terms) > 0 || t.open[b.prefix]
	t.rows = append(t.rows, treeRow{label: strings.TrimPrefix(b.prefix, "actor."), depth: depth, prefix: b.prefix, open: open})
	for i := range b.readings {
		r := &b.readings[i]
		if slices.ContainsFunc(terms, func(t term) bool { return t.in(r.Name) == t.excludes }) {
			continue
		}
		if t.rows[heading].count++; open {
			t.rows = append(t.rows, treeRow{label: r.Name[min(len(b.prefix)+1, len(r.Name)):], depth: depth + 1, reading: r})
		}
	}
	if len(terms) > 0 && t.rows[heading].count == 0 {
		t.rows = t.rows[:heading]
	}
	return len(t.rows) > heading
}

// find returns the value of a name in a Frame, or nil if it has none.
func find(f presentation.Frame, name string) *reading {
	actor := -1
	if rest, ofActor := strings.CutPrefix(name, "actor."); ofActor {
		id, _, _ := strings.Cut(rest, ".")
		if w, _ := f.Worlds(); w.IndexOf(id) >= 0 {
			actor = w.IndexOf(id)
		} else {
			return nil
		}
	}
	readings := f.Readings(actor)
	if i := slices.IndexFunc(readings, func(r reading) bool { return r.Name == name }); i >= 0 {
		return &readings[i]
	}
	return nil
}
