package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// ears is the world as the sound needs it. Distances run between feet, as scenes write positions.
type ears struct {
	*engine.World
	operator *cinema.Operator
}

func (e ears) Listener() (units.Vec, units.Angle) { return e.operator.Listener(e.World) }

func (e ears) Locate(actor string) (units.Vec, bool) {
	if a := e.Actor(actor); a != nil {
		return a.Pos, true
	}
	return units.Vec{}, false
}

// Occlusion halves what is left for each wall. The line runs at least at chest height, so that a kerb or a
// crate does not count, and starts a little way out, so that a door does not muffle its own creak.
func (e ears) Occlusion(from, to units.Vec) float64 {
	const chest, clearance = 1200, 200
	stage := e.Scene.Stage
	from.Z, to = max(from.Z, stage.Under(from).Top+chest), to.Raised(chest)
	way := to.Sub(from)
	from = from.Add(way.Part(clearance, int64(max(way.Length(), clearance))))
	return 1 - 1/float64(int(1)<<min(stage.Walls(from, to, e.Doors), 16))
}
