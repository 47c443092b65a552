package audio_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/audio"
)

// marked appends a smpl chunk to a WAV. The loop includes last.
func marked(file []byte, first, last uint32) []byte {
	file, _ = binary.Append(append(file, "smpl"...), binary.LittleEndian, []uint32{60, 0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0})
	return file
}

// steps is a 48 kHz file whose samples count in hundredths.
func steps(count int) []byte {
	samples := make([]float32, count)
	for i := range samples {
		samples[i] = float32(i) / 100
	}
	return wav(48000, samples)
}

func TestLoopPoints(t *testing.T) {
	for fields, want := range map[string]string{
		"":                                   "0123456789",
		", loop: true":                       "0123452345234523",
		", loop: true, loop_start: 4samples": "0123454545454545",
		", loop: true, loop_end: 8 samples":  "0123456723456723",
		", loop: true, loop_start: 0":        "0123450123450123",
		", loop: true, loop_start: 0.125ms, loop_end: 10samples": "0123456789678967",
		", loop: false, loop_start: 4samples":                    "0123456789",
	} {
		r := newRig(t, "sounds: {s: {file: s.wav"+fields+"}}", files{"s.wav": marked(steps(10), 2, 5)})
		r.sound("s")
		left, _ := r.heard(ms)
		var got string
		for _, v := range left[:16] {
			got += fmt.Sprint(math.Round(float64(v) * 100))
		}
		if want += strings.Repeat("0", 16-len(want)); got != want {
			t.Errorf("with %q got %s, want %s", fields, got, want)
		}
	}
}

// introAndTone is an intro of one value, whole cycles of a tone, and a tail of another value.
func introAndTone(rate, intro, frames, cycles int) []byte {
	tone := sine(frames, float64(cycles), 0.25, frames)
	samples := slices.Concat(slices.Repeat([]float32{0.4}, intro), tone, slices.Repeat([]float32{-0.4}, 500))
	return marked(wav(rate, samples), uint32(intro), uint32(intro+frames-1))
}

// roughness returns how far any sample is from what a steady tone's two before it foretell. A click raises it.
func roughness(samples []float32) (worst float64) {
	var cross, power float64
	for i := 2; i < len(samples); i++ {
		cross, power = cross+float64(samples[i-1]*(samples[i]+samples[i-2])), power+float64(samples[i-1]*samples[i-1])
	}
	for i := 2; i < len(samples); i++ {
		worst = max(worst, math.Abs(float64(samples[i]+samples[i-2])-cross/power*float64(samples[i-1])))
	}
	return worst
}

func TestLoopAfterAnIntroHasNoSeamAtAnyRateOrPitch(t *testing.T) {
	for _, rate := range []int{8000, 22050, 44100, 48000, 96000} {
		for _, vary := range []string{"0", "0.5"} {
			r := newRig(t, "sounds: {s: {file: s.wav, loop: true, vary: "+vary+"}}", files{"s.wav": introAndTone(rate, rate/20+1, rate/2+7, 220)})
			r.sound("s")
			left, _ := r.heard(2200 * ms)
			near(t, "the intro", left[20*ms], 0.4, 1e-3)
			near(t, "the tone's peak", peak(left[second:2*second]), 0.25, 1e-3)
			near(t, fmt.Sprintf("the roughness at %d Hz, varied by %s,", rate, vary), roughness(left[200*ms:2100*ms]), 0, 3e-4)
		}
	}
}

