package engine

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/internal/units"
)

// closest runs a scene for 20 s and returns how near a and b came. It fails the test if either jumps or wobbles.
func closest(r *run) units.MM {
	r.t.Helper()
	nearest := r.apart("a", "b")
	var reversals int
	last, drift := r.Actor("a").Pos, units.MM(0)
	r.to(20, func() {
		nearest = min(nearest, r.apart("a", "b"))
		d := r.Actor("a").Pos.Sub(last)
		between(r.t, "a tick's travel", d.Ground(), 0, 40+r.Actor("a").Speed/40)
		if d.Y*drift < 0 {
			reversals++
		}
		if last = r.Actor("a").Pos; d.Y != 0 {
			drift = d.Y
		}
	})
	between(r.t, "a's changes of side", reversals, 0, 2)
	return nearest
}

func TestWalkersGoRoundOneAnother(t *testing.T) {
	for name, c := range map[string]struct{ b, step, stance string }{
		"someone standing":     {"[8, 5]", "do: halt", "stand"},
		"at a sprint":          {"[8, 5.2]", "do: halt", "sprint"},
		"someone by the goal":  {"[13, 5]", "do: halt", "stand"},
		"someone coming":       {"[14, 5]", "do: move, to: [2, 5]", "stand"},
		"someone coming aside": {"[14, 5.2]", "do: move, to: [2, 5.2]", "stand"},
		"someone slower":       {"[4, 5]", "do: move, to: [20, 5], pace: 0.3", "stand"},
		"someone crossing":     {"[8, 11]", "do: move, to: [8, 1]", "stand"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, fmt.Sprintf(`
actors: [{id: a, pos: [2, 5]}, {id: b, pos: %s}]
script: [{at: 0s, do: move, actor: a, to: [14, 5], stance: %s}, {at: 0s, actor: b, %s}]`, c.b, c.stance, c.step))
			between(t, "the nearest they came", closest(r), 450, 1000)
			equal(t, "where a ended", r.Actor("a").Pos, at(14, 5))
		})
	}
}

func TestNobodyBlocksACorridorForGood(t *testing.T) {
	r := start(t, `
stage: {map: "########\n........\n########\n"}
actors: [{id: a, pos: [0.5, 1.5]}, {id: b, pos: [4, 1.5]}]
script: [{at: 0s, do: move, actor: a, to: [7.5, 1.5]}]`)
	r.until("arrived", func() { between(t, "y", r.Actor("a").Pos.Y, 1280, 1720) })
	equal(t, "where b stands", r.Actor("b").Pos, at(4, 1.5))
}

func TestACrowdSentToOnePointGathersRoundIt(t *testing.T) {
	for _, size := range []int{2, 8, 24} {
		var actors, steps strings.Builder
		for i := range size {
			fmt.Fprintf(&actors, "  - {id: a%d, pos: [%d, %d]}\n", i, 3+i%6*4, 3+i/6*2)
			fmt.Fprintf(&steps, "  - {at: 0s, do: move, actor: a%d, to: [16, 20]}\n", i)
		}
		r := start(t, "actors:\n"+actors.String()+"script:\n"+steps.String()).to(25)
		equal(t, "arrivals", len(r.events("arrived")), size)
		settled := r.Clone()
		for i, a := range r.to(27).Actors {
			equal(t, a.ID+" at rest", a.Pos, settled.Actors[i].Pos)
			between(t, a.ID+" from the point", a.Pos.Sub(at(16, 20)).Ground(), 0, 2500)
			for _, b := range r.Actors[:i] {
				between(t, a.ID+" from "+b.ID, r.apart(a.ID, b.ID), 500, 5000)
			}
		}
	}
}

func TestOneWhoStopsInsideAnotherStepsClear(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 5]}, {id: b, pos: [2, 5]}, {id: c, pos: [9, 9]}, {id: d, pos: [9, 9]}]
script:
  - {at: 0s, do: move, actor: a, to: [20, 5]}
  - {at: 5t, do: halt, actor: a}`).to(2)
	between(t, "a from b", r.apart("a", "b"), 500, 700)
	equal(t, "b, who never moved", r.Actor("b").Pos, at(2, 5))
	equal(t, "c from d, as the scene put them", r.apart("c", "d"), 0)
}

func TestEveryMoveEndsInAnArrivalOrARefusal(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		stage, free := scenetest.Stage(t)
		cast := rapid.IntRange(2, 20).Draw(t, "cast")
		actors, steps := "actors:\n", "script:\n"
		for i := range cast {
			actors += fmt.Sprintf("  - {id: a%d, pos: %s}\n", i, rapid.SampledFrom(free).Draw(t, "from"))
			steps += fmt.Sprintf("  - {at: 0s, do: move, actor: a%d, to: %s, stance: %s}\n", i,
				rapid.SampledFrom(free).Draw(t, "to"), rapid.SampledFrom([]Stance{Stand, Sprint}).Draw(t, "stance"))
		}
		r := &run{World: NewWorld(mustCompile(t, dir, "cell: stealth\nduration: 40s\n"+stage+actors+steps))}
		for len(r.events("arrived"))+len(r.events("order")) < cast {
			if r.to(r.Tick.Time().Seconds() + 1); r.Ended() {
				t.Fatalf("not all of %d have finished: %q", cast, r.story())
			}
		}
	})
}
