package presentation

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/clip"
)

// humWAV is a tenth of a second of 1 kHz, at an RMS of 0.1.
func humWAV(t testing.TB) string {
	var file bytes.Buffer
	var samples []float32
	for i := range Second / 10 {
		x := float32(0.1 * math.Sqrt2 * math.Sin(2*math.Pi*1000*i.Seconds()))
		samples = append(samples, x, x)
	}
	wav, err := clip.NewWriter(&file, Second/10)
	if err == nil {
		err = wav.Write(samples)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAClipSoundsAsItsSourceDoes(t *testing.T) {
	s := loadEdit(t, "clips: [{scene: walk.yaml, at: 0.5s, from: 3.5s, for: 2s}]\nduration: 3s")
	got, want := rest(NewShow(s))[Second:5*Second], rest(NewShow(s.Sources()[0]))[7*Second:11*Second]
	errors := make([]float32, len(got))
	for i := range got {
		errors[i] = got[i] - want[i]
	}
	if level, off := levelOf(want, 0, 0.1), levelOf(errors, 0, 2); level == 0 || off > level/30 {
		t.Errorf("it starts at an RMS of %g, and differs by %g", level, off)
	}
}

func TestAClipsLevelFollowsItsCuts(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: hum.yaml, from: 1s, for: 1s}
buses: {radio: {gain: -20dB}}
clips:
  - {at: 1s, lead: 0.5s, tail: 0.25s}
  - {at: 3s, gain: -6dB}
  - {mute: [ambience]}
  - {dissolve: 1s}
  - {bus: radio}
`)
	samples := rest(NewShow(s))
	for _, c := range [][3]float64{{0, 0.48, 0}, {0.5, 2.25, 0.1}, {2.27, 2.98, 0}, {3, 4, 0.0501}, {4.02, 4.74, 0}, {5.37, 5.38, 0.0707}, {6.02, 6.98, 0.01}} {
		if got := levelOf(samples, c[0], c[1]); math.Abs(got-c[2]) > c[2]/100 {
			t.Errorf("from %gs to %gs the RMS is %g, not %g", c[0], c[1], got, c[2])
		}
	}
	if last := samples[len(samples)-1]; math.Abs(float64(last)) > 1e-4 {
		t.Errorf("it ends on %g", last)
	}
}

func TestSpeedChangesAClipsPitchAndNotItsLevel(t *testing.T) {
	for speed, hertz := range map[string]int{"0.3": 300, "2.5": 2500} {
		samples := rest(NewShow(loadEdit(t, "clips: [{scene: hum.yaml, from: 0.5s, for: 1.2s, speed: "+speed+"}]")))
		rises := 0
		for i := Second / 5; i < Second*11/5; i += 2 {
			if samples[i] < 0 && samples[i+2] >= 0 {
				rises++
			}
		}
		if level := levelOf(samples, 0.1, 1.1); max(rises-hertz, hertz-rises) > 1 || math.Abs(level-0.1) > 0.001 {
			t.Errorf("at speed %s it is %d Hz, at an RMS of %g", speed, rises, level)
		}
	}
}

func TestClipsSoundTheSameHoweverTheyAreRead(t *testing.T) {
	s := loadEdit(t, "clips: [{scene: hum.yaml, for: 0.5s, speed: 0.7}, {scene: walk.yaml, from: 3.8s, for: 0.7s, dissolve: 0.2s}]")
	whole, again := rest(NewShow(s)), NewShow(s)
	again.Seek(Second)
	again.Read(make([]float32, 100))
	again.Seek(0)
	var pieces []float32
	for piece := make([]float32, 74); !again.Ended(); {
		pieces = append(pieces, piece[:again.Read(piece)]...)
	}
	track, exported := NewSoundtrack(s), make([]float32, len(whole)+2)
	defer track.Close()
	if !slices.Equal(whole, pieces) || !slices.Equal(whole, exported[:track.Read(exported)]) {
		t.Error("the samples differ")
	}

	parted := NewShow(s)
	parted.KeepStems()
	rest(parted)
	var sounding []string
	for name, stem := range parted.Stems() {
		if levelOf(stem, 0, 1.2) > 0 {
			sounding = append(sounding, name)
		}
		for i, x := range stem {
			whole[i] -= x
		}
	}
	if left := levelOf(whole, 0, 1.2); left > 1e-6 || !slices.Contains(sounding, "ambience") || !slices.Contains(sounding, "voice") {
		t.Errorf("the stems %v leave %g of the mix", sounding, left)
	}
}
