package presentation

import (
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// tipped has a cue that is one particle, at the end of its aim.
const tipped = `duration: 3s
cues: {tip: {socket: fx_weapon, life: 3s, emitters: {e: {count: 1, life: 1, way: 1, follow: true, speed: 0}}}}
`

// tipOf returns where a frame's first particle is drawn.
func tipOf(f Frame) geom.Vec {
	var field particle.Field
	f.Effects().EvaluateOn(&field, f.Socket)
	return field.At(0).Pos
}

func TestAnEffectKeepsToTheBladeBetweenTicksOfASwing(t *testing.T) {
	s := load(t, tipped+`cell: arpg
actors: [{id: a, kind: duellist, pos: [10, 10]}]
script: [{at: 0s, do: cue, id: tip, actor: a}, {at: 0s, do: attack, actor: a}]`)
	show, strays := NewShow(s), float32(0)
	for range 24 {
		f := show.Frame().At(show.Frame().Time() + units.TickLength/2)
		now, next := f.Worlds()
		body := pose.Cast{Art: s.Art, Now: now, Next: next, Alpha: 0.5}.Body(0)
		point := pose.Pose(&body).Weapon.Point(geom.V(1.1, 0, 0))
		if tip := tipOf(f); tip.Sub(point).Length() > 0.001 {
			t.Fatalf("at tick %d the effect is at %v and the sword's point at %v", now.Tick, tip, point)
		}
		strays = max(strays, particlesOf(f)[0].Pos.Sub(point).Length())
		show.Advance(nil)
	}
	if strays < 0.03 {
		t.Errorf("a straight line between ticks strays by only %g m, so this swing proves nothing", strays)
	}
}

func TestAMachinesSocketsTurnWithItsBarrel(t *testing.T) {
	s := load(t, tipped+`cell: arpg
figures: {gun: {machine: {pivot: [0, 0, 1], recoil: 0}, parts: [{size: 1}, {bone: barrel, shape: pole, at: [0.5, 0, 1], to: [2, 0, 1], size: 0.1}]}}
kinds: {gun: {figure: gun, weapon: pistol, height: 1.2, speed: 0}}
actors: [{id: a, kind: gun, pos: [10, 10]}]
script: [{at: 1s, do: aim, actor: a, pos: [10, 20, 1]}]`)
	for seconds, want := range map[float64][2]geom.Vec{0: {geom.V(10.5, 10, 1), geom.V(1.5, 0, 0)}, 3: {geom.V(10, 10.5, 1), geom.V(0, 1.5, 0)}} {
		if pos, aim := frameAt(s, seconds).Socket(vfx.Anchor{Socket: weaponSocket}); pos.Sub(want[0]).Length()+aim.Sub(want[1]).Length() > 0.02 {
			t.Errorf("at %g s the barrel runs from %v along %v, want %v", seconds, pos, aim, want)
		}
	}
}

func TestFromTheEyesTheMuzzleIsOnTheGunInThePicture(t *testing.T) {
	f := frameAt(load(t, tipped+`cell: tactical
actors: [{id: a, kind: assaulter, pos: [10, 10], player: true}]
script: [{at: 0s, do: aim, actor: a, pos: [30, 10, 1.65], sights: true}]`), 2)
	muzzle, _ := f.Socket(vfx.Anchor{Socket: "muzzle"})
	// The optic is 0.255 m from the eye. The muzzle is 0.59 m beyond it and 0.075 m under it.
	if got, want := f.Camera().Frame().Local(muzzle), geom.V(0.845, 0, -0.075); got.Sub(want).Length() > 0.01 {
		t.Errorf("the muzzle is at %v from the eye, want %v", got, want)
	}
}

func TestSocketsLieDownWithTheFallen(t *testing.T) {
	f := frameAt(load(t, tipped+`cell: stealth
actors: [{id: v, kind: operative, team: red, pos: [10, 10]}, {id: a, kind: operative, pos: [6, 10]}]
script: [{at: 0s, do: fire, actor: a, target: v, shots: 3}]`), 3)
	for _, name := range []vfx.Socket{"head", "chest", "hand", weaponSocket} {
		if pos, _ := f.Socket(vfx.Anchor{Socket: name}); pos.Z > 0.4 {
			t.Errorf("%s is %g m up", name, pos.Z)
		}
	}
}

func TestNothingOnAnActorShowsThroughTheFogOfWar(t *testing.T) {
	s := load(t, tipped+`cell: rts
weapons: {hot: {like: longsword, on_hit: [fire]}}
actors: [{id: a, kind: lancer, pos: [2, 2], player: true}, {id: e, kind: duellist, team: red, pos: [30, 30]}]
script:
  - {at: 0s, do: cue, id: tip, actor: e}
  - {at: 0s, do: equip, actor: e, id: hot}
  - {at: 1s, do: fog}`)
	if before, after := frameAt(s, 0.9), frameAt(s, 2); len(particlesOf(before)) < 20 || len(particlesOf(after))+len(after.Effects().AppendLights(nil)) > 0 {
		t.Errorf("%d particles in plain sight, and %d or a light in the fog", len(particlesOf(before)), len(particlesOf(after)))
	}
}
