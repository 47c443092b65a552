package clip

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAnyPartOfAPackedClipIsWithinHalfAStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := &Clip{Channels: rapid.IntRange(1, 2).Draw(t, "channels"), LoopStart: 1}
		frames, height := rapid.IntRange(2, 300).Draw(t, "frames"), rapid.SampledFrom([]float64{0, 1e-4, 1, 16}).Draw(t, "height")
		turn, fade := rapid.SampledFrom([]float64{math.Pi, math.Pi / 2, 2.1, 0.01, 0}).Draw(t, "turn"), rapid.Float64Range(0, 0.1).Draw(t, "fade")
		for i := range frames * c.Channels {
			c.Samples = append(c.Samples, float32(height*math.Cos(turn*float64(i))*math.Exp(-fade*float64(i))))
		}
		packed := c.Pack()
		whole := packed.Unpacked()
		if packed.Samples != nil || packed.Frames() != frames || whole.LoopStart != 1 {
			t.Fatalf("got %+v", packed)
		}
		for i, v := range whole.Samples {
			if !(math.Abs(float64(v-c.Samples[i])) <= 1.01*height/65534) {
				t.Fatalf("sample %d, %v, became %v", i, c.Samples[i], v)
			}
		}
		if c.Round(); !slices.Equal(c.Samples, whole.Samples) {
			t.Fatalf("rounded to %v, but packed to %v", c.Samples, whole.Samples)
		}
		first := rapid.IntRange(0, frames-1).Draw(t, "first")
		got := make([]float32, rapid.IntRange(1, frames-first).Draw(t, "count"))
		want := slices.Clone(got)
		packed.Read(got, first, c.Channels-1)
		if whole.Read(want, first, c.Channels-1); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestPackingFollowsWhatThereIsToHear(t *testing.T) {
	tone, silence := decoded(t, tones), &Clip{Channels: 1, Samples: make([]float32, 6400)}
	// The second differences of 441 and 882 Hz at full scale reach 130 and 517, which take 9 and 11 bits.
	if size := float64(len(tone.Pack().Packed.data)) / float64(len(tone.Samples)); size > 1.4 {
		t.Errorf("a tone takes %.2f bytes a sample", size)
	}
	if size := len(silence.Pack().Packed.data); size != 100*packedHeader+4 {
		t.Errorf("100 blocks of silence take %d bytes", size)
	}
}

func BenchmarkReadPacked(b *testing.B) {
	c, _ := Decode(tones)
	packed, dst := c.Pack(), make([]float32, 256)
	for i := 0; b.Loop(); i++ {
		packed.Read(dst, i%20000, 0)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(dst)), "ns/sample")
}
