package vfx

import (
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

func (l *Library) members(t *testing.T, family string, want int) (cues []*Cue) {
	t.Helper()
	for _, id := range l.cues.IDs {
		if c := l.Cue(id); c.Family == family {
			cues = append(cues, c)
		}
	}
	if len(cues) != want {
		t.Fatalf("the family %s has %d cues; want %d", family, len(cues), want)
	}
	return cues
}

func TestThePackHasFiveSignsEachBaseAndCharged(t *testing.T) {
	l := Load(content.BuiltIn())
	var glyphs []particle.Stroke
	for _, c := range l.members(t, "sign", 10) {
		id, charged := strings.CutSuffix(c.ID, ".charged")
		rate, base := float32(24), l.Cue(id)
		if charged {
			rate = 48
		}
		if got := c.Emitters["main"].Rate; got != rate || c.Envelope != "hunter" || (c.Socket != "hand" && c.Socket != "off_hand") {
			t.Errorf("%s has the rate %g, the envelope %q and the socket %q; want %g, hunter and a hand", c.ID, got, c.Envelope, c.Socket, rate)
		}
		if charged {
			if len(c.Emitters) <= len(base.Emitters) || c.Impact*c.recipe.Period <= base.Impact*base.recipe.Period {
				t.Errorf("%s needs more layers than %s, and a longer wind-up", c.ID, id)
			}
			continue
		}
		glyph := slices.Concat(c.Emitters["glyph"].Strokes...)
		if len(glyph) == 0 || slices.ContainsFunc(glyphs, func(g particle.Stroke) bool { return slices.Equal(g, glyph) }) {
			t.Errorf("%s has no glyph of its own", c.ID)
		}
		if glyphs = append(glyphs, glyph); l.Cue(id+".charged") == nil {
			t.Errorf("%s has no charged form", c.ID)
		}
	}
}

func TestThePackHasFivePowers(t *testing.T) {
	for _, c := range Load(content.BuiltIn()).members(t, "power", 5) {
		if c.Envelope != "sci-fi" || !slices.ContainsFunc(c.recipe.Emitters, func(e *particle.Emitter) bool { return e.Rate > 0 }) {
			t.Errorf("%s has no rate under the sci-fi envelope", c.ID)
		}
	}
}

func TestEachOfThreeVehicleEffectsTrailsBehindAMovingVehicle(t *testing.T) {
	l := Load(content.BuiltIn())
	for _, c := range l.members(t, "vehicle", 3) {
		if c.Socket == "" || c.Period == 0 || c.Life < 4*c.Period {
			t.Errorf("%s has the socket %q, and lasts %v with a period of %v", c.ID, c.Socket, c.Life, c.Period)
		}
		s := NewState(l, "standard", false)
		s.Spawn(0, Request{ID: c.ID, Anchor: Anchor{Socket: c.Socket}})
		const ticks = 360 // at 6 m/s, to x = 36
		for tick := range units.Tick(ticks + 1) {
			s.Follow(tick.Time(), func(Anchor) (Place, bool) {
				return Place{Pos: units.Vec{X: units.MM(tick) * 100, Z: units.Metre}, Aim: units.Vec{X: units.Metre}}, true
			})
		}
		var beside, behind int
		for _, p := range alive(At{State: &s, World: float64(units.Tick(ticks).Time())}) {
			if p.Pos.X > 35 {
				beside++
			} else if p.Pos.X < 32 {
				behind++
			}
		}
		if beside == 0 || behind == 0 {
			t.Errorf("%s has %d particles at the vehicle and %d over 4 m behind it; want some of each", c.ID, beside, behind)
		}
	}
}

func TestTheOrbHasALookInBlackAndWhite(t *testing.T) {
	l := Load(content.BuiltIn())
	orb := l.Cue("clue.orb")
	if orb.Envelope != "mind-palace" || orb.Light.Lux == 0 {
		t.Errorf("the orb has the envelope %q and %g lux; want mind-palace and a light", orb.Envelope, orb.Light.Lux)
	}
	for _, highContrast := range []bool{false, true} {
		s := NewState(l, "standard", highContrast)
		ask(&s, 0, orb.ID)
		var f particle.Field
		At{State: &s, World: float64(4 * units.Second)}.Evaluate(&f)
		var black, white, other int
		for _, p := range f.Pieces {
			switch p.Color {
			case units.Color{A: 1}:
				black++
			case units.Color{R: 1, G: 1, B: 1, A: 1}:
				white++
			default:
				other++
			}
		}
		if stark := black > 0 && white > 0 && other+f.Len() == 0; stark != highContrast {
			t.Errorf("with high_contrast %v it has %d black pieces, %d white, %d others and %d particles", highContrast, black, white, other, f.Len())
		}
	}
}

func TestAReleasedCueStaysWhereItsSocketWasAtItsImpact(t *testing.T) {
	l := library(t, "held: {life: 2s, impact: 0.25, emitters: {a: {shape: ring, follow: true}}}, thrown: {like: held, released: true}")
	for id, want := range map[string]float32{"held": 6, "thrown": 3} { // at 0.1 m a tick, for 60 ticks or for 30
		s := NewState(l, "standard", false)
		s.Spawn(0, Request{ID: id, Anchor: Anchor{Socket: "hand"}})
		for tick := range units.Tick(61) {
			s.Follow(tick.Time(), func(Anchor) (Place, bool) { return Place{Pos: units.Vec{X: units.MM(tick) * 100}}, true })
		}
		var f particle.Field
		if (At{State: &s, World: float64(units.Second)}).Evaluate(&f); f.Pieces[0].Pos.X != want {
			t.Errorf("%s is at x = %g; want %g", id, f.Pieces[0].Pos.X, want)
		}
	}
}
