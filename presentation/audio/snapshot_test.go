package audio_test

import (
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// deskRig loops a tone on each of three buses. Its bark is silent, and lasts a second.
func deskRig(t *testing.T, sections string, settings audio.Settings) *rig {
	t.Helper()
	library, err := load(t, sections+`
sounds:
	music: {file: 1.wav, bus: music, loop: true}
	sfx: {file: 2.wav, bus: sfx, loop: true}
	radio: {file: 3.wav, bus: radio, loop: true}
barks:
	a.go: {text: Go, critical: true}
`, files{"1.wav": tone(1000, 0.1, second), "2.wav": tone(2000, 0.1, second), "3.wav": tone(3000, 0.1, second)})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{state: audio.NewState(library, settings), mixer: audio.NewMixer()}
	r.sound("music")
	r.sound("sfx")
	r.sound("radio")
	return r
}

// wantBuses checks the change to each of deskRig's tones, in decibels, 0.8 s into the show.
func (r *rig) wantBuses(t *testing.T, what string, music, sfx, radio float64) {
	t.Helper()
	left, _ := r.heard(second)
	for i, want := range []float64{music, sfx, radio} {
		got := max(decibels(height(left[800*ms:900*ms], float64(1000*(i+1)))/0.1), -99)
		near(t, what+": "+[]string{"music", "sfx", "radio"}[i], got, want, 0.001)
	}
}

func TestTheSnapshotsOfTheRules(t *testing.T) {
	for id, want := range map[string][2]float64{"combat": {-1, 0}, "cinematic": {-2, -5}, "dialogue": {-6, -5}, "mind_palace": {-4, -8}} {
		r := deskRig(t, "", audio.Settings{})
		r.state.Snapshot(r.now(), audio.Claim{ID: id})
		r.wantBuses(t, id, want[0], want[1], 0)
	}
}

func TestASnapshotAddsToDucksAndFaders(t *testing.T) {
	r := deskRig(t, "buses: {Music: {gain: 2dB}}", audio.Settings{})
	r.state.Snapshot(r.now(), audio.Claim{ID: "cinematic"})
	r.bark("a.go")
	near(t, "the duck alone", r.value("mix.music.duck_db", 700*ms).Number, -7, 1e-9)
	r.wantBuses(t, "all three", -2-7+2, -5-5, 0)
}

func TestTheNarrativeSetDucksLess(t *testing.T) {
	r := deskRig(t, "", audio.Settings{Ducks: "narrative"})
	r.bark("a.go")
	r.wantBuses(t, "under a bark", -3, 0, -5)
}

func TestAMutedBusIsSilentAndDucksNothing(t *testing.T) {
	r := deskRig(t, "buses: {radio: {muted: true}}", audio.Settings{Mute: []string{"voice"}})
	r.bark("a.go")
	r.wantBuses(t, "under a muted bark", 0, 0, -99)
	r.wantLog(t, "duck")
}

func TestTheHighestSnapshotWinsAndFadesFromWhereTheMixIs(t *testing.T) {
	r, brief := deskRig(t, "", audio.Settings{}), 250*ms
	r.state.Snapshot(r.now(), audio.Claim{ID: "mind_palace", For: &brief})
	r.state.Snapshot(r.now(), audio.Claim{ID: "combat", Name: "fight"})
	want := func(at units.Time, decibels float64) {
		near(t, "the music at "+at.String(), r.value("mix.music.snapshot_db", at).Number, decibels, 1e-9)
	}
	want(250*ms, -2) // half of the way to -4
	want(500*ms, -1.5)
	want(second, -1)
	r.state.Release(r.now(), "fight", 0, yamldoc.Pos{})
	want(1500*ms, 0)
	r.wantLog(t, "snapshot", "0s mind_palace started", "0.25s mind_palace stopped", "0.25s combat started", "1s combat stopped")
}

func TestAVerdictSaysWhyASoundIsNotHeard(t *testing.T) {
	r := deskRig(t, "", audio.Settings{Mute: []string{"radio"}})
	r.state.Sound(r.now(), audio.Request{ID: "sfx", Volume: 1, Distance: 25 * units.Metre})
	for i, want := range []string{"pitch 1", "pitch 1", "but that bus is muted", "but it is 25 m away and its radius is 20 m"} {
		if why := r.log[i].Why; !strings.HasSuffix(why, want) {
			t.Errorf("%q does not end with %q", why, want)
		}
	}
}
