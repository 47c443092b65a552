package vfx

import (
	"math"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// trial is one cue, called c, that was spawned at time 0, a metre up and aimed 4 m along x.
type trial struct{ State }

func try(t *testing.T, cue string) *trial {
	t.Helper()
	s := NewState(library(t, "c: {"+cue+"}"), "standard", false)
	s.Spawn(0, Request{ID: "c", Place: Place{Pos: units.Vec{Z: units.Metre}, Aim: units.Vec{X: 4 * units.Metre}}})
	return &trial{s}
}

func (r *trial) at(seconds float64) At { return At{State: &r.State, World: seconds * units.SampleRate} }

func (r *trial) pieces(seconds float64) []particle.Particle {
	var f particle.Field
	r.at(seconds).Evaluate(&f)
	return f.Pieces
}

func nearly(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Sub(want).Length() < 0.003) {
		t.Errorf("%s is at %v, want %v", what, got, want)
	}
}

func TestMotionAsWorkedOnPaper(t *testing.T) {
	for fields, want := range map[string]geom.Vec{
		"speed: 2":                            geom.V(2, 0, 1),
		"speed: 2, drag: 1":                   geom.V(1.2642, 0, 1), // 2 (1 - 1/e)
		"speed: 0, gravity: 1":                geom.V(0, 0, 0.5),
		"speed: 0, gravity: 1, drag: 1":       geom.V(0, 0, 0.6321), // it has fallen 1/e
		"speed: 0, gravity: 9":                geom.V(0, 0, 0),
		"speed: 2, heading: back":             geom.V(-2, 0, 1),
		"speed: 2, axis: up":                  geom.V(0, 0, 3),
		"speed: 2, turn: 90":                  geom.V(0, 2, 1),
		"speed: 0, wind: [0, 3, 1]":           geom.V(0, 3, 2),
		"speed: 0, ahead: 1, aside: 2":        geom.V(1, 2, 1),
		"speed: 0, way: 0.5, lift: 1":         geom.V(2, 0, 2),
		"speed: 0, ground: true":              geom.V(0, 0, 0),
		"speed: 2, delay: 0.25":               geom.V(1, 0, 1),
		"speed: 0, from: circle, radius: 0.5": geom.V(0, 0.5, 1),

		"speed: 0, from: circle, radius: 0.5, swirl: 0.5":  geom.V(0, -0.5, 1),
		"speed: 0.2, from: circle, radius: 1, heading: in": geom.V(0, 0.8, 1),
	} {
		nearly(t, fields, alive(try(t, "life: 2s, emitters: {a: {count: 1, life: 1, spread: 0, "+fields+"}}").at(1))[0].Pos, want)
	}
	nearly(t, "scaled", alive(try(t, "life: 2s, scale: 3, emitters: {a: {count: 1, life: 1, spread: 0, speed: 1, ahead: 1}}").at(1))[0].Pos, geom.V(6, 0, 1))
}

func TestRegions(t *testing.T) {
	for fields, holds := range map[string]func(geom.Vec) bool{
		"from: ball, radius: 0.5":      func(p geom.Vec) bool { return p.Length() < 0.501 },
		"from: shell, radius: 0.5":     func(p geom.Vec) bool { return geom.Abs(p.Length()-0.5) < 0.002 },
		"from: disc, radius: 0.5":      func(p geom.Vec) bool { return geom.Abs(p.X) < 0.001 && p.Length() < 0.501 },
		"from: line":                   func(p geom.Vec) bool { return p.X >= 0 && p.X <= 4 && p.Length()-p.X < 0.001 },
		"from: box, box: [6, 2, 0.02]": func(p geom.Vec) bool { return geom.Abs(p.X) <= 3 && geom.Abs(p.Y) <= 1 && geom.Abs(p.Z) < 0.011 },
	} {
		all, widest := alive(try(t, "emitters: {a: {count: 200, speed: 0, "+fields+"}}").at(0.1)), float32(0)
		for _, p := range all {
			if widest = max(widest, p.Pos.Sub(all[0].Pos).Length()); !holds(p.Pos.Raised(-1)) {
				t.Fatalf("%s: one is at %v", fields, p.Pos)
			}
		}
		if widest < 0.45 {
			t.Errorf("%s: all are within %g m", fields, widest)
		}
	}
}

