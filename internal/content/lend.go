package content

import (
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Lend returns an entry for use in another Source, with like applied, or nil if that fails. n is the id of one of this
// Source's entries, or is an entry itself. The entries that it is made from are then not decoded here, unless they are
// built in or kept says so: the names in them belong to the other.
func (s *Source) Lend(key string, n *yamldoc.Node, kept func(id string) bool) *yamldoc.Node {
	name, own, sec := n, (*yamldoc.Node)(nil), s.sections[key]
	if n.Kind == yamldoc.Map {
		if name, own = n.Get("like"), n.Without("like"); name == nil {
			return own
		}
	}
	var id string
	if !s.Decode(name, "the id", &id) {
		return nil
	}
	if id = s.Resolve(name.Pos, key, id); id == "" {
		return nil
	}
	base := s.inherit(key, []string{id})
	if base == nil {
		return nil
	}
	for {
		if builtInPack().sections[key].entries[id] == nil && !kept(id) {
			sec.ids = slices.DeleteFunc(slices.Clone(sec.ids), func(other string) bool { return other == id })
		}
		like := sec.entries[id].Get("like")
		if like == nil {
			return yamldoc.Merge(base, own)
		}
		id = s.Resolve(like.Pos, key, like.Text)
	}
}

// Borrow takes, in place of its own, the entries of a section that another Source has added or changed.
func (s *Source) Borrow(from *Source, key string) {
	for _, id := range from.sections[key].ids {
		if n := from.sections[key].entries[id]; n != builtInPack().sections[key].entries[id] {
			s.Put(key, id, n)
		}
	}
}

// Put makes an entry of a section, in place of any with its id. It counts for what is decoded from then on.
func (s *Source) Put(key, id string, n *yamldoc.Node) {
	sec := s.sections[key]
	if sec.entries[id] == nil {
		sec.ids = append(sec.ids, id)
	}
	sec.entries[id] = n
	s.Define(key, "", id)
}
