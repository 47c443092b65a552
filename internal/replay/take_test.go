package replay

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func TestATakeIsWrittenAsItsChanges(t *testing.T) {
	walk := engine.Input{Mode: engine.FromEyes, Move: units.Vec{X: 1000}, Yaw: 90500}
	crouch := walk
	crouch.Held = []string{"sprint", "crouch"}
	take := Take{}.With(10, walk).With(11, walk).With(12, crouch).With(40, walk)
	want := []string{
		"10 mode=eyes move=1000,0 look=90500,0", "12 hold=sprint,crouch", "13 mode=off move=0,0 look=0,0 hold=",
		"40 mode=eyes move=1000,0 look=90500,0", "41 mode=off move=0,0 look=0,0",
	}
	if diff := cmp.Diff(want, take.lines()); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(map[units.Tick]units.Tick{10: 13, 40: 41}, maps.Collect(take.Spans())); diff != "" {
		t.Error(diff)
	}
}

// The model is an input for each tick, cut short by each rewind.
func TestEveryTakeKeepsItsInputsThroughRewindsAndText(t *testing.T) {
	const ticks = 40
	rapid.Check(t, func(t *rapid.T) {
		var takes []Take
		var models [][ticks]engine.Input
		var take Take
		var model [ticks]engine.Input
		for tick := 0; len(takes) < 20; tick = (tick + rapid.SampledFrom([]int{1, 1, 1, 4, ticks - 5}).Draw(t, "step")) % ticks {
			in := engine.Input{
				Mode: engine.ByPointer, Point: units.Vec{Z: units.MM(rapid.IntRange(-1, 0).Draw(t, "z"))},
				Held: rapid.SampledFrom([][]string{nil, {"crouch"}}).Draw(t, "held"),
			}
			clear(model[tick:])
			take, model[tick] = take.With(units.Tick(tick), in), in
			takes, models = append(takes, take), append(models, model)
		}
		for i, take := range takes {
			var d yamldoc.Decoder
			var read Take
			if !d.Decode(&yamldoc.Node{Kind: yamldoc.Scalar, Text: strings.Join(take.lines(), "\n")}, "inputs", &read) {
				t.Fatal(d.Err())
			}
			for tick, want := range models[i] {
				got := [...]engine.Input{take.At(units.Tick(tick)), read.At(units.Tick(tick))}
				if parts(got[0]) != parts(want) || parts(got[1]) != parts(want) {
					t.Fatalf("take %d has %v at tick %d, as kept and as read; want %v", i, got, tick, want)
				}
			}
		}
	})
}
