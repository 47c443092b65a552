package stage

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// legend is shared by the tests' maps.
const legend = `
props:
  cube: {model: lamp.post, solid: [1, 1, 1]}
  post: {model: lamp.post, solid: [0.3, 0.3, 2]}
  fence: {model: lamp.post, solid: [0.1, 1, 2], clear: true}
stage:
  legend:
    1: {height: 0.5}
    2: {height: 1}
    3: {height: 1.5}
    4: {height: 2}
    B: {above: [{from: 2.2, to: 2.5, surface: wood}]}
    L: {above: [{from: 1.5, to: 3}]}
    c: {prop: cube}
    f: {prop: fence}
    D: {door: open}
    X: {door: locked, locked: true}
`

func tryBuild(dir, text string) (*Stage, error) {
	name := filepath.Join(dir, "s.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		return nil, err
	}
	src, err := content.Open(name)
	if err != nil {
		return nil, err
	}
	var plan Plan
	src.Decode(src.Scene.Get("stage"), "stage", &plan)
	return Build(src, &plan, "dirt", "brick"), src.Err()
}

// build makes a stage of rows that are separated by spaces, and the state in which its doors start.
func build(t interface{ Fatal(...any) }, dir, rows, more string) (*Stage, []DoorState) {
	s, err := tryBuild(dir, fmt.Sprintf("%s  map: %q\n  %s", legend, strings.ReplaceAll(rows, " ", "\n"), more))
	if err != nil {
		t.Fatal(err)
	}
	var doors []DoorState
	for _, d := range s.Doors {
		doors = append(doors, DoorState{Locked: d.Locked})
	}
	return s, doors
}

func at(x, y, z float64) units.Vec {
	return units.Vec{X: units.MM(x * 1000), Y: units.MM(y * 1000), Z: units.MM(z * 1000)}
}

