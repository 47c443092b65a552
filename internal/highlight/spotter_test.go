package highlight

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

const cast = `cell: tactical
duration: 60s
actors:
  - {id: ana, name: "Ana {count}", pos: [1, 1], player: true}
  - {id: ben, name: Ben, pos: [2, 1]}
  - {id: x, name: Xi, team: red, pos: [9, 9]}
  - {id: y, name: Yara, team: red, pos: [9, 8]}
  - {id: z, name: Zed, team: red, pos: [9, 7], boss: true}
`

func load(t *testing.T, more string) (*engine.Scene, Plays, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "scene.yaml")
	testfile.Write(t, file, cast+more)
	src, err := content.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	scene, plays := engine.Compile(src, nil), Load(src, "tactical")
	return scene, plays, src.Err()
}

// happen tells a Spotter of events, each "SECONDS hit ATTACKER VICTIM HEALTH"; one that leaves no health is a death too.
func happen(scene *engine.Scene, plays Plays, script ...string) (got []string) {
	w, spotter := engine.NewWorld(scene), plays.Spotter()
	for _, line := range script {
		var seconds float64
		var by, victim string
		var health int
		_, _ = fmt.Sscanf(line, "%f hit %s %s %d", &seconds, &by, &victim, &health)
		w.Tick, w.Actor(victim).Health = units.FromSeconds(seconds).Ticks(), health
		if w.Events = []trace.Entry{{Event: "hit", Actor: by, Target: victim}}; health == 0 {
			w.Events = append(w.Events, trace.Entry{Event: "died", Actor: victim, Extra: []trace.Field{{Name: "by", Value: trace.Text(by)}}})
		}
		for _, m := range spotter.Append(nil, w, w.Tick.Time()) {
			got = append(got, fmt.Sprint(m.Play.Kind, " ", m.Play.Score, " ", m.Text))
		}
	}
	return got
}

func TestTheBuiltInPlays(t *testing.T) {
	scene, plays, err := load(t, "")
	if err != nil {
		t.Fatal(err)
	}
	const xi = "kill 75 Ana {count} takes down Xi"
	for _, c := range []struct{ script, want []string }{
		{[]string{"1 hit ana x 0", "4 hit ana y 0"}, []string{xi, "combo 75 Ana {count} takes down 2 in a row"}},
		{[]string{"1 hit ana x 0", "4.02 hit ana y 0"}, []string{xi, "kill 75 Ana {count} takes down Yara"}},
		{[]string{"1 hit ana x 0", "2 hit ben y 0"}, []string{xi, "kill 75 Ben takes down Yara"}},
		{[]string{"1 hit x ben 50", "3 hit ana x 0"}, []string{"save 85 Ana {count} saves Ben from Xi"}},
		{[]string{"1 hit x ben 50", "3.02 hit ana x 0"}, []string{xi}},
		{[]string{"1 hit x ana 25", "2 hit ana x 0"}, []string{xi}},
		{[]string{"1 hit x ana 24", "2 hit ana x 0"}, []string{"clutch 95 Ana {count} takes down Xi with 24 health left"}},
		{[]string{"1 hit x ben 0", "2 hit ana x 0"}, []string{"mistake 0 Ben is lost", "clutch 95 Ana {count}, the last one standing, takes down Xi"}},
		{[]string{"1 hit ben z 0"}, []string{"objective 100 Ben defeats Zed"}},
		{[]string{"1 hit ana ben 0"}, []string{"mistake 0 Ana {count} kills Ben, a friend"}},
		{[]string{"1 hit x ana 0"}, []string{"mistake 0 Ana {count} is killed by Xi"}},
		{[]string{"1 hit x y 0"}, nil},
	} {
		if got := happen(scene, plays, c.script...); !slices.Equal(got, c.want) {
			t.Errorf("%q:\n got %q\nwant %q", c.script, got, c.want)
		}
	}
}

func TestASceneChangesThePlays(t *testing.T) {
	scene, plays, err := load(t, `plays:
  boss: {enabled: false}
  pair: {when: hit, team: true, count: 2, kind: good, score: 10, text: "{count} hits, the last on {target}"}`)
	if err != nil {
		t.Fatal(err)
	}
	got := happen(scene, plays, "1 hit ana x 9", "2 hit ben y 9", "3 hit ana y 8", "4 hit ben z 0")
	if want := []string{"good 10 2 hits, the last on Yara", "good 10 4 hits, the last on Zed", "kill 75 Ben takes down Zed"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPlayCannotAskForWhatItsEventLacks(t *testing.T) {
	_, _, err := load(t, `plays:
  a: {when: died, who: target, kind: kill, text: "{woh} {friend}"}
  b: {when: died, against: enemy, kind: kill, text: b}`)
	for _, want := range []string{":10:24: the event died has no target", `cannot fill in {woh}; did you mean "who"`, "cannot fill in {friend}", "like whom: target"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}

func TestAnObjectiveIsCaptionedAsItselfThoughTheNextIsSetAtOnce(t *testing.T) {
	scene, plays, err := load(t, `script:
  - {at: 0s, do: objective, as: first, text: Reach the gate, pos: [2, 3], radius: 1}
  - {at: 0s, do: move, actor: ana, to: [2, 3]}
  - {when: {event: objective, id: first, result: done}, do: objective, text: Reach the boat, pos: [1, 9]}`)
	if err != nil {
		t.Fatal(err)
	}
	var got []Marker
	for w, spotter := engine.NewWorld(scene), plays.Spotter(); len(got) == 0 && !w.Ended(); w.Step() {
		got = spotter.Append(got, w, w.Tick.Time())
	}
	if len(got) != 1 || got[0].Text != "Objective done: Reach the gate" {
		t.Errorf("got %+v", got)
	}
}
