package hud_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

var readings = sync.OnceValue(hud.Readings)

func read(m *hud.Model, binding string) trace.Value {
	all := readings()
	return all[slices.IndexFunc(all, func(r trace.Reading[*hud.Model]) bool { return r.Name == binding })].Read(m)
}

// pinned returns pins, each BINDING=VALUE, that were set at a time over some others.
func pinned(t *testing.T, pins hud.Pins, at units.Time, pairs ...string) hud.Pins {
	t.Helper()
	pinner := hudtest.NewPinner(t)
	for _, pair := range pairs {
		binding, value, _ := strings.Cut(pair, "=")
		p, ok := pinner.Pin(binding, value)
		if !ok {
			t.Fatalf("cannot pin %s", pair)
		}
		pins = pins.With(p, at)
	}
	return pins
}

// A pin on a part of a list, such as a name in the party, needs the list to have rows. So each must read back in some
// setting: over an empty stage, a skirmish or a moment of a built-in scene, alone or with every count at its greatest.
func TestEveryPinReadsBack(t *testing.T) {
	extremes := hudtest.NewPinner(t).Extremes()
	models := []*hud.Model{{}, hudtest.Start(t, hudtest.Skirmish).To(4)}
	for _, film := range hudtest.Films(t) {
		for i := 0; i < len(film.Frames); i += 4 {
			m, _ := film.Frames[i].HUD()
			models = append(models, m)
		}
	}
	var counts hud.Pins
	for _, pins := range extremes {
		if p := pins[len(pins)-1]; p.Value.Type == trace.NumberType && strings.Count(p.Binding, ".") == 1 {
			counts = counts.With(p, units.Second)
		}
	}
	for _, pins := range extremes {
		for i, p := range pins {
			readsBack := func(m *hud.Model, under hud.Pins) bool {
				got := read(under.With(pins[(i+len(pins)-1)%len(pins)], 3*units.Second).With(p, 4*units.Second).Over(m), p.Binding)
				shortened := strings.HasSuffix(got.Text, "…") && strings.HasPrefix(p.Value.Text, strings.TrimSuffix(got.Text, "…"))
				return (got.Text == p.Value.Text || shortened) && math.Abs(got.Number-p.Value.Number) <= 1e-3*max(p.Value.Number/1e4, 1)
			}
			if !slices.ContainsFunc(models, func(m *hud.Model) bool { return readsBack(m, nil) || readsBack(m, counts) }) {
				t.Errorf("%s pinned to %q never reads so; over the skirmish it reads %q", p.Binding, p.Value, read(counts.With(p, 0).Over(models[1]), p.Binding))
			}
		}
	}
}

func TestNoPinWritesToTheModel(t *testing.T) {
	run := hudtest.Start(t, hudtest.Skirmish)
	m, untouched := run.To(4), run.Again().To(4)
	for _, pins := range hudtest.NewPinner(t).Extremes() {
		for _, p := range pins {
			if (hud.Pins{}).With(p, 4*units.Second).Over(m); !reflect.DeepEqual(m, untouched) {
				t.Fatalf("pinning %s to %q wrote to the model", p.Binding, p.Value)
			}
		}
	}
}

// The earlier pin is there only to move from. A full bar that it leaves behind would outlast the motion.
func TestAHugePinLeavesNoTraceOnTheNext(t *testing.T) {
	m := hudtest.Start(t, hudtest.Skirmish).To(4)
	for _, pins := range hudtest.NewPinner(t).Extremes() {
		if huge := pins[len(pins)-1]; huge.Value.Number > 1e6 {
			alone, after := hud.Pins{}.With(pins[1], 4*units.Second).Over(m), hud.Pins{}.With(huge, units.Second).With(pins[1], 4*units.Second).Over(m)
			for _, r := range hud.Readings() {
				if a, b := r.Read(alone), r.Read(after); a != b {
					t.Errorf("with %s pinned to %v, %s is %v, but %v if the pin was %v before", huge.Binding, pins[1].Value, r.Name, a, b, huge.Value)
				}
			}
		}
	}
}

func TestAPinMovesFromTheValueBeforeIt(t *testing.T) {
	m := hudtest.Start(t, hudtest.Skirmish).To(0.1)
	pins := pinned(t, nil, units.Second, "health=70")
	if h := pins.Over(m).Hero.Health; h.Points.Was != 140 || h.Lag.At(1200*units.Millisecond) != 1 || h.Lag.At(3*units.Second) != 0.5 {
		t.Errorf("from the world's 140 to 70, health is %+v", h)
	}
	pins = pinned(t, pins, 5*units.Second, "health=35")
	if h := pins.Over(m).Hero.Health; h.Points.Was != 70 || h.Lag.At(5200*units.Millisecond) != 0.5 || h.Lag.At(7*units.Second) != 0.25 {
		t.Errorf("from a pin of 70 to 35, health is %+v", h)
	}
	if h := pinned(t, nil, 0, "health=70").Over(m).Hero.Health; h.Lag.At(0) != 0.5 {
		t.Errorf("pinned from the start, health is still moving: %+v", h)
	}
	want(t, pins.Without("hud.health").Over(m), "health=140")
}

func TestHealthAboveItsMostRaisesThatOnlyWhilePinned(t *testing.T) {
	m := hudtest.Start(t, hudtest.Skirmish).To(0.1)
	pins := pinned(t, nil, units.Second, "health=5000")
	want(t, pins.Over(m), "health.max=5000")
	want(t, pinned(t, pins, 2*units.Second, "health=5").Over(m), "health=5", "health.max=140")
}

func TestSubtitlePins(t *testing.T) {
	const words = "Two rows of words, and a name that takes room from the first."
	m := pinned(t, nil, units.Second, "subtitle.speaker=Kade", "subtitle="+words).Over(&hud.Model{})
	want(t, m, "subtitle="+words, "subtitle.speaker=Kade")
	if c := m.Captions; len(c) != 2 || c[0].Text != "Two rows of words, and a name that" || c[1].Speaker != "" || c[1].Fades.Age(7200*units.Second) != 0 {
		t.Errorf("the rows are %+v", c)
	}
	want(t, pinned(t, nil, 0, "subtitle=").Over(m), "subtitle=", "subtitle.speaker=")
}
