// Package pose works out where the bones of a figure are, from the state of its actor alone.
package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Body is an actor at a moment between two ticks. Lengths are in metres, angles in radians and times in seconds.
type Body struct {
	Actor, Next        *engine.Actor // at the ticks on either side, for what is not worked out below
	Tick               units.Tick
	Alpha              float32
	Drift              float32 // from the way that it faces to the way that it goes
	Pos, Aim           geom.Vec
	Facing             float32
	Eyes, Speed, Gait  float32
	Raise              float32
	Action             engine.Action
	Acted, Progress    float32 // how long the action has run, and what share of it that is
	Fired, Hit, Died   float32 // how long ago
	Blow               float32 // the heading that the last hit pushed it along
	Time               float32
	Scale              float32
	Dead               bool
	Armed, Long, Staff bool
	Held               string // the model in its main hand
	OffHeld            string // and in the other
	Hilt               bool   // it holds the first by one end

	layers []layer
}

// Between returns an actor part of the way from one tick to the next.
func Between(a, next *engine.Actor, tick units.Tick, alpha float32) Body {
	if a.Alive() != next.Alive() && next.Alive() {
		next = a // coming back to life elsewhere is a jump, not a move
	}
	mix := func(a, b float64) float32 { return geom.Mix(float32(a), float32(b), alpha) }
	since := func(t units.Tick) float32 { return (float32(tick-t) + alpha) / units.TicksPerSecond }
	facing := float32(a.Facing.Radians())
	b := Body{
		Pos: geom.Of(a.Pos).Mix(geom.Of(next.Pos), alpha), Aim: geom.Of(a.Aim).Mix(geom.Of(next.Aim), alpha),
		Facing: facing + geom.Turn(facing, float32(next.Facing.Radians()))*alpha,
		Eyes:   mix(a.Eyes.Float(), next.Eyes.Float()), Speed: mix(a.Speed.Float(), next.Speed.Float()),
		Gait:  float32((a.Gait % (2 * units.One)).Float()) + float32((next.Gait-a.Gait).Float())*alpha,
		Raise: mix(a.Raise.Float(), next.Raise.Float()), Action: a.Action, Acted: since(a.ActionFrom),
		Fired: since(a.FiredAt), Hit: since(a.HitAt), Died: since(a.DiedAt), Blow: float32(a.Blow.Radians()),
		Time: since(0), Scale: 1, Dead: !a.Alive(), Armed: a.Weapon != nil, Long: a.Weapon != nil && a.Weapon.Long,
	}
	course := float32(a.Course.Radians())
	b.Actor, b.Next, b.Tick, b.Alpha = a, next, tick, alpha
	b.Drift = geom.Turn(b.Facing, course+geom.Turn(course, float32(next.Course.Radians()))*alpha)
	b.Progress = geom.Clamp(b.Acted * units.TicksPerSecond / float32(max(a.ActionTo-a.ActionFrom, 1)))
	return b
}

// since returns the seconds from a tick to this moment.
func (b *Body) since(t units.Tick) float32 {
	return (float32(b.Tick-t) + b.Alpha) / units.TicksPerSecond
}

// during eases up to 1 as x goes from a to b, and back down as it goes from c to d.
func during(a, b, c, d, x float32) float32 { return geom.Smooth(a, b, x) * geom.Smooth(d, c, x) }

// jolt rises at once and dies away, over about the given seconds.
func jolt(since, length float32) float32 {
	x := min(since/length, 8) * 6
	return x * geom.Exp(1-x)
}
