package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

func TestSlowMotionTakesOnlyTheWorldsBuses(t *testing.T) {
	for bus, slows := range map[string]bool{
		"sfx": true, "foley": true, "ambience": true,
		"music": false, "voice": false, "dialogue": false, "radio": false, "ui": false,
	} {
		source := sine(48000, 6000, 0.5, 48000)
		r := newRig(t, fmt.Sprintf("sounds: {s: {file: s.wav, bus: %s}}", bus), files{"s.wav": wav(48000, source)})
		r.sound("s")
		r.slow(cinema.SlowMotion{To: 0.5, Hold: 10 * second})
		left, _ := r.heard(2100 * ms)
		if !slows {
			if !slices.Equal(left[:second], source) {
				t.Errorf("slow motion changed the %s bus", bus)
			}
			r.wantLog(t, "sound", "0s s started", "1s s stopped")
			continue
		}
		// At half speed the tone is at 3 kHz, which is the cutoff.
		near(t, bus+" an octave down, in dB", decibels(height(left[second:1500*ms], 3000)/0.5), -3, 0.1)
		r.wantLog(t, "sound", "0s s started", "2s s stopped")
	}
}

func TestSuddenSlowMotionDoesNotClick(t *testing.T) {
	for _, to := range []float64{0.05, 0.25, 0.9} {
		r := newRig(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": tone(440, 0.5, second)})
		r.sound("s")
		for i := range units.Time(8) {
			r.run(r.time() + 150*ms)
			r.slow(cinema.SlowMotion{To: to, Hold: 61*ms + i*1001})
		}
		left, _ := r.heard(r.time() + 500*ms)
		natural := 0.5 * 2 * math.Pi * 440 / 48000
		near(t, fmt.Sprintf("the steepest step at %v", to), steepest(left), natural, natural/4)
	}
}

func TestSoundRegainsItsLevelAfterSlowMotion(t *testing.T) {
	r := newRig(t, "sounds: {s: {file: s.wav}}", files{"s.wav": tone(8000, 0.5, second)})
	r.sound("s")
	r.run(100 * ms)
	r.slow(cinema.SlowMotion{To: 0.25, In: 200 * ms, Hold: 400 * ms, Out: 200 * ms})
	left, _ := r.heard(1600 * ms)
	near(t, "the level afterwards", height(left[second:1400*ms], 8000), 0.5, 0.001)
	// The dip loses 75 + 300 + 75 ms of world time.
	r.wantLog(t, "sound", "0s s started", "1.45s s stopped")
}
