package audio_test

import (
	"math"
	"testing"

	"github.com/v4preview/v4preview/presentation/audio"
)

func TestStemsAddUpToTheMixEvenWhenItIsLimited(t *testing.T) {
	library := busyLibrary(t)
	plain, split := rigOn(library), rigOn(library)
	split.mixer.KeepStems()
	for _, r := range []*rig{plain, split} {
		r.state.Sound(r.now(), audio.Request{ID: "shot", Volume: 500})
		r.improvise(3, 60)
	}
	want, _ := plain.heard(plain.time())
	mix, _ := split.heard(split.time())
	sum, sounding := make([]float32, len(want)), 0
	for name, samples := range split.mixer.Stems(0) {
		if len(samples) != 2*len(want) {
			t.Fatalf("%s has %d samples, want %d", name, len(samples), 2*len(want))
		}
		for i := range sum {
			sum[i] += samples[2*i]
		}
		if peak(samples) > 0 {
			sounding++
		}
	}
	if sounding < 5 {
		t.Errorf("only %d stems have sound", sounding)
	}
	for i := range want {
		if mix[i] != want[i] || math.Abs(float64(sum[i]-want[i])) > 1e-6 {
			t.Fatalf("frame %d is %v; with stems kept it is %v, and they add up to %v", i, want[i], mix[i], sum[i])
		}
	}
}
