package audio_test

import (
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

func TestWorkedValues(t *testing.T) {
	near(t, "5 m of 20", audio.DistanceGain(5, 20, 0), 0.75, 0)
	near(t, "5 m of 20, 0.6 occluded", audio.DistanceGain(5, 20, 0.6), 0.3, 1e-12)
	near(t, "past the radius", audio.DistanceGain(25, 20, 0), 0, 0)
	near(t, "a duck of -7 dB", audio.DuckMultiplier(-7), 0.446684, 1e-6)
	near(t, "a duck of +3 dB", audio.DuckMultiplier(3), 1, 0)
	near(t, "layers of 0.25 and 0.5", audio.StackVolume(0.25, 0.5), 0.75, 0)
	near(t, "layers of 0.6 and 0.7", audio.StackVolume(0.6, 0.7), 1, 0)
	for pan := -1.25; pan <= 1.25; pan += 0.125 {
		left, right := audio.PanGains(pan)
		near(t, "the power of a pan", left*left+right*right, 1, 1e-12)
	}
}

func TestUnplacedSoundArrivesUntouchedOnItsSample(t *testing.T) {
	a, b := sine(48000, 997, 0.8, 1234), sine(48000, 331, 0.5, 1234)
	for name, want := range map[string][][]float32{"mono": {a}, "stereo": {a, b}} {
		r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": wav(48000, want...)})
		r.run(100 * ms)
		r.sound("s")
		left, right := r.heard(200 * ms)
		before, after := make([]float32, 4800), make([]float32, 4800-1234)
		if !slices.Equal(left, slices.Concat(before, a, after)) || !slices.Equal(right, slices.Concat(before, want[len(want)-1], after)) {
			t.Errorf("%s: the output is not the file, starting at sample 4800", name)
		}
		r.wantLog(t, "sound", "0.1s s started", "0.133s s stopped")
	}
}

func TestGainAndVolumeMultiply(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav, gain: -20dB}}", files{"s.wav": flat(0.5, second)})
	r.state.Sound(r.now(), audio.Request{ID: "s", Volume: 0.5})
	r.sound("nothing")
	left, _ := r.heard(100 * ms)
	near(t, "the level", left[100], 0.025, 1e-7)
	r.wantLog(t, "sound", "0s s started", "0s nothing unknown_sound")
}

func TestPlacedSound(t *testing.T) {
	const centre = math.Sqrt2 / 2
	sections := "sounds: {s: {file: s.wav, radius: 20}}"
	for _, c := range []struct {
		name        string
		room        room
		left, right float64
	}{
		{"at the listener", room{}, centre, centre},
		{"5 m ahead", room{mara: units.Vec{X: 5000}}, 0.75 * centre, 0.75 * centre},
		{"10 m to the right", room{mara: units.Vec{Y: 10000}}, 0, 0.5},
		{"to the left after turning", room{mara: units.Vec{X: 10000}, facing: 90000}, 0.5, 0},
		{"behind a wall", room{mara: units.Vec{Y: 5000}, occlusion: 0.6}, 0, 0.3},
		{"at the radius", room{mara: units.Vec{X: 20000}}, 0, 0},
	} {
		r := newRig(t, sections, files{"s.wav": flat(0.5, second)})
		r.room = c.room
		r.state.Sound(r.now(), audio.Request{ID: "s", Actor: "mara", Volume: 1})
		left, right := r.heard(100 * ms)
		near(t, c.name+", left", left[2000]/0.5, c.left, 1e-5)
		near(t, c.name+", right", right[2000]/0.5, c.right, 1e-5)
	}
}

func TestPlacedStereoComesFromOnePoint(t *testing.T) {
	file := wav(48000, slices.Repeat([]float32{0.4}, 4800), make([]float32, 4800))
	r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": file})
	r.state.Sound(r.now(), audio.Request{ID: "s", Pos: units.Vec{Y: 10000}, Placed: true, Volume: 1})
	left, right := r.heard(100 * ms)
	near(t, "left", left[2000], 0, 1e-6)
	near(t, "right", right[2000], 0.2*0.5, 1e-6)
}

