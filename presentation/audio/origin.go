package audio

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// usesPatch reports whether a sound comes from its patch and not its file. An entry that overrides another,
// or is like one, may have both, and then the one written later counts. To write both at once is an error.
func usesPatch(src *content.Source, sounds content.Table[*yamldoc.Node], id string) bool {
	entry := *sounds.Get(id)
	if entry == nil || entry.Kind == yamldoc.Scalar || entry.Kind == yamldoc.List {
		return false // already reported
	}
	file, patch := keyIndex(entry, "file"), keyIndex(entry, "patch")
	if file < 0 && patch < 0 {
		src.Errorf(entry.Pos, `sound %q needs "file" or "patch"`, id)
	}
	if file < 0 || patch < 0 {
		return patch >= 0
	}
	fileAt, patchAt := entry.Pairs[file].Key.Pos, entry.Pairs[patch].Key.Pos
	ownFile, ownPatch := writtenIn(sounds, entry, fileAt), writtenIn(sounds, entry, patchAt)
	switch {
	case ownFile && ownPatch:
		src.Errorf(patchAt, `sound %q has both "file" and "patch"; keep one`, id)
	case ownFile != ownPatch:
		return ownPatch
	case fileAt.File.BuiltIn() != patchAt.File.BuiltIn():
		return fileAt.File.BuiltIn()
	}
	return patch > file // merging appends the keys that are new
}

func keyIndex(entry *yamldoc.Node, key string) int {
	return slices.IndexFunc(entry.Pairs, func(p yamldoc.Pair) bool { return strings.EqualFold(p.Key.Text, key) })
}

// writtenIn reports whether a place lies in the last writing of an entry: after its start, with no entry between.
func writtenIn(sounds content.Table[*yamldoc.Node], entry *yamldoc.Node, at yamldoc.Pos) bool {
	return inOrder(entry.Pos, at) && !slices.ContainsFunc(sounds.IDs, func(id string) bool {
		other := *sounds.Get(id)
		return other != nil && other.Pos != entry.Pos && inOrder(entry.Pos, other.Pos) && inOrder(other.Pos, at)
	})
}

// inOrder reports whether two places are in one file, with a no later than b.
func inOrder(a, b yamldoc.Pos) bool {
	return a.File == b.File && cmp.Or(a.Line-b.Line, a.Column-b.Column) <= 0
}
