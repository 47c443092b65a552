package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// play returns the pose at a frame of a move, which sets out from one key and comes to rest at another.
func play(b *Body, m *engine.Move, frame float32, from, rest *key) (k key) {
	end := float32(m.Length)
	switch m.Action {
	case engine.Striking:
		return strike(b, m, frame, from, rest)
	case engine.Dodging:
		return dodgeRoll(b, m, frame, from, rest)
	case engine.Tumbling:
		return tumble(frame, end, from, rest)
	case engine.Staggered:
		return kneel(frame, end, from, rest)
	case engine.Transforming:
		return transform(frame, from, rest)
	case engine.Casting:
		return conjure(m, frame, from, rest)
	case engine.Parrying:
		up := warding()
		k = sample(frame, from, keyframe{4, settling, &up}, keyframe{end * 0.45, easing, &up}, keyframe{end, easing, rest})
	case engine.Deflecting:
		driven, thrown := warding(), warding()
		driven.hips, driven.lean, driven.grip = geom.V(-0.12, 0, 0.66), -0.08, geom.V(0.22, 0, 1.34)
		thrown.hips, thrown.grip, thrown.pitch, thrown.twist = geom.V(0, 0, 0.8), geom.V(0.4, 0.08, 1.58), 40, 0.5
		k = sample(frame, from, keyframe{4, settling, &driven}, keyframe{12, easing, &thrown}, keyframe{end, easing, rest})
	case engine.Deflected:
		k = sample(frame, from, keyframe{3, easing, from}, keyframe{13, settling, flung()}, keyframe{end, easing, rest})
	default:
		k = sample(frame, from, keyframe{end * 0.22, settling, winded()}, keyframe{end, easing, rest})
	}
	k.step(b, m, frame)
	return k
}

// warding holds the shaft across and overhead.
func warding() key {
	return key{hips: geom.V(-0.04, 0, 0.77), lean: 0.06, twist: 0.2, nod: -0.15, grip: geom.V(0.38, 0, 1.5), yaw: -80, pitch: 18, spread: 0.66}
}

// flung has the weapon knocked up and away.
func flung() *key {
	return &key{hips: geom.V(-0.16, 0, 0.85), lean: -0.36, twist: 0.85, tilt: 0.12, nod: -0.3, grip: geom.V(-0.08, 0.3, 1.62), yaw: 38, pitch: 74, hold: -0.55, spread: 0.3}
}

func winded() *key {
	return &key{
		hips: geom.V(-0.12, 0, 0.8), lean: -0.42, twist: 0.4, tilt: 0.16, nod: -0.45, grip: geom.V(0.02, 0.48, 1.16), yaw: 34, pitch: 44, hold: -0.2,
		free: 1, hand: geom.V(0.08, -0.48, 1.3),
	}
}

// curled is a ball, with the shaft held across so that it clears the ground.
func curled() key {
	return key{
		hips: geom.V(-0.24, 0, 0.52), lean: 1.72, nod: 2, square: 1, grip: geom.V(0.3, 0, 0.3), yaw: -90, spread: 0.6,
		feet: [2]geom.Vec{{X: 0.02, Y: -0.05, Z: 0.08}, {X: -0.52, Y: 0.05, Z: 0.06}}, toes: [2]float32{1, 1},
	}
}

// crouched is three points on the ground.
func crouched() key {
	return key{
		hips: geom.V(-0.08, 0, 0.48), lean: 0.85, twist: 0.3, square: 0.6, grip: geom.V(0.05, 0.44, 0.55), yaw: 20, pitch: 8, hold: -0.1,
		free: 1, hand: geom.V(0.5, -0.22, 0.2),
	}.lead(0, 1)
}

