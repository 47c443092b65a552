package pose

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// idle is a guard who stands at the origin, as the engine would have it.
func idle() Body {
	a := &engine.Actor{Role: &engine.Role{Kind: &engine.Kind{}}, Health: 1, Eyes: engine.StandHeight, FiredAt: engine.LongAgo, HitAt: engine.LongAgo}
	return Between(a, a, 0, 0)
}

func TestAVictimKeelsOverWithoutAJumpOrSinking(t *testing.T) {
	var last Skeleton
	for frame := range 500 {
		b := idle()
		b.Action, b.Acted = engine.Held, float32(frame)/200
		b.Dead, b.Died = b.Acted >= blow, b.Acted-blow
		s := Pose(&b)
		if moved := s.Head.Origin.Sub(last.Head.Origin).Length(); frame > 0 && moved > 0.04 {
			t.Fatalf("the head jumps %g m at %g s", moved, b.Acted)
		}
		if low := min(s.Shin[left].Origin.Z, s.Shin[right].Origin.Z, s.Head.Origin.Z); low < -0.02 {
			t.Fatalf("a knee or the head is %g m under the floor at %g s", -low, b.Acted)
		}
		last = s
	}
	if head := last.Head.Origin; head.Z > 0.25 || head.X < 1.4 {
		t.Errorf("the head ends at %v", head)
	}
}

func TestALiftRunsFromWhereTheBodyLayToTheShoulder(t *testing.T) {
	for _, blow := range []float32{0, 1.5, 3.1} {
		body, bearer := idle(), idle()
		body.Dead, body.Died, body.Blow = true, 5, blow
		bearer.Pos = geom.V(0.3, 0.3, 0)
		last := Pose(&body)
		body.Actor.Remains.Haul, bearer.Action = engine.Lifted, engine.Lifting
		for tick := range engine.LiftTime + 1 {
			body.Tick, bearer.Progress = tick, float32(tick)/float32(engine.LiftTime)
			s := Hauled(&body, &bearer, geom.Identity())
			if moved := s.Head.Origin.Sub(last.Head.Origin).Length(); moved > 0.2 || (tick == 0 && moved > 0.02) {
				t.Fatalf("felled along %g, the head jumps %g m at %g s", blow, moved, float32(tick)/units.TicksPerSecond)
			}
			last = s
		}
		if gap := last.Hips.Origin.Sub(Pose(&bearer).UpperArm[left].Origin).Length(); gap > 0.25 {
			t.Errorf("felled along %g, its hips end %g m from the shoulder", blow, gap)
		}
	}
}
