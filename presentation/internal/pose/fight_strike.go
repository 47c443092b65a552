package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// swing is the keys of a strike: drawn back, coiled a little further, at the blow, and carried through.
type swing struct{ wind, coil, blow, through key }

// lead moves the leading foot forward, and lifts the other's heel.
func (k key) lead(metres, heel float32) key {
	k.feet[left].X, k.feet[right].Z, k.toes[right] = metres, 0.1*heel, 0.7*heel
	return k
}

func sweeping() swing {
	return swing{
		key{hips: geom.V(-0.12, 0.04, 0.82), lean: 0.05, twist: 1.25, tilt: 0.08, grip: geom.V(-0.02, 0.36, 1.36), yaw: 118, pitch: 38, roll: 60, hold: -0.5, spread: 0.36},
		key{hips: geom.V(-0.14, 0.05, 0.77), lean: 0.1, twist: 1.5, tilt: 0.1, grip: geom.V(-0.12, 0.36, 1.36), yaw: 146, pitch: 36, roll: 80, hold: -0.55, spread: 0.32},
		key{hips: geom.V(0.12, 0, 0.76), lean: 0.28, twist: 0.2, grip: geom.V(0.56, 0.06, 1.12), yaw: 4, pitch: 7, roll: 80, hold: -0.62, spread: 0.28}.lead(0.14, 0.4),
		key{hips: geom.V(0.2, -0.05, 0.72), lean: 0.36, twist: -1, tilt: -0.14, grip: geom.V(0.38, -0.4, 0.9), yaw: -118, pitch: -20, roll: 80, hold: -0.62, spread: 0.26}.lead(0.14, 1),
	}
}

func backsweeping() swing {
	return swing{
		key{hips: geom.V(0.04, -0.05, 0.75), lean: 0.3, twist: -0.95, tilt: -0.1, grip: geom.V(0.24, -0.38, 0.98), yaw: -122, pitch: -20, roll: -50, hold: -0.55, spread: 0.28}.lead(0.05, 0.5),
		key{hips: geom.V(0, -0.06, 0.7), lean: 0.36, twist: -1.2, tilt: -0.14, grip: geom.V(0.12, -0.4, 0.92), yaw: -146, pitch: -23, roll: -80, hold: -0.6, spread: 0.26}.lead(0.05, 0.6),
		key{hips: geom.V(0.12, 0, 0.78), lean: 0.2, twist: 0.15, grip: geom.V(0.55, 0, 1.15), yaw: -4, pitch: 11, roll: -80, hold: -0.62, spread: 0.28}.lead(0.14, 0.3),
		key{hips: geom.V(0.06, 0.05, 0.84), lean: -0.06, twist: 1.3, tilt: 0.1, grip: geom.V(0.08, 0.42, 1.42), yaw: 112, pitch: 42, roll: -80, hold: -0.62, spread: 0.28}.lead(0.14, 0),
	}
}

func thrusting() swing {
	return swing{
		key{hips: geom.V(-0.16, 0.02, 0.8), lean: -0.04, twist: 1.2, grip: geom.V(-0.16, 0.27, 1.16), yaw: -5, pitch: 9, hold: -0.2, spread: 0.55},
		key{hips: geom.V(-0.2, 0.02, 0.74), lean: 0, twist: 1.4, grip: geom.V(-0.28, 0.27, 1.1), yaw: -5, pitch: 10, hold: -0.15, spread: 0.55},
		key{hips: geom.V(0.2, 0, 0.7), lean: 0.38, twist: 0.7, grip: geom.V(0.72, 0.12, 1.12), yaw: -3, pitch: 14, hold: -0.7, spread: 0.26}.lead(0.3, 0.4),
		key{hips: geom.V(0.26, 0, 0.64), lean: 0.48, twist: 0.6, grip: geom.V(0.88, 0.1, 1.08), yaw: -3, pitch: 15, hold: -0.8, spread: 0.18}.lead(0.3, 0.6),
	}
}

func slamming() swing {
	return swing{
		key{hips: geom.V(-0.1, 0, 0.88), lean: -0.16, twist: 0.55, nod: -0.1, grip: geom.V(0.02, 0.16, 1.78), yaw: -8, pitch: 128, hold: -0.55, spread: 0.3},
		key{hips: geom.V(-0.12, 0, 0.9), lean: -0.34, twist: 0.6, nod: -0.15, grip: geom.V(-0.2, 0.14, 1.84), yaw: -8, pitch: 158, hold: -0.6, spread: 0.26},
		key{hips: geom.V(0.12, 0, 0.76), lean: 0.34, twist: 0.3, grip: geom.V(0.58, 0.05, 1.2), yaw: -2, pitch: 10, hold: -0.62, spread: 0.26}.lead(0.2, 0.5),
		key{hips: geom.V(0.14, 0, 0.56), lean: 0.8, twist: 0.25, nod: 0.25, grip: geom.V(0.7, 0.04, 0.56), yaw: -1, pitch: -16, hold: -0.62, spread: 0.26}.lead(0.2, 1),
	}
}

