package mixbench

import (
	"math"
	"testing"

	"github.com/v4preview/v4preview/presentation/audio"
)

func TestTheMixerAloneMakesTheShowsSound(t *testing.T) {
	desk, show, err := load(1) // straight ahead, where no rounding of its place can differ
	if err != nil {
		t.Fatal(err)
	}
	alone, whole := make([]float32, 2*turn), make([]float32, 2*turn)
	desk.mix(alone)
	show.Read(whole)
	var loudest float32
	for i, got := range alone[2*audio.Lookahead:] {
		if loudest = max(loudest, got); math.Abs(float64(got-whole[i])) > 1e-6 {
			t.Fatalf("sample %d is %v, but %v in the show", i, got, whole[i])
		}
	}
	if loudest < 0.1 {
		t.Errorf("the loudest sample is %v", loudest)
	}
}

// Uniform noise at 0.25, shared between two channels at equal power, has an RMS of 0.102. A cubic loses some of the top.
func TestThePeerMixesEveryVoice(t *testing.T) {
	peer, err := openAL(64)
	if err != nil {
		t.Skip(err)
	}
	defer peer.close()
	c := contender{mix: peer.mix}
	c.turn(make([]float32, 2*turn))
	if rms := c.figures(64).RMS; rms < 0.075 || rms > 0.102 {
		t.Errorf("%s gives an RMS of %v", peer.version, rms)
	}
}

// BenchmarkWorkload is the product's side of bench mixer, for profiling.
func BenchmarkWorkload(b *testing.B) {
	const voices = 256
	desk, _, err := load(voices)
	if err != nil {
		b.Fatal(err)
	}
	out := make([]float32, 2*turn)
	for b.Loop() {
		desk.mix(out)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*voices)/float64(turn), "ns/voice-frame")
}
