package shell

import (
	"slices"

	"github.com/v4preview/v4preview/internal/studio/library"
)

const mostRecent = 20

// Remember puts a scene first among the recent ones.
func (s *Shell) Remember(scene string) {
	name := library.Locate(scene)
	recent := append([]string{name}, slices.DeleteFunc(slices.Clone(s.Prefs.Recent), func(other string) bool { return other == name })...)
	s.Prefs.Recent = recent[:min(len(recent), mostRecent)]
}
