package vfx

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func TestWornEffectsKeepWithinATenthOfTheCap(t *testing.T) {
	l := library(t, "small: {emitters: {e: {count: 50, life: 1}}}, large: {cooldown: 9s, max_active: 1, emitters: {e: {rate: 700, life: 1}}}")
	rapid.Check(t, func(t *rapid.T) {
		s := NewState(l, "switch2-performance", false) // 9,000 particles, at a scale of 0.6
		for second := range units.Time(3) {
			var wanted []Request
			full := 0
			for i, id := range rapid.SliceOfN(rapid.SampledFrom([]string{"small", "large"}), 0, 40).Draw(t, "worn") {
				wanted, full = append(wanted, Request{ID: id, Name: strconv.Itoa(i)}), full+map[string]int{"small": 30, "large": 420}[id]
			}
			s.Wear(second*units.Second, wanted)
			got, due := len(alive(At{State: &s, World: float64(second*units.Second + 999*ms)})), min(full, 900)
			if len(s.worn) != len(wanted) || got > due || got < due-2*len(wanted) {
				t.Fatalf("%d effects of %d run, with %d particles of %d", len(s.worn), len(wanted), got, due)
			}
		}
	})
}

func TestAWornEffectRunsOnWhileItIsWanted(t *testing.T) {
	s := NewState(library(t, "c: {emitters: {e: {}}}"), "standard", false)
	s.Wear(0, []Request{{ID: "c", Name: "a"}, {ID: "c", Name: "b"}})
	s.Wear(units.Second, []Request{{ID: "c", Name: "new"}, {ID: "c", Name: "b"}})
	if len(s.worn) != 2 || s.worn[0].name != "b" || s.worn[0].start != 0 || s.worn[1].start != units.Second {
		t.Errorf("worn = %+v, want b from 0 and then new from 1 s", s.worn)
	}
}

func TestAWornEffectIsNeverReleased(t *testing.T) {
	s := NewState(library(t, "c: {released: true, emitters: {e: {}}}"), "standard", false)
	s.Wear(0, []Request{{ID: "c", Anchor: Anchor{Socket: "hand"}}})
	s.Follow(units.Second, func(Anchor) (Place, bool) { return Place{Pos: units.Vec{X: units.Metre}}, true })
	if got := s.worn[0].place.Pos.X; got != 1 {
		t.Errorf("it stayed at %g m", got)
	}
}
