package vfx

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

func reservations(s *State) (each []int) {
	for _, y := range s.systems {
		each = append(each, y.reserved)
	}
	return each
}

func TestAChangeOfTierRescalesAndThinsButEndsNothing(t *testing.T) {
	s := NewState(library(t, "big: {emitters: {a: {count: 12000}}}, mid: {emitters: {a: {count: 3000}}}, dot: {emitters: {a: {count: 1}}}"), "pc-ultra", false)
	for _, id := range []string{"big", "dot", "mid"} {
		ask(&s, 0, id)
	}
	for _, step := range []struct {
		tier, result string
		want         []int
	}{
		{"pc-ultra", "unchanged", []int{24000, 2, 6000}},
		{"console", "changed", []int{18000, 2, 4500}},
		{"switch2-performance", "changed", []int{6479, 1, 1620}}, // 7200, 1 and 1800 in 8100
		{"standard", "changed", []int{12000, 1, 3000}},
	} {
		if e := s.SetTier(step.tier, yamldoc.Pos{}); e.Result != step.result || !slices.Equal(reservations(&s), step.want) {
			t.Errorf("%s is %s (%s) and they reserve %v; want %s and %v", step.tier, e.Result, e.Why, reservations(&s), step.result, step.want)
		}
	}
}

func TestARefusalNamesItsCapItsHoldersAndItsWait(t *testing.T) {
	l := library(t, `own: {max_active: 2}, long: {bucket: hero, life: 3s}, short: {bucket: hero, life: 2s},
		small: {life: 1s, emitters: {a: {count: 1000}}}, large: {life: 4s, emitters: {a: {count: 9000}}}, vast: {emitters: {a: {count: 13501}}}`)
	for _, c := range []struct{ running, then, asked, cap, holders, why string }{
		{"2 own", "standard", "own", "max_active", "own", "2 are running, which is its max_active; there is room in 0.75s"},
		{"2 short 30 long", "standard", "long", "bucket", "long short", "full, at 32 systems; held by 30 long, 2 short; there is room in 1.75s"},
		// Two must end before there is a slot, and only one is short.
		{"1 small 32 long", "switch2-performance", "own", "systems", "long small", "allows 32 systems, and 33 are running; held by 32 long, 1 small; there is room in 2.75s"},
		{"3 small 1 large", "switch2-quality", "small", "particles", "large small", "held by 1 large, 3 small; there is room in 0.75s"},
		{"3 small 1 large", "switch2-quality", "large", "particles", "large small", "there is room in 3.75s"},
		{"1 small", "switch2-performance", "vast", "particles", "small", "needs 8101 particles, but 600 are reserved of the 8100 that the switch2-performance tier leaves to cues; it can never fit"},
	} {
		s := NewState(l, "standard", false)
		for pair := range slices.Chunk(strings.Fields(c.running), 2) {
			for n := 0; fmt.Sprint(n) != pair[0]; n++ {
				ask(&s, 0, pair[1])
			}
		}
		s.SetTier(c.then, yamldoc.Pos{})
		e := s.Spawn(250*ms, Request{ID: c.asked})
		if e.Get("cap").Text != c.cap || e.Get("holders") != trace.Set(strings.Fields(c.holders)...) || !strings.HasSuffix(e.Why, c.why) {
			t.Errorf("%s after %s: %s", c.asked, c.running, e.AppendJSON(nil))
		}
	}
}

