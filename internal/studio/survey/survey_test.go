package survey

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// load reads the first of some files, given as names and texts.
func load(t testing.TB, files ...string) *presentation.Scene {
	t.Helper()
	folder := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		testfile.Write(t, filepath.Join(folder, file[0]), file[1])
	}
	scene, err := presentation.Load(filepath.Join(folder, files[0]), presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func take(t *testing.T, text string) *Survey {
	t.Helper()
	return Take(t.Context(), load(t, "scene.yaml", text))
}

func wantEntries(t *testing.T, s *Survey, event string, want ...string) {
	t.Helper()
	var got []string
	for _, e := range s.Entries {
		if e.Event == event {
			got = append(got, fmt.Sprintf("%dt line %d %s: %s", e.Tick, e.Source.Line, strings.Join(strings.Fields(e.Actor+" "+e.ID+" "+e.Result), " "), e.Why))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func spansOf(s *Survey, event string) []Span {
	return slices.DeleteFunc(slices.Clone(s.Spans), func(span Span) bool { return span.Entry.Event != event })
}

func wantSpans(t *testing.T, s *Survey, event string, want ...string) {
	t.Helper()
	var got []string
	for _, span := range spansOf(s, event) {
		got = append(got, strings.Join(strings.Fields(fmt.Sprint(span.Entry.ID, " ", span.Part, " ", span.From, " ", span.To)), " "))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryRunOfAStepSaysWhatSetItOff(t *testing.T) {
	s := take(t, `cell: stealth
duration: 3s
actors: [{id: mara, kind: operative, pos: [2, 2]}]
script:
  - {at: 0.5s, do: move, actor: mara, to: [2, 2], as: stay}
  - {at: 1s, every: 0.5s, times: 2, do: cue, id: debris.sparks, pos: [4, 1]}
  - {when: arrived, after: 2s, do: mark, name: there}
`)
	wantEntries(t, s, "step",
		"30t line 5 mara move: runs move {actor: mara, to: [2, 2]} as stay at 0.5s",
		"60t line 6 cue: runs cue {id: debris.sparks, pos: [4, 1]}, every 0.5s from 1s; this is run 1 of 2",
		"90t line 6 cue: runs cue {id: debris.sparks, pos: [4, 1]}, every 0.5s from 1s; this is run 2 of 2",
		"150t line 7 mark: runs mark {name: there}, set off by mara arrived stay at 0.5s, after a wait of 2s")
	var logged []trace.Entry
	for e := range s.Scene.Log() {
		logged = append(logged, *e)
	}
	rest := slices.DeleteFunc(slices.Clone(s.Entries), func(e trace.Entry) bool { return e.Event == "step" })
	if !slices.EqualFunc(logged, rest, func(a, b trace.Entry) bool { return string(a.AppendJSON(nil)) == string(b.AppendJSON(nil)) }) {
		t.Error("without its steps, the survey is not the trace")
	}
}

func TestExpectationsStandWhereTheyWereDecided(t *testing.T) {
	s := take(t, `cell: stealth
duration: 4s
script:
  - {at: 1s, every: 1s, times: 3, do: cue, id: debris.sparks, pos: [4, 1]}
  - {at: 3.5s, do: slowmo, to: 0.5, hold: 0.5s}
expect:
  - {at: 0.5s, value: time.dilation, is: 1}
  - {from: 3s, value: time.dilation, above: 0.9}
  - {event: cue, count: 1}
  - {order: [slowmo, cue]}
`)
	wantEntries(t, s, "expect",
		"30t line 7 time.dilation held: time.dilation is 1 at 0.5s (30t); expected 1",
		"120t line 9 cue failed: "+s.Scene.Check()[2].Failure,
		"210t line 8 time.dilation failed: time.dilation is 0.5 at 3.5s (210t); expected above 0.9",
		"240t line 10 order failed: {event: cue} never happens after {event: slowmo} at 3.5s (210t)")
	wantSpans(t, s, "expect", "time.dilation 0.5s 0.517s", "cue 0s 4.25s", "time.dilation 3s 4.25s", "order 0s 4.25s")
	if e := spansOf(s, "expect")[1].Entry; e.Get("expected").String() != "1" || e.Get("actual").String() != "3" {
		t.Errorf("the count is given as %v", e.Extra)
	}
}

func TestSpansAreAsLongAsThingsReallyLast(t *testing.T) {
	s := take(t, `cell: stealth
duration: 8s
cues: {puff: {like: debris.sparks, life: 1s}}
cinematics: {scene: {duration: 1s}}
script:
  - {at: 0s, do: cue, id: puff, pos: [4, 1], as: first}
  - {at: 0.25s, do: stop, name: first, fade: 0.25s}
  - {at: 1s, do: cue, id: puff, pos: [4, 1]}
  - {at: 1.5s, do: slowmo, to: 0.5, in: 0s, hold: 2s, out: 1s}
  - {at: 5s, do: cinematic, id: scene}
  - {at: 0s, do: music, id: stealth, layers: [bed]}
  - {at: 6s, do: music, id: stealth, layers: [], fade: 1s}
`)
	// The slow motion loses 1 s in its hold and 0.25 s on its way out. The second puff has half of its life in the hold.
	wantSpans(t, s, "cue", "puff 0s 0.5s", "puff 1s 2.5s")
	wantSpans(t, s, "slowmo", "slowmo 1.5s 4.5s")
	wantSpans(t, s, "cinematic", "scene 6.25s 7.25s")
	wantSpans(t, s, "music", "stealth bed 0s 8.25s")
	slow := spansOf(s, "slowmo")[0]
	for at, want := range map[units.Time]float64{2 * units.Second: 0.5, 4 * units.Second: 0.75} {
		if got := slow.LevelAt(at); math.Abs(got-want) > 0.003 {
			t.Errorf("the dilation at %v is %g; want %g", at, got, want)
		}
	}
	if len(slow.Curve) != 3 {
		t.Errorf("a hold and a ramp have the corners %v", slow.Curve)
	}
}

func TestABarkLastsItsRecordingAndItsDuckReachesItsDepth(t *testing.T) {
	s := take(t, `cell: stealth
duration: 8s
ducks: {dip: {bus: ui, under: voice, gain: -12dB, attack: 0.5s, hold: 1s, release: 1s}}
script: [{at: 1s, do: bark, id: mara.lamp}]
`)
	bark, ducks := spansOf(s, "bark")[0], spansOf(s, "duck")
	if want := fmt.Sprintf("lasts %v on", bark.To-bark.From); bark.From != units.Second || !strings.HasPrefix(bark.Entry.Why, want) {
		t.Errorf("the bark is drawn from %v to %v, but it %s", bark.From, bark.To, bark.Entry.Why)
	}
	dip := ducks[slices.IndexFunc(ducks, func(span Span) bool { return span.Part == "ui" })]
	for at, want := range map[units.Time]float64{units.Second * 5 / 4: -6, bark.To: -12, bark.To + units.Second*7/4: -3} {
		if got := dip.LevelAt(at); math.Abs(got-want) > 0.01 {
			t.Errorf("the duck is %g dB at %v; want %g", got, at, want)
		}
	}
}

func TestClipsAreSpans(t *testing.T) {
	s := Take(t.Context(), load(t,
		"edit.yaml", "clips:\n  - {id: a, scene: source.yaml, for: 1s}\n  - {id: b, scene: source.yaml, for: 2s, dissolve: 0.5s}\n",
		"source.yaml", "cell: stealth\nduration: 3s\n"))
	wantSpans(t, s, "clip", "a 0s 1.5s", "b 1s 3s")
}

func TestAFullSurveyThinsTheCommonAndKeepsTheRare(t *testing.T) {
	scene := load(t, "scene.yaml", `cell: stealth
duration: 10s
script:
  - {every: 1t, do: mark, name: often}
  - {at: 451t, do: mark, name: once}
`)
	s := new(Progress).take(t.Context(), scene, 100)
	if whole := 2*601 + 2 + 1; len(s.Entries) > 100 || len(s.Entries)+s.Omitted != whole {
		t.Errorf("%d entries are kept and %d left out, of %d", len(s.Entries), s.Omitted, whole)
	}
	ticks := map[string][]units.Tick{}
	for _, e := range s.Entries {
		ticks[e.Event+" "+e.ID] = append(ticks[e.Event+" "+e.ID], e.Tick)
	}
	var every16th []units.Tick
	for tick := units.Tick(0); tick <= 600; tick += 16 {
		every16th = append(every16th, tick)
	}
	if !slices.Equal(ticks["mark often"], every16th) || !slices.Equal(ticks["mark once"], []units.Tick{451}) || !slices.Contains(ticks["step mark"], 451) {
		t.Errorf("it kept %v", ticks)
	}
}

func TestACancelledSurveyIsNil(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if Take(ctx, load(t, "scene.yaml", "cell: stealth\nduration: 2:00:00\n")) != nil {
		t.Error("it ran on")
	}
}

func TestAResultIsAdverseByItsEvent(t *testing.T) {
	for line, want := range map[string]bool{
		"bark outranked": true, "bark played": false, "stinger unknown_stinger": true, "sound silenced": true, "alarm silenced": false,
		"commentary locked": false, "stop nothing_playing": true, "expect failed": true, "expect held": false, "parry late": false,
	} {
		if event, result, _ := strings.Cut(line, " "); Adverse(&trace.Entry{Event: event, Result: result}) != want {
			t.Errorf("%s: want adverse to be %v", line, want)
		}
	}
}

// BenchmarkTake surveys about the largest scene allowed, and reports the memory that the Survey holds.
func BenchmarkTake(b *testing.B) {
	scene := load(b, "scene.yaml", `cell: stealth
duration: 2:00:00
script: [{every: 8ms, do: cue, id: debris.sparks, pos: [4, 1]}, {every: 180ms, do: bark, id: mara.lamp}]
`)
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	var s *Survey
	for b.Loop() {
		s = Take(b.Context(), scene)
	}
	with := live()
	b.ReportMetric(float64(s.Omitted), "omitted")
	b.ReportMetric(with-live(), "MB-kept")
	runtime.KeepAlive(scene)
}
