package engine

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// steered gives one input for some ticks.
func (r *run) steered(ticks int, in Input) *run {
	for range ticks {
		r.StepWith(in)
		r.log = append(r.log, r.Events...)
	}
	return r
}

const corridor = `
stage:
  map: |
    ############
    #.......D..#
    #.......#..#
    ############
  legend: {D: {door: d}}
actors: [{id: a, pos: [1.5, 1.5], player: true}]
`

func TestThePlayerWalksAtTheKindsSpeed(t *testing.T) {
	for stance, want := range map[string]units.MM{"": 1600, "sprint": 4800, "crouch": 1280, "prone": 560} {
		in := Input{Mode: FromShoulder, Move: at(1, 0), Held: []string{stance}}
		r := start(t, "actors: [{id: a, pos: [1, 1]}]").steered(30, in)
		from := r.Player().Pos.X
		equal(t, "a second's travel with "+stance, r.steered(60, in).Player().Pos.X-from, want)
	}
}

func TestFromTheEyesTheActorFacesTheLookAndStrafes(t *testing.T) {
	a := start(t, "actors: [{id: a, pos: [9, 9]}]").steered(40, Input{Mode: FromEyes, Move: at(0, 0.5), Yaw: -30 * units.Degree}).Player()
	equal(t, "facing", a.Facing, -30*units.Degree)
	equal(t, "course", a.Course, 90*units.Degree)
	equal(t, "speed at half tilt", a.Speed, 800)
}

func TestThePlayerSlidesAlongWallsAndOpensDoors(t *testing.T) {
	r := start(t, corridor).steered(900, Input{Mode: FromShoulder, Move: at(0.8, -0.6)})
	r.tells("control a taken", "door a d opened")
	between(t, "x", r.Player().Pos.X, 10690, 10720)
	between(t, "y", r.Player().Pos.Y, 1279, 1300)
	between(t, "speed in the corner", r.Player().Speed, 0, 0)
}

func TestALockedDoorAndABodyStopThePlayer(t *testing.T) {
	r := start(t, corridor+"script: [{at: 0, do: door, id: d, state: locked}]").steered(600, Input{Mode: FromEyes, Move: at(1, 0)})
	between(t, "x at the door", r.Player().Pos.X, 8100, 8200)
	r = start(t, "actors: [{id: a, pos: [1, 5]}, {id: b, pos: [3, 5]}]")
	for range 200 {
		between(t, "the gap", r.steered(1, Input{Mode: FromEyes, Move: at(1, 0)}).apart("a", "b"), 599, 9000)
	}
}

func TestTheScriptWaitsForThePlayerAndThenGoesOn(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 2]}]
script:
  - {at: 0s, do: move, actor: a, via: [[2, 3]], to: [9, 2], as: there}
  - {at: 2.5s, do: move, actor: a, to: [1, 1]}
`).to(2).steered(90, Input{Mode: FromEyes, Move: at(0, 1)})
	between(t, "y under the player", r.Player().Pos.Y, 5000, 5400)
	r.until("arrived")
	r.tells("control a taken", "order a move refused the player has the controls", "control a returned", "arrived a there")
	equal(t, "place", r.Player().Pos, at(9, 2))
}

// randomInput draws whatever a window could send.
func randomInput(t *rapid.T, mode Mode) Input {
	in := Input{
		Mode: mode, Move: units.Angle(rapid.IntRange(0, 360_000).Draw(t, "push")).Reach(units.MM(rapid.SampledFrom([]int{0, 400, 1000}).Draw(t, "tilt"))),
		Yaw: units.Angle(rapid.IntRange(-180_000, 180_000).Draw(t, "yaw")), Pitch: units.Angle(rapid.IntRange(-90_000, 90_000).Draw(t, "pitch")),
		Point: units.Vec{X: units.MM(rapid.IntRange(-2000, 11000).Draw(t, "x")), Y: units.MM(rapid.IntRange(-2000, 11000).Draw(t, "y"))},
	}
	for _, c := range rapid.SliceOfN(rapid.SampledFrom(Controls()), 0, 4).Draw(t, "held") {
		in.Held = append(in.Held, c.Name)
	}
	return in
}

func TestAnyInputKeepsActorsOnTheStageAndClonesApart(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(mustCompile(t, dir, scenetest.Scene(t, "stealth")))
		mode := rapid.SampledFrom([]Mode{FromEyes, FromShoulder, FromSide, ByPointer}).Draw(t, "mode")
		for !w.Ended() {
			in, kept := randomInput(t, rapid.SampledFrom([]Mode{mode, mode, mode, ""}).Draw(t, "hands")), w.Clone()
			before := kept.Hash()
			for range rapid.IntRange(1, 30).Draw(t, "ticks") {
				w.StepWith(in)
			}
			if kept.Hash() != before {
				t.Fatalf("stepping the world changed its clone")
			}
			if tile := w.Scene.Stage.Tile(stage.TileOf(w.Player().Pos)); tile == nil || tile.Wall {
				t.Fatalf("at tick %d the player is off the floor, at %s", w.Tick, stage.Spell(w.Player().Pos))
			}
		}
	})
}
