package patch

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/seed"
)

// hertz counts the upward crossings of a clean tone.
func hertz(x []float32) float64 {
	var at []float64
	for i := 1; i < len(x); i++ {
		if x[i-1] < 0 && x[i] >= 0 {
			at = append(at, float64(i)-float64(x[i]/(x[i]-x[i-1])))
		}
	}
	return 48000 * float64(len(at)-1) / (at[len(at)-1] - at[0])
}

func TestAQuarterWideSquareLacksEveryFourthHarmonic(t *testing.T) {
	x := second(t, true, "{wave: square, pitch: 100, width: 0.25}")
	near(t, "the second harmonic", toneDB(x, 200)-toneDB(x, 100), -3.01, 0.05)
	if fourth, offset := toneDB(x, 400), toneDB(x, 0); fourth > -80 || offset > -80 {
		t.Errorf("the fourth harmonic is at %.0f dB, and the offset at %.0f", fourth, offset)
	}
}

func TestFMSidebandsAreBessels(t *testing.T) {
	x := second(t, true, "{wave: sine, pitch: 2000, fm: {ratio: 0.15, index: 2}}")
	for n := -3; n <= 3; n++ {
		near(t, fmt.Sprint("sideband ", n), toneDB(x, float64(2000+300*n)), 20*math.Log10(math.Abs(math.Jn(n, 2))), 0.05)
	}
	x = second(t, false, "{wave: sine, pitch: 2000, fm: {ratio: 0.15, index: 2, decay: 0.3s}}")
	near(t, "the carrier, once the index has gone", toneDB(ms(x, 400, 800), 2000), 0, 0.01)
}

func TestVibratoMovesAToneOrTheFiltersOfNoise(t *testing.T) {
	x := second(t, false, "{wave: sine, pitch: 1000, vibrato: {rate: 1, depth: 12}}")
	near(t, "the top", hertz(ms(x, 0, 10)), 2000, 5)
	near(t, "the bottom", hertz(ms(x, 490, 510)), 500, 2)
	x = second(t, false, "{bandpass: 1000, q: 40, vibrato: {rate: 1, depth: 12}}")
	near(t, "the bottom of a whistle", hertz(ms(x, 470, 530)), 500, 60)
}

func TestSwellPassesThroughItsLevels(t *testing.T) {
	x := second(t, false, "{wave: sine, pitch: 4000, swell: [0.2, 1, 0.5], glide: 0.5s}")
	for at, want := range map[int]float64{0: 0.2, 125: 0.6, 250: 1, 500: 0.5, 800: 0.5} {
		near(t, fmt.Sprint("the level at ms ", at), peak(ms(x, at, at+1)), want, 0.01)
	}
}

func TestCombEchoesAndRings(t *testing.T) {
	x := second(t, false, "{wave: sine, pitch: 500, hold: 20ms, comb: {pitch: 10, decay: 0.6s, tone: 20000}}")
	for at, want := range map[int]float64{100: -10, 200: -20, 300: -30} {
		near(t, fmt.Sprint("the echo at ms ", at), 20*math.Log10(peak(ms(x, at, at+20))), want, 0.1)
	}
	x = second(t, false, "{wave: click, comb: {pitch: 440, decay: 2s, tone: 4000}, ring: {modes: 440, decay: 20ms}}")
	near(t, "a string's pitch", hertz(ms(x, 300, 600)), 440, 0.3)
}

func TestCrushHoldsAndRoundsSamples(t *testing.T) {
	x := ms(second(t, false, "{crush: {rate: 3000}}"), 0, 100)
	near(t, "the values in 0.1 s", float64(len(slices.Compact(x))), 300, 0)
	x = ms(second(t, false, "{wave: sine, crush: {bits: 4}}"), 0, 100)
	slices.Sort(x)
	near(t, "the levels of 4 bits", float64(len(slices.Compact(x))), 15, 0)
}

func TestStrikesTakeTheirNotesAndAccentsInTurn(t *testing.T) {
	x := second(t, false, "{wave: sine, pitch: 400, hold: 0.1s, repeat: {times: 4, over: 0.8s, notes: [0, 7, 12], accents: [1, 0.5, 0]}}")
	for n, want := range []struct{ hertz, level float64 }{0: {400, 1}, 1: {599.3, 0.5}, 3: {400, 1}} {
		strike := ms(x, 200*n, 200*n+90)
		if near(t, fmt.Sprint("the level of strike ", n), peak(strike), want.level, 0.001); want.level > 0 {
			near(t, fmt.Sprint("the pitch of strike ", n), hertz(strike), want.hertz, 0.1)
		}
	}
}

func TestPanMovesAtEqualPower(t *testing.T) {
	x := mustDecode(t, "{length: 1s, stereo: true, peak: 0dB, layers: [{wave: sine, pitch: 4000, pan: [-1, 1]}]}").Render(1, true).Samples
	for at, want := range map[int][2]float64{200: {0.951, 0.309}, 500: {0.707, 0.707}, 900: {0.156, 0.988}} {
		for side := range want {
			near(t, fmt.Sprint("side ", side, " at ms ", at), float64(x[2*(48*at+3)+side]), want[side], 0.015)
		}
	}
}

func TestLooseTakesKeepTheirLayersTogether(t *testing.T) {
	p := mustDecode(t, "{length: 0.2s, loose: 0.25, layers: [{wave: click, at: 0.1s}, {wave: click, at: 0.1s}]}")
	var starts []int
	for s := range seed.Seed(40) {
		x := p.Render(s, false).Samples
		near(t, "the energy of two clicks as one", energy(x), 0.251, 0.001)
		starts = append(starts, slices.Index(x, slices.Max(x))/48)
	}
	if first, last := slices.Min(starts), slices.Max(starts); first < 75 || first > 80 || last < 120 || last > 125 {
		t.Errorf("they start from ms %d to %d, want about 75 to 125", first, last)
	}
}

func TestALoopOfPulsesHasNoOffset(t *testing.T) {
	if offset := toneDB(second(t, true, "{wave: click, lowpass: 200, repeat: {times: 100}}"), 0); offset > -90 {
		t.Errorf("its offset is %.0f dB", offset)
	}
}
