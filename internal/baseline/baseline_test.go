package baseline

import (
	"bytes"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// bench has one scene, which a test rewrites, and its baseline.
type bench struct {
	*testing.T
	size  image.Point // zero for no pictures
	scene string
}

func newBench(t *testing.T, size image.Point, scene string) *bench {
	if t.Chdir(t.TempDir()); size != (image.Point{}) {
		gputest.Need(t)
	}
	return &bench{t, size, scene}
}

// examine takes the scene with some of its text replaced.
func (b *bench) examine(update bool, replacements ...string) suite.Account {
	b.Helper()
	testfile.Write(b, "yard.yaml", strings.NewReplacer(replacements...).Replace(b.scene))
	scene, err := presentation.Load("yard.yaml", presentation.Options{})
	if err != nil {
		b.Fatal(err)
	}
	store := Store{Folder: "golden", Update: update, Pictures: b.size != image.Point{}}
	a, err := store.Examine(b.Context(), &suite.Subject{Name: "yard.yaml", Scene: scene, Size: b.size, Camera: new(darkroom.Room).Camera(scene)})
	if err != nil {
		b.Fatal(err)
	}
	return a
}

func (b *bench) failures(replacements ...string) (all []finding.Finding) {
	b.Helper()
	for _, f := range b.examine(false, replacements...).Findings {
		if f.Result == finding.Failed {
			all = append(all, f)
		}
	}
	return all
}

func (b *bench) passes(replacements ...string) {
	b.Helper()
	for _, f := range b.failures(replacements...) {
		b.Errorf("with %q: %s", replacements, f.Message)
	}
}

// fails wants a check to fail with an owner, and figures that hold some text.
func (b *bench) fails(all []finding.Finding, check, owner, expected, actual string) finding.Finding {
	b.Helper()
	var messages []string
	for _, f := range all {
		if f.Check == check && f.Owner.String() == owner && strings.Contains(f.Expected, expected) && strings.Contains(f.Actual, actual) {
			return f
		}
		messages = append(messages, f.Check+": "+f.Owner.String()+": "+f.Message)
	}
	b.Fatalf("%s does not blame %s for %q in place of %q:\n%s", check, owner, actual, expected, strings.Join(messages, "\n"))
	return finding.Finding{}
}

func (b *bench) file(name string) string {
	found, _ := filepath.Glob(filepath.Join("golden", "*", "*", name))
	if len(found) != 1 {
		b.Fatalf("the baseline has %q", found)
	}
	return found[0]
}

func (b *bench) rewrite(name string, change func([]byte) []byte) {
	data, _ := os.ReadFile(b.file(name))
	if changed := change(data); bytes.Equal(changed, data) {
		b.Fatalf("%s is as it was:\n%s", name, data)
	} else {
		testfile.Write(b, b.file(name), string(changed))
	}
}

const ducked = `cell: stealth
duration: 2s
sounds: {hum: {file: hum.wav, bus: music, loop: true, gain: 0dB}}
barks: {call: {file: call.wav, text: Here.}}
ducks: {music-under-bark: {gain: -7dB}}
script:
  - {at: 0s, do: sound, id: hum}
  - {at: 0.55s, do: bark, id: call}
`

func (b *bench) writeTones() {
	for name, hertz := range map[string]float64{"hum.wav": 200, "call.wav": 900} {
		if err := testtone.Write(name, hertz, units.Second/2); err != nil {
			b.Fatal(err)
		}
	}
}

func TestADuckThatChangesInsideAClipIsNamed(t *testing.T) {
	b := newBench(t, image.Point{}, "clips: [{scene: source.yaml}]")
	b.writeTones()
	testfile.Write(t, "source.yaml", ducked)
	b.examine(true)
	testfile.Write(t, "source.yaml", strings.Replace(ducked, "-7dB", "-9dB", 1))
	if f := b.fails(b.failures(), checkSound, "duck music-under-bark", "-7.0 dB", "-9.0 dB"); f.Owner.Source.Source() != "source.yaml:5" {
		t.Errorf("it is laid to %v", f.Owner.Source)
	}
}

func TestAChangedDuckIsNamed(t *testing.T) {
	b := newBench(t, image.Point{}, ducked)
	b.writeTones()
	b.examine(true)
	b.passes()
	if all := b.failures("0dB", "-0.3dB"); len(all) != 1 || all[0].Check != checkTrace {
		t.Errorf("a change within the levels' tolerance gives %+v", all)
	}

	all := b.failures("-7dB", "-9dB")
	f := b.fails(all, checkSound, "duck music-under-bark", "-7.0 dB", "-9.0 dB")
	if f.At.String() != "0.55s" || f.Owner.Source.Source() != "yard.yaml:5" || f.Figure.Measured != 2 || !strings.Contains(f.Message, "music bus") {
		t.Errorf("got %+v", f)
	}
	if all[0].Owner.String() != "duck music-under-bark" || !strings.HasPrefix(all[0].Message, "the first difference: ") {
		t.Errorf("the first is %+v", all[0])
	}
	b.fails(b.failures("-7dB", "-7dB, attack: 300ms"), checkSound, "duck music-under-bark", "", "")
	b.fails(b.failures("-7dB", "0dB"), checkSound, "duck music-under-bark", "-7.0 dB", "0.0 dB")
	b.fails(b.failures("0dB", "-1dB"), checkSound, "bus music", "", "")
	// The duck goes with the bark, but is not at fault.
	b.fails(b.failures("do: bark, id: call", "do: mark, name: m"), checkSound, "bus voice", "dB", "silence")
}

const sparks = `cell: stealth
duration: 1s
actors: [{id: mara, pos: [4, 4]}]
script:
  - {at: 0.2s, do: cue, id: debris.sparks, pos: [4, 2, 1]}
  - {at: 0.5s, do: mark, name: one}
  - {at: 0.5s, do: mark, name: two}
  - {at: 0.7s, do: hud, pin: {ammo: 30}}
`

func TestTheFirstEventThatDiffersIsNamed(t *testing.T) {
	b := newBench(t, image.Point{}, sparks)
	b.examine(true)
	for _, c := range []struct{ old, new, owner, expected, actual, at, source string }{
		{"0.2s", "0.3s", "cue debris.sparks", "at 0.2s", "at 0.3s", "0.2s", "yard.yaml:5"},
		{"0.2s", "0.6s", "cue debris.sparks", "at 0.2s", "at 0.6s", "0.2s", "yard.yaml:5"},
		{"0.7s", "0.1s", "hud hud.ammo", "at 0.7s", "at 0.1s", "0.1s", "yard.yaml:8"},
		{"ammo: 30", "ammo: 38", "hud hud.ammo", "30", "38", "0.7s", "yard.yaml:8"},
		{"  - {at: 0.5s, do: mark, name: one}\n", "", "mark one", "mark one", "nothing", "0.5s", ""},
		{"script:", "script:\n  - {at: 0.5s, do: mark, name: new}", "mark new", "nothing", "mark new", "0.5s", "yard.yaml:5"},
		{"duration: 1s", "duration: 2s", "end", "at 1s", "at 2s", "1s", ""},
		{"[4, 4]", "[4, 5]", "hash", "", "", "1s", ""},
	} {
		if f := b.fails(b.failures(c.old, c.new), checkTrace, c.owner, c.expected, c.actual); f.At.String() != c.at || f.Owner.Source.Source() != c.source {
			t.Errorf("%s is at %v, from %q", f.Message, f.At, f.Owner.Source.Source())
		}
	}
}

func TestABaselineOutlivesWhatIsNoChangeToTheShow(t *testing.T) {
	b := newBench(t, image.Point{}, sparks)
	b.examine(true)
	if a := b.examine(true, "script:", "# moved\n\nscript:"); a.Summary != "baseline unchanged" {
		t.Errorf("moving the steps: %s", a.Summary)
	}
	// As an earlier release might have written it, and git on Windows have checked it out.
	for _, edit := range [][2]string{{`,"name":"one"`, ""}, {`,"name":"two"`, ""}, {"takes slot 1", "has place 2"}, {`"t":0.2,`, `"t":0.200001,`}, {"\n", "\r\n"}} {
		b.rewrite(traceFile, func(text []byte) []byte { return bytes.ReplaceAll(text, []byte(edit[0]), []byte(edit[1])) })
	}
	b.passes()
}

func TestStoredNamesStayTheSame(t *testing.T) {
	b := newBench(t, image.Point{}, sparks)
	b.examine(true)
	b.examine(true, "duration: 1s", "duration: 1s\nsettings: {quality: console, mute: [ui, music], subtitles: true, hud_scale: 150%}")
	if got, _ := fs.Glob(os.DirFS("golden"), "*/*"); !reflect.DeepEqual(got, []string{
		"yard-a5332f6c/console-0x0_hud_scale_150_mute_music_ui-895a25ea", "yard-a5332f6c/standard-0x0",
	}) {
		t.Errorf("got %q", got)
	}
}

func TestSettingsAtTheirDefaultsAreNoConditions(t *testing.T) {
	type group struct {
		Depth int `key:"depth" default:"3"`
	}
	got := map[string]string{}
	noteUnusual(got, "", reflect.ValueOf(struct {
		Added units.Percent `key:"added" default:"50%"`
		Off   bool          `key:"off" default:"true"`
		Group group         `key:"group"`
	}{50, false, group{4}}))
	if want := map[string]string{"off": "false", "group.depth": "4"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAScenesNameIsTheSameInEveryCheckout(t *testing.T) {
	root := t.TempDir()
	in := func(name string) string { return filepath.Join(root, filepath.FromSlash(name)) }
	testfile.Write(t, in("job/.git"), "")
	testfile.Write(t, in("job/module/.git"), "")
	for _, c := range [][3]string{
		{"job/qa/golden", "job/qa/a/yard.yaml", "../a/yard.yaml"},
		{"export/qa/golden", "export/qa/a/yard.yaml", "../a/yard.yaml"},
		{"job/golden", "job/module/yard.yaml", "../module/yard.yaml"},
		{"shared", "job/module/cafe\u0301.yaml", "module/caf\u00e9.yaml"},
	} {
		if got := sceneName(in(c[0]), in(c[1])); got != c[2] {
			t.Errorf("%s from %s is %s", c[1], c[0], got)
		}
	}
}
