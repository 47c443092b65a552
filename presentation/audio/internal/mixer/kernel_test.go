package mixer

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/clip"
)

func hiss(t *rapid.T, frames int) []float32 {
	random, samples := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "noise"), 0)), make([]float32, frames)
	for i := range samples {
		samples[i] = 2*random.Float32() - 1
	}
	return samples
}

func TestTheVectorKernelGivesThePortableOnesBits(t *testing.T) {
	if !vectors {
		t.Skip("this processor runs only the portable kernel")
	}
	acoustics := court()
	acoustics.Bass = 1.5
	table, room := NewReader().table, NewRoom(acoustics)
	rapid.Check(t, func(t *rapid.T) {
		const guard = lanes // frames past the end, which must stay as they are
		frames := rapid.IntRange(1, Block).Draw(t, "frames")
		at := cursor(rapid.Int64Range(0, int64(2*oneFrame)).Draw(t, "at"))
		step := toCursor(rapid.Float64Range(0, FastestStep).Draw(t, "step"))
		src := hiss(t, max(frames, (at+cursor(frames-1)*step).frame()+pitchTaps))
		got := hiss(t, frames+guard)
		want := slices.Clone(got)

		interpolate(got[:frames], src, table, at, step)
		interpolatePortable(want[:frames], src, table, at, step)
		if !slices.Equal(got, want) {
			t.Fatalf("interpolated\n%v, want\n%v", got, want)
		}
		from, to := rapid.Float32Range(0, 4).Draw(t, "from"), rapid.Float32Range(0, 4).Draw(t, "to")
		addRamped(got, src[:frames], from, to)
		addPortable(want, src[:frames], from, (to-from)/float32(frames), 0)
		if !slices.Equal(got, want) {
			t.Fatalf("added\n%v, want\n%v", got, want)
		}

		block := Stereo{[Block]float32(hiss(t, Block)), [Block]float32(hiss(t, Block))}
		wantBlock, offset := block, rapid.IntRange(0, Block-frames).Draw(t, "offset")
		addSpread(&block, offset, src[:frames], &[2]float32{from, to}, &[2]float32{to, 1})
		addPortable(wantBlock[0][offset:], src[:frames], from, (to-from)/float32(frames), 0)
		addPortable(wantBlock[1][offset:], src[:frames], to, (1-to)/float32(frames), 0)
		if block != wantBlock {
			t.Fatalf("spread\n%v, want\n%v", block, wantBlock)
		}

		four := [4][Block]float32{block[0], block[1], [Block]float32(hiss(t, Block)), [Block]float32(hiss(t, Block))}
		wantFour := four
		butterflies(&four[0], &four[1], &four[2], &four[3], frames)
		butterfliesPortable(&wantFour[0], &wantFour[1], &wantFour[2], &wantFour[3], frames)
		for i := range four {
			if !slices.Equal(four[i][:frames], wantFour[i][:frames]) {
				t.Fatalf("butterfly %d is\n%v, want\n%v", i, four[i][:frames], wantFour[i][:frames])
			}
		}

		gotTail, wantTail := new(Reverb), new(Reverb)
		for i := range lines {
			gotTail.mixes[i], gotTail.returns[i] = [Block]float32(hiss(t, Block)), [Block]float32(hiss(t, Block))
		}
		wantTail.mixes, wantTail.returns = gotTail.mixes, gotTail.returns
		gotTail.damp(room, frames)
		for line := 0; line < lines; line += 2 {
			wantTail.dampPortable(room, line, 0, frames)
		}
		if gotTail.mixes != wantTail.mixes || gotTail.damped != wantTail.damped || gotTail.bass != wantTail.bass {
			t.Fatalf("damped\n%v, want\n%v", gotTail.mixes, wantTail.mixes)
		}

		weights := hiss(t, rapid.IntRange(1, 2*reach).Draw(t, "taps"))
		src = hiss(t, Block+len(weights)-1)
		if top, want := convolve(&block[0], src, weights), convolvePortable(&wantBlock[0], src, weights); top != want || block != wantBlock {
			t.Fatalf("convolved\n%v up to %v, want\n%v up to %v", block[0], top, wantBlock[0], want)
		}
	})
}

// The cubic is Catmull-Rom's, which is what OpenAL Soft's resampler of that name computes.
func TestPitchIsCleanerThanCubic(t *testing.T) {
	const step = 1.1373
	for _, hertz := range []float64{3000, 6000, 10000, 14000, 18000} {
		wave := func(frame float64) float64 { return math.Sin(2 * math.Pi * hertz * frame / 48000) }
		c := &clip.Clip{Rate: 48000, Channels: 1, Samples: make([]float32, 1000)}
		for i := range c.Samples {
			c.Samples[i] = float32(wave(float64(i)))
		}
		var ours, cubic float64
		for i, got := range NewReader().read(&Span{Clip: c, Frames: Block, Pos: 100, Step: step})[0] {
			at := 100 + float64(i)*step
			n, x := math.Modf(at)
			a, b, c, d := wave(n-1), wave(n), wave(n+1), wave(n+2)
			cubic += math.Pow(b+x*((c-a)+x*((2*a-5*b+4*c-d)+x*(3*(b-c)+d-a)))/2-wave(at), 2)
			ours += math.Pow(float64(got)-wave(at), 2)
		}
		ours, cubic = 10*math.Log10(2*ours/Block), 10*math.Log10(2*cubic/Block)
		if t.Logf("%v Hz: errors at %.0f dB; cubic's at %.0f dB", hertz, ours, cubic); ours >= cubic {
			t.Errorf("%v Hz is no cleaner than by cubic", hertz)
		}
	}
}

func TestALoopRepeatsFromItsStartPoint(t *testing.T) {
	c := &clip.Clip{Rate: 48000, Channels: 1, Samples: []float32{1, 2, 3, 4, 5}, LoopStart: 2}
	for first, want := range map[int][]float32{-1: {0, 1, 2, 3, 4, 5, 3, 4}, 4: {5, 3, 4, 5, 3, 4, 5, 3}, 3003: {4, 5, 3, 4, 5, 3, 4, 5}} {
		if got := (track{c, 0, true}).window(make([]float32, 8), first); !slices.Equal(got, want) {
			t.Errorf("from frame %d: %v, want %v", first, got, want)
		}
	}
}

func BenchmarkConvert(b *testing.B) {
	c := &clip.Clip{Rate: 32000, Channels: 1, Samples: make([]float32, 96000)}
	for b.Loop() {
		Convert(c, false)
	}
}
