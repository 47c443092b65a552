package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// busyLibrary is quiet enough that the limiter, which remembers for longer than the filters, stays idle.
func busyLibrary(t testing.TB) *audio.Library {
	t.Helper()
	l, err := load(t, `
sounds:
	shot: {file: mono.wav, vary: 0.3}
	wind: {file: stereo.wav, bus: ambience, loop: true}
	tick: {file: mono.wav, bus: ui}
vehicles:
	cart: {top: 5, gears: 2, layers: [{sound: wind, pitch: [0.5, 2], volume: [1, 0.3]}]}
barks:
	a.go: {file: mono.wav, text: Go, critical: true, cooldown: 200ms}
music:
	a: {bpm: 777, transition: 150ms, layers: {bed: {file: stereo.wav}, top: {file: mono.wav}},
		states: {exploration: [bed], combat: [bed, top]}, stingers: {combat: {file: mono.wav, cooldown: 100ms}}}
	b: {bpm: 500, transition: 70ms, layers: {bed: {file: mono.wav}, top: {file: stereo.wav}}}
`, files{
		"mono.wav":   wav(44100, sine(44100, 700, 0.02, 9001)),
		"stereo.wav": wav(48000, sine(48000, 300, 0.02, 5003), sine(48000, 5000, 0.02, 5003)),
	})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// improvise plays a few ticks, with requests that depend only on the seed and the tick.
func (r *rig) improvise(show seed.Seed, until units.Tick) {
	for r.tick < until {
		s := show.With(int(r.tick))
		pick := func(what string, choices ...string) string { return choices[s.Named(what).Below(len(choices))] }
		length := func(what string) units.Time { return units.Time(max(0, s.Named(what).Below(6000)-2000)) }
		request := audio.Request{ID: pick("id", "shot", "wind", "tick"), Actor: pick("actor", "", "mara"), Name: "n", Volume: 1, Seed: s}
		switch s.Below(14) {
		case 0, 1:
			r.state.Sound(r.now(), request)
		case 2:
			r.bark("a.go")
		case 3, 4:
			r.musicOn(pick("sync", "now", "beat", "bar"), length("fade"), pick("id", "a", "b"), []string{"bed", "top"}[s.Named("layers").Below(3):]...)
		case 5:
			r.state.Stop(r.now(), pick("name", "n", "a.go"), length("fade"), yamldoc.Pos{})
		case 6:
			r.slow(cinema.SlowMotion{To: float64(s.Named("to").Between(0.2, 1)), In: length("in"), Hold: length("hold"), Out: length("out")})
		case 7:
			r.room = room{mara: units.Vec{X: 3000, Y: units.MM(length("y") - 2000)}, occlusion: float64(s.Named("wall").Below(3)) / 3}
		case 8:
			r.state.Score(r.now(), "a", "n", yamldoc.Pos{})
		case 9:
			r.trip(pick("state", "combat", "cinematic"), length("hold"))
		case 10:
			speed := units.MM(length("speed"))
			r.state.Engine(r.now(), audio.Request{ID: "cart", Actor: request.Actor, Name: "n", Seed: s}, &speed, length("over"))
		case 11:
			r.state.Release(r.now(), "n", length("fade"), yamldoc.Pos{})
		}
		r.run(r.time() + 1)
	}
}

func TestMixingFromACloneEqualsMixingThrough(t *testing.T) {
	const ticks, tail = 60, 10 * ms
	library := busyLibrary(t)
	rapid.Check(t, func(t *rapid.T) {
		show := seed.Seed(rapid.Uint64().Draw(t, "show"))
		through := rigOn(library)
		through.improvise(show, units.Tick(rapid.IntRange(0, ticks-10).Draw(t, "tick")))
		sought := *through
		sought.state, sought.mixer, sought.out, sought.log = through.state.Clone(), audio.NewMixer(), nil, slices.Clone(through.log)
		through.improvise(show, ticks)

		from := sought.time() + units.Time(rapid.IntRange(0, 799).Draw(t, "offset"))
		sought.from = from
		sought.improvise(show, ticks)

		want := through.out[2*from:]
		if len(sought.out) != len(want) {
			t.Fatalf("mixed %d samples, want %d", len(sought.out), len(want))
		}
		for i := 2 * (audio.Lookahead + tail); int(i) < len(want); i++ {
			if !(math.Abs(float64(sought.out[i]-want[i])) < 1e-7) {
				t.Fatalf("frame %d after the seek is %v, want %v", i/2, sought.out[i], want[i])
			}
		}
		if !slices.EqualFunc(sought.log, through.log, func(a, b trace.Entry) bool { return a.Time == b.Time && a.Why == b.Why }) {
			t.Fatal("the verdicts differ")
		}
	})
}

func TestEveryVerdictIsDeclared(t *testing.T) {
	r := rigOn(busyLibrary(t))
	r.improvise(1, 600)
	r.run(r.time() + 2*second)
	seen := map[string]bool{}
	for _, e := range r.log {
		seen[e.Event] = true
		declared := slices.ContainsFunc(audio.Events(), func(s trace.Spec) bool {
			return s.Event == e.Event && slices.ContainsFunc(s.Fields, func(f trace.FieldSpec) bool { return slices.Contains(f.OneOf, e.Result) })
		})
		if !declared || e.Why == "" {
			t.Errorf("%s is not declared, or has no reason", e.AppendJSON(nil))
		}
	}
	if len(seen) != len(audio.Events()) {
		t.Errorf("only %v were logged", seen)
	}
}

func TestAppendAllocatesNothing(t *testing.T) {
	library := busyLibrary(t)
	library.Preload(func(_, id string) bool {
		return slices.Contains([]string{"shot", "wind", "tick", "a.go", "a", "b"}, id)
	})
	r, dst := rigOn(library), make([]float32, 0, 2*second)
	r.state.Sound(r.now(), audio.Request{ID: "shot", Volume: 1000}) // sets the limiter to work
	r.settled = func() {
		if n := testing.AllocsPerRun(1, func() { r.mixer.Append(dst, &r.state, r.clock, 0) }); n != 0 {
			t.Errorf("%v allocations at tick %d", n, r.tick)
		}
	}
	r.improvise(1, 100)
}

func TestResamplingIsClean(t *testing.T) {
	for _, c := range []struct {
		rate  int
		hertz float64
	}{
		{8000, 100}, {8000, 3400}, {11025, 4700}, {22050, 9000}, {44100, 1000}, {44100, 18500}, {47999, 3000},
		{96000, 1000}, {96000, 20000}, {192000, 20000},
	} {
		left := played(t, c.rate, c.hertz, 1)
		near(t, fmt.Sprint(c, " level in dB"), decibels(height(left, c.hertz)/0.5), 0, 0.01)
		if got := impurity(left, c.hertz); got > -80 {
			t.Errorf("%v: the noise is at %.1f dB", c, got)
		}
	}
}

func TestUltrasoundDoesNotFoldDown(t *testing.T) {
	for _, hertz := range []float64{26000, 30000, 47000} {
		if got := decibels(peak(played(t, 96000, hertz, 1)) / 0.5); got > -85 {
			t.Errorf("%v Hz is heard at %.1f dB", hertz, got)
		}
	}
}

func TestSlowedSoundIsClean(t *testing.T) {
	for _, speed := range []float64{0.05, 0.25, 0.93} {
		for _, hertz := range []float64{1000, 5000, 10000} {
			if got := impurity(played(t, 48000, hertz, speed), hertz*speed); got > -60 {
				t.Errorf("%v Hz at a speed of %v: the noise is at %.1f dB", hertz, speed, got)
			}
		}
	}
}

// played returns a tenth of a second from the middle of a tone.
func played(t *testing.T, rate int, hertz, speed float64) []float32 {
	r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": wav(rate, sine(rate, hertz, 0.5, rate/2))})
	r.sound("s")
	r.slow(cinema.SlowMotion{To: speed, Hold: second})
	left, _ := r.heard(200 * ms)
	return left[100*ms : 200*ms]
}

func BenchmarkMix(b *testing.B) {
	const voices = 128
	mono := sine(44100, 441, 0.002, 44100)
	for _, c := range []struct{ name, entry, actor string }{
		{"placed", "file: mono.wav", "mara"},
		{"pitched", "file: mono.wav, vary: 0.1", "mara"},
		{"stereo", "file: stereo.wav", ""},
		{"limited", "file: mono.wav, gain: 40dB", "mara"},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := newRig(b, "sounds: {s: {loop: true, "+c.entry+"}}", files{"mono.wav": wav(44100, mono), "stereo.wav": wav(44100, mono, mono)})
			for i := range seed.Seed(voices) {
				r.state.Sound(r.now(), audio.Request{ID: "s", Actor: c.actor, Volume: 1, Seed: i})
			}
			r.run(1)
			for b.Loop() {
				r.mara = units.Vec{X: 3000, Y: units.MM(r.tick%100) * 50}
				r.out = r.out[:0]
				r.run(r.time() + 1)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/voices/float64(units.TickLength), "ns/voice-frame")
		})
	}
}