func TestTrace(t *testing.T) {
	s, doors := build(t, t.TempDir(), "..#.. ..c.. ..f.. ..B.. ..#.. ..D.. ..#..", "")
	for name, c := range map[string]struct {
		from, to units.Vec
		want     string
	}{
		"into a wall":       {at(0, 0.5, 1), at(5, 0.5, 1), "[2, 0.5, 1] brick"},
		"from its far side": {at(5, 0.5, 1), at(1, 0.5, 1), "[3, 0.5, 1] brick"},
		"up to its face":    {at(0, 0.5, 1), at(2, 0.5, 1), ""},
		"over it":           {at(0, 0.5, 3), at(5, 0.5, 3), ""},
		"down onto it":      {at(2.5, 0.5, 5), at(2.5, 0.5, 1), "[2.5, 0.5, 3] brick"},
		"into the floor":    {at(0, 0.5, 1), at(2, 0.5, -1), "[1, 0.5] dirt"},
		"into a prop":       {at(0, 1.5, 0.5), at(4, 1.5, 0.5), "[2, 1.5, 0.5] wood"},
		"over a prop":       {at(0, 1.5, 1.1), at(4, 1.5, 1.1), ""},
		"through a fence":   {at(0, 2.5, 1), at(4, 2.5, 1), ""},
		"under a bridge":    {at(0, 3.5, 1.6), at(4, 3.5, 1.6), ""},
		"up into a bridge":  {at(2.5, 3.5, 1), at(2.5, 3.5, 5), "[2.5, 3.5, 2.2] wood"},
		"into a door":       {at(0, 5.5, 1), at(4, 5.5, 1), "[2.45, 5.5, 1] metal"},
		"above a door":      {at(0, 5.5, 2.5), at(4, 5.5, 2.5), "[2, 5.5, 2.5] brick"},
		"off the stage":     {at(-9, -9, 1), at(9, -9, 1), ""},
	} {
		hit, found := s.Trace(c.from, c.to, doors)
		var got string
		if found {
			round := func(m units.MM) units.MM { return (m + 5) / 10 * 10 }
			got = Spell(units.Vec{X: round(hit.Pos.X), Y: round(hit.Pos.Y), Z: round(hit.Pos.Z)}) + " " + hit.Surface.ID
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
	if !s.Clear(at(0, 5.5, 1), at(4, 5.5, 1), []DoorState{{Swing: 400}}) {
		t.Error("a door that is ajar stops sight")
	}
}

func TestNothingShowsBetweenWallsThatTouchAtACorner(t *testing.T) {
	s, _ := build(t, t.TempDir(), ".# #.", "")
	if a, b := at(0.5, 0.5, 1), at(1.5, 1.5, 1); s.Clear(a, b, nil) || s.Clear(b, a, nil) {
		t.Error("the line is clear")
	}
}

func TestWallsCountsAThickWallOnce(t *testing.T) {
	s, _ := build(t, t.TempDir(), ".###.#.", "")
	if got := s.Walls(at(0.5, 0.5, 1), at(6.5, 0.5, 1), nil); got != 2 {
		t.Errorf("got %d, want 2", got)
	}
}

func TestAWideDoorHangsInLineWithItsWall(t *testing.T) {
	s, _ := build(t, t.TempDir(), ".#. .D. .D. .D. .#.", "")
	var got string
	for _, leaf := range s.Doors[0].Leaves {
		got += fmt.Sprint(Spell(leaf.Hinge), leaf.Facing.Float(), " ")
	}
	if want := "[1.5, 1]90 [1.5, 2]90 [1.5, 4]270 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLightsNearLeavesOutNoneThatReach(t *testing.T) {
	s, _ := build(t, t.TempDir(), strings.Repeat(strings.Repeat(".", 20)+" ", 20), "lights: [{pos: [7.9, 8], radius: 4.2}, {pos: [-3, 25], radius: 9}]")
	for i := range 30 * 30 {
		p := at(float64(i%30)-4.95, float64(i/30)-4.95, 1)
		for j := range s.Lights {
			if s.Lights[j].Reach(p) > 0 && !strings.Contains(fmt.Sprint(s.LightsNear(p)), fmt.Sprint(j)) {
				t.Errorf("light %d reaches %s but is not near it", j, Spell(p))
			}
		}
	}
	if near := s.LightsNear(at(19, 1, 1)); len(near) > 0 {
		t.Errorf("%v are near the far corner", near)
	}
}

func TestMistakes(t *testing.T) {
	for stage, want := range map[string]string{
		"map:\n    ###\n    #.#":                                   `2:7: write the map as "map: |"`,
		"map: >\n    ###\n    #.#":                                 `2:8: write the map as "map: |"`,
		"map: ['###', '#.#']":                                      `2:8: write the map as "map: |"`,
		"map: |\n    ###\n    #.":                                  "4:5: this row of the map has 2 characters but the first has 3",
		"map: |\r\n\r\n    ###\r\n    #.é":                         "5:7: the map uses 'é'",
		"legend: {ab: {}}":                                         `2:16: the legend key "ab" must be one character`,
		"legend: {a: {height: 2, above: [{from: 1, to: 3}]}}":      "2:35: spans go upward with air between them",
		"lights: [{id: a, pos: [1, 1]}, {id: a, pos: [2, 2]}]":     `2:39: two lights have the id "a"`,
		"lights: [{pos: [1,5, 2,5]}]":                              "2:18: a position is [x, y] or [x, y, z] in metres, with a point for decimals",
		"lights: [" + strings.Repeat("{pos: [1, 1]},", 4097) + "]": "2:11: the stage has 4097 lights; the limit is 4,096",
	} {
		if _, err := tryBuild(t.TempDir(), "stage:\n  "+stage); err == nil || !strings.Contains(err.Error(), "s.yaml:"+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.60q:\n got %v\nwant %s", stage, err, want)
		}
	}
}

func TestASpaceCanBeATile(t *testing.T) {
	s, err := tryBuild(t.TempDir(), "stage:\n  legend: {' ': {surface: water}}\n  map: |\n    .\n    . .\n")
	if err != nil || s.Width != 3 || s.Under(at(2.5, 0.5, 0)).Surface.ID != "water" {
		t.Errorf("got a stage %d wide, %v", s.Width, err)
	}
}

func TestADoorIsMadeOfWhatItSaysOrLooks(t *testing.T) {
	for fields, want := range map[string]string{"": "metal", "model: door.wood": "wood", "model: door.wood, made_of: glass": "glass"} {
		s, err := tryBuild(t.TempDir(), "stage: {map: \".#.\\n.D.\\n.#.\", legend: {D: {door: d, "+fields+"}}}")
		if err != nil {
			t.Fatal(err)
		}
		if hit, met := s.Trace(at(0, 1.5, 1), at(3, 1.5, 1), make([]DoorState, 1)); !met || hit.Surface.ID != want {
			t.Errorf("with {%s} a shot met %+v, want %s", fields, hit.Surface, want)
		}
	}
}
