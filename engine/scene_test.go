package engine

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
)

func TestEveryErrorComesAtOnceWithItsPlaceAndFix(t *testing.T) {
	_, err := compile(t.TempDir(), `cell: stelth
duration: 20 seconds
titel: x
stage:
  map: |
    #####
    #.x.#
    #####
  legend: {D: {door: gate}}
  lights: [{id: lamp, pos: [0.5, 0.5], radius: 500}]
actors:
  - {id: mara, kind: operativ, pos: [1.5, 1.5], player: true}
  - {id: mara, pos: [9, 9], player: true}
  - {id: a.b, pos: [0.5, 1.5], stance: sit}
  - {id: lamp, pos: [3,5, 1]}
script:
  - {at: 1s, do: mvoe, actor: mara}
  - {at: 1s, do: move, actor: marra, too: [1, 1]}
  - {do: halt, actor: mara}
  - {at: 1s, when: spoted, do: halt, actor: mara}
  - {when: {event: light, result: broke}, afer: 1s, do: halt, actor: mara}
  - {at: 1s, do: fire, actor: mara}
  - {at: 1s, do: takedown, actor: mara, target: mara}
  - {at: 1s, do: door, id: gate}
  - {at: 1s, do: patrol, actor: mara, route: [[1.5, 1.5]]}
  - {at: 1s, do: charm, actor: mara, id: mend}
  - {at:1s, do: halt, actor: mara}
kinds: {guard: {speed: "1,5", healt: 3}}
`)
	want := `s.yaml:1:7: unknown cell "stelth"; did you mean "stealth"?
s.yaml:2:11: duration: "20 seconds" is not a time; write 1.5s, 250ms, 90t (ticks) or 1:30
s.yaml:3:1: a scene has no field "titel"; did you mean "title"?
s.yaml:7:7: the map uses 'x', which the legend lacks; add it, like legend: {"x": {surface: metal}}
s.yaml:10:28: the light at [0.5, 0.5, 2.6] is inside something solid, where it lights nothing; move it or give it a z
s.yaml:10:48: radius must be from 0.1 to 64, not 500
s.yaml:12:22: unknown kind "operativ"; did you mean "operative"?
s.yaml:13:10: two actors have the id "mara"; the other is on line 12
s.yaml:13:21: [9, 9] is off the stage, which runs from [0, 0] to [5, 3]
s.yaml:13:37: mara is already the player; a scene has one
s.yaml:14:10: an actor's id cannot be empty or hold a dot or #; try "a-b"
s.yaml:14:20: [0.5, 1.5] is inside a wall; the middle of column c, row r, counted from 0, is [c.5, r.5]
s.yaml:14:40: unknown stance "sit"; choose from stand, crouch, prone, sprint
s.yaml:15:10: a light also has the id "lamp", so a target could mean either; rename one
s.yaml:15:21: this position may hold a decimal comma; use a point for decimals, and a space after each comma
s.yaml:17:18: unknown verb "mvoe"; did you mean "move"?
s.yaml:18:31: unknown actor "marra"; did you mean "mara"?
s.yaml:18:38: move has no field "too"; did you mean "to"?
s.yaml:19:5: say when this step runs, with at, every or when
s.yaml:20:20: a step runs by time (at, every) or by an event (when), not both; for a delay use after
s.yaml:20:20: unknown event "spoted"; did you mean "spotted"?
s.yaml:21:35: unknown result "broke"; did you mean "broken"?
s.yaml:21:43: a step has no field "afer"; did you mean "after"?
s.yaml:22:5: fire needs exactly one of target or pos
s.yaml:23:49: mara cannot be its own target
s.yaml:24:28: the door "gate" is in the legend, but its character is nowhere on the map
s.yaml:25:46: a route needs two or more points, like [[2, 2], [8, 2]]
s.yaml:26:42: mara cannot cast mend: the kind operative has no charms; give it some, like charms: [mend]
s.yaml:27:6: "at:1s" needs a space after the colon
s.yaml:28:24: speed: "1,5" is not a number; use a point for decimals and no separator for thousands
s.yaml:28:31: kind "guard" has no field "healt"; did you mean "health"?`
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(fmt.Sprint(err), "\n")); diff != "" {
		t.Errorf("errors (-want +got):\n%s", diff)
	}
}

