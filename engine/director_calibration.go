package engine

import "github.com/v4preview/v4preview/internal/units"

// The clear rate that calibration aims at, and the attempts that a player has for it.
const (
	LeastClearRate units.Milli = 350
	MostClearRate  units.Milli = 550
	ClearAttempts              = 5
)

// Calibrate judges a boss by the attempt on which each of some players first beat it, which is 0 for one who never did.
// way is -1 if it should be eased, 1 if it should be hardened, and 0 if its clear rate is on target.
func Calibrate(attempts []int) (cleared, way int) {
	for _, n := range attempts {
		if n >= 1 && n <= ClearAttempts {
			cleared++
		}
	}
	switch {
	case cleared*1000 < int(LeastClearRate)*len(attempts):
		way = -1
	case cleared*1000 > int(MostClearRate)*len(attempts):
		way = 1
	}
	return cleared, way
}
