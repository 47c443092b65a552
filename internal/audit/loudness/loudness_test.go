package loudness

import (
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// sine returns a tone in both ears, at a peak level in decibels from full scale.
func sine(hertz, degrees float64, level units.Decibels, length units.Time) (samples []float32) {
	height := level.Linear()
	for t := range length {
		x := float32(height * math.Sin(2*math.Pi*hertz*t.Seconds()+degrees*math.Pi/180))
		samples = append(samples, x, x)
	}
	return samples
}

func tone(level units.Decibels, seconds units.Time) []float32 {
	return slices.Repeat(sine(1000, 0, level, units.Millisecond), int(1000*seconds))
}

func judge(t *testing.T, a Audit, samples []float32) (level, peak finding.Finding) {
	t.Helper()
	if a.To == 0 {
		a.To = units.Time(len(samples) / 2)
	}
	m, err := a.measure(t.Context(), func(dst []float32) int {
		n := copy(dst, samples)
		samples = samples[n:]
		return n
	})
	if err != nil {
		t.Fatal(err)
	}
	return m.loudnessFinding(a), m.peakFinding()
}

// These follow EBU Tech 3341's first five cases, shortened, and have its tolerance.
func TestTheLoudnessOfWorkedSignals(t *testing.T) {
	oneEar := tone(-23, 1)
	for i := 1; i < len(oneEar); i += 2 {
		oneEar[i] = 0
	}
	for name, c := range map[string]struct {
		samples []float32
		stretch Audit
		want    float64
	}{
		"a tone at -23 dBFS": {samples: tone(-23, 1), want: -23},
		"a tone at -33 dBFS": {samples: tone(-33, 1), want: -33},
		"in one ear":         {samples: oneEar, want: -26},
		"the relative gate":  {samples: slices.Concat(tone(-36, 3), tone(-23, 20), tone(-36, 3)), want: -23},
		"the absolute gate":  {samples: slices.Concat(tone(-72, 3), tone(-68, 6)), want: -68},
		"means are of power": {samples: slices.Concat(tone(-26, 6), tone(-20, 6), tone(-26, 6)), want: -23},
		"10 kHz gains 3.35":  {samples: sine(10000, 0, -23, units.Second), want: -19.65},
		"40 Hz loses 6.26":   {samples: sine(40, 0, -23, 2*units.Second), want: -29.26},
		"a stretch":          {slices.Concat(tone(-10, 1), tone(-30, 1), tone(-10, 1)), Audit{units.Second + 7, 2*units.Second - 7}, -30},
	} {
		if got, _ := judge(t, c.stretch, c.samples); got.Figure == nil || math.Abs(got.Figure.Measured-c.want) > 0.1 || got.Result != finding.Passed {
			t.Errorf("%s: %s; want %v", name, got.Message, c.want)
		}
	}
}

func TestPeaksBetweenSamplesCount(t *testing.T) {
	middle := Audit{5 * units.Millisecond, 15 * units.Millisecond} // clear of the ringing at each end
	for _, c := range []struct {
		hertz, degrees float64
		level          units.Decibels
		want           finding.Result
	}{
		{12000, 0, -6, finding.Passed},
		{12000, 45, -6, finding.Passed}, // whose samples are 3 dB lower
		{8000, 60, -6, finding.Passed},
		{6000, 67.5, -6, finding.Passed},
		{12000, 45, -1.05, finding.Passed},
		{12000, 45, -0.95, finding.Failed},
		{12000, 45, 3, finding.Failed},
	} {
		_, got := judge(t, middle, sine(c.hertz, c.degrees, c.level, 20*units.Millisecond))
		if math.Abs(got.Figure.Measured-float64(c.level)) > 0.02 || got.Result != c.want {
			t.Errorf("%+v: %v: %s", c, got.Result, got.Message)
		}
	}
}

func TestAPeakIsPlacedToTheSample(t *testing.T) {
	for _, at := range []units.Time{0, 479, 480, 999} {
		samples := make([]float32, 2000)
		samples[2*at+1] = -1
		if _, got := judge(t, Audit{}, samples); got.At != at || got.Result != finding.Failed {
			t.Errorf("at %d: got %d, %s", at, got.At, got.Message)
		}
	}
}

func TestWhatHasNoLoudnessHasNoFigure(t *testing.T) {
	if level, peak := judge(t, Audit{}, make([]float32, 2*units.Second)); level.Figure != nil || peak.Figure != nil {
		t.Errorf("silence: %s; %s", level.Message, peak.Message)
	}
	if level, peak := judge(t, Audit{To: 399 * units.Millisecond}, tone(-6, 1)); level.Figure != nil || peak.Figure == nil {
		t.Errorf("less than a block: %s; %s", level.Message, peak.Message)
	}
}
