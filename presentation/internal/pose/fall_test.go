package pose

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

func TestTheDeadLieFlatBesideTheirWeaponsWhateverTheyWereDoing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(name string, lo, hi float32) float32 { return rapid.Float32Range(lo, hi).Draw(t, name) }
		b := resting()
		b.Eyes, b.Gait, b.Raise, b.Progress = between("eyes", 0.35, 1.65), between("gait", 0, 2), between("raise", 0, 1), between("progress", 0, 1)
		b.Action = rapid.SampledFrom([]engine.Action{"", engine.Reloading, engine.Grappling, engine.Held, engine.Kicking, engine.Dazed, engine.Lifting}).Draw(t, "action")
		b.Facing, b.Blow, b.Long = between("facing", -4, 4), between("blow", -4, 4), rapid.Bool().Draw(t, "long")
		b.Dead, b.Died, b.Acted = true, 3, 3.7
		b.Actor.Blasted = rapid.Bool().Draw(t, "blasted")
		s := Pose(&b)
		for _, name := range []string{"hips", "chest", "head", "upper-arm", "forearm", "hand", "thigh", "shin", "foot"} {
			for _, bone := range s.Bone(name) {
				if z := bone.Origin.Z; z < 0 || z > 0.2 {
					t.Fatalf("the %s lies %g m up", name, z)
				}
			}
		}
		if w := s.Weapon; w.Origin.Z > 0.05 || geom.Abs(w.Y.Z) < 0.99 || w.Origin.Sub(s.Hips.Origin).Length() > 2 {
			t.Fatalf("the weapon is at %+v", w)
		}
	})
}