func TestANoticeFollowsItsLimitUntilItLapses(t *testing.T) {
	s := NewState(library(t, "c: {max_active: 1, life: 9s}"), "standard", false)
	notice := func(now units.Time) *budget.Notice {
		s.Expire(now)
		return At{State: &s, World: float64(now)}.Budget(new(particle.Field)).Notices[0]
	}
	s.Spawn(0, Request{ID: "c", Name: "first"})
	ask(&s, 0, "c")
	if n := notice(500 * ms); n.Open || n.Frees != 9*units.Second {
		t.Errorf("at first it is %+v", n)
	}
	s.Stop(500*ms, "first", 500*ms)
	if n := notice(999 * ms); n.Open || n.Frees != units.Second {
		t.Errorf("as the holder fades it is %+v", n)
	}
	if n := notice(units.Second); !n.Open || n.Held(1) != "1 c" {
		t.Errorf("once the holder has ended it is %+v", n)
	}
	if n := notice(budget.Stay); n != nil {
		t.Errorf("it has not lapsed: %+v", n)
	}
}

func TestTheDrawnParticlesNeverPassTheCap(t *testing.T) {
	// Small tiers, so that they are soon full, and a hundred cues drawn once, since loading is most of the work.
	text := ""
	emitter := rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf("{%s: %d, life: [%g, 1], over: %g, delay: %g}", rapid.SampledFrom([]string{"count", "rate"}).Draw(t, "how"), rapid.IntRange(1, 300).Draw(t, "many"),
			rapid.SampledFrom([]float32{1, 0.3}).Draw(t, "life"), rapid.SampledFrom([]float32{0, 0.4, 1}).Draw(t, "over"), rapid.SampledFrom([]float32{0, 0, 0.5}).Draw(t, "delay"))
	})
	var ids []string
	for i := range 100 {
		ids = append(ids, fmt.Sprint("c", i))
		text += fmt.Sprintf("c%d: {bucket: %s, life: %dms, period: %dms, %s emitters: {a: %s, b: %s}},", i, buckets()[i%3].name, 150+37*i, []int{0, 70, 400, 1500}[i%4],
			[]string{"", "envelope: plain,"}[i%5/4], emitter.Example(2*i), emitter.Example(2*i+1))
	}
	l := library(t, text+"}\ntiers: {none: {particles: 0}, tiny: {particles: 25, scale: 0.6}, low: {particles: 400, systems: 5}, high: {particles: 2000, scale: 2}")
	tiers, cues := rapid.SampledFrom([]string{"none", "tiny", "low", "high"}), rapid.SampledFrom(ids)
	fullest := 0.0
	rapid.Check(t, func(t *rapid.T) {
		s := NewState(l, tiers.Draw(t, "tier"), false)
		var now units.Time
		var worn []Request
		var field particle.Field
		for range 40 {
			now += units.Time(rapid.IntRange(0, 12).Draw(t, "ticks")) * units.TickLength
			s.Expire(now)
			r := Request{ID: cues.Draw(t, "cue"), Name: fmt.Sprint(rapid.IntRange(0, 3).Draw(t, "name")), Seed: seed.Seed(now)}
			switch running := len(s.systems); rapid.IntRange(0, 7).Draw(t, "act") {
			case 0:
				if s.SetTier(tiers.Draw(t, "to"), yamldoc.Pos{}); len(s.systems) != running {
					t.Fatal("a change of tier cut an effect off")
				}
			case 1:
				s.Stop(now, r.Name, units.Time(rapid.IntRange(0, 500).Draw(t, "fade"))*ms)
			case 2:
				worn = append(worn, r)
			case 3:
				worn = worn[len(worn)/2:]
			default:
				r.For = units.Time(rapid.IntRange(0, 4).Draw(t, "for")) * units.Second
				s.Spawn(now, r)
			}
			s.Wear(now, worn)
			At{State: &s, World: float64(now) + rapid.Float64Range(0, float64(units.TickLength)).Draw(t, "between")}.Evaluate(&field)
			if field.Len() > s.tier.Particles {
				t.Fatalf("%d particles are drawn, and %s allows %d", field.Len(), s.tier.ID, s.tier.Particles)
			}
			fullest = max(fullest, float64(field.Len())/float64(max(s.tier.Particles, 1)))
		}
	})
	if fullest < 0.8 {
		t.Errorf("no tier was more than %.2f full, which proves little", fullest)
	}
}
