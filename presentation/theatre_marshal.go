package presentation

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// writeTheatre writes the fields of the theatre that a new replay would not inherit: those that have been changed, and
// those of a replay that it takes the place of. place gives the path of a file from the new one.
func (s *Scene) writeTheatre(b *bytes.Buffer, place func(path string) string, changed []yamldoc.Pair) {
	theatre := yamldoc.MapOf()
	if own := s.makings.Own; s.Theatre != nil && own != s.makings.Scene {
		theatre.Pairs = slices.DeleteFunc(slices.Clone(s.Theatre.Pairs), func(p yamldoc.Pair) bool { return p.Key.Pos.File != own })
	}
	for _, p := range slices.Concat(changed, s.ghostField(place)) {
		theatre = theatre.Without(p.Key.Text)
		theatre.Pairs = append(theatre.Pairs, p)
	}
	if len(theatre.Pairs) > 0 {
		fmt.Fprintln(b, "theatre:")
	}
	for _, p := range theatre.Pairs {
		if len(p.Value.Items) == 0 || p.Value.Items[0].Kind != yamldoc.Map {
			fmt.Fprintf(b, "  %s: %s\n", p.Key.Line(), p.Value.Line())
			continue
		}
		fmt.Fprintf(b, "  %s:\n", p.Key.Line())
		for _, item := range p.Value.Items {
			fmt.Fprintf(b, "    - %s\n", item.Line())
		}
	}
}