func TestSizeAndColourPassThroughTheirValues(t *testing.T) {
	r := try(t, `life: 4s, emitters: {a: {count: 1, life: 1, vary: 0, size: [1, 3, 2], colors: ["#ff0000", "#00ff00", "#0000ff00"]}}`)
	for seconds, want := range map[float64][5]float32{0: {1, 1, 0, 0, 1}, 1: {2, 0.5, 0.5, 0, 1}, 3: {2.5, 0, 0.5, 0.5, 0.5}} {
		p := alive(r.at(seconds))[0]
		for i, got := range [...]float32{p.Size, p.Color.R, p.Color.G, p.Color.B, p.Color.A} {
			if geom.Abs(got-want[i]) > 0.01 {
				t.Fatalf("at %gs it is %g m wide and %v, want %v", seconds, p.Size, p.Color, want)
			}
		}
	}
}

func TestARateHoldsThroughItsPeriodsAndEndsWithTheCue(t *testing.T) {
	r := try(t, "life: 10s, period: 1s, emitters: {a: {rate: 24, life: 0.5}}")
	for seconds, want := range map[float64]int{0.01: 1, 0.26: 7, 0.51: 12, 7.01: 12, 9.76: 6, 10.01: 0} {
		if got := len(alive(r.at(seconds))); got != want {
			t.Errorf("%d are alive at %gs, want %d", got, seconds, want)
		}
	}
	if a, b := alive(r.at(2.2)), alive(r.at(3.2)); a[0].Pos.Sub(b[0].Pos).Length() < 0.001 {
		t.Error("each period has the same particles")
	}
}

func TestTheEnvelope(t *testing.T) {
	for id, peak := range map[string]float64{"plain": 1, "hunter": 1.15, "sci-fi": 1.25, "mind-palace": 0.75} {
		// Each lives a hundredth of the 10 s, so 400 are alive at the full rate.
		r := try(t, "life: 10s, envelope: "+id+", emitters: {a: {rate: 4000, life: 0.01}}")
		for share, level := range map[float64]float64{0.005: 0.014, 0.175: 0.5, 0.35: 1, 0.675: 0.5, 0.99: 0.015} {
			if got, want := len(alive(r.at(10*share+0.05))), 400*peak*level; math.Abs(float64(got)-want) > 4 {
				t.Errorf("%s: %d are alive at %g of its life, want %g", id, got, share, want)
			}
		}
	}
}

func TestPiecesAreNeitherScaledNorReserved(t *testing.T) {
	l := library(t, "c: {emitters: {ring: {shape: ring}, flash: {count: 1}, sparks: {count: 99, shape: streak}}}")
	for tier, particles := range map[string]int{"switch2-performance": 60, "pc-ultra": 200} {
		r := trial{NewState(l, tier, false)}
		ask(&r.State, 0, "c")
		flashes := 0
		for _, p := range alive(r.at(0)) {
			if p.Emitter.Shape == particle.Soft {
				flashes++
			}
		}
		if len(r.pieces(0)) != 1 || r.reserved() != particles || flashes == 0 {
			t.Errorf("%s: %d rings, %d flashes and %d particles reserved", tier, len(r.pieces(0)), flashes, r.reserved())
		}
	}
}

func TestADecalOutstaysItsSlot(t *testing.T) {
	r := try(t, `life: 1s, emitters: {a: {shape: decal, life: 0.5, stay: 10s, size: [0, 2], colors: "#000000"}}`)
	r.Expire(5 * units.Second)
	if held, fading := r.pieces(5), r.pieces(9.5); len(r.systems) != 0 || len(held) != 1 || held[0].Size != 2 || held[0].Color.A != 1 || geom.Abs(fading[0].Color.A-0.5) > 0.01 {
		t.Errorf("%d slots are held, and the decal is %+v and then %+v", len(r.systems), held, fading)
	}
	if r.Expire(11 * units.Second); len(r.stains) != 0 {
		t.Error("it stays for good")
	}
}

