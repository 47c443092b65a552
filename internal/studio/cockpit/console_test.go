package cockpit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud/paint"
)

func TestClicksOnAConsoleBecomeItsControls(t *testing.T) {
	spots := map[string]paint.Hotspot{
		"world": {}, "frame": {Covered: true}, "map": {Covered: true, Control: "look", OnMap: true},
		"unit": {Covered: true, Control: "build1"}, "building": {Covered: true, Control: "build2", Places: true},
	}
	for _, c := range []struct{ name, frames, want string }{
		{"a box dragged onto the map", "world select, map select, map", "[select] [select] []"},
		{"a unit's button", "unit select, world select, world", "[build1] [build1] []"},
		{"a building placed", "building select, building, world, world select, world", "[build2] [build2] [build2] [] []"},
		{"a building cancelled", "building select, world, world command", "[build2] [build2] [command]"},
		{"the map", "map select, world select, map, map command", "[look]@map [] []@map [command]@map"},
		{"a command on the housing", "frame command, world command, world, world command", "[] [] [] [command]"},
	} {
		var hands console
		var got []string
		for frame := range strings.SplitSeq(c.frames, ", ") {
			words := strings.Fields(frame)
			held, onMap := hands.translate(words[1:], spots[words[0]])
			got = append(got, fmt.Sprint(held)+map[bool]string{true: "@map"}[onMap])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s gives %v, want %s", c.name, got, c.want)
		}
	}
}
