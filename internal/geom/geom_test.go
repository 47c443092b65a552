package geom

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestFrames(t *testing.T) {
	const quarter = 90 * Degree
	south := Facing(V(1, 2, 3), V(0, 5, 0), V(0, 0, 1))
	for name, c := range map[string][2]Vec{
		"yaw turns +x to +y":        {Identity().Yawed(quarter).X, V(0, 1, 0)},
		"pitch tips the nose down":  {Identity().Pitched(quarter).X, V(0, 0, -1)},
		"roll tips the top right":   {Identity().Rolled(quarter).Z, V(0, 1, 0)},
		"facing +y, right is -x":    {south.Point(V(2, 1, 1)), V(0, 4, 4)},
		"Local undoes Point":        {south.Local(V(0, 4, 4)), V(2, 1, 1)},
		"Carry nests frames":        {south.Carry(Identity().Moved(V(2, 0, 0)).Scaled(2)).Point(V(1, 0, 0)), V(1, 6, 3)},
		"facing straight down":      {Facing(Vec{}, V(0, 0, -1), V(0, 0, 1)).Z, V(1, 0, 0)},
		"Direction climbs by pitch": {Direction(quarter, 30*Degree), V(0, 0.8660254, 0.5)},
	} {
		if c[0].Sub(c[1]).Length() > 1e-5 {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestScalars(t *testing.T) {
	for name, c := range map[string][2]float32{
		"Smooth at a quarter": {Smooth(0, 4, 1), 0.15625},
		"Smooth, falling":     {Smooth(4, 0, -1), 1},
		"Turn across 180":     {Turn(170*Degree, -170*Degree), 20 * Degree},
	} {
		if Abs(c[0]-c[1]) > 1e-5 {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestWorldPositionsSurviveTheRoundTrip(t *testing.T) {
	if p := (units.Vec{X: 511999, Y: -1, Z: 1650}); Of(p).World() != p {
		t.Errorf("%v came back as %v", p, Of(p).World())
	}
}