// leaping is a slam that starts from a crouch and coils in the air, with the legs drawn up.
func leaping() swing {
	s := slamming()
	s.wind = key{hips: geom.V(-0.12, 0, 0.54), lean: 0.66, twist: 1, nod: -0.1, grip: geom.V(-0.02, 0.38, 0.72), yaw: 8, pitch: 168, hold: -0.4, spread: 0.3}
	s.coil.feet, s.coil.toes = [2]geom.Vec{{X: -0.2, Z: 0.4}, {X: -0.05, Z: 0.42}}, [2]float32{1.2, 0.6}
	s.blow.feet = [2]geom.Vec{{X: -0.05, Z: 0.2}, {X: 0.15, Z: 0.1}}
	return s
}

// strike times a swing to a strike's frames, so that the weapon arrives as the engine lands the blow.
func strike(b *Body, m *engine.Move, frame float32, from, rest *key) key {
	var s swing
	lands, end, motion := float32(m.Strike.Startup), float32(m.Length), m.Strike.Motion
	snap := min(max(lands*0.2, 4), 9, lands/2)
	wound, spent := (lands-snap)*0.68, lands+float32(m.Strike.Active)+min(snap, float32(m.Strike.Recovery)/4)
	leaves, arrives, airborne := float32(m.Leaves), float32(m.Arrives), motion == "leap" || motion == "vault"
	switch motion {
	case "backsweep":
		s = backsweeping()
	case "thrust":
		s = thrusting()
	case "slam":
		s = slamming()
	case "leap", "vault":
		s, wound, snap = leaping(), leaves, min(snap, 6)
	case "spin":
		s, wound = sweeping(), wound*0.7
	default:
		s = sweeping()
	}
	giant := min(max(b.Scale-1, 0), 1.2) // strikes down at its foes, with a shorter hold
	s.blow.pitch, s.blow.hold, s.through.hold = s.blow.pitch-25*giant, s.blow.hold+0.28*giant, s.through.hold+0.2*giant
	blow, follow := lands, settling
	if m.Strike.Blast > 0 { // the blow is to the ground
		blow, spent, follow = lands-snap/4, lands+0.5, easing
	}
	held := s.through
	held.hips.Z, held.lean = held.hips.Z+0.02, held.lean-0.05
	k := sample(frame, from, keyframe{wound, easing, &s.wind}, keyframe{lands - snap, easing, &s.coil}, keyframe{blow, snapping, &s.blow},
		keyframe{spent, follow, &s.through}, keyframe{geom.Mix(spent, end, 0.42), easing, &held}, keyframe{end, easing, rest})

	switch flight := geom.Clamp((frame - leaves) / (arrives - 1 - leaves + 1e-3)); {
	case airborne:
		k.rise += min((arrives-leaves)*0.065, 1.5/geom.Sqrt(b.Scale)) * 4 * flight * (1 - flight)
		if motion == "vault" {
			k.flip += 360 * geom.Smooth(0.05, 0.88, flight)
		}
	case motion == "spin":
		turn := geom.Smooth(wound, lands+2, frame)
		k.spin -= 360 * turn
		k.rise += max(0.6*turn*(1-turn), bound(b, m, frame))
		k.feet[right].Z += 0.8 * turn * (1 - turn)
	default:
		k.step(b, m, frame)
	}
	return k
}

// step keeps each foot where it stands in the world while a move carries the body, but for one stride of its own:
// first the foot on the side that it goes to, and then the other. A foot that the body outruns leaves the ground, so that
// a long lunge is a bound.
func (k *key) step(b *Body, m *engine.Move, frame float32) {
	const stretch = 0.16 // metres that a leg gives
	whole, t := float32(m.Travel.Float())/b.Scale, (frame-float32(m.Leaves))/float32(max(m.Arrives-m.Leaves, 1))
	way, first := geom.Direction(float32(m.Heading.Radians())-b.Facing, 0), left
	if way.X*whole < 0 {
		first = right
	}
	strides := [2][2]float32{{-0.05, 0.75}, {0.2, 1.25}}
	if m.Action != engine.Striking { // it is driven, and its feet have to catch up
		strides = [2][2]float32{{0, 0.55}, {0.1, 1.1}}
	}
	for i, span := range strides {
		side, share := (first+i)%2, geom.Smooth(span[0], span[1], t)
		gap := whole*share - travelled(m, frame)/b.Scale
		up := max(2*geom.Sqrt(share*(1-share)), geom.Smooth(stretch*0.7, stretch*1.3, geom.Abs(gap)))
		k.feet[side] = k.feet[side].Along(way, min(max(gap, -stretch), stretch)).Raised(min(geom.Abs(whole)*0.3, 0.14) * up)
	}
	k.rise += bound(b, m, frame)
}

// bound returns how far a move that is longer than a stride has lifted the body.
func bound(b *Body, m *engine.Move, frame float32) float32 {
	t := geom.Clamp(((frame-float32(m.Leaves))/float32(max(m.Arrives-m.Leaves, 1)) - 0.2) / 0.8) // the rear foot pushes first
	return 0.12 * geom.Smooth(0.3, 1.2, geom.Abs(float32(m.Travel.Float()))/b.Scale) * 4 * t * (1 - t)
}
