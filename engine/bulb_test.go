package engine

import "testing"

func TestAPlayerShootsOutALampUnderTheSights(t *testing.T) {
	for aside, broken := range map[float64]bool{0: true, 0.29: true, 0.32: false} {
		r := start(t, "stage: {lights: [{id: l, pos: [20, 10, 3]}]}\nactors: [{id: p, pos: [10, 10], player: true}]")
		for range 40 {
			r.StepWith(Input{Mode: FromShoulder, Point: at(20, 10+aside).Raised(3000), Held: []string{"aim", "fire"}})
		}
		equal(t, "broken", r.Lamps[0].Broken, broken)
	}
}
