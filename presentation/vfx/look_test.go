package vfx

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
)

func TestABadLookIsAnErrorAtItsPlace(t *testing.T) {
	for _, c := range []struct{ emitter, want string }{
		{"shape: ring\npattern: hex", `:6:16: a ring has no pattern "hex"; it has plain, solid, dashes, runes`},
		{"shape: glyph", ":5:7: a glyph needs strokes"},
		{"shape: glyph\nstrokes:\n- [0, 0, 1, 1]\n- [0, 0, 1]", ":8:9: a stroke is a list of x, y for two or more points, and this has 3 numbers"},
		{"shape: glyph\nstrokes: [[0, 0, 1, 1.5]]", ":6:27: a stroke's x and y run from -1 to 1, not to 1.5"},
		{"shape: ring\nstrokes: [[0, 0, 1, 1]]", ":6:16: only a glyph has strokes, and this is a ring"},
		{"shape: sprite", ":5:7: a sprite needs frames"},
		{"shape: sprite\nframes: [[1]]", ":6:16: a frame is text"},
		{"shape: sprite\nframes:\n- |\n  11\n  1x", ":9:10: a frame holds digits from 1 to 9 and dots, not 'x'"},
		{"shape: sprite\nframes:\n- |\n  11\n  1", ":9:9: this row of the frame has 1 pixels, and its first has 2"},
		{"shape: sprite\nframes:\n- |\n  12\n  .3", ":9:10: this frame uses colour 3, and colors has 2"},
		{"shape: sprite\nframes: [" + strings.Repeat(".", 65) + "]", ":6:16: this frame is 65 by 1 pixels, and the limit is 64 each way"},
	} {
		name, text := filepath.Join(t.TempDir(), "s.yaml"), "cues:\n  c:\n    emitters:\n     e:\n      "+strings.ReplaceAll(c.emitter, "\n", "\n      ")
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		src, err := content.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		Load(src)
		if err := src.Err(); err == nil || !strings.Contains(err.Error(), c.want) || strings.Count(err.Error(), "s.yaml:") != 1 {
			t.Errorf("%q gives %v, not only %s", c.emitter, err, c.want)
		}
	}
}
