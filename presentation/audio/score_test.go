package audio_test

import (
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// scoredRig has a piece of two seconds to the bar. Its bed is heard at 0.2, its drums at 0.1 and its stinger at 0.4.
func scoredRig(t *testing.T) *rig {
	r := newRig(t, `
music:
	m:
		transition: 100ms
		layers: {bed: {file: flat.wav, volume: 0.5}, drums: {file: flat.wav, volume: 0.25}}
		states: {exploration: [bed], Combat: [bed, DRUMS], mind_palace: [drums]}
		stingers: {combat: {file: short.wav, cooldown: 10s}, win: {file: short.wav, sync: bar}}
snapshots: {combat: {fade: 0s}}
`, files{"flat.wav": flat(0.4, second), "short.wav": flat(0.4, 200*ms)})
	r.state.Score(r.now(), "m", "song", yamldoc.Pos{})
	return r
}

func (r *rig) trip(state string, length units.Time) {
	r.state.Trip(r.now(), audio.Claim{ID: state, For: &length})
}

func TestAScoreRisesOnTheBeatAndFallsOnTheBar(t *testing.T) {
	r := scoredRig(t)
	r.run(1200 * ms)
	r.state.Trip(r.now(), audio.Claim{ID: "combat"})
	r.run(2 * second)
	r.state.Trip(r.now(), audio.Claim{ID: "combat"}) // its hold of 5 s starts again
	left, _ := r.heard(9 * second)

	const combat = 0.891251 // the snapshot's -1 dB
	for at, want := range map[units.Time]float64{
		0: 0.2, 1500*ms - 1: 0.2 * combat, 1500 * ms: (0.2 + 0.4) * combat, 1700*ms - 1: (0.3 + 0.4) * combat, 1700 * ms: 0.3 * combat,
		6999 * ms: 0.3 * combat, 8 * second: 0.3, 8050 * ms: 0.25, 8100 * ms: 0.2,
	} {
		near(t, "the sample at "+at.String(), left[at], want, 1e-5)
	}
	r.wantLog(t, "state", "0s exploration started", "1.2s combat started", "7s exploration started")
	r.wantLog(t, "snapshot", "1.2s combat started", "7s combat stopped")
	r.wantLog(t, "stinger", "1.2s combat played")
}

func TestStatePriorityIsMindPalaceCinematicCombatExploration(t *testing.T) {
	r := scoredRig(t)
	r.trip("cinematic", 6*second)
	r.trip("mind_palace", 3*second)
	r.trip("combat", 9*second)
	for i, want := range []struct {
		state, snapshot string
		volume          float64
	}{
		{"mind_palace", "mind_palace", 0.25},
		{"cinematic", "cinematic", 0.75}, // the music has no layers for it, so it plays combat's
		{"combat", "combat", 0.75},
		{"exploration", "none", 0.5},
	} {
		at := units.Time(3*i+2) * second
		if state, snapshot := r.value("music.state", at).Text, r.value("mix.snapshot", at).Text; state != want.state || snapshot != want.snapshot {
			t.Errorf("at %v the state is %s and the snapshot %s, want %v", at, state, snapshot, want)
		}
		near(t, "the volume in "+want.state, r.value("music.volume", at).Number, want.volume, 1e-9)
	}
	r.wantLog(t, "stinger") // falling into combat is no surprise
}

func TestAScoreEndsWhenTheScriptTakesOver(t *testing.T) {
	r := scoredRig(t)
	r.run(second)
	r.music("m", "drums")
	r.trip("combat", 9*second)
	near(t, "the volume", r.value("music.volume", 3*second).Number, 0.25, 1e-9)

	r.state.Score(r.now(), "m", "song", yamldoc.Pos{})
	near(t, "the volume of a score begun in a fight", r.value("music.volume", 4*second).Number, 0.75, 1e-9)
	if n := r.state.Release(r.now(), "song", second, yamldoc.Pos{}); n != 1 {
		t.Errorf("released %d things", n)
	}
	near(t, "the volume halfway through a stop", r.value("music.volume", 4500*ms).Number, 0.375, 1e-9)
	r.wantLog(t, "score", "0s m started", "1s m stopped", "3s m started", "4s m stopped")
}

func TestCalmEndsAStateButNotTheScriptsClaim(t *testing.T) {
	r := scoredRig(t)
	r.state.Trip(r.now(), audio.Claim{ID: "boss"})
	r.state.Trip(r.now(), audio.Claim{ID: "boss", Name: "mine"})
	r.run(20 * second)
	r.state.Calm("boss")
	r.run(21 * second)
	r.state.Release(r.now(), "mine", 0, yamldoc.Pos{})
	r.run(22 * second)
	r.wantLog(t, "state", "0s boss started", "21s exploration started")
}

func TestAStingerWaitsForItsLineAndRests(t *testing.T) {
	r := scoredRig(t)
	for _, at := range []units.Time{100 * ms, 9900 * ms, 10 * second} {
		r.run(at)
		r.state.Stinger(r.now(), "win", yamldoc.Pos{})
	}
	r.state.Stinger(r.now(), "lose", yamldoc.Pos{})
	left, _ := r.heard(11 * second)
	near(t, "the sample before the bar", left[2*second-1], 0.2, 1e-6)
	near(t, "the bar's first sample", left[2*second], 0.6, 1e-6)
	r.wantLog(t, "stinger", "0.1s win played", "9.9s win cooling_down", "10s win played", "10s lose unknown_stinger")
}

func TestAStateDoesNotSoundOverAnEventsStinger(t *testing.T) {
	r := scoredRig(t)
	r.run(second)
	r.state.Stinger(r.now(), "win", yamldoc.Pos{})
	r.trip("combat", second)
	r.run(3 * second)
	r.trip("combat", second)
	r.run(4 * second)
	r.wantLog(t, "stinger", "1s win played", "3s combat played")
}

func TestBadScoresAndMixRules(t *testing.T) {
	for sections, want := range map[string]string{
		"music: {m: {layers: {bed: {file: a.wav}}, states: {combat: [bad]}}}":           `has no layer "bad"; did you mean "bed"`,
		"music: {m: {layers: {bed: {file: a.wav}}, states: {combet: [bed]}}}":           `unknown music state "combet"`,
		"music: {m: {layers: {bed: {file: a.wav}}, stingers: {win: {file: lost.wav}}}}": "lost.wav",
		"snapshots: {p: {gains: {musik: -3dB}}}":                                        `there is no bus "musik"; did you mean "music"`,
		"snapshots: {p: {gains: {music: 900dB}}}":                                       "must be from -120dB to 24dB",
		"buses: {speech: {gain: -3dB}}":                                                 `there is no bus "speech"`,
		"sounds: {s: {file: a.wav}}\nvehicles: {v: {top: 5, layers: [{sound: s}]}}":     "an engine's layers must loop",
		"vehicles: {v: {top: 5, layers: []}}":                                           "from 1 to 8 layers",
	} {
		if _, err := load(t, sections, files{"a.wav": flat(0.1, ms)}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "scene.yaml:") {
			t.Errorf("%s\n gives %v\n want %s", sections, err, want)
		}
	}
}

func TestBarsAreCountedFromTheDownbeat(t *testing.T) {
	r := newRig(t, "music: {m: {downbeat: 500ms, layers: {a: {file: a.wav}, b: {file: a.wav}}}}", files{"a.wav": flat(0.1, second)})
	r.music("m", "a")
	for _, want := range []string{"on the next bar, in 0.5s", "on the next bar, in 1.5s"} {
		r.musicOn("bar", 0, "m", "b")
		if why := r.log[len(r.log)-1].Why; !strings.HasSuffix(why, want) {
			t.Errorf("at %v: %s; want %s", r.time(), why, want)
		}
		r.run(second)
	}
}
