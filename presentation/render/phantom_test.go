package render

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

func TestAGhostIsDrawnWhereItRanAndNotWhenHidden(t *testing.T) {
	const scene = `cell: tactical
duration: 2s
stage: {map: "......\n......\n......"}
actors: [{id: ines, pos: [0.5, 1.5]}]
script: [{at: 0s, do: move, actor: ines, to: [3.5, 1.5]}, {at: 2s, do: objective, text: Stay, pos: [3.5, 1.5], radius: 9}]
`
	folder := t.TempDir()
	testfile.Write(t, filepath.Join(folder, "walk.yaml"), scene)
	s, err := presentation.Load(filepath.Join(folder, "walk.yaml"), presentation.Options{Ghost: "none"})
	if err != nil {
		t.Fatal(err)
	}
	text, _ := s.MarshalGhost(folder, "", s.Finish())
	ghost := filepath.Join(folder, "ghost.yaml")
	testfile.Write(t, ghost, string(text))
	for _, shown := range []bool{true, false} {
		v := view(t, scene+fmt.Sprintf("theatre: {ghost: %q}\nsettings: {show_ghost: %t}\nreplay: {inputs: 0 mode=eyes}", ghost, shown), 128)
		picture := v.world(2, true)
		x, y, _ := v.lens.project(geom.V(3.5, 1.5, 1.2))
		if c := picture.RGBAAt(int(x), int(y)); (int(c.B) > int(c.R)+40) != shown {
			t.Errorf("with show_ghost %t, the ghost's chest is %v", shown, c)
		}
	}
}
