package presentation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

func TestTheSurfaceDecidesTheDebris(t *testing.T) {
	cases := [][]string{
		{"concrete", "debris.dust"}, {"asphalt", "debris.tarmac"}, {"tiles", "debris.ceramic"}, {"brick", "debris.brick"},
		{"plaster", "debris.plaster"}, {"rock", "debris.rock"}, {"metal", "debris.sparks", "debris.dent"},
		{"container.red", "debris.sparks", "debris.dent"}, {"wood", "debris.splinters"}, {"dirt", "debris.clods"},
		{"grass", "debris.grass"}, {"straw", "debris.straw"}, {"snow", "debris.snow"}, {"ice", "debris.ice"}, {"water", "debris.splash"},
		{"gravel", "debris.gravel"}, {"sand", "debris.sand"}, {"mud", "debris.mud"}, {"carpet", "debris.fluff"}, {"glass", "debris.glass"},
	}
	var row, legend, script strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&row, "%c", 'a'+i)
		fmt.Fprintf(&legend, "%c: {surface: %s}, ", 'a'+i, c[0])
		fmt.Fprintf(&script, "  - {at: 0s, do: fire, actor: mara, pos: [%d.5, 0.5, 0], queue: true}\n", i)
	}
	s := load(t, fmt.Sprintf("cell: stealth\nduration: 15s\nweapons: {suppressed-pistol: {endless: true}}\nactors: [{id: mara, pos: [10, 2.5]}]\n"+
		"stage: {map: \"%s\\n%[2]s\\n%[2]s\", legend: {%s}}\nscript:\n%s", &row, strings.Repeat(".", len(cases)), &legend, &script))
	var got [][]string
	for e := range s.Log() {
		if e.Event == "impact" {
			got = append(got, []string{e.Get("surface").Text})
		} else if e.Event == "cue" && e.Result == "spawned" && strings.HasPrefix(e.ID, "debris.") {
			got[len(got)-1] = append(got[len(got)-1], e.ID)
		}
	}
	if !slices.EqualFunc(got, cases, slices.Equal) {
		t.Errorf("the surfaces threw\n%v, not\n%v", got, cases)
	}
}

func TestAMarkLiesOnTheFaceThatWasHitAndOutlastsItsCue(t *testing.T) {
	for aim, normal := range map[string]geom.Vec{"3.5, 2.5, 0": {Z: 1}, "5, 2.2, 1": {X: -1}, "3.2, 1, 1": {Y: 1}} {
		f := frameAt(load(t, `cell: stealth
duration: 5s
stage: {map: "######\n.....#\n.....#\n.....#"}
actors: [{id: mara, pos: [0.5, 3.5]}]
script: [{at: 0s, do: fire, actor: mara, pos: [`+aim+`]}]`), 4)
		if left := particlesOf(f); len(left) == 0 || slices.ContainsFunc(left, func(p particle.Particle) bool {
			return p.Emitter.Shape != particle.Decal || p.Axis.Dot(normal) < 0.999
		}) {
			t.Errorf("a shot at %s left %v; want only marks that face %v", aim, left, normal)
		}
	}
}
