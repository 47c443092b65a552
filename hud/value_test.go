package hud

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func TestAnUnchangedWriteGivesNoNotice(t *testing.T) {
	var v Value[int]
	if !v.Set(8, units.Second) || v.Changed.Age(3*units.Second) != 2 {
		t.Fatalf("a change at 1 s left %+v", v)
	}
	if before := v; v.Set(8, 2*units.Second) || v != before {
		t.Errorf("writing 8 again left %+v, from %+v", v, before)
	}
	var glide Tween
	glide.Set(1, 0, 1)
	if before := glide; glide.Set(1, units.Second/2, 1) || glide != before {
		t.Errorf("the same target restarted the tween: %+v", glide)
	}
}

func TestATweenTurnsFromWhereItIs(t *testing.T) {
	var glide Tween
	glide.Set(1, 0, 1)
	if got := glide.At(units.Second / 2); got != 0.875 {
		t.Errorf("halfway it shows %v, want 1 - 0.5^3", got)
	}
	glide.Set(0, units.Second/2, 1)
	for at, want := range map[units.Time]float32{units.Second / 2: 0.875, units.Second: 0.875 / 8, 9 * units.Second: 0} {
		if got := glide.At(at); got != want {
			t.Errorf("turned back, at %s it shows %v, want %v", at, got, want)
		}
	}
}

func TestTheLostChunkHoldsThenDrains(t *testing.T) {
	var b Bar
	b.set(200, 200, longAgo)
	b.set(100, 200, units.Second)
	for ms, want := range map[units.Time]float32{1000: 1, 1450: 1, 1750: 0.5625, 2050: 0.5} {
		if got := b.Lag.At(ms * units.Millisecond); got != want || b.Share() != 0.5 {
			t.Errorf("at %d ms the bar is %v and the chunk %v, want 0.5 and %v", ms, b.Share(), got, want)
		}
	}
}

func TestACounterCountsOnFromWhatItShows(t *testing.T) {
	var c Counter
	c.set(100, 0)
	c.set(250, units.Second/4)
	for ms, want := range map[units.Time]int{250: 50, 500: 150, 750: 250} {
		if got := c.At(ms * units.Millisecond); got != want {
			t.Errorf("at %d ms it shows %d, want %d", ms, got, want)
		}
	}
}

func TestRewritingLeavesTheOldListAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lists := rapid.SliceOfN(rapid.IntRange(0, 1), 0, 4)
		old, next := lists.Draw(t, "old"), lists.Draw(t, "next")
		kept, list := slices.Clone(old), rewriting(old)
		for _, item := range next {
			list.add(item)
		}
		got := list.done()
		if !slices.Equal(got, next) || !slices.Equal(old, kept) {
			t.Fatalf("got %v, and the old list is now %v", got, old)
		}
		if len(old) > 0 && slices.Equal(old, next) && &got[0] != &old[0] {
			t.Fatal("an unchanged list was copied")
		}
	})
}
