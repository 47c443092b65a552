package vfx

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

const ms = units.Millisecond

func library(t testing.TB, cues string) *Library {
	t.Helper()
	name := filepath.Join(t.TempDir(), "s.yaml")
	if err := os.WriteFile(name, []byte("cues: {"+cues+"}"), 0o600); err != nil {
		t.Fatal(err)
	}
	src, err := content.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	l := Load(src)
	if err := src.Err(); err != nil {
		t.Fatal(err)
	}
	return l
}

func ask(s *State, now units.Time, id string) (result, why string) {
	s.Expire(now)
	e := s.Spawn(now, Request{ID: id, Place: Place{Pos: units.Vec{Z: units.Metre}}})
	return e.Result, e.Why
}

func alive(at At) (all []particle.Particle) {
	var f particle.Field
	at.Evaluate(&f)
	for i := range f.Len() {
		all = append(all, f.At(i))
	}
	return all
}

// fill spawns a cue until it is refused, and returns how many ran and why no more could.
func fill(s *State, id string) (int, string) {
	for n := 0; ; n++ {
		if result, why := ask(s, 0, id); result != "spawned" {
			return n, result + ": " + why
		}
	}
}

func TestTheGateInOrder(t *testing.T) {
	s := NewState(library(t, "c: {cooldown: 0.04s, life: 0.2s, max_active: 2}"), "standard", false)
	for _, step := range []struct {
		at       units.Time
		id, want string
	}{
		{0, "nothing", "unknown_cue"},
		{0, "c", "spawned"},
		{39 * ms, "c", "cooling_down"},
		{40 * ms, "c", "spawned"},      // the refusal did not restart the cooldown
		{79 * ms, "c", "cooling_down"}, // though it is at its max_active too
		{199 * ms, "c", "budget_exceeded"},
		{200 * ms, "c", "spawned"}, // the first has ended
	} {
		if got, why := ask(&s, step.at, step.id); got != step.want {
			t.Errorf("at %v: %s (%s), want %s", step.at, got, why, step.want)
		}
	}
}

func TestCaps(t *testing.T) {
	l := library(t, `hero: {bucket: hero}, medium: {}, background: {bucket: background}, heavy: {bucket: background, emitters: {a: {count: 700}, b: {count: 301}}}`)
	for _, c := range []struct {
		tier, cue string
		want      int
		why       string
	}{
		{"standard", "hero", 32, "hero bucket is full"},
		{"standard", "medium", 96, "medium bucket is full"},
		{"standard", "background", 160, "background bucket is full"},
		{"switch2-performance", "background", 32, "allows 32 systems"},
		{"switch2-quality", "background", 36, "allows 36 systems"},
		{"console", "background", 72, "allows 72 systems"},
		{"pc-ultra", "background", 128, "allows 128 systems"},
		{"standard", "heavy", 57, "needs 1001 particles, but 57057 are reserved of the 57600"},
		{"switch2-performance", "heavy", 13, "needs 601 particles, but 7813 are reserved of the 8100"},
		{"switch2-quality", "heavy", 12, "of the 12600"},
		{"console", "heavy", 19, "needs 1502 particles"},
		{"pc-ultra", "heavy", 28, "needs 2002 particles"},
	} {
		s := NewState(l, c.tier, false)
		got, why := fill(&s, c.cue)
		if got != c.want || !strings.HasPrefix(why, "budget_exceeded") || !strings.Contains(why, c.why) {
			t.Errorf("%s on %s: %d ran, then %s; want %d, then %s", c.cue, c.tier, got, why, c.want, c.why)
		}
		if burst := len(alive(At{State: &s, World: 0})); burst != s.reserved() {
			t.Errorf("%s on %s: %d particles burst out of %d reserved", c.cue, c.tier, burst, s.reserved())
		}
	}
}

func TestAParticleFliesAndBouncesAsWorkedOnPaper(t *testing.T) {
	s := NewState(library(t, "c: {life: 4s, emitters: {a: {count: 1, life: 1, speed: 4, spread: 0, gravity: 10, bounce: 0.5}}}"), "standard", false)
	ask(&s, 0, "c")
	// From 1 m up at 4 m/s it peaks at 1.8 m, lands at 6 m/s after 1 s, and leaves at 3 m/s to peak at 0.45 m.
	for seconds, want := range map[float64]float32{0: 1, 0.4: 1.8, 1: 0, 1.3: 0.45, 3.9: 0} {
		if got := alive(At{State: &s, World: seconds * units.SampleRate})[0].Pos.Z; geom.Abs(got-want) > 1e-4 {
			t.Errorf("at %gs it is %g m up, want %g", seconds, got, want)
		}
	}
}

func TestBucketsLimitLightAndEmission(t *testing.T) {
	l := library(t, `hero: {bucket: hero, light: {lux: 4}, emitters: {a: {count: 100, over: 1, life: 1}}},
		medium: {like: hero, bucket: medium}, background: {like: hero, bucket: background}`)
	for id, want := range map[string][2]int{"hero": {1, 26}, "medium": {0, 26}, "background": {0, 30}} {
		s := NewState(l, "standard", false)
		ask(&s, 0, id)
		at := At{State: &s, World: float64(255 * ms)}
		if got := [2]int{len(at.AppendLights(nil)), len(alive(at))}; got != want {
			t.Errorf("%s has %v lights and particles, want %v", id, got, want)
		}
	}
}

func TestACloneIsIndependent(t *testing.T) {
	s := NewState(library(t, "c: {cooldown: 1s}"), "standard", false)
	ask(&s, 0, "c")
	clone := s.Clone()
	s.Expire(units.Second)
	if got, _ := ask(&clone, 0, "c"); got != "cooling_down" || len(clone.systems) != 1 || clone.systems[0].cue == nil {
		t.Errorf("the clone lost its effect or its cooldown: %s", got)
	}
}

func TestBuiltInCuesStayWithinWhatTheyReserve(t *testing.T) {
	l := library(t, "")
	if s := NewState(l, "standard", false); s.Spawn(0, Request{ID: "debris.sparks"}).Result != "spawned" || s.reserved() >= 100 {
		t.Errorf("debris.sparks reserves %d particles; it must be under 100", s.reserved())
	}
	rapid.Check(t, func(t *rapid.T) {
		s, id := NewState(l, rapid.SampledFrom(l.tiers.IDs).Draw(t, "tier"), false), rapid.SampledFrom(l.cues.IDs).Draw(t, "cue")
		aim := units.Vec{X: units.MM(rapid.IntRange(-9000, 9000).Draw(t, "x")), Z: units.MM(rapid.IntRange(-9000, 9000).Draw(t, "z"))}
		s.Spawn(0, Request{ID: id, Place: Place{Pos: units.Vec{Z: 500}, Aim: aim}, Seed: seed.Seed(rapid.Uint64().Draw(t, "seed"))})
		life := float64(l.cues.Get(id).Life)
		particles := alive(At{State: &s, World: rapid.Float64Range(0, life).Draw(t, "time")})
		if len(particles) > s.reserved() || len(alive(At{State: &s, World: life})) > 0 {
			t.Fatalf("%d particles of %d reserved, or some outlive the cue", len(particles), s.reserved())
		}
		for _, p := range particles {
			if math.IsNaN(float64(p.Pos.Length()+p.Tail.Length()+p.Size+p.Color.A)) || p.Pos.Z < 0 {
				t.Fatalf("%+v is not a number, or is under the floor", p)
			}
		}
	})
}
