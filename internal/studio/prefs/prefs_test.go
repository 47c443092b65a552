package prefs

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/studio/speaker"
	"github.com/v4preview/v4preview/internal/units"
)

// home is a configuration folder, and what its windows have warned of.
type home struct {
	*testing.T
	file     string
	warnings []string
}

func newHome(t *testing.T) *home {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	file, err := settingsFile().Path()
	if err != nil {
		t.Fatal(err)
	}
	return &home{T: t, file: file}
}

func (h *home) write(text string) *home {
	if err := cmp.Or(os.MkdirAll(filepath.Dir(h.file), 0o700), os.WriteFile(h.file, []byte(text), 0o600)); err != nil {
		h.Fatal(err)
	}
	return h
}

func (h *home) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(filepath.Dir(h.file), name))
	return string(text)
}

func (h *home) load() *Store {
	s := Load()
	s.Report(func(text string) { h.warnings = append(h.warnings, text) })
	return s
}

// warned checks for exactly one warning with all of some words, or with no words for none, since the last check.
func (h *home) warned(words ...string) {
	h.Helper()
	all := strings.Join(h.warnings, "\n")
	if len(h.warnings) != min(len(words), 1) || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(all, w) }) {
		h.Errorf("the warnings are %q, want %q", h.warnings, words)
	}
	h.warnings = nil
}