func TestLoopOfOneCycleStaysInTune(t *testing.T) {
	// 100 frames at 44.1 kHz are 108.84 at 48. As 109 they would sound at 440.4 Hz.
	r := newRig(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": wav(44100, sine(44100, 441, 0.25, 100))})
	r.sound("s")
	left, _ := r.heard(second)
	near(t, "the height at 441 Hz", height(left[:second], 441), 0.25, 1e-3)
}

func TestLayersStayLockedThroughTheirLoops(t *testing.T) {
	const frames = 22_301 // 24,273.2 at 48 kHz, and three times that is 72,819.6
	tone := sine(frames, 2000, 0.25, frames)
	opposite := slices.Clone(tone)
	for i := range opposite {
		opposite[i] *= -1
	}
	intro := make([]float32, 1001)
	for name, c := range map[string]struct {
		fields string
		a, b   []byte
	}{
		"only one is marked":    {"", marked(wav(44100, slices.Concat(intro, tone, intro)), 1001, 1000+frames), wav(44100, slices.Concat(intro, opposite, intro))},
		"the music's points":    {"loop_start: 1001samples, ", wav(44100, slices.Concat(intro, tone)), wav(44100, slices.Concat(intro, opposite))},
		"one is thrice as long": {"", wav(44100, tone), wav(44100, slices.Repeat(opposite, 3))},
	} {
		sections := "music: {m: {" + c.fields + "layers: {a: {file: a.wav, volume: 0.5}, b: {file: b.wav, volume: 0.5}}}}"
		both := newRig(t, sections, files{"a.wav": c.a, "b.wav": c.b})
		both.music("m", "a", "b")
		left, _ := both.heard(2 * second)
		near(t, name+": the peak of opposite layers", peak(left), 0, 1e-5)
		alone := newRig(t, sections, files{"a.wav": c.a, "b.wav": c.b})
		alone.music("m", "b")
		left, _ = alone.heard(2 * second)
		near(t, name+": the roughness of one", roughness(left[100*ms:1900*ms]), 0, 3e-4)
		near(t, name+": its peak", peak(left[second:]), 0.125, 1e-3)
	}
}

func TestBadLoopsAreReportedInPlace(t *testing.T) {
	_, err := load(t, `sounds:
	a: {file: s.wav, loop: true, loop_end: 66150}
	b: {file: s.wav, loop: true, loop_start: 5samples, loop_end: 5samples}
	c: {file: s.wav, loop: true, loop_start: 1.5samples}
	d: {file: s.wav, loop_start: 1samples}
	e: {loop: true, loop_start: 1samples, `+beep+`}
	f: {file: past.wav, loop: true}
	mended: {file: past.wav, loop: true, loop_end: 10samples}
	once: {file: past.wav}
music:
	m: {layers: {bed: {file: s.wav, loop_start: 1e300}}}
`, files{"s.wav": steps(10), "past.wav": marked(steps(10), 2, 50)})
	want := [][2]string{
		{":2:", "(10 samples); a bare number is seconds, so for samples write 66150samples"}, {":3:", "from sample 5 to sample 5"},
		{":4:", "not a place in a file"}, {":5:", `add "loop: true"`}, {":6:", "are for files"},
		{":7:", "past.wav: it marks a loop point at sample 51, but has only 10"}, {":11:", "past the end"},
	}
	if !slices.EqualFunc(strings.Split(fmt.Sprint(err), "\n"), want, func(line string, w [2]string) bool {
		return strings.Contains(line, "scene.yaml"+w[0]) && strings.Contains(line, w[1])
	}) {
		t.Errorf("got\n%v\nwant %q", err, want)
	}
}

func TestFilesAreTakes(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: [a.wav, b.wav, c.wav]}}", files{"a.wav": flat(0.1, ms), "b.wav": flat(0.2, ms), "c.wav": flat(0.3, ms)})
	for i := range 20 {
		r.state.Sound(r.now(), audio.Request{ID: "s", Volume: 1, Seed: seed.Seed(i)})
		r.run(r.time() + 50*ms)
	}
	left, _ := r.heard(second)
	var heard []float32
	for at := ms / 2; at < second; at += 50 * ms {
		heard = append(heard, left[at])
	}
	if len(slices.Compact(slices.Clone(heard))) != 20 || !slices.Equal(slices.Compact(slices.Sorted(slices.Values(heard))), []float32{0.1, 0.2, 0.3}) {
		t.Errorf("heard %v, want all three takes and none twice running", heard)
	}
}
