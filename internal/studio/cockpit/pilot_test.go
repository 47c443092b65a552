package cockpit

import (
	"fmt"
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

// flight returns a settled pilot's input for each reading, in a 1600x900 picture, a tenth of a second apart.
// The player stands at [10, 10] facing +y, with someone 5 m ahead.
func flight(t *testing.T, mode, camera string, readings ...reading) (*pilot, engine.Input) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "s.yaml")
	text := fmt.Sprintf(`
cell: c
duration: 1s
cells: {c: {like: stealth, camera: c, controls: c}}
cameras: {c: {%s}}
controls: {c: {mode: %s, actions: {forward: W, left: A, back: S, right: D, sprint: [Shift, PadLS], crouch: MouseLeft}}}
actors: [{id: a, pos: [10, 10], facing: 90}, {id: b, pos: [10, 15]}]
`, camera, mode)
	testfile.Write(t, name, text)
	scene, err := presentation.Load(name, presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	frame, rest := presentation.NewShow(scene).Frame(), reading{cursor: pair{800, 450}}
	p := newPilot(scene.Controls, frame, rest)
	var in engine.Input
	for _, r := range append([]reading{rest, rest}, readings...) {
		if r.cursor == (pair{}) {
			r.cursor = p.cursor
		}
		in = p.input(r, frame, image.Pt(1600, 900), 100*time.Millisecond)
	}
	return p, in
}

func TestWhatTheDevicesAskFor(t *testing.T) {
	const above = "rig: fixed, fov: 90, distance: 9, lift: -1, heading: -90, pitch: 89"
	keys := func(names ...string) reading { return reading{down: names} }
	for _, c := range []struct {
		what, mode, camera string
		readings           []reading
		want               string
	}{
		{"forward is where it looks", "eyes", "rig: eyes", []reading{keys("W")}, "{0 1000 0} 90000 0 {0 0 0} []"},
		{"a diagonal is no faster", "eyes", "rig: eyes", []reading{keys("W", "D", "Shift")}, "{-707 707 0} 90000 0 {0 0 0} [sprint]"},
		{"the mouse turns 0.11 degrees a pixel", "eyes", "rig: eyes", []reading{{cursor: pair{1800, 350}}}, "{0 0 0} -160000 11000 {0 0 0} []"},
		{"the look stops short of straight down", "eyes", "rig: eyes", []reading{{cursor: pair{800, 9000}}}, "{0 0 0} 90000 -80000 {0 0 0} []"},
		{"sticks: half tilt walks at half and turns at a quarter", "eyes", "rig: eyes", []reading{{right: pair{0.5, 0}}, {left: pair{0, 0.5}, down: []string{"PadLS"}}}, "{46 -498 0} 95250 0 {0 0 0} [sprint]"},
		{"sights meet a body", "shoulder", "rig: follow", []reading{keys("MouseLeft")}, "{0 0 0} 90000 0 {10000 15000 1538} [crouch]"},
		{"side on, the stick is as pushed", "side", "rig: side", []reading{keys("W", "A")}, "{-707 -707 0} 0 0 {0 0 0} []"},
		{"a pointer meets the ground", "pointer", above, []reading{{cursor: pair{1200, 450}}, keys("MouseLeft")}, "{0 0 0} -90000 0 {14500 10000 1} [crouch]"},
		{"and takes a body for its feet, on release too", "pointer", above, []reading{keys("MouseLeft"), {cursor: pair{805, 460}}}, "{0 0 0} -90000 0 {10000 10000 0} []"},
		{"it pans at an edge", "pointer", above, []reading{{cursor: pair{1599, 450}}}, "{1000 0 0} 0 0 {0 0 0} []"},
		{"but not outside the window", "pointer", above, []reading{{cursor: pair{1700, 450}}}, "{0 0 0} 0 0 {0 0 0} []"},
		{"a stick moves it 99 pixels", "pointer", above, []reading{{right: pair{1, 0}}, keys("MouseLeft")}, "{0 0 0} -90000 0 {11114 10000 1} [crouch]"},
	} {
		_, in := flight(t, c.mode, c.camera, c.readings...)
		if got := fmt.Sprint(in.Move, in.Yaw, in.Pitch, in.Point, in.Held); got != c.want || string(in.Mode) != c.mode {
			t.Errorf("%s: got %s %s, want %s", c.what, in.Mode, got, c.want)
		}
	}
}

func TestTheLegendFollowsTheDeviceInHand(t *testing.T) {
	for want, r := range map[string]reading{
		"[{Tab Hand back} {F2 Keys} {W A S D Move} {Shift Sprint} {LMB Crouch}]": {pressed: []string{"W"}},
		"[{Start Hand back} {Left stick Move} {LS Sprint}]":                      {left: pair{1, 0}},
	} {
		if p, _ := flight(t, "eyes", "rig: eyes", r); fmt.Sprint(p.legend()) != want {
			t.Errorf("got %v, want %s", p.legend(), want)
		}
	}
}