func TestFormat1OpensHoweverItIsSaved(t *testing.T) {
	fixture, err := os.ReadFile("testdata/format-1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	clean := strings.ReplaceAll(string(fixture), "\r", "")
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	loose := strings.NewReplacer("sound:", "Sound:", "volume: 35%", "VOLUME: 35 ", "lean", "Lean", "scrub: true", "scrub: On", "120ms", "0.12s").Replace(clean)
	settings := Settings{
		Window{Fullscreen: true, Zoom: 110, Detail: "lean"}, Sound{35, true, 120 * units.Millisecond},
		Files{Editor: "code --goto {file}:{line}", Folder: "takes/new ones"},
	}
	remembered := Prefs{profile.Size{X: 1600, Y: 900}, Panels{true, true, "Mixer", 412.5, 200}, "0.1.0", []string{"builtin/stealth", "/scenes/yard.yaml"}, []string{"sounds/hum"}}
	const defaults = "quality=console subtitles=false crt=true high_contrast=true weapon_effects=3 ducks=narrative spatial=binaural tap_latency=-25ms"
	for _, text := range []string{clean, "\ufeff" + windows, wide, loose} {
		h := newHome(t).write(text)
		s := h.load()
		if s.Close(); h.read("settings.yaml") != text {
			t.Error("the file was written, though nothing had changed")
		}
		for _, volume := range []units.Percent{35, 40} { // as found, and then as saved with a change
			want := settings
			if want.Sound.Volume = volume; *s.Settings() != want || !reflect.DeepEqual(s.Prefs, remembered) || strings.Join(s.SceneDefaults(), " ") != defaults {
				t.Errorf("%q gives %+v, %+v and %q", h.read("settings.yaml"), s.Settings(), s.Prefs, s.SceneDefaults())
			}
			s.Set("sound.volume", "40%")
			s.Close()
			s = h.load()
		}
		h.warned()
	}
	s := newHome(t).load()
	s.Prefs = remembered
	if s.Close(); !reflect.DeepEqual(Load().Prefs, remembered) {
		t.Errorf("a new file remembers %+v", Load().Prefs)
	}
}

func TestEveryOfferedSettingIsSavedAndReset(t *testing.T) {
	h := newHome(t)
	for _, setting := range Offered() {
		other := "other"
		switch _, most, _ := strings.Cut(setting.Range, ".."); {
		case setting.Type.Kind() == reflect.Bool:
			other = map[string]string{"true": "false", "false": "true"}[setting.Usual()]
		case setting.OneOf != nil:
			other = setting.OneOf[1]
		case setting.Type.Kind() != reflect.String:
			if other = most; setting.Step == "" || most == "" {
				t.Fatalf("%s needs a step and a range", setting.Path())
			}
			if other == setting.Usual() {
				other = setting.Step
			}
		}
		for _, value := range []string{other, setting.Usual()} {
			s := h.load()
			s.Set(setting.Path(), value)
			if s.Close(); h.load().Value(setting) != value || strings.Contains(h.read("settings.yaml"), setting.Key+":") != (value == other) {
				t.Errorf("with %s at %q the file is:\n%s", setting.Path(), value, h.read("settings.yaml"))
			}
		}
	}
	h.warned()
}

func TestTheLatencyIsDeclaredAsTheSpeakerHasIt(t *testing.T) {
	s := Offered()[slices.IndexFunc(Offered(), func(s Setting) bool { return s.Path() == "sound.latency" })]
	text := func(t units.Time) string { return s.Text(float64(t / units.Millisecond)) }
	if s.Default != text(speaker.UsualLatency) || s.Range != text(speaker.LeastLatency)+".."+text(speaker.MostLatency) {
		t.Errorf("it is %s, in %s", s.Default, s.Range)
	}
}

func TestADamagedFileIsKeptAsideAndSalvaged(t *testing.T) {
	h := newHome(t)
	cases := []struct{ text, place string }{
		{"sound:\n  latency: 9s\n  volume: 35%\nfiles:\n  reload: no\n", "settings.yaml:2:12: latency must be from 20ms to 300ms"},
		{"sound:\n  volume: 35%\nfiles:\n  editor: \"code\n  reload: no\n", "settings.yaml:"},
		{"widow:\n  latency: 80ms\nsound: {volume: 35%}\nfiles:\n\teditor: x\n  reload: no", "settings.yaml:5:1: this line is indented with a tab"},
		{"sound:\n  volume: 35%\n  volume: 90%\nfiles: {reload: no}\nscenes: {crt: perhaps}", `settings.yaml:3:3: "volume" is given twice`},
		{"sound:\n  volume: 35%\nfiles:\n  reload: no\nremem\x00\x00\x00\x00", "settings.yaml:5:1: this line is not UTF-8"},
	}
	aside := func(i int) string { return "settings.damaged-" + string(rune('1'+i)) + ".yaml" }
	for i, c := range cases {
		h.write(c.text)
		for range 2 {
			if s := h.load().Settings(); s.Sound != (Sound{35, false, speaker.UsualLatency}) || s.Files != (Files{}) {
				t.Errorf("%q gives %+v", c.text, s)
			}
		}
		h.warned(c.place, aside(i))
	}
	for i, c := range cases {
		if got := h.read(aside(i)); got != c.text {
			t.Errorf("%s holds %q, want %q", aside(i), got, c.text)
		}
	}
}

func TestAnyFileEndsUpSoundWithNothingLost(t *testing.T) {
	h := newHome(t)
	lines := []string{
		"sound:", "sound: &a {volume: 5}", "window: *a", "files: &b", "window: *b", "  volume: &c 90%", "  zoom: *c", "  <<: {scrub: true}", "remembered:", "  recent:", "  recent: x",
		"  - a", "    - [b]", "  panels: ~", "# note", "", "---", "...", "- x", "{", "}", "{}", "null", "format: 0", "format: 1", "scenes: 4", "scenes:", "  mute: [ui]", "\xff", "  editor: |",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 0, 8).Draw(t, "lines"), "\n")
		os.RemoveAll(filepath.Dir(h.file))
		h.warnings = nil
		s := h.write(text).load()
		if damaged := len(h.warnings) > 0; damaged && h.read("settings.damaged-1.yaml") != text {
			t.Fatalf("it was not kept aside: %q", h.warnings)
		}
		h.warnings, s.Recent = nil, []string{"z"}
		s.Set("sound.volume", "15%")
		s.Close()
		if next := h.load(); h.warnings != nil || *next.Settings() != *s.Settings() || !slices.Equal(next.Recent, s.Recent) {
			t.Fatalf("%q, with the file:\n%s", h.warnings, h.read("settings.yaml"))
		}
	})
}