func TestLimits(t *testing.T) {
	const head = "cell: stealth\nduration: 2:00:00\n"
	actors := func(n int) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, "  - {id: a%d, pos: [1, 1]}\n", i)
		}
		return head + "actors:\n" + b.String()
	}
	tiles := func(width, depth int) string {
		return head + "stage:\n  map: |\n" + strings.Repeat("    "+strings.Repeat(".", width)+"\n", depth)
	}
	repeats := func(n int) string {
		return head + fmt.Sprintf("script: [{at: 0s, do: note, name: a}, {every: 1ms, times: %d, do: note, name: a}]", n-1)
	}
	for figure, c := range map[string]struct{ at, past string }{
		"2 hours":         {head, "cell: stealth\nduration: 2:00:01"},
		"2,000":           {actors(2000), actors(2001)},
		"513x2 tiles":     {tiles(512, 512), tiles(513, 2)},
		"512x512":         {tiles(1, 1), tiles(2, 513)},
		"1,000,000 steps": {repeats(1_000_000), repeats(1_000_001)},
		"1,000,000":       {head, head + "script: [{every: 1ms, do: note, name: a}]"},
	} {
		mustCompile(t, t.TempDir(), c.at)
		if _, err := compile(t.TempDir(), c.past); err == nil || !strings.Contains(err.Error(), figure) || strings.Contains(err.Error(), "\n") {
			t.Errorf("past the limit of %s: %v", figure, err)
		}
	}
}

const sample = "cell: stealth\ntitle: Café\nduration: 3s\n" + warehouse + `script:
  - {at: 0s, do: move, actor: mara, to: [9.5, 2.5], stance: sprint}
  - {when: arrived, do: fire, actor: mara, target: lamp}
`

func TestASceneMeansTheSameHoweverItIsSaved(t *testing.T) {
	play := func(text string) string {
		w := NewWorld(mustCompile(t, t.TempDir(), text))
		for !w.Ended() {
			w.Step()
		}
		return w.Scene.Title + w.Hash()
	}
	wide := []byte{0xff, 0xfe}
	for _, u := range utf16.Encode([]rune(strings.ReplaceAll(sample, "\n", "\r\n"))) {
		wide = append(wide, byte(u), byte(u>>8))
	}
	for name, text := range map[string]string{
		"a byte-order mark": "\ufeff" + sample,
		"CRLF":              strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":            string(wide),
		"trailing spaces":   strings.ReplaceAll(sample, "\n", "  \n"),
		"document marks":    "---\n" + sample + "...\n",
		"capitals":          strings.NewReplacer("cell: stealth", "Cell: Stealth", "do: move", "DO: Move", "sprint", "SPRINT", "3s", "3S", "actor: mara", "actor: Mara").Replace(sample),
	} {
		equal(t, name, play(text), play(sample))
	}
}

func TestDefaults(t *testing.T) {
	r := start(t, "").to(1)
	equal(t, "the stage", [3]int{r.Scene.Stage.Width, r.Scene.Stage.Depth, int(r.Scene.Stage.Ambient)}, [3]int{32, 32, 1000})
	equal(t, "the player of an empty stage", r.Player(), nil)
	equal(t, "the first actor", start(t, duel).Player().ID, "p")
	equal(t, "the marked one", start(t, "actors: [{id: a, pos: [1, 1]}, {id: b, pos: [2, 2], player: yes}]").Player().ID, "b")
}

// FuzzScene holds that no text makes loading or running panic, and that every error has a place.
func FuzzScene(f *testing.F) {
	const head = "cell: stealth\nduration: 3s\n"
	for _, seed := range []string{
		"", "- a", "a: &a [*a]", sample, head + darkYard, garrison(16, 3),
		head + twoDoors + "script: [{at: 0, do: move, actor: b, to: [9, 1]}, {every: 9t, do: door, id: near, state: locked}]",
		head + "kinds: {k: {like: engineer, charms: [tide], speed: 12}}\nactors: [&a {id: a, kind: k, pos: [1, 1]}, {<<: *a, id: b, team: x}]\n" +
			"script: [{at: 0, do: charm, actor: a, id: tide}, {when: hit, do: takedown, actor: b, target: a}, {at: 0, do: build, actor: a, id: soldier, pos: [1, 1]}]",
		head + "stage: {map: '.B', legend: {B: {height: -2, above: [{from: 0, to: 0.2}]}}}\nactors: [{id: a, pos: [0, 0]}]\nscript: [{at: 0, do: move, actor: a, to: [1, 0, 0]}]",
	} {
		f.Add(seed)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(strings.ToLower(text), "content") || strings.Contains(strings.ToLower(text), "extends") {
			t.Skip("it would read other files")
		}
		scene, err := compile(dir, text)
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "s.yaml:") && !strings.HasPrefix(message, "builtin/") {
				t.Fatalf("an error with no place: %v", err)
			}
			return
		}
		w := NewWorld(scene)
		for i := 0; i < 90 && !w.Ended(); i++ {
			w.Step()
		}
		w.Hash()
	})
}
