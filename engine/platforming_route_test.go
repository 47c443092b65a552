package engine

import (
	"fmt"
	"strings"
	"testing"
)

// gully is seen from the side, with a floor at y = 5 and a pit from x = 12 to 14.
const gully = `stage:
  plane: side
  map: |
    ........................
    ........................
    ........................
    ........................
    ........................
    ############..##########
kinds: {dummy: {team: red}, leaper: {like: lancer, speed: 5.5, jump: 3}}
`

func TestEveryOrderThatTravelsJumpsAGap(t *testing.T) {
	for _, c := range []struct{ kind, step, event string }{
		{"commando", "march, actors: a, to: [18, 4.5]", "arrived"},
		{"leaper", "move, actor: a, to: [18, 4.5]", "arrived"},
		{"commando", "takedown, actor: a, target: b", "died"},
	} {
		r := start(t, gully+"actors: [{id: a, kind: "+c.kind+", pos: [5, 4.5], passive: true}, {id: b, kind: dummy, pos: [22, 4.5]}]\nscript: [{at: 0, do: "+c.step+"}]")
		r.until(c.event)
		if a := r.Actor("a"); a.Pos.X < 17_900 || !a.Alive() || len(r.events("jumped")) != 1 || r.refusals() != "" {
			t.Errorf("%s ends at %v: %q", c.step, a.Pos, r.story())
		}
	}
}

func TestRefusalsFromTheSideNamePlacesAsTheMapDoes(t *testing.T) {
	const cast = "actors: [{id: a, pos: [5, 4.5]}, {id: b, kind: dummy, pos: [22, 4.5]}]\nscript: [{at: 0, do: "
	for step, want := range map[string]string{
		"takedown, actor: a, target: b}]": ", 5] to b: no jump of 1.3 m at 1.6 m/s lands safely",
		"move, actor: a, to: [13, 4.5]}]": ", 5] to the pit at x = 13: no jump",
	} {
		if why := start(t, gully+cast+step).until("order").Why; !strings.Contains(why, want) {
			t.Errorf("%s gives %q, want %q", step, why, want)
		}
	}
}

func TestABlockStandsAndMarchesInFileAlongTheLane(t *testing.T) {
	r := start(t, gully+"actors: [{id: a, kind: leaper, pos: [6, 4.5], count: 3, spacing: 2}]\nscript: [{at: 1, do: march, actors: a, to: [19, 4.5]}]").to(0.5)
	equal(t, "places", fmt.Sprint(r.Actors[0].Pos, r.Actors[1].Pos, r.Actors[2].Pos), "{8000 1900 1000} {6000 1900 1000} {4000 1900 1000}")
	equal(t, "arrivals", len(r.to(8).events("arrived")), 3)
	between(t, "the gap between the first two", r.Actors[0].Pos.X-r.Actors[1].Pos.X, 1000, 2000)

	for block, want := range map[string]string{
		"pos: [11, 4.5], spacing: 2": "number 1 of the block a would start at [13, 4.5], where there is no room or no safe floor",
		"pos: [6, 4.5], columns: 2":  "a block stands in one file",
	} {
		_, err := compile(t.TempDir(), "cell: arcade\nduration: 1s\n"+gully+"actors: [{id: a, kind: leaper, count: 3, "+block+"}]")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", block, err, want)
		}
	}
}

func TestAutofireThatRunsDryIsRefusedOnce(t *testing.T) {
	r := start(t, gully+"weapons: {suppressed-pistol: {magazine: 2, reserve: 1}}\nactors: [{id: a, pos: [5, 4.5]}]\nscript: [{at: 0, do: autofire, actor: a, for: 9s, aim: ahead}]").to(10)
	equal(t, "shots", len(r.events("fired")), 3)
	equal(t, "refusals", r.refusals(), "a has no ammunition for its suppressed-pistol")
}

func TestABuildingCannotJump(t *testing.T) {
	_, err := compile(t.TempDir(), "cell: arcade\nduration: 1s\n"+gully+"actors: [{id: k, kind: keep, pos: [5, 4.5]}]\nscript: [{at: 0, do: jump, actor: k}]")
	equal(t, "error", fmt.Sprint(err), "s.yaml:14:35: k cannot jump: the kind keep has no speed")
}
