package studio_test

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/presentation"
)

const yard = `title: The yard
cell: stealth
duration: 8s
actors: [{id: mara, pos: [16, 16], player: true}, {id: ivo, pos: [19, 16], passive: true}]
sounds: {hum: {file: hum.wav, cooldown: 1s}}
barks: {hail: {text: Hello., cooldown: 2s}}
cinematics: {intro: {duration: 1s}}
script:
  - {at: 0.5s, every: 0.6s, times: 5, do: bark, id: hail}
  - {at: 0.2s, every: 0.7s, times: 5, do: sound, id: hum}
  - {at: 0.5s, every: 1s, times: 5, do: cue, id: debris.sparks, pos: [17, 16, 1]}
  - {at: 5s, do: cinematic, id: intro}
`

// versions are what a scene's file may be saved as. The first is the usual one.
func versions() []string {
	long := strings.Repeat("庭🌙 x", 125)
	return []string{
		yard,
		strings.ReplaceAll(yard, "cooldown: 2s", "cooldown: 0s") + "grades: {mine: {contrast: 2}}\ntiers: {tiny: {particles: 10, systems: 1}}\n",
		strings.NewReplacer("The yard", long, "Hello.", long, "hail", "呼🌙"+strings.Repeat("x", 50), "ivo", "伊沃").Replace(yard),
		"cell: arcade\nduration: 1t\n",
		"cell: rts\nduration: 3s\n",
		"cell: stealth\nclips: [{scene: other.yaml, from: 0s, for: 1s}, {scene: other.yaml, from: 1s, for: 2s, dissolve: 0.5s}]\n",
		yard[:len(yard)/2], "", "cell: [", strings.ReplaceAll(yard, "do: bark", "do: brak"),
	}
}

// monkey does at random whatever a user, an editor and a game might.
type monkey struct {
	*drive.Driver
	*rand.Rand
	t    *testing.T
	feed *os.File
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(text), 0o666))
}

func pick[T any](m *monkey, of ...T) T { return of[m.IntN(len(of))] }

// prepare works in a folder of its own, with some scenes in it.
func prepare(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for _, name := range []string{"PATH", "VISUAL", "EDITOR"} {
		t.Setenv(name, "") // so that no editor is started
	}
	mend(t)
}

// newMonkey opens only the scenes of its folder, and any others that it is given.
func newMonkey(t *testing.T, seed uint64, others ...string) *monkey {
	prepare(t)
	lines, feed, err := os.Pipe()
	must(t, err)
	t.Cleanup(func() { must(t, feed.Close()) })
	m := &monkey{Rand: rand.New(rand.NewPCG(seed, 1)), t: t, feed: feed}
	// With no folder to save in, no photo is drawn, which would need a display.
	m.Driver = drive.Start(t, studio.Options{Name: "maps/yard.yaml", Replays: "nowhere", Feed: lines})
	open, scenes := m.Shell.Open, append(others, "maps/yard.yaml", "maps/yard.yaml", "maps/other.yaml")
	m.Shell.Open = func(string) { open(pick(m, scenes...)) }
	return m
}

func mend(t *testing.T) {
	save(t, "maps/yard.yaml", yard)
	save(t, "maps/other.yaml", "title: Another\ncell: tactical\nduration: 4s\nactors: [{id: mara, pos: [4, 4], player: true}]\n")
	save(t, "maps/pack.yaml", "cues: {debris.sparks: {cooldown: 3s}}\n")
	must(t, testtone.Write("maps/hum.wav", 440, presentation.Second/5))
}

func (m *monkey) act() {
	const keys = `Up Down Left Right Up Down Tab Shift+Tab Enter Enter Escape Space Space F2 F3 F4 F4 F5 F6 F7 I I T H A A C K P E R 1 2 3 4
		B N L M [ ] \ - = 0 , . ; ' Home End PageUp PageDown Backspace Ctrl+Tab Ctrl+Tab Ctrl+Left Ctrl+Up Ctrl+Down Ctrl+R Ctrl+E
		PadA PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadUp PadDown PadLeft PadRight PadStart`
	anywhere := func() image.Point { return image.Pt(m.IntN(m.Size.X+20)-10, m.IntN(m.Size.Y+20)-10) }
	switch controls, roll := m.UI.Controls(), m.IntN(100); {
	case m.Shell.Top() == "new scene": // the browser may have left the monkey's folder
		m.Press("Escape")
	case roll < 8:
		m.Drag(anywhere(), anywhere())
	case roll < 33 && len(controls) > 0:
		r := m.UI.Pixels(pick(m, controls...).Seen)
		m.Drag(r.Min.Add(r.Max).Div(2))
	case roll < 39:
		m.Point(anywhere())
		m.Wheel(float32(m.IntN(9) - 4))
	case roll < 41:
		m.Size = pick(m, []image.Point{{1280, 720}, {1280, 720}, {1281, 719}, {480, 270}, {600, 1000}, {3840, 1080}, {1, 1}, {2000, 30}}...)
	case roll < 45:
		m.edit()
	case roll < 47:
		name := pick(m, "maps/yard.yaml", "maps/pack.yaml", "maps/hum.wav", "maps", "gone.yaml")
		m.Frame(func(in *input.Reading) { in.Dropped = []string{name} })
		m.Await("the drop", func() bool { return !strings.Contains(stacks(), "front.Drop") })
		m.Frame(nil)
	case roll < 51:
		fmt.Fprintln(m.feed, pick(m, `{"do": "bark", "id": "hail"}`, `{"do": "slowmo", "id": "showdown"}`, `{"do": "mark", "name": "印"}`,
			`{"do": "buff", "id": "haste", "actor": "mara"}`, `{"do": "weather", "id": "rain"}`, `{"do": "brak"}`, `{"do": `, "[]", "\xff"))
	case roll < 52:
		m.Type(pick(m, "spark", "庭🌙", "ha"))
	default:
		m.Press(pick(m, strings.Fields(keys)...))
	}
	m.Ahead += time.Duration(m.IntN(300)) * time.Millisecond
}

