package pose

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
)

// key is a pose of a fighter that can be blended. Places are in the figure's own frame, and the angles of the shaft
// and of the whole figure are in degrees, so that a blend swings them through an arc.
type key struct {
	hips                   geom.Vec
	lean, twist, tilt, nod float32
	feet                   [2]geom.Vec // from their footing
	toes                   [2]float32
	square                 float32 // 1 turns the hips and feet from the side-on stance to the front

	grip             geom.Vec // midway between the hands
	yaw, pitch, roll float32  // of the shaft: to the right, and up
	hold, spread     float32  // where along the shaft the grip is, and how far apart the hands are
	free             float32  // 1 takes the left hand off the shaft,
	hand             geom.Vec // to here

	spin, flip, rise float32 // of the whole figure: to the right, forward, and off the ground
}

// footing returns where a foot stands on guard: the left one leads.
func footing(side int) geom.Vec { return geom.V(-0.3*sideways(side), 0.17*sideways(side), ankle) }

func guard() key {
	return key{hips: geom.V(-0.02, 0, 0.83), lean: 0.12, twist: 0.65, nod: 0.03, grip: geom.V(0.22, 0.14, 1.03), yaw: -10, pitch: 22, hold: -0.28, spread: 0.5}
}

// toward blends to another key. A foot that has somewhere to go is lifted on the way.
func (k key) toward(to key, t float32) key {
	if t <= 0 {
		return k
	}
	if k.free == 0 {
		k.hand = to.hand
	} else if to.free == 0 {
		to.hand = k.hand
	}
	mix := func(a, b float32) float32 { return geom.Mix(a, b, t) }
	m := key{
		hips: k.hips.Mix(to.hips, t), lean: mix(k.lean, to.lean), twist: mix(k.twist, to.twist), tilt: mix(k.tilt, to.tilt), nod: mix(k.nod, to.nod),
		square: mix(k.square, to.square), grip: k.grip.Mix(to.grip, t), yaw: mix(k.yaw, to.yaw), pitch: mix(k.pitch, to.pitch), roll: mix(k.roll, to.roll),
		hold: mix(k.hold, to.hold), spread: mix(k.spread, to.spread), free: mix(k.free, to.free), hand: k.hand.Mix(to.hand, t),
		spin: mix(k.spin, to.spin), flip: mix(k.flip, to.flip), rise: mix(k.rise, to.rise),
	}
	for side := range 2 {
		lift := min(to.feet[side].Sub(k.feet[side]).Ground()*0.35, 0.1) * 4 * t * (1 - t)
		m.feet[side], m.toes[side] = k.feet[side].Mix(to.feet[side], t).Raised(lift), mix(k.toes[side], to.toes[side])
	}
	return m
}

// unwound drops whole turns of the figure, so that a blend from the key takes the short way.
func (k key) unwound() key {
	k.spin, k.flip = float32(math.Remainder(float64(k.spin), 360)), float32(math.Remainder(float64(k.flip), 360))
	return k
}

// pace is how a blend gathers and loses speed.
type pace int

const (
	easing   pace = iota
	snapping      // fastest at the end
	settling      // fastest at the start
)

// keyframe is a key that a motion reaches at a frame.
type keyframe struct {
	frame float32
	pace  pace
	key   *key
}

// sample returns a motion's pose at a frame.
func sample(frame float32, from *key, beats ...keyframe) key {
	var since float32
	for _, b := range beats {
		if frame < b.frame {
			t := geom.Clamp((frame - since) / (b.frame - since))
			return from.toward(*b.key, [...]float32{easing: t * t * (3 - 2*t), snapping: t * t, settling: 1 - (1-t)*(1-t)*(1-t)}[b.pace])
		}
		from, since = b.key, max(since, b.frame)
	}
	return *from
}
