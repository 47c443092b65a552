package pose

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAThrowDrawsBackReleasesAheadAndEndsAtRest(t *testing.T) {
	for _, gesture := range []engine.Gesture{engine.Throwing, engine.Lobbing, engine.Swinging} {
		a := engine.Actor{Role: &engine.Role{Kind: &engine.Kind{}}, Health: 1, Eyes: engine.StandHeight, FiredAt: engine.LongAgo, HitAt: engine.LongAgo}
		hand := func(tick units.Tick) geom.Vec {
			b := Between(&a, &a, tick, 0)
			return Pose(&b).Hand[right].Origin
		}
		rest := hand(60)
		a.Action, a.ActionTo, a.Deed.Ability = engine.Using, 60, &engine.Ability{Gesture: gesture, WindUp: units.Second / 2, Recovery: units.Second / 2}
		if drawn, released, ended := hand(22), hand(30), hand(60); drawn.X > -0.1 || released.X < 0.35 || ended.Sub(rest).Length() > 0.01 {
			t.Errorf("in a %s the hand is drawn to %v, lets go at %v and ends at %v, from %v", gesture, drawn, released, ended, rest)
		}
	}
}

func TestASweepingSentryKeepsItsFeetStill(t *testing.T) {
	foot := func(glance units.Angle) geom.Vec {
		a := engine.Actor{Role: &engine.Role{Kind: &engine.Kind{}}, Health: 1, Eyes: engine.StandHeight, Facing: glance, FiredAt: engine.LongAgo, HitAt: engine.LongAgo}
		a.Glance = glance
		b := Between(&a, &a, 0, 0)
		return Pose(&b).Foot[left].Origin
	}
	if moved := foot(30 * units.Degree).Sub(foot(-30 * units.Degree)).Length(); moved > 0.01 {
		t.Errorf("a foot moves %g m", moved)
	}
}
