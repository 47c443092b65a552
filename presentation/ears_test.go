package presentation

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

const rooms = `
cell: stealth
duration: 1s
sounds:
  hum: {loop: true, patch: {length: 0.5s, layers: [{wave: sine, pitch: 220, hold: 0.5s}]}}
actors:
  - {id: mara, kind: operative, pos: [0.5, 1.5], player: true}
stage:
  map: |
    ..#...#..
    ..D...#..
    ..#...#..
    .l.......
  legend: {D: {door: gate}, l: {height: 0.9}}
`

func TestWhatOccludes(t *testing.T) {
	m := load(t, rooms).begin()
	e := ears{m.world, &m.operator}
	listener, _ := e.Listener()
	for _, c := range []struct {
		name string
		at   units.Vec
		want float64
	}{
		{"at the listener", listener, 0},
		{"behind a low wall", units.Vec{X: 1900, Y: 3990}, 0},
		{"on the door", units.Vec{X: 2500, Y: 1500, Z: 1200}, 0},
		{"at its hinge", units.Vec{X: 2500, Y: 1000}, 0},
		{"just behind it", units.Vec{X: 2850, Y: 1500}, 0.5},
		{"on the near face of the next wall", units.Vec{X: 6000, Y: 1500, Z: 1000}, 0.5},
		{"behind both", units.Vec{X: 7500, Y: 1500}, 0.75},
	} {
		if got := e.Occlusion(c.at, listener); got != c.want {
			t.Errorf("%s, occlusion is %v, want %v", c.name, got, c.want)
		}
	}
}

func TestSpaceChangesTheSoundAndNotTheWorld(t *testing.T) {
	const script = "script: [{at: 0s, every: 0.1s, times: 3, do: sound, id: hum, pos: [1.5, 0.5]}]\n"
	plain := load(t, rooms+script)
	want := rest(NewShow(plain))
	for name, c := range map[string]struct {
		scene *Scene
		same  bool
	}{
		"a reverb":      {load(t, rooms+"  reverb: cave\n"+script), false},
		"no reverb":     {load(t, rooms+"  reverb: none\n"+script), true},
		"binaural":      {load(t, rooms+script, "spatial=binaural"), false},
		"a budget of 2": {load(t, rooms+script, "voices=2"), false},
		"a budget of 3": {load(t, rooms+script, "voices=3"), true},
	} {
		if same := slices.Equal(rest(NewShow(c.scene)), want); same != c.same || finalHash(c.scene) != finalHash(plain) {
			t.Errorf("with %s, the hash is %s for %s, and the sound is the same: %v", name, finalHash(c.scene), finalHash(plain), same)
		}
	}
}
