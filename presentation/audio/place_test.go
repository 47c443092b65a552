package audio_test

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// rigUnder returns a rig with settings and a reverb.
func rigUnder(l *audio.Library, settings audio.Settings, reverb string) *rig {
	r := rigOn(l)
	r.state = audio.NewState(l, settings)
	r.state.UseReverb(reverb)
	return r
}

func library(t testing.TB, sections string, beside files) *audio.Library {
	t.Helper()
	l, err := load(t, sections, beside)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// onMara starts a sound that follows the room's one actor.
func (r *rig) onMara(id string) {
	r.state.Sound(r.now(), audio.Request{ID: id, Name: id, Actor: "mara", Volume: 1})
}

// click is a file of one sample, so what is heard of it is an impulse response.
func click() []byte {
	return wav(units.SampleRate, slices.Concat([]float32{0.25}, make([]float32, 99)))
}

func hiss(length units.Time) []float32 {
	samples := make([]float32, length)
	for i := range samples {
		samples[i] = seed.Seed(1).With(i).Between(-0.1, 0.1)
	}
	return samples
}

func product(a, b []float32) (total float64) {
	for i := range min(len(a), len(b)) {
		total += float64(a[i]) * float64(b[i])
	}
	return total
}

func energy(channels ...[]float32) (total float64) {
	for _, c := range channels {
		total += product(c, c)
	}
	return total
}

func TestOcclusionGlidesPastACorner(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": flat(0.5, second)})
	r.mara = units.Vec{Y: 10000}
	r.onMara("s")
	r.run(100 * ms)
	r.occlusion = 0.5
	r.run(500 * ms)
	r.occlusion = 0
	_, right := r.heard(second)
	near(t, "in the open", right[99*ms], 0.25, 1e-5)
	near(t, "halfway behind the wall", right[100*ms+5*800], 0.1875, 1e-3)
	near(t, "behind the wall", right[280*ms], 0.125, 1e-5)
	near(t, "in the open again", right[700*ms], 0.25, 1e-5)
	near(t, "the steepest step", steepest(right[10*ms:]), 0, 0.125/800/2)
}

func TestASoundComesIntoEarshotAlreadyOccluded(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": flat(0.5, second)})
	r.mara = units.Vec{Y: 30000}
	r.onMara("s")
	r.run(100 * ms)
	r.room = room{mara: units.Vec{Y: 10000}, occlusion: 0.5}
	_, right := r.heard(300 * ms)
	near(t, "the most that is heard", peak(right), 0.125, 1e-5)
}

func BenchmarkSpace(b *testing.B) {
	const voices = 128
	l := library(b, "sounds: {s: {file: s.wav, loop: true, vary: 0.1, gain: -30dB}}", files{"s.wav": wav(units.SampleRate, hiss(second))})
	for _, c := range []struct {
		name, reverb string
		audio.Settings
	}{
		{name: "stereo"}, {name: "reverb", reverb: "street"}, {name: "binaural", Settings: audio.Settings{Spatial: audio.Binaural}},
		{name: "half silenced", Settings: audio.Settings{Voices: voices / 2}},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := rigUnder(l, c.Settings, c.reverb)
			for i := range seed.Seed(voices) {
				r.state.Sound(r.now(), audio.Request{ID: "s", Pos: (units.Angle(i) * 137508).Reach(3000 + units.MM(i)), Placed: true, Volume: 1, Seed: i})
			}
			r.run(1)
			for b.Loop() {
				r.facing, r.out = units.Angle(r.tick%360)*units.Degree, r.out[:0]
				r.run(r.time() + 1)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/voices/float64(units.TickLength), "ns/voice-frame")
		})
	}
}
