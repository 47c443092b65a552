package presentation

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const liveScene = `cell: stealth
duration: 3s
actors: [{id: mara, pos: [4, 4], player: true}, {id: ivo, pos: [8, 4], passive: true}]
sounds: {hum: {patch: {length: 0.2s, layers: [{wave: pink}]}, loop: true}}
barks: {mara.hello: {text: Hello., cooldown: 2s}}
script: [{at: 1s, do: move, actor: ivo, to: [8, 9], as: stroll}]
`

// stagehand gives a show lines, as a feed does.
type stagehand struct {
	*Show
	prompter *Prompter
	line     int
}

func newStagehand(s *Scene) *stagehand { return &stagehand{Show: NewShow(s), prompter: s.Prompter()} }

func (h *stagehand) read(source, text string) (Prompt, error) {
	h.line++
	n, err := yamldoc.ParseJSON([]byte(text), yamldoc.Pos{File: yamldoc.Stream(source), Line: h.line})
	if err != nil {
		return Prompt{}, err
	}
	return h.prompter.Read(n)
}

// give returns why the line was refused, or "".
func (h *stagehand) give(source, text string) string {
	p, err := h.read(source, text)
	if err != nil {
		return err.Error()
	}
	if _, refused := h.Perform(p); refused != nil {
		return refused[0].Error()
	}
	return ""
}

func (h *stagehand) must(t *testing.T, at units.Tick, source, text string) {
	t.Helper()
	if h.Seek(at.Time()); h.give(source, text) != "" {
		t.Fatal(h.give(source, text))
	}
}

// liveLog lists what the log says came from the palette or the feed.
func liveLog(s *Scene) (lines []string) {
	for e := range s.Log() {
		if from := e.Source.Source(); e.Event != "duck" && (strings.HasPrefix(from, "feed:") || strings.HasPrefix(from, "audition:")) {
			lines = append(lines, fmt.Sprint(e.Tick, " ", from, " ", e.Event, " ", e.Result))
		}
	}
	return lines
}

func wantLiveLog(t *testing.T, s *Scene, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, liveLog(s)); diff != "" {
		t.Error(diff)
	}
}

func TestLiveStepsGoThroughTheGatesAtTheirTicks(t *testing.T) {
	h := newStagehand(load(t, liveScene))
	h.must(t, 10, "feed", `{"do": "bark", "id": "mara.hello", "at": "0.1s", "every": "1s"}`)
	h.must(t, 20, "feed", `{"do": "sound", "id": "hum", "as": "h"}`)
	h.must(t, 20, "feed", `{"do": "stop", "name": "h", "at": 2}`)
	wantLiveLog(t, h.Scene(), "11 feed:1 bark played", "21 feed:2 sound started", "71 feed:1 bark cooling_down",
		"120 feed:3 sound stopped", "120 feed:3 stop stopped", "131 feed:1 bark played")
}

