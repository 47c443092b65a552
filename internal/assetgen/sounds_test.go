package main

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

func takes(s *audio.Sound) (all []*clip.Clip) {
	for i := range s.Patch.Variants {
		all = append(all, s.Patch.Render(seed.Seed(i).Named(s.ID), s.Loop))
	}
	return all
}

// correlation is that of every stride-th sample of a with those of b.
func correlation(a, b []float32, stride int) float64 {
	var ab, aa, bb float64
	for i := 0; i < min(len(a), len(b)); i += stride {
		ab, aa, bb = ab+float64(a[i]*b[i]), aa+float64(a[i]*a[i]), bb+float64(b[i]*b[i])
	}
	return ab / math.Sqrt(aa*bb)
}

func checkTake(t *testing.T, c *clip.Clip, loop bool) {
	t.Helper()
	checkLevelsWithin(t, c, -50, -6)
	if loop {
		checkSeamWithin(t, c, units.Second/8) // wide enough to hold an engine's next pulse
	} else {
		checkEnd(t, c)
	}
}

func checkVariety(t *testing.T, all []*clip.Clip) {
	t.Helper()
	if len(all) < 3 {
		t.Fatalf("it has only %d takes", len(all))
	}
	for i, a := range all {
		for j, b := range all[:i] {
			if alike := correlation(a.Samples, b.Samples, 1); alike > 0.8 {
				t.Errorf("takes %d and %d correlate by %.2f", j, i, alike)
			}
		}
	}
}

func checkAmbience(t *testing.T, c *clip.Clip) {
	t.Helper()
	if c.Channels != 2 || c.Length() < 20*units.Second {
		t.Fatalf("it has %d channels, for %v", c.Channels, c.Length())
	}
	var seconds []float64
	for second := range slices.Chunk(c.Samples, 2*units.SampleRate) {
		seconds = append(seconds, decibels(rms(second)))
	}
	level, motion := decibels(rms(c.Samples)), slices.Max(seconds)-slices.Min(seconds)
	if alike := correlation(c.Samples, c.Samples[1:], 2); alike > 0.7 || motion < 3 || math.Abs(level+39.5) > 3.5 {
		t.Errorf("its sides correlate by %.2f, and its RMS is %.1f dB and moves by %.1f", alike, level, motion)
	}
}

func TestPatches(t *testing.T) {
	sounds := builtIn[audio.Sound](t, "sounds")
	for _, id := range sounds.IDs {
		s := sounds.Get(id)
		if s.Patch == nil || (testing.Short() && s.Category == "ambience") {
			continue
		}
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			all := takes(s)
			for _, c := range all {
				checkTake(t, c, s.Loop)
			}
			switch {
			case s.Category == "":
				t.Error("it has no category")
			case s.Category == "ambience":
				checkAmbience(t, all[0])
			case s.Category == "footstep", strings.HasPrefix(id, "shot."), strings.HasPrefix(id, "impact."):
				checkVariety(t, all)
			}
		})
	}
}

// BenchmarkRenderPatches also reports the seconds of one channel that the takes hold, at 192 kB each.
func BenchmarkRenderPatches(b *testing.B) {
	sounds := builtIn[audio.Sound](b, "sounds")
	for _, group := range []string{"effects", "ambiences"} {
		b.Run(group, func(b *testing.B) {
			samples := 0
			for b.Loop() {
				for _, id := range sounds.IDs {
					if s := sounds.Get(id); s.Patch != nil && (s.Category == "ambience") == (group == "ambiences") {
						for _, c := range takes(s) {
							samples += len(c.Samples)
						}
					}
				}
			}
			b.ReportMetric(float64(samples)/units.SampleRate/float64(b.N), "held-s")
		})
	}
}
