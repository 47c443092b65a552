package content

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Written reads a Source that has been loaded without error. It changes nothing, so any goroutine may use it.
type Written struct{ source *Source }

// Written returns that of the Source.
func (s *Source) Written() Written { return Written{s} }

// Names lists those that a field with a ref tag may give.
func (w Written) Names(ref string) (names []string) {
	for table := range strings.SplitSeq(ref, "|") {
		names = append(names, w.source.Names(table)...)
	}
	return names
}

// Entry returns an entry of a section with like applied, or nil if there is none.
func (w Written) Entry(key, id string) (n *yamldoc.Node) {
	sec := w.source.sections[key]
	for base := sec.entries[id]; base != nil; base = sec.entries[id] {
		n = yamldoc.Merge(base, n)
		like := base.Get("like")
		if like == nil {
			break
		}
		id, _ = yamldoc.Find(like.Text, sec.ids)
	}
	return n
}

// Noun returns what messages call one entry of a section.
func Noun(key string) string { return sectionNouns[slices.Index(sectionKeys(), key)][1] }

// Holder is a part of a scene or a pack.
type Holder struct {
	Noun, ID string        // a step or an expectation has no ID
	Node     *yamldoc.Node // the part of it that begins at the place
}

// Holder returns the step, expectation or entry that a place is in, or the zero Holder.
func (w Written) Holder(at yamldoc.Pos) Holder {
	for _, list := range [...][2]string{{"script", "step"}, {"expect", "expectation"}} {
		for _, item := range w.source.Scene.Get(list[0]).Elements() {
			if item.Pos == at {
				return Holder{Noun: list[1], Node: item}
			}
		}
	}
	for _, kind := range sectionNouns {
		sec := w.source.sections[kind[0]]
		for _, id := range sec.ids {
			if n := nodeAt(sec.entries[id], at); n != nil {
				return Holder{kind[1], id, n}
			}
		}
	}
	return Holder{}
}

func nodeAt(n *yamldoc.Node, at yamldoc.Pos) *yamldoc.Node {
	if n.Pos == at {
		return n
	}
	for _, item := range n.Items {
		if found := nodeAt(item, at); found != nil {
			return found
		}
	}
	for _, p := range n.Pairs {
		if found := nodeAt(p.Value, at); found != nil {
			return found
		}
	}
	return nil
}
