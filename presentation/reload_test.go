package presentation

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

const reloaded = `cell: stealth
duration: 0.5s
sounds:
  hum: {file: hum.wav, loop: true, loop_end: 0.1s}
  beep: {patch: {length: 0.2s, layers: [{wave: sine}]}}
barks: {hail: {file: hum.wav, text: Hail, radio: true}}
script:
  - {at: 0s, do: sound, id: hum}
  - {at: 0s, do: sound, id: beep}
  - {at: 0s, do: bark, id: hail}
  - {at: 0s, every: 0.1s, times: 3, do: cue, id: debris.sparks, pos: [4, 1, 1]}
`

// outcome is all that a scene logs and sounds.
func outcome(s *Scene) (log []string, samples []float32) {
	for e := range s.Log() {
		log = append(log, e.Event+" "+e.ID+" "+e.Result+" "+e.Why+" "+e.Source.Source())
	}
	return log, rest(NewShow(s))
}

func TestAReloadIsTheSameAsAFreshLoad(t *testing.T) {
	t.Chdir(t.TempDir())
	var last *Scene
	var lastLog []string
	var lastSamples []float32
	text := reloaded
	for _, edit := range []struct {
		old, new string
		hertz    float64
	}{
		{"", "", 440},
		{"", "", 660}, // a file of the same name and size
		{"loop_end: 0.1s", "loop_end: 0.0513s", 660},
		{"wave: sine", "wave: saw", 660},
		{"radio: true", "radio: false", 660},
		{"script:", "cues: {debris.sparks: {cooldown: 1s}}\nscript:", 660},
		{"cues: {debris.sparks: {cooldown: 1s}}\n", "", 660},
	} {
		text = strings.Replace(text, edit.old, edit.new, 1)
		if err := os.WriteFile("s.yaml", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := testtone.Write("hum.wav", edit.hertz, Second/5); err != nil {
			t.Fatal(err)
		}
		fresh, err := Load("s.yaml", Options{})
		if err != nil {
			t.Fatal(err)
		}
		again := fresh
		if last != nil {
			if len(last.Files().Changed()) != 1 {
				t.Errorf("%v: changed: %q", edit, last.Files().Changed())
			}
			if again, _, err = last.Reload("s.yaml", Options{}); err != nil {
				t.Fatal(err)
			}
		}
		wantLog, wantSamples := outcome(fresh)
		log, samples := outcome(again)
		if !slices.Equal(log, wantLog) || !slices.Equal(samples, wantSamples) {
			t.Errorf("%v: the reload differs", edit)
		}
		if slices.Equal(log, lastLog) && slices.Equal(samples, lastSamples) {
			t.Errorf("%v: the edit did nothing", edit)
		}
		last, lastLog, lastSamples = again, log, samples
	}
}

func TestAnOverrideReachesWhatIsLikeItAndNoOtherScene(t *testing.T) {
	const plain = "cell: stealth\nduration: 1t\n"
	before := load(t, plain)
	var heir, base string
	for _, section := range before.source.Catalog().Sections {
		for _, e := range section.Entries {
			if section.Key == "cues" && e.Like != "" && !before.effects.Cue(e.ID).Gives("cooldown") {
				heir, base = e.ID, e.Like
			}
		}
	}
	was := before.effects.Cue(heir).Cooldown
	if got := load(t, plain+"cues: {"+base+": {cooldown: 77s}}").effects.Cue(heir).Cooldown; got != 77*Second {
		t.Errorf("%s, which is like %s, has the cooldown %v", heir, base, got)
	}
	after := load(t, plain)
	if after.effects.Cue(heir).Cooldown != was || !reflect.DeepEqual(after.source.Mentions, before.source.Mentions) {
		t.Error("a later scene differs")
	}
}

func TestAShowCatchesUpWithInputThatCameWhileItWasMade(t *testing.T) {
	const text = "cell: stealth\nduration: 6s\nactors: [{id: p, pos: [2, 2], player: true}]\nsettings: {mute: [foley]}\n"
	old := NewShow(load(t, text))
	steer := func(until Time) {
		for old.Time() < until {
			old.Steer(engine.Input{Mode: engine.FromShoulder, Move: units.Vec{X: 1000}})
			old.Advance(nil)
		}
	}
	old.Seek(2 * Second)
	steer(2*Second + Second/4)
	carried, _ := load(t, text).Carrying(old.Scene())
	next := NewShow(carried)
	steer(2*Second + Second/2)
	next.Seek(old.Time())
	hash := func(s *Show) string {
		w, _ := s.Frame().Worlds()
		return w.Hash()
	}
	if hash(next) == hash(old) {
		t.Fatal("the later input did nothing")
	}
	if next.CatchUp(old.Scene()); next.Time() != old.Time() || hash(next) != hash(old) {
		t.Errorf("at %v with %s, not at %v with %s", next.Time(), hash(next), old.Time(), hash(old))
	}
}