func TestWallsDull(t *testing.T) {
	through := func(hertz float64) float64 {
		r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": tone(hertz, 0.5, second)})
		r.room = room{mara: units.Vec{Y: 10000}, occlusion: 0.5}
		r.state.Sound(r.now(), audio.Request{ID: "s", Actor: "mara", Volume: 1})
		_, right := r.heard(200 * ms)
		return decibels(height(right[100*ms:], hertz) / (0.5 * 0.25))
	}
	near(t, "100 Hz against the distance law", through(100), 0, 0.1)
	near(t, "8 kHz against the distance law", through(8000), -9.5, 1)
}

func TestGainsRampWhenAnActorJumps(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": flat(0.5, second)})
	r.mara = units.Vec{Y: -10000}
	r.state.Sound(r.now(), audio.Request{ID: "s", Actor: "mara", Volume: 1})
	r.run(100 * ms)
	r.mara.Y = 10000
	left, right := r.heard(200 * ms)
	near(t, "the steepest step", steepest(left), 0.25/800, 1e-6)
	near(t, "the right ear a tick later", right[100*ms+800], 0.25, 1e-6)
}

func TestStopFades(t *testing.T) {
	for fade, takes := range map[units.Time]units.Time{0: 5 * ms, 250 * ms: 250 * ms} {
		r := newRig(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": flat(0.5, 100)})
		r.sound("s")
		r.run(100 * ms)
		r.state.Stop(r.now(), "another", 0, yamldoc.Pos{})
		r.state.Stop(r.now(), "s", fade, yamldoc.Pos{})
		r.state.Stop(r.now(), "s", second, yamldoc.Pos{})
		left, _ := r.heard(500 * ms)
		near(t, "halfway", left[100*ms+takes/2], 0.25, 1e-4)
		near(t, "the steepest step", steepest(left), 0.5/float64(takes), 1e-5)
		near(t, "afterwards", peak(left[100*ms+takes:]), 0, 0)
		r.wantLog(t, "sound", "0s s started", "0.1s s stopped")
	}
}

func TestVaryFollowsTheSeed(t *testing.T) {
	library, err := load(t, "sounds: {s: {file: s.wav, vary: 0.2}}", files{"s.wav": flat(0.5, 10000)})
	if err != nil {
		t.Fatal(err)
	}
	lasts := func(s seed.Seed) int {
		r := rigOn(library)
		r.state.Sound(r.now(), audio.Request{ID: "s", Volume: 1, Seed: s})
		left, _ := r.heard(300 * ms)
		return slices.Index(left, 0)
	}
	var lengths []int
	for s := range seed.Seed(40) {
		lengths = append(lengths, lasts(s))
	}
	near(t, "the shortest play", float64(slices.Min(lengths)), 10000/1.2+200, 200)
	near(t, "the longest play", float64(slices.Max(lengths)), 10000/0.8-400, 400)
	near(t, "a seed played again", float64(lasts(7)), float64(lengths[7]), 0)
}

func TestLoopsDoNotClick(t *testing.T) {
	// None of these is a whole number of 48 kHz frames long, but for the first.
	for _, rate := range []int{48000, 44100, 8001, 96000} {
		const frames, cycles = 1001, 7
		hertz := float64(cycles*rate) / frames
		cosine := sine(rate, hertz, 0.5, frames+frames/cycles/4)[frames/cycles/4:]
		r := newRig(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": wav(rate, cosine)})
		r.sound("s")
		r.run(500 * ms)
		r.slow(cinema.SlowMotion{To: 0.7, In: 200 * ms, Out: 200 * ms})
		left, _ := r.heard(1500 * ms)
		bends := make([]float32, len(left)-1)
		for i := range bends {
			bends[i] = left[i+1] - left[i]
		}
		// The sharpest bend of a sine is its height times the square of its angle a sample.
		angle := 2 * math.Pi * hertz / 48000
		near(t, "the sharpest bend", steepest(bends), 0.5*angle*angle, 3e-4)
	}
}

func TestASoundThatSkipsItsStartFadesIn(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": flat(0.5, second)})
	r.state.Sound(r.now(), audio.Request{ID: "s", Volume: 1, Skip: 800 * ms, Pitch: 2})
	left, _ := r.heard(200 * ms)
	near(t, "the first sample", left[0], 0, 0)
	near(t, "the sample at 99 ms", left[99*ms], 0.5, 1e-6)
	near(t, "all after 100 ms", peak(left[100*ms:]), 0, 0)
}
