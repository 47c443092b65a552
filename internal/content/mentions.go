package content

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Mentions gives, for each entry that has been decoded, the names in its fields. Those in the scene's own fields
// are what remains in the Source's Refs.
type Mentions map[yamldoc.Ref][]yamldoc.Ref

// attribute moves the Refs from an index on to the entry that gave them.
func (s *Source) attribute(entry yamldoc.Ref, from int) {
	if from == len(s.Refs) {
		return
	}
	if s.Mentions == nil {
		s.Mentions = Mentions{}
	}
	s.Mentions[entry], s.Refs = slices.Clone(s.Refs[from:]), s.Refs[:from]
}

// Follow adds names to a set, and all that they lead to. It goes no further from one that is there already.
func (m Mentions) Follow(set map[yamldoc.Ref]bool, names ...yamldoc.Ref) {
	for names = slices.Clone(names); len(names) > 0; names = names[1:] {
		for table := range strings.SplitSeq(names[0].Table, "|") { // a name that several tables share, such as a status, is in each
			if name := (yamldoc.Ref{Table: table, Name: names[0].Name}); !set[name] {
				set[name] = true
				names = append(names, m[name]...)
			}
		}
	}
}
