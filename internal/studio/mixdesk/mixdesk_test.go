package mixdesk_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

// The tone peaks at -12.0 dBFS. At 1 s the music's layer is at -6.0 dB, and ducked by 7.
const scene = `cell: stealth
duration: 30s
actors: [{id: mara, pos: [2, 2], player: true}]
buses: {radio: {muted: true}}
music: {theme: {layers: {bed: {file: tone.wav, volume: 0.5}, drums: {file: tone.wav}}}}
barks: {hello: {file: tone.wav, gain: -20dB}}
sounds:
  hum: {file: tone.wav, bus: ambience, gain: -3dB, radius: 8, loop: true}
  far: {file: tone.wav, radius: 1, loop: true}
script:
  - {at: 0s, do: music, id: theme, layers: [bed]}
  - {at: 0s, do: sound, id: far, pos: [9, 9]}
  - {at: 0s, do: sound, id: hum, pos: [6, 2], volume: 0.5}
  - {at: 0.5s, do: bark, id: hello}
`

// open returns a studio that is paused at 1 s with the mixer in sight, and the scene's file.
func open(t *testing.T) (*drive.Driver, string) {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	name := filepath.Join(dir, "s.yaml")
	if err := testtone.Write(filepath.Join(dir, "tone.wav"), 500, 2*units.Second); err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, name, scene)
	d := drive.Start(t, studio.Options{Name: name, Start: units.Second})
	if !d.Shell.Prefs.Panels.Inspector {
		d.Press("I")
	}
	d.Click("Mixer")
	d.See("music M S −25.1 −7.0")
	return d, name
}

func TestTheStripsShowWhatIsHeardAndADuckLeadsToItsEntry(t *testing.T) {
	d, _ := open(t)
	for _, words := range []string{
		"The mix as authored", "voice M S −32.0", "radio M S muted by the scene",
		"music −7.0 music-under-bark mix.yaml:15 duck under hello", "3 heard, 2 silent", "out of earshot sfx far", "layer is off music theme / drums",
	} {
		d.See(words)
	}
	if text := d.Text(); strings.Index(text, "theme / bed") > strings.Index(text, "hum\n") {
		t.Errorf("the music, at -13 dB, is not listed before the hum, at -18:\n%s", text)
	}
	d.Click("duck under hello")
	if e := d.Session().Selected; e == nil || e.Event != "duck" || e.Time != units.Second/2 {
		t.Errorf("selected %+v", e)
	}
}

func TestAMuteDucksNothingAndASoloOrAFaderLeavesTheDucks(t *testing.T) {
	d, _ := open(t)
	d.Click("Solo music")
	d.See("music M S −25.1 −7.0 voice M S dialogue")
	d.See("master −25.1")
	d.Click("Mute voice")
	d.See("master −18.1")
	d.Click("Fader music") // in its middle
	d.See("−24.0 dB music M S −42.1")
	d.See("Not the authored mix 1 mute, 1 solo, 1 fader")

	track := d.Find("Fader music")
	d.Drag(track.Min.Add(image.Pt(20, 5)), track.Max.Add(image.Pt(50, 0)))
	d.See("+12.0 dB music M S −6.1")
	d.Click("Fader music")
	d.Click("Fader music")
	d.See("master −18.1")

	d.Click("Mute radio")
	d.Click("Reset")
	d.See("The mix as authored")
	d.See("music M S −25.1 −7.0")
}

func TestAVoiceIsExplainedTermByTerm(t *testing.T) {
	d, _ := open(t)
	d.Click("hum")
	for _, words := range []string{
		"−3.0 Entry's gain s.yaml:8 hum", "−6.0 Volume asked for s.yaml:13 × 0.5", "−6.0 Distance s.yaml:8 4.0 m of a radius of 8 m",
		"−3.0 Pan centre", "−18.1 Sum",
		"ambience M S −33.1", // the tone loses 3 dB as it is folded to mono
	} {
		d.See(words)
	}
	d.Click("Mute ambience")
	d.See("−∞ Sum not heard: muted")
	d.Click("All voices")
	d.See("muted ambience hum")

	for range 4 {
		if d.Press("PadY"); d.Focused() == "Mixer" {
			break
		}
	}
	for presses := 0; d.Focused() != "Voices"; presses++ {
		if d.Press("PadDown"); presses > 20 {
			t.Fatal("a gamepad does not reach the voices, but ", d.Focused())
		}
	}
	d.Press("Home", "PadA")
	d.See("−6.0 Layer's volume")
	if d.Press("PadA"); d.Focused() != "Voices" {
		t.Errorf("back from a voice, the focus is on %q", d.Focused())
	}
	for _, d.Size = range []image.Point{{480, 270}, {300, 900}, {2560, 720}} {
		d.Frame(nil)
	}
}

func TestASoloOutlastsASeekAndAReloadWhileTheTabIsHidden(t *testing.T) {
	d, name := open(t)
	d.Click("Solo music")
	d.Click("Values")
	testfile.Write(t, name, strings.Replace(scene, "volume: 0.5}, drums", "volume: 0.25}, drums", 1))
	s := d.Session()
	was := s.View.Scene.Scene
	d.Await("the reload", func() bool { return s.View.Scene.Scene != was })
	s.Deck.Seek(10 * units.Second)
	d.Settle()
	d.Click("Mixer")
	d.See("ambience M S radio")
	d.See("master −24.1")
}

func TestAMuteOutlastsALoopAndTakingTheControls(t *testing.T) {
	d, _ := open(t)
	s := d.Session()
	d.Click("Mute music")
	d.Press("B", "Shift+Right", "N")
	s.Deck.Seek(1900 * units.Millisecond)
	d.Settle()
	d.Press("Space")
	d.Await("the loop to come round", func() bool { return s.View.Frame.Time() < 1900*units.Millisecond })
	stillMuted := func(after string) {
		t.Helper()
		s.Deck.Pause()
		d.Await("a pause", func() bool { return s.View.Paused })
		if d.Settle(); !d.Says("muted music theme / bed") {
			t.Errorf("after %s the mixer says:\n%s", after, d.Text())
		}
	}
	stillMuted("a loop")
	d.Press("L", "Tab")
	d.Await("the controls", s.Deck.Steered)
	d.Press("Tab")
	d.Await("the script", func() bool { return !s.Deck.Steered() })
	stillMuted("taking the controls")
}
