package mixer

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// limited passes a signal through the left channel, and its half through the right, and undoes the delay.
func limited(signal []float32) (left, right []float32) {
	l := NewLimiter()
	var out []float32
	for part := range slices.Chunk(slices.Concat(signal, make([]float32, Delay)), Block-3) {
		var in Stereo
		for i, x := range part {
			in[0][i], in[1][i] = x, x/2
		}
		out = l.Append(out, &in, 0, len(part))
	}
	for i := 2 * Delay; i < len(out); i += 2 {
		left, right = append(left, out[i]), append(right, out[i+1])
	}
	return left, right
}

// truePeakDB measures by another method than the limiter's: a Hann-windowed sinc at eight places a sample.
func truePeakDB(x []float32) float64 {
	const half = 16
	largest := 0.0
	for eighth := range 8 {
		var weights [2 * half]float64
		for k := range weights {
			d := float64(k+1-half) - float64(eighth)/8
			weights[k] = sinc(d) * (1 + math.Cos(math.Pi*d/half)) / 2
		}
		for i := range len(x) - len(weights) {
			total := 0.0
			for k, w := range weights {
				total += w * float64(x[i+k])
			}
			largest = max(largest, math.Abs(total))
		}
	}
	return 20 * math.Log10(largest)
}

// swell is a tone that fades in and out, so that its true peak is its height.
func swell(hertz, peakDB, phase float64) []float32 {
	x := make([]float32, 9600)
	for i := range x {
		fade := min(1, float64(min(i, len(x)-1-i))/1000)
		x[i] = float32(fade * math.Pow(10, peakDB/20) * math.Sin(phase+2*math.Pi*hertz*float64(i)/48000))
	}
	return x
}

func TestLimiterIsTransparentJustBelowTheCeiling(t *testing.T) {
	for _, hertz := range []float64{30, 997, 12000, 19000} {
		in := swell(hertz, -1.05, math.Pi/4)
		if out, _ := limited(in); !slices.Equal(out, in) {
			t.Errorf("%v Hz at -1.05 dBTP was changed", hertz)
		}
	}
}

func TestLimiterCatchesAPeakBetweenSamples(t *testing.T) {
	out, _ := limited(swell(12000, 1, math.Pi/4)) // no sample is above -2 dB
	if got := truePeakDB(out); got > -1 || got < -1.3 {
		t.Errorf("the true peak is %.2f dB", got)
	}
}

func TestLimiterOnlyTurnsDownALoudLowNote(t *testing.T) {
	in := swell(30, 12, 0)
	left, right := limited(in)
	for i := 3000; i < 8000; i++ {
		want := float64(in[i]) * math.Pow(10, -13.2/20)
		if math.Abs(float64(left[i])-want) > 1e-4 || right[i] != left[i]/2 {
			t.Fatalf("frame %d is %v and %v, want %v and its half", i, left[i], right[i], want)
		}
	}
}

func TestLimiterNeverLetsMoreThrough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in, random := make([]float32, 3000), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range rapid.IntRange(1, 6).Draw(t, "bursts") {
			start, size := 100+random.IntN(2000), math.Pow(10, rapid.Float64Range(-6, 60).Draw(t, "dB")/20)
			shape, turn := random.IntN(3), random.Float64()*math.Pi
			for i := range 1 << random.IntN(10) {
				wave := math.Cos(turn * float64(i))
				in[start+i] += float32(size * [...]float64{wave, math.Copysign(1, wave), 2*random.Float64() - 1}[shape])
			}
		}
		out, _ := limited(in)
		if got := truePeakDB(out); !(got <= -0.9) { // meters differ by 0.1 dB on sound that reaches 24 kHz
			t.Fatalf("the true peak is %.2f dB", got)
		}
	})
}

func TestLimiterSilencesWhatIsNotANumber(t *testing.T) {
	out, _ := limited([]float32{0.5, float32(math.NaN()), float32(math.Inf(-1)), 0.25})
	if !slices.Equal(out, []float32{0.5, 0, 0, 0.25}) {
		t.Errorf("got %v", out)
	}
}
