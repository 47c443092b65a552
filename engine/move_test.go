package engine

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestAMoveEndsExactlyOnItsPoint(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 2]}]
script: [{at: 0s, do: move, actor: a, to: [18, 2], as: trip}]`)
	arrived := r.until("arrived")
	equal(t, "position", r.Actor("a").Pos, at(18, 2))
	between(t, "the tick, 16 m at 1.6 m/s with a start and a stop", arrived.Tick, 600, 615)
	r.to(12).tells("arrived a trip")
	equal(t, "speed at rest", r.Actor("a").Speed, 0)
}

func TestStancesSetSpeedHeightAndLoudness(t *testing.T) {
	for _, c := range []struct {
		stance       Stance
		second, eyes units.MM
		volume       float64
	}{{Prone, 560, 350, 0.088}, {Crouch, 1280, 1050, 0.44}, {Stand, 1600, 1650, 1}, {Sprint, 4800, 1650, 1.875}} {
		r := start(t, fmt.Sprintf(`
actors: [{id: a, pos: [1, 2]}]
script: [{at: 0s, do: move, actor: a, to: [31, 2], stance: %s}]`, c.stance))
		from := r.to(2).Actor("a").Pos
		equal(t, "ground covered in a second", r.to(3).Actor("a").Pos.Sub(from).Ground(), c.second)
		equal(t, "eyes", r.Actor("a").Eyes, c.eyes)
		step := r.until("footstep")
		equal(t, "volume", step.Get("volume").Number, c.volume)
		equal(t, "stance", step.Get("stance").Text, string(c.stance))
	}
}

func TestFootstepVolume(t *testing.T) {
	equal(t, "metal, crouched, 0.8", footstepVolume(1300, Crouch, 800), 572)
	equal(t, "a ratio under 0.2", footstepVolume(1000, Prone, 50), 50)
	equal(t, "a ratio over 1.5", footstepVolume(500, Stand, 3000), 750)
	equal(t, "a product over 2", footstepVolume(1300, Sprint, 1500), 2000)
}

func TestACrawlHoldsAShallowLine(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [1, 2]}]
script: [{at: 0s, do: move, actor: a, to: [21, 3], stance: prone, pace: 0.3}]`)
	p := r.to(60).Actor("a").Pos
	between(t, "distance from the line", p.Y-2000-(p.X-1000)/20, -1, 1)
}

func TestViaAndQueueKeepTheirOrder(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 2]}]
script:
  - {at: 0s, do: move, actor: a, via: [[2, 8]], to: [4, 2], as: first}
  - {at: 0s, do: stance, actor: a, stance: prone, queue: true}
  - {at: 0s, do: face, actor: a, to: [4, 9], queue: true}`)
	var furthest units.MM
	r.until("arrived", func() { furthest = max(furthest, r.Actor("a").Pos.Y) })
	between(t, "the furthest y", furthest, 7970, 8000)
	equal(t, "stance on arriving", r.Actor("a").Stance, Stand)
	a := r.to(12).Actor("a")
	equal(t, "stance", a.Stance, Prone)
	equal(t, "facing", a.Facing, 90*units.Degree)
}

func TestALaterStepWins(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 2]}, {id: b, pos: [2, 9]}]
script:
  - {at: 0s, do: move, actor: a, to: [20, 2], as: dropped}
  - {at: 1s, do: move, actor: a, to: [2, 5], stance: sprint, as: kept}
  - {at: 1s, do: stance, actor: a, stance: crouch}
  - {at: 0s, do: move, actor: b, to: [20, 9]}
  - {at: 1s, do: halt, actor: b}`)
	r.to(20).tells("arrived a kept")
	equal(t, "stance", r.Actor("a").Stance, Crouch)
	between(t, "where b halted", r.Actor("b").Pos.X, 3400, 3600)
}

func TestFaceTakesAHeadingOrAnActor(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [5, 5]}, {id: b, pos: [2, 2], facing: 170}]
script: [{at: 0s, do: face, actor: a, target: b}, {at: 0s, do: face, actor: b, facing: 190}]`)
	r.to(2, func() { between(t, "b's turn from 180", r.Actor("b").Facing.Apart(units.HalfTurn), 0, 10*units.Degree) })
	equal(t, "a", r.Actor("a").Facing, -135*units.Degree)
	equal(t, "b", r.Actor("b").Facing, -170*units.Degree)
}

func TestAPatrolGoesRoundUntilAQueuedOrder(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 2]}]
script:
  - {at: 0s, do: patrol, actor: a, route: [[5, 2], [5, 5]], pause: 2s, as: round}
  - {at: 10s, do: move, actor: a, to: [9, 9], queue: true, as: away}`)
	first := r.until("arrived")
	equal(t, "position in the pause", r.to(first.Tick.Time().Seconds()+1.9).Actor("a").Pos, at(5, 2))
	equal(t, "second point", r.until("arrived").At, at(5, 5))
	equal(t, "third point", r.until("arrived").At, at(5, 2))
	r.to(30).tells("arrived a round", "arrived a round", "arrived a round", "arrived a away")
}

func TestSprintingEndsWithStamina(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [1, 2]}]
script: [{at: 0s, do: move, actor: a, via: [[31, 2], [31, 31]], to: [1, 31], stance: sprint}]`)
	equal(t, "stance at 11.8 s", r.to(11.8).Actor("a").Stance, Sprint)
	equal(t, "stance at 12 s", r.to(12).Actor("a").Stance, Stand)
}

func TestAWalkerClimbsOverABridgeAndComesBackUnderIt(t *testing.T) {
	r := start(t, `
stage:
  map: |
    .........
    12345B543
    .........
  legend:
    1: {height: 0.5}
    2: {height: 1}
    3: {height: 1.5}
    4: {height: 2}
    5: {height: 2.5}
    B: {above: [{from: 2.7, to: 3, surface: wood}]}
actors: [{id: a, pos: [5.5, 0.5]}]
script:
  - {at: 0s, do: move, actor: a, to: [5.5, 1.5, 3], stance: sprint}
  - {at: 0s, do: move, actor: a, to: [5.5, 1.5], queue: true}`)
	last := r.Actor("a").Pos
	smooth := func() {
		between(t, "a tick's travel", r.Actor("a").Pos.Sub(last).Length(), 0, 160)
		last = r.Actor("a").Pos
	}
	r.until("arrived", smooth)
	between(t, "height on the bridge", r.Actor("a").Pos.Z, 2950, 3000)
	r.until("arrived", smooth)
	equal(t, "position under it", r.Actor("a").Pos, at(5.5, 1.5))
}

func TestAnUnreachablePointIsRefused(t *testing.T) {
	r := start(t, `
stage: {map: "..#..\n..#..\n"}
actors: [{id: a, pos: [0.5, 0.5]}]
script:
  - {at: 0s, do: move, actor: a, to: [4.5, 0.5]}
  - {at: 1s, do: patrol, actor: a, route: [[4.5, 1.5], [0.5, 1.5]]}`)
	r.to(3).tells("order a move refused no path leads from [0.5, 0.5] to [4.5, 0.5]", "order a patrol refused no path leads from [0.5, 0.5] to [4.5, 1.5]")
	equal(t, "the source's line", r.log[0].Source.Line, 7)
}
