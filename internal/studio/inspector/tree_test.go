package inspector

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

// yard has an actor who is built about 0.5 s in, and a light that goes out at 1 s.
func yard(t *testing.T) *presentation.Scene {
	t.Helper()
	file := filepath.Join(t.TempDir(), "yard.yaml")
	testfile.Write(t, file, `cell: stealth
duration: 2s
kinds: {operative: {builds: [guard]}, guard: {build_time: 0.5s}}
stage: {lights: [{id: lamp, pos: [4, 4]}]}
actors: [{id: mara, pos: [4, 4]}]
script: [{at: 0s, do: build, actor: mara, id: guard, pos: [5, 4]}, {at: 1s, do: light, id: lamp, on: no}]
`)
	scene, err := presentation.Load(file, presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func TestTheTreeHasEveryValueOfEachFrame(t *testing.T) {
	show, all := presentation.NewShow(yard(t)), tree{}
	for _, c := range []struct{ seconds, actors int }{{0, 1}, {2, 2}, {0, 1}} {
		show.Seek(presentation.Time(c.seconds) * presentation.Second)
		f := show.Frame()
		if !all.fit(f) || all.fit(f) || len(all.actors) != c.actors {
			t.Fatalf("at %d s it has %d actors, or was wrong about having changed", c.seconds, len(all.actors))
		}
		all.lay(f, termsOf("."))
		left := maps.Collect(f.Values())
		for _, row := range all.rows {
			if r := row.reading; r != nil && left[r.Name] == r.Read(f) {
				delete(left, r.Name)
			}
		}
		if len(left) > 0 {
			t.Errorf("at %d s it lacks %v", c.seconds, left)
		}
	}
}

func TestAPinsHistoryIsOfTheWholeScene(t *testing.T) {
	tracks := record(t.Context(), yard(t), []string{"light.lamp.on", "actor.nobody.x"})
	if want := slices.Concat(slices.Repeat([]float32{1}, 60), make([]float32, 61)); !slices.Equal(tracks[0].levels, want) || tracks[1].levels != nil {
		t.Errorf("the tracks are %v", tracks)
	}
}
