package audio_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

func headphones() audio.Settings { return audio.Settings{Spatial: audio.Binaural} }

// lateClick leaves room before its click for the filter that delays it by a part of a frame.
func lateClick() []byte {
	return wav(units.SampleRate, slices.Concat(make([]float32, 16), []float32{0.25}, make([]float32, 99)))
}

// heardFrom returns 100 ms of the sound s from a place.
func heardFrom(l *audio.Library, settings audio.Settings, at units.Vec) (left, right []float32) {
	r := rigUnder(l, settings, "")
	r.mara = at
	r.onMara("s")
	return r.heard(100 * ms)
}

// around returns a place 10 m away, at an angle to the right of straight ahead.
func around(degrees int) units.Vec { return (units.Angle(degrees) * units.Degree).Reach(10000) }

func TestTheEarsDifferByAngle(t *testing.T) {
	l := library(t, "sounds: {s: {file: s.wav}}", files{"s.wav": lateClick()})
	for _, c := range []struct {
		degrees               int
		micros, at500, at4000 float64
	}{{0, 0, 0, 0}, {30, 240, 1.8, 7.5}, {60, 445, 3.1, 13.5}, {90, 600, 3.7, 15}, {150, 240, 2.8, 6.5}} {
		for _, side := range []int{1, -1} {
			far, facing := heardFrom(l, headphones(), around(side*c.degrees))
			if side < 0 {
				far, facing = facing, far
			}
			lag := 0
			for frames := range 48 {
				if product(facing, far[frames:]) > product(facing, far[lag:]) {
					lag = frames
				}
			}
			louder := func(hertz float64) float64 { return decibels(height(facing, hertz) / height(far, hertz)) }
			name := fmt.Sprint(side*c.degrees, " degrees")
			near(t, name+", the lag in microseconds", float64(lag)/0.048, c.micros, 25)
			near(t, name+", the difference at 500 Hz", louder(500), c.at500, 0.5)
			near(t, name+", the difference at 4 kHz", louder(4000), c.at4000, 1)
			t.Logf("%s: %.0f us, %.1f dB at 500 Hz, %.1f at 1 kHz, %.1f at 4 kHz", name, float64(lag)/0.048, louder(500), louder(1000), louder(4000))
		}
	}
}

func TestTheOuterEarTellsAheadFromBehindAndAboveFromBelow(t *testing.T) {
	l := library(t, "sounds: {s: {file: s.wav}}", files{"s.wav": lateClick()})
	colour := func(at units.Vec, hertz float64) float64 {
		left, _ := heardFrom(l, headphones(), at)
		return decibels(height(left, hertz) / height(left, 50))
	}
	above, below := units.Vec{Z: 10000}, units.Vec{Z: -10000}
	near(t, "4 kHz ahead against behind", colour(around(0), 4000)-colour(around(180), 4000), 6, 1.5)
	near(t, "1 kHz behind against ahead", colour(around(180), 1000)-colour(around(0), 1000), 3.3, 1)
	near(t, "8 kHz above against ahead", colour(above, 8000)-colour(around(0), 8000), 12, 2)
	near(t, "6 kHz above against below", colour(above, 6000)-colour(below, 6000), 11, 2)
	near(t, "a muzzle at chest height is not above", colour(units.Vec{X: 600, Z: 1400}, 8000), colour(around(0), 8000), 0.01)
}

func TestBinauralIsAsLoudAsStereo(t *testing.T) {
	l := library(t, "sounds: {s: {file: s.wav}}", files{"s.wav": lateClick()})
	// That of pink noise, with the 4 dB more that a loudness meter gives to what is above 1.5 kHz.
	loudness := func(left, right []float32) float64 {
		var power float64
		for hertz := 60.0; hertz < 16000; hertz *= 1.1 {
			treble := hertz * hertz / (1500 * 1500)
			power += (math.Pow(height(left[:480], hertz), 2) + math.Pow(height(right[:480], hertz), 2)) * (1 + 2.5*treble) / (1 + treble)
		}
		return decibels(power) / 2
	}
	places := []units.Vec{{}, {Z: 9000}, {Z: -9000}, {X: 5000, Y: 5000, Z: 7000}}
	for degrees := 0; degrees <= 180; degrees += 15 {
		places = append(places, around(degrees))
	}
	for _, at := range places {
		louder := loudness(heardFrom(l, headphones(), at)) - loudness(heardFrom(l, audio.Settings{}, at))
		near(t, fmt.Sprint("the change of loudness at ", at), louder, 0, 1)
		t.Logf("%v: %+.2f dB", at, louder)
	}
}

func TestBinauralLeavesUnplacedSoundAlone(t *testing.T) {
	want := hiss(50 * ms)
	r := rigUnder(library(t, "sounds: {s: {file: s.wav}}", files{"s.wav": wav(units.SampleRate, want)}), headphones(), "cave")
	r.sound("s")
	if left, right := r.heard(50 * ms); !slices.Equal(left, want) || !slices.Equal(right, want) {
		t.Error("the output is not the file")
	}
}

func TestTheLagGlidesWithoutAClick(t *testing.T) {
	const hertz = 500
	l := library(t, "sounds: {s: {file: s.wav, loop: true}}", files{"s.wav": tone(hertz, 0.5, second)})
	for name, move := range map[string]func(*rig){
		"circling":          func(r *rig) { r.mara = around(6 * int(r.tick)) },
		"turning at a snap": func(r *rig) { r.facing = units.Angle(r.tick/10) * 180 * units.Degree },
		"passing through":   func(r *rig) { r.mara = units.Vec{Y: units.MM(r.tick-30) * 200} },
		"slowing at a snap": func(r *rig) {
			if r.tick == 20 {
				r.slow(cinema.SlowMotion{To: 0.1, Hold: 200 * ms})
			}
		},
	} {
		r := rigUnder(l, headphones(), "")
		r.mara = around(90)
		r.onMara("s")
		for r.time() < second {
			move(r)
			r.run(r.time() + 1)
		}
		left, right := r.heard(second)
		// A skip of one frame would double the steepest step that the tone has by itself.
		for _, ear := range [][]float32{left[10*ms:], right[10*ms:]} {
			near(t, name+": the steepest step against the tone's", steepest(ear)/(peak(ear)*2*math.Pi*hertz/units.SampleRate), 1, 0.2)
		}
		if name == "circling" {
			near(t, "circling: what is at 4 kHz, in dB", decibels(energy(octave(left, 4000)[100*ms:])/energy(octave(octave(left, hertz), hertz)))/2, -70, 10)
		}
	}
}

func TestProviders(t *testing.T) {
	var listed []string
	for _, p := range audio.Providers() {
		var chosen audio.Spatial
		err := chosen.UnmarshalText([]byte(strings.ToUpper(p.Name)))
		if p.Available() != (chosen == p.ID) || p.Available() != (err == nil) || (err != nil && !strings.Contains(err.Error(), p.Lacks)) {
			t.Errorf("asking for %s gives %q and %v", p.Name, chosen, err)
		}
		listed = append(listed, fmt.Sprint(p.ID, " ", p.Available(), " ", p.Budget))
	}
	if want := "stereo true 128, binaural true 128, steam-audio false 128, resonance false 128, dolby false 128, sony-360 false 96"; strings.Join(listed, ", ") != want {
		t.Errorf("the providers are %q", listed)
	}
	if err := new(audio.Spatial).UnmarshalText([]byte("binarual")); err == nil || !strings.Contains(err.Error(), `did you mean "binaural"`) {
		t.Errorf("a typo gives %v", err)
	}
}