func dodgeRoll(b *Body, m *engine.Move, frame float32, from, rest *key) key {
	end, ball, up := float32(m.Length), curled(), crouched()
	dive := key{hips: geom.V(0.1, 0, 0.68), lean: 1.15, nod: 0.6, square: 1, grip: geom.V(0.7, 0, 0.75), yaw: -85, spread: 0.6}.lead(-0.1, 1)
	k := sample(frame, from, keyframe{end * 0.13, settling, &dive}, keyframe{end * 0.28, easing, &ball}, keyframe{end * 0.55, easing, &ball},
		keyframe{end * 0.72, easing, &up}, keyframe{end, easing, rest})
	t := geom.Clamp((frame - end*0.08) / (end * 0.62))
	k.flip += 360 * geom.Mix(t, geom.Smooth(0, 1, t), 0.6)
	k.rise += 0.1 * during(0, 0.2, 0.6, 1, t)
	k.spin += geom.Turn(b.Facing, float32(m.Heading.Radians())) / geom.Degree * during(0, end*0.12, end*0.66, end*0.95, frame)
	return k
}

// tumble throws the body on to its back, and over its shoulders to its feet.
func tumble(frame, end float32, from, rest *key) key {
	thrown, ball, up := winded(), curled(), crouched()
	thrown.feet, thrown.square = [2]geom.Vec{{X: 0.45, Z: 0.15}, {X: 0.15, Z: 0.35}}, 1
	k := sample(frame, from, keyframe{end * 0.12, settling, thrown}, keyframe{end * 0.36, easing, &ball}, keyframe{end * 0.48, easing, &ball},
		keyframe{end * 0.62, easing, &up}, keyframe{end * 0.78, easing, &up}, keyframe{end, easing, rest})
	t := geom.Clamp(frame / (end * 0.6))
	k.flip -= 360 * geom.Smooth(0, 1, t)
	k.rise += 0.3*during(0, 0.18, 0.18, 0.5, t) + 0.08*during(0.3, 0.5, 0.7, 1, t)
	return k
}

// kneeling is down on one knee, hanging on the shaft.
func kneeling() key {
	return key{
		hips: geom.V(-0.1, 0, 0.5), lean: 0.55, twist: -0.15, tilt: -0.1, nod: 0.7, square: 1, grip: geom.V(0.36, 0.42, 0.92), yaw: 40, pitch: 78, hold: -0.02,
		free: 1, hand: geom.V(0.36, -0.18, 0.56), feet: [2]geom.Vec{{X: -0.26, Y: -0.03, Z: 0.08}}, toes: [2]float32{1.1},
	}
}

// slump is the end of one who dies on its knees, and stays on them, some seconds after the blow.
func slump(from *key, seconds float32) key {
	arched, spent := kneeling(), kneeling()
	arched.lean, arched.nod, arched.hips, arched.hand = -0.5, -0.8, geom.V(-0.14, 0, 0.54), geom.V(-0.25, -0.66, 1.05)
	spent.lean, spent.nod, spent.tilt, spent.hips, spent.hand = 0.62, 1.05, -0.16, geom.V(-0.16, 0, 0.44), geom.V(0.22, -0.34, 0.24)
	return sample(seconds, from, keyframe{0.25, settling, &arched}, keyframe{0.7, easing, &arched}, keyframe{1.5, easing, &spent})
}

func kneel(frame, end float32, from, rest *key) key {
	down, unit := kneeling(), min(end/120, 1)
	k := sample(frame, from, keyframe{3 * unit, easing, from}, keyframe{18 * unit, settling, flung()}, keyframe{42 * unit, snapping, &down}, keyframe{end - 30*unit, easing, &down}, keyframe{end, easing, rest})
	heave := during(42*unit, 50*unit, end-40*unit, end-30*unit, frame) * geom.Sin((frame-42*unit)*0.11)
	k.lean, k.nod = k.lean+0.06*heave, k.nod+0.1*heave
	return k
}

