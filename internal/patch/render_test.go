package patch

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

func decode(text string) (*Patch, error) {
	var (
		d yamldoc.Decoder
		p Patch
	)
	if n := d.Parse(yamldoc.Embedded(fstest.MapFS{"p.yaml": {Data: []byte(text)}}, "p.yaml"), yamldoc.Pos{}); n != nil {
		d.Decode(n, "patch", &p)
	}
	return &p, d.Err()
}

func mustDecode(t testing.TB, text string) *Patch {
	t.Helper()
	p, err := decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// second renders layers for 1 s, to a peak of 1.
func second(t *testing.T, loop bool, layers string) []float32 {
	t.Helper()
	return mustDecode(t, "{length: 1s, peak: 0dB, layers: ["+layers+"]}").Render(1, loop).Samples
}

func ms(x []float32, from, to int) []float32 { return x[48*from : 48*to] }

func powerDB(x []float32) float64 { return 10 * math.Log10(energy(x)/float64(len(x))) }

func peak(x []float32) float64 { return float64(max(slices.Max(x), -slices.Min(x))) }

// toneDB returns the amplitude of one frequency in x.
func toneDB(x []float32, hertz float64) float64 {
	var sum complex128
	for i, v := range x {
		sum += cmplx.Rect(float64(v), 2*math.Pi*hertz*float64(i)/48000)
	}
	return 20 * math.Log10(2*cmplx.Abs(sum)/float64(len(x)))
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %v within %v", what, got, want, within)
	}
}

func TestTonesHaveTheirHarmonics(t *testing.T) {
	for i, v := range second(t, true, "{wave: sine, pitch: 1000}") {
		if want := math.Sin(2 * math.Pi * float64(i) / 48); math.Abs(float64(v)-want) > 2e-4 {
			t.Fatalf("sample %d of a sine is %v, want %v", i, v, want)
		}
	}
	for wave, third := range map[Wave]float64{Saw: -9.54, Square: -9.54, Triangle: -19.08} { // 1/3 and 1/9
		x := second(t, true, fmt.Sprintf("{wave: %s, pitch: 100}", wave))
		near(t, string(wave)+"'s third harmonic", toneDB(x, 300)-toneDB(x, 100), third, 0.05)
		if even := toneDB(x, 200) > -40; even != (wave == Saw) {
			t.Errorf("%s has a second harmonic: %v", wave, even)
		}
	}
}

func TestNoiseColours(t *testing.T) {
	band := func(x []float32, from float64) float64 {
		var sum float64
		for i := range 150 {
			sum += math.Pow(10, toneDB(x, from*(1+float64(i)/300))/10)
		}
		return 10 * math.Log10(sum)
	}
	for wave, twoOctaves := range map[Wave]float64{White: 0, Pink: -6, Brown: -12} {
		x := second(t, true, fmt.Sprintf("{wave: %s}", wave))
		near(t, string(wave)+"'s tilt", band(x, 2000)-band(x, 500), twoOctaves, 1.5)
	}
	clicks := slices.DeleteFunc(second(t, false, "{wave: crackle, pitch: 1000}"), func(v float32) bool { return v == 0 })
	near(t, "the count of clicks", float64(len(clicks)), 1000, 100)
}

func TestLevels(t *testing.T) {
	near(t, "the default peak", peak(mustDecode(t, "{length: 0.1s, layers: [{}]}").Render(1, false).Samples), 0.5012, 1e-4)
	x := second(t, true, "{wave: sine, pitch: 100}, {wave: sine, pitch: 1000, gain: -12dB, lowpass: 500}")
	near(t, "a filtered layer's gain", toneDB(x, 1000)-toneDB(x, 100), -12, 0.5)
	x = second(t, true, "{wave: sine, pitch: 100, drive: 40dB}")
	near(t, "the third harmonic of a sine driven square", toneDB(x, 300)-toneDB(x, 100), -9.54, 0.1)
}

func TestEnvelope(t *testing.T) {
	x := second(t, false, "{wave: sine, pitch: 4000, at: 0.1s, attack: 0.1s, hold: 0.1s, decay: 0.4s}")
	for at, want := range map[int]float64{150: -12, 250: 0, 400: -15, 500: -30} {
		near(t, fmt.Sprint("the level at ms ", at), 20*math.Log10(peak(ms(x, at, at+1))), want, 0.4)
	}
	if peak(ms(x, 0, 100)) > 0 || peak(ms(x, 700, 1000)) > 0 {
		t.Error("the layer sounds outside its envelope")
	}
}

func TestSweepIsEvenInPitch(t *testing.T) {
	near(t, "halfway from 100 to 400", float64(Sweep{100, 400}.at(0.5)), 200, 1e-9)
	near(t, "three quarters through three values", float64(Sweep{100, 400, 25}.at(0.75)), 100, 1e-9)
	x := second(t, false, "{wave: sine, pitch: [100, 400], glide: 0.2s}")
	near(t, "the last pitch, after the glide", toneDB(ms(x, 200, 800), 400), 0, 0.05)
}

func TestFilters(t *testing.T) {
	// A saw's tenth harmonic starts 20 dB under its first. A two-pole filter is 3 dB down at its cutoff.
	for filter, want := range map[string]float64{
		"lowpass: 1000, q: 0.7071": -23,
		"lowpass: 1000, q: 10":     0,
		"lowpass: 100, q: 0.7071":  -20 - 40 + 3,
		"highpass: 1000":           -20 - 3 + 40,
		"bandpass: 1000, q: 10":    -20 + 39.9,
	} {
		x := ms(second(t, true, "{wave: saw, pitch: 100, "+filter+"}"), 200, 700)
		near(t, filter, toneDB(x, 1000)-toneDB(x, 100), want, 0.2)
	}
}

