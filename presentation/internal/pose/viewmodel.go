package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// Arms returns the arms and weapon as their owner sees them, for a camera with the given frame.
func Arms(b *Body, eye geom.Frame) (s Skeleton) {
	move, raise, kick := geom.Smooth(0, 2, b.Speed), geom.Smooth(0, 1, b.Raise), jolt(b.Fired, 0.14)
	busy := geom.Smooth(2.4, 4.2, b.Speed)
	if b.Action != "" {
		busy = during(0, 0.2, 0.8, 1, b.Progress)
	}
	grip := geom.V(0.46, 0.15, -0.19).Mix(geom.V(0.47, 0.05, -0.135), raise)
	if b.Long {
		grip = geom.V(0.5, 0.19, -0.23).Mix(geom.V(0.46, 0.1, -0.19), raise)
	}
	sway := geom.V(0, geom.Sin(b.Gait*math.Pi)*0.012*move, geom.Cos(b.Gait*2*math.Pi)*0.006*move+geom.Sin(b.Time*1.7)*0.002)
	s.Weapon = geom.Identity().Moved(grip.Add(sway).Add(geom.V(-0.035*kick, 0, -0.04*busy-0.3*b.drawing(engine.MainHand)))).Yawed(-0.05 - 0.6*busy).Pitched(0.2*busy - 0.07*kick).Rolled(-0.3 * busy)
	if b.Hilt {
		s.Weapon = s.Weapon.Moved(geom.V(0.05, 0.06, -0.04)).Pitched(-0.55)
	}
	hands := grips(b, s.Weapon)
	if b.OffHeld != "" {
		hands[left] = geom.V(0.56, -0.36, -0.27).Add(sway)
	}
	for side := range 2 {
		from := geom.V(0.06+0.2*float32(side), 0.09+0.17*sideways(side), -0.42)
		s.UpperArm[side], s.Forearm[side], s.Hand[side] = limb(from, hands[side], geom.V(0, 0.4*sideways(side), -1), upperArm, forearm, -1)
	}
	s.place(eye)
	return s
}
