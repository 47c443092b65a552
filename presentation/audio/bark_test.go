package audio_test

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// The barks are silent, so that all that is heard is what they do to the other buses.
const speech = `
music: {m: {layers: {bed: {file: tone.wav}}}}
sounds:
	effect: {file: tone.wav, loop: true}
	talk: {file: quiet.wav, bus: dialogue}
	babble: {file: quiet.wav, bus: voice, loop: true}
barks:
	ivo.one: {file: quiet.wav, text: "One.", radius: 10}
	ivo.rare: {file: quiet.wav, cooldown: 4s}
	ivo.urgent: {file: quiet.wav, critical: true, speaker: Ivo, text: "Down!"}
	ivo.unrecorded: {text: "Écoutez, thirty characters now"}
`

func speechRig(t *testing.T, more string) *rig {
	return newRig(t, speech+more, files{"tone.wav": tone(1000, 0.5, second), "quiet.wav": flat(0, second)})
}

func TestBarkIsAllowedAtExactlyItsCooldown(t *testing.T) {
	r := speechRig(t, "")
	for _, at := range []units.Time{0, 2 * second, 4*second - units.TickLength, 4 * second, 4 * second} {
		r.run(at)
		r.bark("ivo.rare")
	}
	r.bark("ivo.nothing")
	r.wantLog(t, "bark", "0s ivo.rare played", "2s ivo.rare cooling_down", "3.983s ivo.rare cooling_down",
		"4s ivo.rare played", "4s ivo.rare cooling_down", "4s ivo.nothing unknown_bark")
}

func TestCooldownIsShowTime(t *testing.T) {
	r := speechRig(t, "")
	r.bark("ivo.rare")
	r.slow(cinema.SlowMotion{To: 0.25, Hold: 10 * second})
	r.run(4 * second)
	r.bark("ivo.rare")
	r.wantLog(t, "bark", "0s ivo.rare played", "4s ivo.rare played")
}

func TestMusicIsSevenDecibelsLowerUnderABark(t *testing.T) {
	r := speechRig(t, "")
	r.music("m", "bed")
	r.run(second)
	r.bark("ivo.one")
	left, _ := r.heard(4 * second)
	level := func(from, to units.Time) float64 { return decibels(height(left[from:to], 1000) / 0.5) }
	near(t, "before", level(0, second), 0, 1e-4)
	near(t, "halfway down", level(1024*ms, 1026*ms), -3.5, 0.02)
	near(t, "under the bark and its hold", level(1050*ms, 2300*ms), -7, 1e-4)
	near(t, "halfway back", level(2499*ms, 2501*ms), -3.5, 0.02)
	near(t, "afterwards", level(2700*ms, 4*second), 0, 1e-4)
	near(t, "the steepest step, against the tone's", steepest(left), steepest(left[:second]), 1e-4)
	r.wantLog(t, "duck", "1s music-under-bark started", "2.7s music-under-bark stopped")
}

func TestMusicDoesNotPumpBetweenTwoBarks(t *testing.T) {
	r := speechRig(t, "")
	r.music("m", "bed")
	r.bark("ivo.one")
	r.run(1300 * ms)
	r.bark("ivo.one")
	left, _ := r.heard(3100 * ms)
	for at := 50 * ms; at < 2600*ms; at += 10 * ms {
		near(t, "the level at "+at.String(), decibels(height(left[at:at+10*ms], 1000)/0.5), -7, 1e-4)
	}
	r.wantLog(t, "duck", "0s music-under-bark started", "3s music-under-bark stopped")
}

func TestDuckTurnsBackFromWhereItsReleaseIs(t *testing.T) {
	r := speechRig(t, "")
	r.bark("ivo.one")
	r.run(1500 * ms)
	r.bark("ivo.one")
	near(t, "as the second bark starts", r.value("mix.music.duck_db", 1500*ms).Number, -3.5, 1e-9)
	near(t, "50 ms later", r.value("mix.music.duck_db", 1550*ms).Number, -7, 1e-9)
}

func TestDefaultDucks(t *testing.T) {
	for _, c := range []struct {
		barks, sounds     []string
		overrides         string
		music, sfx, radio float64
	}{
		{barks: []string{"ivo.one", "ivo.one", "ivo.rare"}, music: -7},
		{barks: []string{"ivo.urgent"}, music: -7, sfx: -5},
		{sounds: []string{"talk"}, music: -9, radio: -14},
		{barks: []string{"ivo.one"}, sounds: []string{"talk"}, music: -16, radio: -14},
		{sounds: []string{"effect"}},
		{barks: []string{"ivo.urgent"}, overrides: "ducks: {music-under-bark: {gain: 0dB}}", sfx: -5},
	} {
		r := speechRig(t, c.overrides)
		for _, id := range c.barks {
			r.bark(id)
		}
		for _, id := range c.sounds {
			r.sound(id)
		}
		for bus, want := range map[string]float64{"music": c.music, "sfx": c.sfx, "radio": c.radio, "ui": 0} {
			if got := r.value("mix."+bus+".duck_db", 500*ms).Number; got != want {
				t.Errorf("under %v %v, %s is at %v dB, want %v", c.barks, c.sounds, bus, got, want)
			}
		}
	}
}

func TestDuckLetsGoOfAStoppedLoop(t *testing.T) {
	r := speechRig(t, "")
	r.sound("babble")
	r.run(3 * second)
	r.state.Stop(r.now(), "babble", 100*ms, yamldoc.Pos{})
	r.run(4 * second)
	r.wantLog(t, "duck", "0s music-under-bark started", "3.8s music-under-bark stopped")
}

func TestSubtitles(t *testing.T) {
	r := speechRig(t, "")
	r.mara = units.Vec{X: 10000}
	r.state.Bark(r.now(), audio.Request{ID: "ivo.one", Actor: "mara", Volume: 1}) // out of hearing
	r.state.Bark(r.now(), audio.Request{ID: "ivo.urgent", Actor: "mara", Volume: 1})
	r.bark("ivo.rare") // has no text
	r.bark("ivo.unrecorded")
	all := []audio.Subtitle{
		{Speaker: "Ivo", Actor: "mara", Text: "Down!", End: 1600 * ms, Critical: true},
		{Speaker: "ivo", Text: "Écoutez, thirty characters now", End: 2600 * ms},
	}
	r.settled = func() {
		want := slices.DeleteFunc(slices.Clone(all), func(s audio.Subtitle) bool { return r.time() >= s.End })
		if got := r.state.AppendSubtitles(nil, r.time()); !slices.Equal(got, want) {
			t.Fatalf("at %v: got %+v, want %+v", r.time(), got, want)
		}
	}
	r.run(3 * second)
}