func TestRingDecays(t *testing.T) {
	x := second(t, false, "{wave: click, ring: {modes: [1000, 2000], decay: 0.6s, damping: 1}}")
	for hertz, want := range map[float64]float64{1000: -10, 2000: -20} {
		near(t, fmt.Sprint("the fall in 0.1 s at ", hertz), toneDB(ms(x, 100, 150), hertz)-toneDB(ms(x, 0, 50), hertz), want, 0.2)
	}
}

func TestRepeatPlacesStrikes(t *testing.T) {
	x := second(t, false, "{wave: click, at: 0.1s, repeat: {times: 4, over: 0.8s, bunch: 2, fade: -32dB}}")
	for at, want := range map[int]float64{100: 0, 150: -2, 300: -8, 550: -18} { // at 0, 1, 4 and 9 sixteenths
		near(t, fmt.Sprint("the strike at ms ", at), 20*math.Log10(float64(x[48*at])), want, 0.01)
	}
}

func TestTremoloDips(t *testing.T) {
	x := second(t, true, "{wave: sine, pitch: 4000, tremolo: {rate: 2.2, depth: 0.75}}") // rounded to 2 a loop
	for at, want := range map[int]float64{0: 1, 250: 0.25, 500: 1, 750: 0.25} {
		near(t, fmt.Sprint("the level at ms ", at), peak(ms(x, at, at+1)), want, 0.01)
	}
}

func TestRoomTail(t *testing.T) {
	x := mustDecode(t, "{length: 2s, room: {gain: -10dB, decay: 1s, tone: 20000}, layers: [{hold: 5ms, lowpass: 1000}]}").Render(1, false).Samples
	near(t, "the tail's energy", 10*math.Log10(energy(ms(x, 10, 2000))/energy(ms(x, 0, 10))), -10, 0.1)
	near(t, "its fall in 0.5 s", powerDB(ms(x, 700, 900))-powerDB(ms(x, 200, 400)), -30, 2)
}

func TestStereoNoiseIsWideAndTonesAreCentred(t *testing.T) {
	for wave, want := range map[Wave]float64{White: 0, Saw: 1} {
		x := mustDecode(t, fmt.Sprintf("{length: 1s, stereo: true, layers: [{wave: %s}]}", wave)).Render(1, false).Samples
		var product float64
		for i := 0; i < len(x); i += 2 {
			product += float64(x[i] * x[i+1])
		}
		near(t, string(wave)+"'s correlation", 2*product/energy(x), want, 0.02)
	}
}

func TestLoopsJoinWithoutAClick(t *testing.T) {
	for _, fields := range []string{
		"layers: [{wave: sine, pitch: 100.3}]",
		"layers: [{wave: sine, pitch: [80, 210, 80], tremolo: {rate: 3.3, random: true}}]",
		"layers: [{wave: saw, pitch: 61.7, lowpass: 200, q: 4, at: 0.3s}]",
		"layers: [{wave: sine, pitch: 70.3, fm: {ratio: 1.41, index: 1}, vibrato: {rate: 2.7, depth: 3, random: true}}]",
		"layers: [{wave: sine, pitch: 90, swell: [1, 0.3, 0.8], comb: {pitch: [100, 130, 100], decay: 40ms}}]",
		"layers: [{wave: brown, lowpass: 150}]",
		"layers: [{wave: sine, pitch: 93, at: 0.9s, attack: 50ms, decay: 0.8s}]",
		"room: {decay: 4s, gain: 6dB}, layers: [{wave: sine, pitch: 93, at: 0.5s, attack: 50ms, decay: 0.4s}]",
	} {
		x := mustDecode(t, "{length: 1s, peak: 0dB, "+fields+"}").Render(1, true).Samples
		for i := range x { // these sounds are all low, so any sharp corner is a click
			if bend := x[i] - 2*x[(i+1)%len(x)] + x[(i+2)%len(x)]; math.Abs(float64(bend)) > 0.004 {
				t.Errorf("%s: bends by %.4f at sample %d", fields, bend, i)
				break
			}
		}
		if level := min(powerDB(ms(x, 0, 30)), powerDB(ms(x, 970, 1000))); level < -35 {
			t.Errorf("%s: falls to %.0f dB at the seam", fields, level)
		}
	}
	x := second(t, true, "{}")
	near(t, "the level of noise where it is joined", powerDB(ms(x, 25, 75)), powerDB(ms(x, 200, 900)), 0.4)
}

func TestSeedsGiveDifferentTakes(t *testing.T) {
	for _, layer := range []string{"{}", "{wave: sine, vary: 0.1}", "{wave: click, repeat: {times: 3, scatter: 1}}"} {
		p := mustDecode(t, "{length: 0.1s, layers: ["+layer+"]}")
		if slices.Equal(p.Render(1, false).Samples, p.Render(2, false).Samples) {
			t.Errorf("%s: two seeds gave one take", layer)
		}
	}
}

const gust = `{length: 2s, room: {}, layers: [
  {wave: pink, bandpass: [300, 900], lowpass: 4000, tremolo: {rate: 3}}, {wave: saw, pitch: [220, 55], lowpass: 800, decay: 1s}]}`

func TestATakeOwesNothingToTheOneBefore(t *testing.T) {
	p := mustDecode(t, gust)
	first := p.Render(1, false).Samples
	second(t, true, "{wave: white}")
	if !slices.Equal(p.Render(1, false).Samples, first) {
		t.Error("it differs the second time")
	}
}

func BenchmarkRender(b *testing.B) {
	p := mustDecode(b, gust)
	b.ReportAllocs()
	for b.Loop() {
		p.Render(1, false)
	}
}
