package pose

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

func TestAMachinesBones(t *testing.T) {
	// It started facing +x, has turned to +y, and aims along -x, 45 degrees up.
	actor := &engine.Actor{Role: &engine.Role{Kind: &engine.Kind{Health: 10}}, Health: 10}
	b := Body{Actor: actor, Facing: 90 * geom.Degree, Aim: geom.V(-5, 0, 6), Raise: 1, Scale: 1, Fired: 9, Hit: 9, Speed: 2, Time: 1}
	m := art.Machine{Pivot: [3]float32{0, 0, 1}, Tilt: 30, Recoil: 0.5}
	nose := geom.V(1, 0, 1)
	check := func(what string, p art.Part, point, want geom.Vec) {
		t.Helper()
		c := Machine(&b, &m)
		if f, _ := c.Carry(&b, &p, point); f.Point(point).Sub(want).Length() > 0.002 {
			t.Errorf("%s is at %v, want %v", what, f.Point(point), want)
		}
	}
	check("the base", art.Part{Bone: "base"}, nose, geom.V(1, 0, 1))
	check("the hull", art.Part{Bone: "hull"}, nose, geom.V(0, 1, 1))
	check("the turret", art.Part{Bone: "turret"}, nose, geom.V(-1, 0, 1))
	check("the barrel, at its limit", art.Part{Bone: "barrel"}, nose, geom.V(-0.866, 0, 1.5))
	check("a rotor after a quarter turn", art.Part{Bone: "base", Spin: [3]float32{90}}, nose, geom.V(0, 1, 1))
	leg := art.Part{Bone: "base", At: [3]float32{0, 1, 1}, Mirror: true, Stride: 30}
	check("a foot", leg, geom.V(0, 1, 0), geom.V(-0.5, 1, 0.134))
	check("its twin", leg, geom.V(0, -1, 0), geom.V(0.5, -1, 0.134))
	b.Fired, m.Tilt = 0.05, 0
	check("the barrel at full recoil", art.Part{Bone: "barrel"}, nose, geom.V(-0.4, 0, 1))

	c := Machine(&b, &m)
	for when, want := range map[string]bool{"moving": true, "firing": true, "hurt": false, "carrying": false, "alert": false} {
		if _, shown := c.Carry(&b, &art.Part{When: when}, nose); shown != want {
			t.Errorf("a part for when it is %s shows: %v", when, shown)
		}
	}
}
