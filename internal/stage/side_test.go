package stage

import (
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

const cliffs = `
stage:
  plane: side
  legend:
    "=": {ledge: true}
    "~": {surface: water, deadly: true, height: 0.5}
    P: {checkpoint: true, prop: crate}
  map: |
    ....##
    .==...
    P....#
    ##~.##
`

func sideStage(t *testing.T) *Stage {
	t.Helper()
	s, err := tryBuild(t.TempDir(), cliffs)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func inLane(x, z units.MM) units.Vec { return units.Vec{X: x, Y: Lane, Z: z} }

func TestASideMapsRowsAreHeight(t *testing.T) {
	s := sideStage(t)
	for _, c := range []struct {
		name          string
		body          Body
		top           units.MM
		ledge, deadly bool
	}{
		{"the ground", Body{Feet: inLane(500, 3500)}, 1000, false, false},
		{"a ledge", Body{Feet: inLane(1500, 3500)}, 3000, true, false},
		{"under the ledge", Body{Feet: inLane(1500, 2999)}, 1000, false, false},
		{"water", Body{Feet: inLane(2500, 2000)}, 500, false, true},
		{"sunk in water", Body{Feet: inLane(2500, 100)}, 500, false, true},
		{"a pit", Body{Feet: inLane(3500, 3500)}, Abyss, false, true},
		{"a toe on the bank", Body{Feet: inLane(2200, 2000), Half: 250}, 1000, false, false},
		{"a roof", Body{Feet: inLane(4500, 4000)}, 4000, false, false},
	} {
		if got := s.Support(c.body); got.Top != c.top || got.Ledge != c.ledge || got.Deadly != c.deadly {
			t.Errorf("%s: the support is %+v", c.name, got)
		}
	}
	if got := s.Overhead(Body{Feet: inLane(4500, 1000)}); got != 3000 {
		t.Errorf("the roof's underside is at %d", got)
	}
	if got := s.Overhead(Body{Feet: inLane(1500, 1000)}); got != Sky {
		t.Errorf("a ledge stops a jump at %d", got)
	}
	if !s.Obstructs(Body{inLane(100, 1000), 250, 1800}) || !s.Obstructs(Body{inLane(4800, 1000), 250, 1800}) || s.Obstructs(Body{inLane(4750, 1000), 250, 1800}) {
		t.Error("the stage's end and a wall should stop a body exactly at their faces")
	}
	if !s.Clear(inLane(1500, 1500), inLane(1500, 3900), nil) || s.Clear(inLane(4500, 1500), inLane(4500, 3900), nil) {
		t.Error("shots should pass a ledge and not a roof")
	}
	if spot, prop := s.Spots[0], s.Props[0]; !spot.Checkpoint || spot.Pos != inLane(500, 1000) || prop.Pos != (units.Vec{X: 500, Y: 800, Z: 1000}) {
		t.Errorf("the checkpoint is %+v, and its prop is at %v", spot, prop.Pos)
	}
}

func TestASidePositionIsReadOffTheMap(t *testing.T) {
	s := sideStage(t)
	at := s.Place(Point{Vec: units.Vec{X: 1500, Y: 500, Z: 3000}, HasZ: true}, 1200)
	if at != (units.Vec{X: 1500, Y: -1100, Z: 3500}) || s.Spell(at) != "[1.5, 0.5, 3]" {
		t.Errorf("[1.5, 0.5, 3] is at %v, which is spelt %s", at, s.Spell(at))
	}
}

func TestMistakesInASideLegendAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"{plane: side, legend: {D: {door: gate}}}":                "a stage seen from the side has no door",
		"{plane: side, legend: {x: {surface: wood, height: 2}}}":  "from 0 to 1; draw more rows",
		"{plane: side, legend: {x: {ledge: true, deadly: true}}}": "a ledge cannot be deadly",
		"{legend: {x: {ledge: true}}}":                            "ledge needs a stage seen from the side",
		"{plane: side, lights: [{pos: [3, 10.5]}]}":               "the light at [3, 10.5] is inside something solid",
		"{plane: side, legend: {x: {above: [{from: 2, to: 3}]}}}": "has no above",
	} {
		if _, err := tryBuild(t.TempDir(), "stage: "+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