// transform sinks, shudders, and bursts up with a roar as the engine makes the change.
func transform(frame float32, from, rest *key) key {
	const change, end = float32(engine.TransformChange), float32(engine.TransformLength)
	down, clenched := kneeling(), kneeling()
	clenched.lean, clenched.nod, clenched.hips.Z, clenched.hand = 0.85, 1.1, 0.47, geom.V(0.25, 0, 0.72)
	roar := key{
		hips: geom.V(0.03, 0, 0.87), lean: -0.36, nod: -0.6, square: 0.7, grip: geom.V(-0.02, 0.62, 1.66), yaw: 90, pitch: 68, roll: 90, hold: -0.2,
		free: 1, hand: geom.V(-0.04, -0.7, 1.5), feet: [2]geom.Vec{{X: 0.1, Y: 0.14}, {X: -0.05, Y: -0.1}},
	}
	k := sample(frame, from, keyframe{14, settling, winded()}, keyframe{40, easing, &down}, keyframe{change - 8, easing, &clenched}, keyframe{change + 2, snapping, &roar},
		keyframe{end - 36, easing, &roar}, keyframe{end, easing, rest})
	shudder := during(40, change, change+20, end-36, frame) * geom.Sin(frame*1.3)
	k.tilt, k.twist = k.tilt+0.025*shudder, k.twist+0.03*shudder
	return k
}

// conjure gathers a charm, and lets it go at the frame when it takes effect.
func conjure(m *engine.Move, frame float32, from, rest *key) key {
	var gather, release key
	switch m.Charm.Motion {
	case "hurl":
		gather = key{hips: geom.V(-0.16, 0, 0.78), lean: -0.05, twist: -0.6, grip: geom.V(0.2, 0.42, 1.05), yaw: 20, pitch: 70, free: 1, hand: geom.V(-0.4, -0.42, 1.4)}
		release = key{hips: geom.V(0.18, 0, 0.72), lean: 0.3, twist: 1.05, grip: geom.V(-0.2, 0.36, 1), yaw: 10, pitch: 150, free: 1, hand: geom.V(0.95, -0.04, 1.3)}.lead(0.2, 0.5)
	case "trace":
		gather = key{hips: geom.V(-0.08, 0, 0.82), twist: 0.4, grip: geom.V(0.05, 0.38, 1.05), pitch: 80, free: 1, hand: geom.V(0.42, -0.2, 1.35)}
		release = key{hips: geom.V(0.14, 0, 0.76), lean: 0.2, twist: 0.9, grip: geom.V(-0.15, 0.38, 1), pitch: 120, free: 1, hand: geom.V(0.9, -0.06, 1.25)}.lead(0.2, 0.4)
	case "plant":
		gather = key{hips: geom.V(0, 0, 0.92), lean: -0.14, twist: 0.2, nod: -0.3, grip: geom.V(0.3, 0, 1.72), pitch: 90, hold: 0.05, spread: 0.24, rise: 0.22, toes: [2]float32{0.7, 0.7}}
		release = kneeling()
		release.grip, release.yaw, release.pitch, release.hold, release.spread, release.free, release.tilt = geom.V(0.46, 0, 0.86), 0, 90, -0.15, 0.24, 0, 0
	default:
		gather = key{hips: geom.V(0, 0, 0.84), lean: 0.14, nod: 0.5, square: 0.5, grip: geom.V(0.26, 0.32, 1.08), pitch: 90, hold: 0.02, free: 1, hand: geom.V(0.26, -0.02, 1.26)}
		release = gather
		release.lean, release.nod, release.hips.Z, release.hand = -0.14, -0.4, 0.88, geom.V(0.18, -0.3, 1.9)
	}
	end := float32(m.Length)
	at := max(float32(m.Charm.Delay.TicksUp()), 8)
	return sample(frame, from, keyframe{(at - 5) * 0.8, easing, &gather}, keyframe{at - 5, easing, &gather}, keyframe{at, snapping, &release},
		keyframe{geom.Mix(at, end, 0.45), easing, &release}, keyframe{end, easing, rest})
}