func TestStopWipesDecals(t *testing.T) {
	r := try(t, `emitters: {a: {shape: decal, stay: 100s, colors: "#000000"}}`)
	before := r.Clone()
	if r.Stop(5*units.Second, "", units.Second); geom.Abs(r.pieces(5.5)[0].Color.A-0.5) > 0.01 || before.stains[0].end != 101*units.Second {
		t.Errorf("half way out it is %+v, and an earlier copy ends at %v", r.pieces(5.5), before.stains[0].end)
	}
}

func TestTheOldestDecalsMakeWay(t *testing.T) {
	r := try(t, `life: 0.1s, emitters: {a: {shape: decal, stay: 100s, colors: "#000000"}}`)
	for i := range units.Time(120) {
		ask(&r.State, (i+1)*100*ms, "c")
	}
	if r.Expire(14 * units.Second); len(r.pieces(14)) != maxStains || r.stains[0].start != 2500*ms {
		t.Errorf("%d decals remain, from %v on", len(r.pieces(14)), r.stains[0].start)
	}
}

// slide runs a cue for a second on an anchor that goes along y at 6 m a second, and returns it half a tick later.
func slide(t *testing.T, cue string, lostAt units.Tick) At {
	s := NewState(library(t, "c: {"+cue+"}"), "standard", false)
	s.Spawn(0, Request{ID: "c", Anchor: Anchor{Socket: "hand"}})
	var before State
	for tick := range units.Tick(62) {
		before = s.Clone()
		s.Expire(tick.Time())
		s.Follow(tick.Time(), func(Anchor) (Place, bool) { return Place{Pos: units.Vec{Y: 100 * units.MM(tick)}}, tick < lostAt })
	}
	return At{State: &before, Next: &s, Alpha: 0.5, World: 60.5 * float64(units.TickLength)}
}

func TestOnASocketParticlesAreLeftBehindOrFollow(t *testing.T) {
	const cue = "life: 9s, period: 0.4s, emitters: {a: {count: 2, over: 1, life: 1, speed: 0"
	left := alive(slide(t, cue+"}}", 99))
	nearly(t, "one born at 0.8 s", left[0].Pos, geom.V(0, 4.8, 0))
	nearly(t, "one born at 1 s", left[1].Pos, geom.V(0, 6, 0))
	nearly(t, "one that follows", alive(slide(t, cue+", follow: true}}", 99))[0].Pos, geom.V(0, 6.05, 0))
	if n := len(alive(slide(t, cue+"}}", 54))); n != 1 {
		t.Errorf("%d are alive after the anchor went at 0.9 s, want the one born before", n)
	}
	if at := slide(t, cue+"}}", 30); len(at.State.systems) != 0 {
		t.Error("it holds its slot after its anchor and its particles have gone")
	}
}

func TestLightAndShakeStartAtTheImpact(t *testing.T) {
	r := try(t, "bucket: hero, life: 2s, impact: 0.5, shake: 0.8, light: {lux: 4, life: 0.25}")
	for seconds, want := range map[float64][2]float32{0.9: {0, 0}, 1: {4, 0.8}, 1.175: {1.69, 0.2}, 1.5: {0, 0}} {
		got := [2]float32{0, r.at(seconds).Shake(geom.V(0, 0, 1))}
		for _, l := range r.at(seconds).AppendLights(nil) {
			got[0] += l.Lux
		}
		if geom.Abs(got[0]-want[0])+geom.Abs(got[1]-want[1]) > 0.002 {
			t.Errorf("at %gs its light and shake are %v, want %v", seconds, got, want)
		}
	}
}

func TestHighContrastChangesTheLookAndNotTheTerms(t *testing.T) {
	l := library(t, "c: {max_active: 1, high_contrast: bold, emitters: {a: {count: 5}}}, bold: {emitters: {a: {count: 9}}}")
	for contrast, want := range map[bool]int{false: 5, true: 9} {
		r := trial{NewState(l, "standard", contrast)}
		if ran, _ := fill(&r.State, "c"); ran != 1 || len(alive(r.at(0))) != want {
			t.Errorf("with high contrast %t, %d ran with %d particles", contrast, ran, len(alive(r.at(0))))
		}
	}
}