func TestAFileThatMustBeLeftAloneWarnsOnce(t *testing.T) {
	const later = "format: 2\nsound: {volume: 35%}\nsmell: on\n"
	for _, c := range []struct {
		warning string
		prepare func(h *home) error
	}{
		{"settings.yaml:1: format 2 is from a later version", func(h *home) error { return h.write(later).Context().Err() }},
		{"it is read-only", func(h *home) error { return os.Chmod(h.write("files: {reload: no}").file, 0o400) }},
		{"it is a folder", func(h *home) error { return os.MkdirAll(h.file, 0o700) }},
		{"changes will not be saved", func(h *home) error { // a file stands where the folder would
			return cmp.Or(os.MkdirAll(filepath.Dir(filepath.Dir(h.file)), 0o700), os.WriteFile(filepath.Dir(h.file), nil, 0o600))
		}},
	} {
		h := newHome(t)
		if err := c.prepare(h); err != nil {
			t.Fatal(err)
		}
		before, s := h.read("settings.yaml"), h.load()
		for _, s.Seen = range []string{"1", "2"} {
			s.Close()
		}
		if h.warned(c.warning); h.read("settings.yaml") != before || s.Settings().Sound.Volume != 100 {
			t.Errorf("%s: the volume is %v, and the file holds %q", c.warning, s.Settings().Sound.Volume, h.read("settings.yaml"))
		}
	}
}

func TestTwoWindowsAndAnEditorKeepEachOthersChanges(t *testing.T) {
	h := newHome(t).write("sound:\n  volume: 35% # the neighbours\n  scrub: true\nremembered: {recent: [old, gone]}\n")
	a, b := h.load(), h.load()
	a.Set("sound.volume", "20%")
	a.Recent = []string{"a", "old"}
	a.Close()
	h.write(h.read("settings.yaml") + "# mine\nfiles: {editor: ed}\n")
	b.Set("sound.scrub", "false")
	b.Panels.Tab, b.Recent = "Log", []string{"b", "old"}
	b.Close()
	s, text := h.load(), h.read("settings.yaml")
	if got := s.Settings(); got.Sound.Volume != 20 || got.Sound.Scrub || got.Files.Editor != "ed" || s.Panels.Tab != "Log" ||
		!slices.Equal(s.Recent, []string{"b", "a", "old"}) || !strings.Contains(text, "20% # the neighbours") || !strings.Contains(text, "# mine") {
		t.Errorf("the file is:\n%s", text)
	}
	h.warned()
}

func TestAChangeIsSavedWithNoFurtherFrame(t *testing.T) {
	h := newHome(t)
	s := h.load()
	defer s.Close()
	s.Recent = []string{"a", "b"}
	s.Keep()
	s.Recent[0] = "c"
	s.Keep()
	for deadline := time.Now().Add(time.Minute); !slices.Equal(Load().Recent, s.Recent); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the file is:\n%s", h.read("settings.yaml"))
		}
	}
}

func TestOddTextComesBackOrIsLeftOut(t *testing.T) {
	h := newHome(t)
	odd := rapid.OneOf(rapid.StringN(1, 200, -1), rapid.SampledFrom([]string{"null", "~", "a: b", `C:\new "one"`, "a\nb ", "caf\xe9", "-", "%", "null%", "010", "\ufeff", "\u0085"}))
	rapid.Check(t, func(t *rapid.T) {
		s := h.load()
		s.Recent = rapid.SliceOfN(odd, 1, 4).Draw(t, "recent")
		editor := strings.ToValidUTF8(odd.Draw(t, "editor"), "?")
		s.Set("files.editor", editor)
		s.Close()
		want := slices.DeleteFunc(s.Recent, func(name string) bool { return !utf8.ValidString(name) })
		if next := h.load(); !slices.Equal(next.Recent, want) || next.Settings().Files.Editor != editor || h.warnings != nil {
			t.Fatalf("%q came back as %q, with %q, from:\n%s", want, next.Recent, h.warnings, h.read("settings.yaml"))
		}
	})
}

func TestTheManualHasEachDefaultAndASoundExample(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range Offered() {
		if row := strings.TrimSpace("| `"+s.Path()+"` | "+s.Usual()) + " |"; !s.OfScenes() && !strings.Contains(string(manual), row) {
			t.Errorf("it has no row that starts %s", row)
		}
	}
	h := newHome(t).write(string(regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindSubmatch(manual)[1]))
	if s := h.load(); s.Settings().Sound.Volume != 60 || len(s.SceneDefaults()) != 2 {
		t.Errorf("it gives %+v and %q", s.Settings(), s.SceneDefaults())
	}
	h.warned()
}
