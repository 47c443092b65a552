package content

import (
	"reflect"
	"slices"
	"sync"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// decodedEntry is a built-in entry as it was first decoded, and the names that it gave.
type decodedEntry[T any] struct {
	entry *T
	refs  []yamldoc.Ref
}

type entryKey struct {
	node *yamldoc.Node
	as   reflect.Type
}

// decodedBuiltIns grows only by what the built-in pack holds, and nothing in it changes.
var decodedBuiltIns sync.Map

// Shared is Section for entries that nothing writes to, and that name only other content. Those that are as they were
// built in are decoded once for all scenes, which spares a second scene most of the work of loading.
func Shared[T any](s *Source, key string) Table[T] {
	return tabulate(s, key, func(id string) *T {
		if !s.asBuiltIn(key, id) {
			return decodeEntry[T](s, key, id)
		}
		k, refs := entryKey{s.sections[key].entries[id], reflect.TypeFor[T]()}, len(s.Refs)
		if kept, found := decodedBuiltIns.Load(k); found {
			d := kept.(decodedEntry[T])
			s.Refs = append(s.Refs, d.refs...)
			return d.entry
		}
		entry := decodeEntry[T](s, key, id)
		if s.Faultless() {
			decodedBuiltIns.Store(k, decodedEntry[T]{entry, slices.Clone(s.Refs[refs:])})
		}
		return entry
	})
}

// Copied returns the Table with a shallow copy of each entry, whose own fields may be written to.
func (t Table[T]) Copied() Table[T] {
	c := Table[T]{t.IDs, make(map[string]*T, len(t.IDs))}
	for id, entry := range t.byID {
		c.byID[id] = new(*entry)
	}
	return c
}

// asBuiltIn reports whether no file of the user's has touched an entry, or one that it is like.
func (s *Source) asBuiltIn(key, id string) bool {
	n := s.sections[key].entries[id]
	if n == nil || n != builtInPack().sections[key].entries[id] {
		return false
	}
	like := n.Get("like")
	return like == nil || s.asBuiltIn(key, like.Text)
}

// DigestBut covers all that can change a show, except for some sections.
func (s *Source) DigestBut(keys ...string) yamldoc.Digest {
	others := slices.DeleteFunc(sectionKeys(), func(key string) bool { return slices.Contains(keys, key) })
	return s.Digest(others...).With(s.Scene.Without("title", "expect").Digest())
}

// Digest covers some sections, by how they differ from the built-in pack's.
func (s *Source) Digest(keys ...string) (d yamldoc.Digest) {
	for _, key := range keys {
		for _, id := range s.sections[key].ids {
			if n := s.sections[key].entries[id]; n != builtInPack().sections[key].entries[id] {
				d = d.With(yamldoc.DigestOf([]byte(key + " " + id))).With(n.Digest())
			}
		}
	}
	return d
}