func TestABadLiveStepIsRefusedWithItsCause(t *testing.T) {
	s := load(t, liveScene)
	for text, want := range map[string]string{
		`{"do": "brak"}`:                                      `unknown verb "brak"; did you mean "bark"?`,
		`{"do": "bark", "id": "mara.helo"}`:                   `did you mean "mara.hello"?`,
		`{"do": "halt", "actor": "iva"}`:                      `did you mean "ivo"?`,
		`{"do": "move", "actor": "ivo", "to": [99, 4]}`:       "is off the stage",
		`{"do": "stop", "name": "stroll"}`:                    "to stop an actor, use halt",
		`{"do": "stop", "name": "h"}`:                         `unknown step name "h"`,
		`{"do": "mark", "name": "m", "when": "spotted"}`:      `it takes no "when"`,
		`{"do": "mark", "name": "m", "after": 1}`:             `it takes no "after"`,
		`{"do": "mark", "name": "m", "times": 2}`:             "times needs every",
		`{"do": "mark", "name": "m", "at": 4}`:                "at 4s is after the scene ends at 3s",
		`{"do": "mark", "name": "m", "name": "n"}`:            `"name" is given twice`,
		`{"do": "music", "id": "stealth", "layers": ["bde"]}`: `has no layer "bde"`,
		`{"do":"mark","name":"m","every":1,"times":100001}`:   "more than 100,000 live steps",
	} {
		if got := newStagehand(s).give("feed", text); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
	h := newStagehand(s)
	if h.Seek(units.Never); !strings.Contains(h.give("feed", `{"do": "mark", "name": "m"}`), "run to its end at 3s") {
		t.Error("a step was taken at the end")
	}
}

func TestACrowdedTickSpillsIntoTheNextInOrder(t *testing.T) {
	h := newStagehand(load(t, liveScene))
	for range 201 {
		h.give("feed", `{"do": "mark", "name": "m"}`)
	}
	log := liveLog(h.Scene())
	if got, want := []string{log[99], log[100], log[200]}, []string{"1 feed:100 mark ", "2 feed:101 mark ", "3 feed:201 mark "}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWithdrawingAuditionsKeepsTheFeedAndThePlayer(t *testing.T) {
	s := load(t, liveScene)
	play := func(audition bool) *stagehand {
		h := newStagehand(s)
		h.must(t, 50, "feed", `{"do": "bark", "id": "mara.hello"}`)
		for range 30 {
			h.Steer(engine.Input{Mode: engine.FromShoulder, Move: units.Vec{X: 1000}})
			h.Advance(nil)
		}
		if audition {
			h.must(t, 10, "audition", `{"do": "buff", "id": "haste", "actor": "mara"}`)
		}
		h.Seek(150 * units.TickLength)
		return h
	}
	plain, h := play(false), play(true)
	x := func(h *stagehand) float64 { return valuesOf(h.Frame())["actor.mara.x"].Number }
	if x(plain) <= 4 || x(h) <= x(plain) {
		t.Fatalf("the player walks to %v, and with haste to %v", x(plain), x(h))
	}
	h.Withdraw("audition")
	if diff := cmp.Diff(valuesOf(plain.Frame()), valuesOf(h.Frame())); diff != "" {
		t.Error(diff)
	}
	wantLiveLog(t, h.Scene(), "51 feed:1 bark played")
}

func TestATakeIsCarriedToAChangedScene(t *testing.T) {
	old := load(t, liveScene)
	h := newStagehand(old)
	h.must(t, 10, "feed", `{"do": "bark", "id": "mara.hello", "every": "1s", "times": 2}`)
	h.must(t, 20, "feed", `{"do": "bark", "id": "mara.hello", "actor": "ivo"}`)
	late, _ := h.read("feed", `{"do": "sound", "id": "hum"}`)

	changed := load(t, strings.NewReplacer("ivo", "ada", "cooldown: 2s", "cooldown: 0s").Replace(liveScene))
	if same, _ := changed.Carrying(old); same != changed {
		t.Error("a take that nobody has touched was carried")
	}
	carried, dropped := changed.Carrying(h.Scene())
	if len(dropped) != 1 || !strings.Contains(dropped[0].Error(), `feed:2: unknown actor "ivo"`) {
		t.Errorf("dropped %v", dropped)
	}
	show := NewShow(carried)
	show.Perform(late)
	wantLiveLog(t, show.Scene(), "1 feed:3 sound started", "11 feed:1 bark played", "71 feed:1 bark played")
}

func TestLiveStepsAreTheSamePlayedSoughtAndReplayed(t *testing.T) {
	s, folder := load(t, liveScene), t.TempDir()
	steps := []string{
		`"do": "bark", "id": "mara.hello", "actor": "mara"`, `"do": "sound", "id": "hum", "as": "a: \"b\" #\u0085é"`, `"do": "stop", "name": "a: \"b\" #\u0085é"`,
		`"do": "cue", "id": "debris.sparks", "pos": [5,4.5,1]`, `"do": "slowmo", "to": 0.5, "hold": 0.2`, `"do": "buff", "id": "haste", "actor": "ivo"`,
		`"do": "move", "actor": "mara", "to": [9, 9]`, `"do": "fire", "actor": "mara", "target": "ivo"`, `"do": "hud", "pin": {"health": 5}`, `"do": "label", "text": "null"`,
	}
	for seed := range 6 {
		rapid.Custom(func(r *rapid.T) bool {
			h := newStagehand(s)
			for range 12 {
				h.Seek(Time(rapid.IntRange(0, 2*units.SampleRate).Draw(r, "time")))
				h.give("feed", "{"+rapid.SampledFrom(steps).Draw(r, "step")+rapid.SampledFrom([]string{"", "", `, "at": 1.5`, `, "every": "0.4s"`}).Draw(r, "timing")+"}")
				h.Advance(nil)
			}
			rest(h.Show)
			played, sought := valuesOf(h.Frame()), NewShow(h.Scene())
			sought.Seek(units.Never)
			if diff := cmp.Diff(played, valuesOf(sought.Frame())); diff != "" || len(liveLog(h.Scene())) == 0 {
				t.Fatalf("seed %d: %s", seed, diff)
			}
			text, err := h.Scene().MarshalReplay(folder, h.Frame())
			name := filepath.Join(folder, "r.yaml")
			if err != nil || os.WriteFile(name, text, 0o600) != nil {
				t.Fatal(err)
			}
			replayed, err := Load(name, Options{})
			if err != nil {
				t.Fatalf("%v in\n%s", err, text)
			}
			if world, _ := h.Frame().Worlds(); replayed.Divergence() != nil || finalHash(replayed) != world.Hash() {
				t.Fatalf("seed %d: %v in\n%s", seed, replayed.Divergence(), text)
			}
			wantLiveLog(t, replayed, liveLog(h.Scene())...)
			return true
		}).Example(seed)
	}
}

func TestTheManualsFeedWorks(t *testing.T) {
	page, err := os.ReadFile("../docs/audition.md")
	if err != nil {
		t.Fatal(err)
	}
	h := newStagehand(examples(t, "audition")[0])
	for line := range strings.Lines(string(page)) {
		if strings.HasPrefix(line, `{"`) {
			h.must(t, 0, "feed", line)
		}
	}
	if log := liveLog(h.Scene()); !slices.Contains(log, "91 feed:3 cue spawned") || !slices.Contains(log, "600 feed:4 stop stopped") {
		t.Errorf("the log has %q", log)
	}
}