func (m *monkey) edit() {
	switch m.IntN(12) {
	case 0:
		must(m.t, os.RemoveAll(pick(m, "maps", "maps/yard.yaml", "maps/hum.wav", "maps/pack.yaml")))
	case 1:
		save(m.t, "maps/hum.wav", "RIFF\xff\xff\x00\x00WAVEfmt ")
	case 2, 3, 4:
		mend(m.t)
	default:
		save(m.t, "maps/yard.yaml", pick(m, versions()...))
	}
}

// escape leads back to the viewer or to home, whatever is on top.
func (m *monkey) escape() {
	m.Await("Escape to lead back", func() bool {
		top := m.Shell.Top()
		back := top == viewer.Name || top == "home"
		if !back {
			m.Press("Escape")
		}
		return back
	})
}

// play has it act so many times, with a rest after each for what goes on in the background.
func (m *monkey) play(acts int, rest time.Duration) {
	for i := range acts {
		m.act()
		time.Sleep(rest)
		if focused := slices.DeleteFunc(slices.Clone(m.UI.Controls()), func(c ui.Control) bool { return !c.Focused }); len(focused) > 1 {
			m.t.Fatalf("on %q, %d controls labelled %q have the focus", m.Shell.Top(), len(focused), focused[0].Label)
		}
		if i%25 < 24 {
			continue
		}
		if m.escape(); m.Session() == nil {
			mend(m.t)
			m.Shell.Open("")
			m.Settle()
		}
	}
}

// audit requires the moment in view to be the one that a seek finds, and that a replay of it does.
func (m *monkey) audit() {
	mend(m.t)
	m.escape()
	s := m.Session()
	if s == nil {
		return
	}
	s.Deck.Pause()
	reloads := s.Reloads
	m.Press("F1", "Escape", "Ctrl+R") // the first two take the controls from a player
	m.Await("a reload", func() bool { return s.Reloads > reloads && len(s.View.Scene.Files().Changed()) == 0 })
	m.Settle()
	view := s.View
	text, err := view.Scene.MarshalReplay(".", view.Frame)
	must(m.t, err)
	save(m.t, "replay.yaml", string(text))
	replay, err := presentation.Load("replay.yaml", presentation.Options{})
	must(m.t, err)
	must(m.t, replay.Divergence())
	scenes := map[string]*presentation.Scene{"a seek": view.Scene}
	if len(s.Options.Defaults) == 0 { // the user's settings are no part of a replay
		scenes["a replay"] = replay
	}
	for name, scene := range scenes {
		show := presentation.NewShow(scene)
		show.Seek(view.Frame.Time())
		if diff := cmp.Diff(maps.Collect(view.Frame.Values()), maps.Collect(show.Frame().Values())); diff != "" {
			m.t.Errorf("%s finds another moment at %v: %s\n%s", name, view.Frame.Time(), diff, text)
		}
	}
}

func stacks() string {
	all := make([]byte, 1<<20)
	return string(all[:runtime.Stack(all, true)])
}

// busyWithAScene lists the goroutines that should have ended with their scene.
func busyWithAScene() (busy []string) {
	for stack := range strings.SplitSeq(stacks(), "\n\n") {
		lasts := func(name string) bool { return strings.Contains(stack, name) }
		if lasts("v4preview/") && !slices.ContainsFunc([]string{"testing.tRunner", "(*Deck).Run", "studio/feed."}, lasts) {
			busy = append(busy, stack)
		}
	}
	return busy
}

func (m *monkey) leave() {
	m.Shell.Home()
	for deadline := time.Now().Add(time.Minute); len(busyWithAScene()) > 0; time.Sleep(20 * time.Millisecond) {
		if m.Frame(nil); time.Now().After(deadline) {
			m.t.Fatal("these outlast their scene:\n", strings.Join(busyWithAScene(), "\n\n"))
		}
	}
}

// Whatever is done, in whatever window, nothing may panic, one control at most has the focus, and Escape leads back.
func TestAMonkeyCanBreakNothing(t *testing.T) {
	m, acts := newMonkey(t, 7), 400
	if testing.Short() { // under the race detector
		acts = 125
	}
	m.play(acts, time.Millisecond)
	m.audit()
	m.leave()
}
