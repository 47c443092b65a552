package audio_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

const beep = "patch: {length: 100ms, peak: -20dB, layers: [{wave: sine, pitch: 1000}]}"

func TestFileWinsOverPatch(t *testing.T) {
	for name, want := range map[string]float64{"patched": 0.1, "filed": 0.5, "both": 0.5, "packed": 0.5} {
		r := newRig(t, `
content: [pack.yaml]
sounds:
	patched: {`+beep+`}
	filed: {like: patched, file: s.wav}
	both: {file: s.wav, `+beep+`}
	packed: {file: s.wav}
`, files{"s.wav": flat(0.5, second), "pack.yaml": []byte("sounds: {packed: {" + beep + "}}")})
		r.sound(name)
		left, _ := r.heard(100 * ms)
		near(t, "the peak of "+name, peak(left), want, 1e-3)
	}
}

func TestEveryBadEntryIsReportedInPlace(t *testing.T) {
	_, err := load(t, `sounds:
	none: {bus: ui}
	missing: {file: missing.wav}
	empty: {file: empty.wav}
	headers: {file: headers.wav}
	huge: {file: ok.wav, gain: 900dB}
	shapeless: [a, b]
	blank:
barks:
	a.mute: {cooldown: 1s}
	a.text: {file: text.wav}
music:
	bare: {layers: {}}
	still: {bpm: 0, layers: {bed: {file: ok.wav}, top: {}}}
ducks:
	self: {bus: ui, under: ui, gain: -3dB}
	stray: {bus: drums, under: ui, gain: -3dB}
`, files{"empty.wav": {}, "headers.wav": flat(0, 0), "ok.wav": flat(0, 1), "text.wav": []byte("hello")})
	if err == nil {
		t.Fatal("no error")
	}
	got := strings.Split(err.Error(), "\n")
	want := [][2]string{
		{":2:", `needs "file" or "patch"`}, {":3:", "missing.wav"}, {":4:", "it is empty"}, {":5:", "no sound"},
		{":6:", "-120dB to 48dB"}, {":7:", "a group of fields"}, {":8:", `needs "file" or "patch"`},
		{":10:", `"file", "text" or both`}, {":11:", "not a WAV"}, {":13:", "needs a layer"},
		{":14:", "bpm must be"}, {":14:", `needs "file"`}, {":16:", "under itself"}, {":17:", "drums"},
	}
	if !slices.EqualFunc(got, want, func(line string, w [2]string) bool {
		return strings.Contains(line, "scene.yaml"+w[0]) && strings.Contains(line, w[1])
	}) {
		t.Errorf("got\n%v\nwant %q", err, want)
	}
}

func TestLayersAreListedByName(t *testing.T) {
	l, err := load(t, "music: {m: {layers: {z: {file: s.wav}, a: {file: s.wav}}}}", files{"s.wav": flat(0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	if got := l.Layers("m"); !slices.Equal(got, []string{"a", "z"}) || l.Layers("other") != nil {
		t.Errorf("got %q and %q", got, l.Layers("other"))
	}
}

func TestOneSampleFiles(t *testing.T) {
	for _, rate := range []int{1000, 44100, 48000, 768000} {
		r := newRig(t, `
sounds: {loop: {file: s.wav, loop: true, vary: 0.5}, once: {file: s.wav, vary: 0.5}}
music: {m: {bpm: 1000, layers: {bed: {file: s.wav}}}}
`, files{"s.wav": wav(rate, []float32{0.25})})
		r.sound("loop")
		r.sound("once")
		r.music("m", "bed")
		r.slow(cinema.SlowMotion{To: 0.05, In: 100 * ms, Hold: second})
		left, _ := r.heard(500 * ms)
		near(t, "two loops of one value, lowest", slices.Min(left[300*ms:]), 0.5, 1e-5)
		near(t, "two loops of one value, highest", slices.Max(left[300*ms:]), 0.5, 1e-5)
		r.wantLog(t, "music", "0s m started")
	}
}

func TestThousandsOfHugeSoundsStayUnderTheCeiling(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav, gain: 48dB, loop: true}}\nbarks: {a.b: {text: b}}",
		files{"s.wav": tone(1000, 16, second)})
	for i := range 5000 {
		r.state.Sound(r.now(), audio.Request{ID: "s", Volume: []float64{1e300, math.Inf(1), math.NaN(), -1}[i%4]})
	}
	r.bark("a.b")
	left, _ := r.heard(100 * ms)
	near(t, "the peak in dB", decibels(peak(left)), -1.25, 0.25)
	results := map[string]int{}
	for _, e := range r.log {
		results[e.Result]++
	}
	if results["started"] != 4096 || results["too_many_voices"] != 905 {
		t.Errorf("the verdicts are %v", results)
	}
}

func TestMixRecoversFromAnOverload(t *testing.T) {
	steady := sine(48000, 440, 0.5, 3*units.SampleRate)
	r := newRig(t, "sounds: {bang: {file: bang.wav, gain: 48dB}, s: {file: s.wav}}",
		files{"bang.wav": flat(16, 10*ms), "s.wav": wav(48000, steady)})
	r.sound("s")
	r.sound("bang")
	if left, _ := r.heard(2 * second); !slices.Equal(left[second:], steady[second:2*second]) {
		t.Error("a second after the overload, the limiter still changes the sound")
	}
}

func TestDamageInsideAFileIsReportedWhereverItIsNamed(t *testing.T) {
	ogg, err := os.ReadFile("../../internal/clip/testdata/tones.ogg")
	if err != nil {
		t.Fatal(err)
	}
	ogg[len(ogg)-50] ^= 1
	_, err = load(t, "sounds: {a: {file: s.ogg}}\nmusic: {m: {layers: {bed: {file: s.ogg}}}}", files{"s.ogg": ogg})
	if got := fmt.Sprint(err); strings.Count(got, "s.ogg: it is corrupt") != 2 || !strings.Contains(got, "yaml:1:") || !strings.Contains(got, "yaml:2:") {
		t.Errorf("got %v", err)
	}
}
