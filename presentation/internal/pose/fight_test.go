package pose

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// fighter returns a body on guard at a frame of a move.
func fighter(m engine.Move, frame float32) Body {
	a := person()
	a.Kind.Light, a.Action, a.ActionTo = "any", m.Action, m.Length
	a.Bout.Move, a.Bout.Guard = m, units.One
	b := Between(a, a, units.Tick(frame), frame-geom.Floor(frame))
	b.Pos.X, b.Staff = travelled(&m, frame), true
	return b
}

func striking(motion string) engine.Move {
	s := &engine.Strike{Startup: 28, Active: 12, Recovery: 34, Motion: motion}
	return engine.Move{Action: engine.Striking, Strike: s, Length: 74, Travel: 600, Leaves: 16, Arrives: 29}
}

func motions() []string {
	return []string{"sweep", "backsweep", "thrust", "spin", "slam", "leap", "vault"}
}

func TestAStrikeArrivesOnItsFrameWithBothHandsOnTheShaft(t *testing.T) {
	for _, motion := range motions() {
		for frame := range 74 {
			b := fighter(striking(motion), float32(frame))
			s := Pose(&b)
			for _, hand := range s.Hand {
				if at := s.Weapon.Local(hand.Origin); geom.V(0, at.Y, at.Z).Length() > 0.03 {
					t.Errorf("on frame %d of a %s, a hand is off the shaft, at %v", frame, motion, at)
				}
			}
			if frame == 28 && s.Weapon.X.X < 0.9 {
				t.Errorf("as a %s lands, the weapon points along %v", motion, s.Weapon.X)
			}
		}
	}
}

func TestTheRearFootStaysPutAsALungeBegins(t *testing.T) {
	before, after := fighter(striking("thrust"), 16), fighter(striking("thrust"), 18.5)
	if moved := Pose(&after).Foot[right].Origin.Sub(Pose(&before).Foot[right].Origin).Length(); after.Pos.X < 0.05 || moved > 0.01 {
		t.Errorf("the foot moved %g m as the body moved %g", moved, after.Pos.X)
	}
}

// skid returns how far the feet move along the ground, while they are on it, through a run of bodies.
func skid(steps int, at func(step int) Body) (metres float32) {
	was := Pose(new(at(0)))
	for step := range steps {
		s := Pose(new(at(step + 1)))
		for side, foot := range s.Foot {
			if foot.Origin.Z < ankle+0.03 {
				metres += foot.Origin.Sub(was.Foot[side].Origin).Ground()
			}
		}
		was = s
	}
	return metres
}

func TestALongLungeDoesNotDragTheFeet(t *testing.T) {
	for _, motion := range motions() {
		m := striking(motion)
		m.Travel = 2000
		if got := skid(8*17, func(step int) Body { return fighter(m, 15+float32(step)/8) }); got > 0.2 {
			t.Errorf("in a %s of 2 m the feet skid %g m", motion, got)
		}
	}
}

func TestTurningOnTheSpotTakesSteps(t *testing.T) {
	got := skid(180, func(step int) Body {
		b := fighter(engine.Move{}, 0)
		next := *b.Actor
		next.Facing += units.Degree
		b.Next, b.Facing = &next, float32(step)*geom.Degree
		return b
	})
	if got > 0.25 { // feet that turned with the body would go 2.2 m
		t.Errorf("in half a turn the feet skid %g m", got)
	}
}

func TestEveryMoveFlowsFromTheGuardAndBackToIt(t *testing.T) {
	moves := []engine.Move{{Action: engine.Transforming, Length: engine.TransformLength}}
	for _, motion := range motions() {
		moves = append(moves, striking(motion))
	}
	for _, motion := range []string{"pray", "hurl", "plant"} {
		moves = append(moves, engine.Move{Action: engine.Casting, Charm: &engine.Charm{Motion: motion}, Length: 36})
	}
	for _, action := range []engine.Action{engine.Dodging, engine.Parrying, engine.Deflecting, engine.Deflected, engine.Reeling, engine.Tumbling, engine.Staggered} {
		moves = append(moves, engine.Move{Action: action, Length: 38, Heading: 100 * units.Degree})
	}
	for _, m := range moves {
		b := fighter(engine.Move{}, 0)
		was := Pose(&b)
		for step := range 8*int(m.Length) + 1 {
			if b = fighter(m, float32(step)/8); step == 8*int(m.Length) {
				b.Action = ""
			}
			s := Pose(&b)
			if jump := max(s.Head.Origin.Sub(was.Head.Origin).Length(), s.Weapon.X.Sub(was.Weapon.X).Length(), s.Foot[left].Origin.Sub(was.Foot[left].Origin).Length()); !(jump < 0.25) {
				t.Fatalf("%s %+v jumps %g m on frame %g", m.Action, m.Strike, jump, float32(step)/8)
			}
			was = s
		}
	}
}

func TestPosingAllocatesNothing(t *testing.T) {
	for _, b := range []*Body{new(resting()), new(fighter(striking("vault"), 20))} {
		if n := testing.AllocsPerRun(10, func() { Pose(b) }); n > 0 {
			t.Errorf("posing a body that is %q allocates %g times", b.Action, n)
		}
	}
}

func TestABustIsTheTopOfThePose(t *testing.T) {
	runner := resting()
	runner.Speed, runner.Gait, runner.Facing, runner.Hit = 5, 0.3, 1, 0.1
	runner.Armed, runner.Long, runner.Raise = true, true, 1
	for i, body := range []Body{resting(), runner, fighter(striking("sweep"), 20)} {
		whole := Pose(&body)
		if chest, head := Bust(&body); chest != whole.Chest || head != whole.Head {
			t.Errorf("body %d has a bust of %v and %v, and a pose of %v and %v", i, chest, head, whole.Chest, whole.Head)
		}
	}
}

func BenchmarkPose(b *testing.B) {
	walker := resting()
	walker.Speed = 1.6
	for name, body := range map[string]Body{"walking": walker, "striking": fighter(striking("sweep"), 20)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Pose(&body)
			}
		})
	}
}
