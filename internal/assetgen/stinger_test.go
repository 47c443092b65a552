package main

import (
	"maps"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

func TestStingersStartOnTimeAndDieAway(t *testing.T) {
	scores := sources(t)
	music := builtIn[audio.Music](t, "music")
	for id, s := range scores {
		m := music.Get(id)
		if m == nil {
			continue // TestStemsLoopInStepWithTheirScore goes the other way
		}
		if got, want := slices.Sorted(maps.Keys(m.Stingers)), slices.Sorted(maps.Keys(s.Stingers)); !slices.Equal(got, want) {
			t.Errorf("%s has the stingers %v, and its score %v", id, got, want)
		}
		for name, stinger := range m.Stingers {
			t.Run(id+"-"+name, func(t *testing.T) {
				c := decoded(t, stinger.File)
				onset := units.Time(slices.IndexFunc(c.Samples, func(v float32) bool { return v > 0.003 }) / c.Channels)
				if onset > 50*units.Millisecond || c.Length() > 10*units.Second {
					t.Errorf("it first sounds at %v and lasts %v", onset, c.Length())
				}
				checkLevels(t, c)
				checkEnd(t, c)
			})
		}
	}
}
