package timeline_test

import "testing"

func TestTheDirectorsLanePlotsItsKnobsAndRejections(t *testing.T) {
	b := open(t, `cell: tactics
duration: 10s
director: {level: 3}
actors: [{id: a, pos: [9, 9]}]
script: [{at: 5s, do: retune, by: -1}, {at: 7s, do: boss_phase, for: 2s}]`)
	b.wantWords("Director", "target 0.55 ± 0.08", "cone 65 degrees", "cone 55 degrees", "patrols 1.15", "frozen")
	b.Click("director rejected")
	b.wantSelected("director", "rejected", 5*second)
}
