package presentation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MarshalReplay returns a replay of a scene from Show.Scene, to be kept in a folder: the files that it names are
// relative to that. seen is a Frame of that show, whose hash the replay must reproduce. theatre is the fields of its
// theatre that have been changed since it was loaded.
func (s *Scene) MarshalReplay(folder string, seen Frame, theatre ...yamldoc.Pair) ([]byte, error) {
	return s.marshalRecord(folder, replay.Make(s.take, seen.now.world), theatre)
}

func (s *Scene) marshalRecord(folder string, record *replay.Record, theatre []yamldoc.Pair) ([]byte, error) {
	settings := []string{fmt.Sprintf("quality: %s", quoted(s.Settings.Quality))} // whatever default the viewer has
	if len(record.Taps) > 0 {                                                    // they are judged the same only under the same latency
		settings = append(settings, fmt.Sprintf("tap_latency: %v", s.Settings.TapLatency))
	}
	place := func(path string) string { return yamldoc.Relative(folder, path) }
	return s.marshalReplay(place, func(b *bytes.Buffer) {
		fmt.Fprintf(b, "settings: {%s}\n", strings.Join(settings, ", "))
		s.writeTheatre(b, place, theatre)
		record.Write(b)
	})
}

// MarshalMoved is MarshalReplay for a machine that has other saved settings, and has the scene's Files elsewhere.
// place gives the path of each of those from the replay.
func (s *Scene) MarshalMoved(place func(path string) string, seen Frame, theatre ...yamldoc.Pair) ([]byte, error) {
	return s.marshalReplay(place, func(b *bytes.Buffer) {
		absolute := s.Files().Needs().Absolute
		if len(absolute) > 0 {
			fmt.Fprintln(b, "stand_ins:")
		}
		for _, written := range slices.Sorted(maps.Keys(absolute)) {
			fmt.Fprintf(b, "  %s: %s\n", quoted(written), quoted(place(absolute[written])))
		}
		fmt.Fprintln(b, "settings:")
		for _, p := range s.pinnedSettings().Pairs {
			fmt.Fprintf(b, "  %s: %s\n", p.Key.Line(), p.Value.Line())
		}
		s.writeTheatre(b, place, theatre)
		replay.Make(s.take, seen.now.world).Write(b)
	})
}

// pinnedSettings returns the given ones, and the default of each other one that a user can save. Those that keep a
// viewer from harm, or let one play, are left to that viewer; the replay itself has the assists that were played with.
func (s *Scene) pinnedSettings() *yamldoc.Node {
	usual := &yamldoc.Node{Kind: yamldoc.Map}
	for _, f := range yamldoc.Fields(reflect.TypeFor[Settings]()) {
		switch {
		case f.Menu == "":
		case f.Default != "":
			usual.Pairs = append(usual.Pairs, yamldoc.Pos{}.Field(f.Key, f.Default))
		case f.Type.Kind() == reflect.Bool:
			usual.Pairs = append(usual.Pairs, yamldoc.Pos{}.Field(f.Key, "false"))
		}
	}
	return yamldoc.Merge(usual.Without("less_flash", "less_shake"), s.given).Without("hands").Without(playSettings...)
}

// marshalReplay writes what names the scene, and then has the rest written.
func (s *Scene) marshalReplay(place func(path string) string, rest func(*bytes.Buffer)) ([]byte, error) {
	named := func(f *yamldoc.File) []byte {
		if f.BuiltIn() {
			return quoted(strings.TrimSuffix(f.Name, ".yaml"))
		}
		return quoted(place(f.Name))
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "# A replay. Every command that takes a scene takes this file.\nformat: %d\nextends: %s\n", content.Format, named(s.makings.Scene))
	if len(s.makings.Packs) > 0 {
		fmt.Fprintln(&b, "content:")
	}
	for _, pack := range s.makings.Packs {
		fmt.Fprintf(&b, "  - %s\n", named(pack))
	}
	if rest(&b); b.Len() > yamldoc.MaxMB<<20 {
		return nil, fmt.Errorf("the replay would be %.1f MB, and the limit is %d MB", float64(b.Len())/(1<<20), yamldoc.MaxMB)
	}
	return b.Bytes(), nil
}

func quoted(text string) []byte {
	b, _ := json.Marshal(text) // text always encodes, and JSON's strings are YAML's
	return b
}
