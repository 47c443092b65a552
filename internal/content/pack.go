package content

import (
	"iter"
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// extraPack is a pack that Open was given, and the entries that it or the packs that it names gave or changed.
type extraPack struct {
	name    string
	entries map[yamldoc.Ref]bool
}

// ByPack yields the name of each pack that Open was given, with the ids that it gave or changed in a section.
func (s *Source) ByPack(key string) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for _, p := range s.extras {
			ids := slices.DeleteFunc(slices.Clone(s.IDs(key)), func(id string) bool { return !p.entries[yamldoc.Ref{Table: key, Name: id}] })
			if !yield(p.name, ids) {
				return
			}
		}
	}
}
