package pose

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// person returns an actor that stands, unhurt, at the origin.
func person() *engine.Actor {
	kind := &engine.Kind{}
	kind.Stride = units.One
	return &engine.Actor{Role: &engine.Role{Kind: kind}, Health: 1, Eyes: engine.StandHeight, FiredAt: engine.LongAgo, HitAt: engine.LongAgo}
}

func resting() Body {
	a := person()
	return Body{Actor: a, Next: a, Eyes: 1.65, Scale: 1, Fired: 99, Hit: 99, Armed: true, Aim: geom.V(9, 0, 1.52)}
}

func TestAPlantedFootDoesNotSlide(t *testing.T) {
	for _, c := range []struct{ speed, eyes float32 }{{0.8, 1.65}, {1.6, 1.65}, {4.8, 1.65}, {1.28, 1.05}} {
		b, step := resting(), float32(engine.StepLength(units.MM(c.speed*1000)).Float())
		b.Speed, b.Eyes = c.speed, c.eyes
		var landed geom.Vec
		// The right foot lands at gait 0, with the footstep's sound.
		for i := range 5 {
			b.Gait = 0.05 + 0.07*float32(i)
			b.Pos.X = b.Gait * step
			foot := Pose(&b).Foot[right].Origin
			if i == 0 {
				landed = foot
			}
			if foot.Sub(landed).Length() > 0.02 || geom.Abs(foot.Z-ankle) > 0.02 {
				t.Errorf("at %g m/s, a foot that landed at %v is at %v at gait %g", c.speed, landed, foot, b.Gait)
			}
		}
	}
}

func TestARaisedWeaponLiesOnTheEnginesLineOfFire(t *testing.T) {
	for _, weapon := range []engine.Weapon{{Length: 330}, {Length: 620, Long: true}} {
		a := engine.Actor{Role: person().Role, Health: 1, Eyes: engine.CrouchHeight, Weapon: &weapon, Raise: units.One, Aim: units.Vec{X: 8000, Z: 3000}, FiredAt: engine.LongAgo, HitAt: engine.LongAgo}
		b := Between(&a, &a, 0, 0)
		muzzle := Pose(&b).Weapon.Point(geom.V(float32(weapon.Length.Float()), 0, 0.06))
		if off := muzzle.Sub(geom.Of(a.Muzzle())).Length(); off > 0.1 {
			t.Errorf("the muzzle of %+v is drawn %g m from its flash", weapon, off)
		}
	}
}

func TestTheDeadLieDownAlongTheBlow(t *testing.T) {
	b := resting()
	b.Dead, b.Died, b.Blow = true, 3, 90*geom.Degree
	if head := Pose(&b).Head.Origin; head.Z > 0.3 || head.Z < 0.05 || head.Y < 1.3 {
		t.Errorf("the head lies at %v", head)
	}
}

func TestLimbsStayJoinedAndMoveSmoothly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(name string, lo, hi float32) float32 { return rapid.Float32Range(lo, hi).Draw(t, name) }
		b := resting()
		b.Eyes, b.Speed, b.Gait, b.Raise = between("eyes", 0.35, 1.65), between("speed", 0, 5), between("gait", 0, 2), between("raise", 0, 1)
		b.Action = rapid.SampledFrom([]engine.Action{"", engine.Reloading, engine.Grappling, engine.Held, engine.Casting}).Draw(t, "action")
		b.Progress, b.Long, b.Dead, b.Died = between("progress", 0, 1), rapid.Bool().Draw(t, "long"), rapid.Bool().Draw(t, "dead"), between("died", 0, 2)
		b.Acted = b.Progress * 1.5
		s := Pose(&b)
		b.Gait, b.Progress, b.Acted, b.Died = b.Gait+1e-4, b.Progress+1e-4, b.Acted+1e-4, b.Died+1e-4
		later := Pose(&b)
		for side := range 2 {
			hand, foot := s.Forearm[side].Point(geom.V(0, 0, -forearm)), s.Shin[side].Point(geom.V(0, 0, -shin))
			if !(hand.Sub(s.Hand[side].Origin).Length() < 0.01 && foot.Sub(s.Foot[side].Origin).Length() < 0.01) {
				t.Fatalf("a hand or a foot has come off")
			}
			if moved := max(later.Hand[side].Origin.Sub(hand).Length(), later.Foot[side].Origin.Sub(foot).Length()); moved > 0.03 {
				t.Fatalf("a hand or a foot jumps %g m", moved)
			}
		}
	})
}
