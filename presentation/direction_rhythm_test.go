package presentation

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// drill has a note on every half second from 0.5 to 4, and ends with its script.
const drill = `
cell: stealth
duration: 7s
actors: [{id: a, pos: [9, 9], player: true}]
charts:
  drill:
    streaming_cleared: true
    length: 5s
    results: 1s
    steps: ". 1 2 3 | 4 1 2 3 | 4"
    lyrics: [{at: 0.5, text: One two}, {at: 1.5, text: b}, {at: 2, text: c}, {at: 3, text: d}]
script:
`

const tapped = drill + `
  - {at: 0s, do: chart, id: drill}
  - {at: 0.545s, do: tap, lane: 1}   # these two would swap their grades on the nearest tick
  - {at: 0.954s, do: tap}
  - {at: 1.7s, do: tap, lane: 3}
  - {at: 2.011s, every: 0.501s, times: 3, do: tap}
  - {at: 3.2s, do: tap, lane: 1}
  - {at: 3.3s, do: chart, id: drill}
  - {at: 5.5s, do: tap}
`

func TestScriptedTapsKeepTheirMilliseconds(t *testing.T) {
	s := load(t, tapped+`
expect:
  - order:
      - {event: judgement, note: 1, result: perfect, error_ms: 45}
      - {event: judgement, note: 2, result: good, error_ms: -46, combo: 2}
      - {event: judgement, note: 3, result: miss, error_ms: 200, combo: 0}
      - {event: sound, id: rhythm.miss}
      - {event: judgement, note: 6, error_ms: 13}
      - {event: tap, result: stray, lane: 1}
      - {event: chart, result: already_playing}
      - {event: chart, result: finished, score: 4500, best_combo: 3, rank: C, error_ms: 39}
      - {event: tap, result: no_chart}
  - {at: 1s, value: rhythm.lyric, is: One two}
  - {at: 1s, value: hud.chart.score, is: 1500}
  - {from: 5s, to: 6s, value: rhythm.state, is: finished}
  - {at: 6s, value: rhythm.misses, is: 3}`)
	holds(t, s)
	for seconds, want := range map[float64]string{0: "rhythm", 5.9: "rhythm", 6: "stealth"} {
		if f := frameAt(s, seconds); f.Layout().ID != want || f.Controls().ID != want {
			t.Errorf("at %vs the HUD is %s and the keys are %s", seconds, f.Layout().ID, f.Controls().ID)
		}
	}
}

func TestLatencyMovesTheJudgingAndNotTheWorld(t *testing.T) {
	late := load(t, tapped+"expect: [{event: judgement, note: 3, result: good, error_ms: 110}, {event: judgement, note: 2, result: miss, error_ms: -136}]", "tap_latency=90ms")
	if holds(t, late); finalHash(late) != finalHash(load(t, tapped)) {
		t.Error("the hash depends on the latency")
	}
}

func TestAPerformanceKeepsShowTimeThroughSlowMotion(t *testing.T) {
	holds(t, load(t, drill+`
  - {at: 0.2s, do: chart, id: drill, perform: {error: -20ms, notes: {2-3: 70ms, 3: skip, 8: -111ms}}}
  - {at: 1s, do: slowmo, to: 0.05, hold: 2s}
expect:
  - {event: judgement, result: perfect, error_ms: -20, count: 5}
  - {event: judgement, result: good, error_ms: 70, count: 1}
  - {event: judgement, result: miss, note: 8, error_ms: -111}
  - {event: chart, result: finished, score: 5500, best_combo: 4}`))
}

func TestStoppingAChartStopsItsSong(t *testing.T) {
	holds(t, load(t, drill+`
  - {at: 0s, do: chart, id: avenue, as: song, perform: {}}
  - {at: 5s, do: stop, name: song}
expect:
  - order: [{event: sound, id: song.avenue, result: stopped}, {event: chart, result: stopped, score: 2000}]
  - {event: judgement, count: 2}   # the third is due just as it stops
  - {at: 5s, value: rhythm.state, is: none}
  - {at: 4.9s, value: hud.chart.lyric, is: Last train gone and the rain comes through}
  - {at: 5s, value: hud.chart.lyric, is: ""}`))
}

func TestAPlayersTapsSurviveSeeksAndReplays(t *testing.T) {
	s := load(t, drill+"  - {at: 0s, do: chart, id: drill, perform: {}}", "tap_latency=-10ms")
	show := NewShow(s)
	perform := func(from, to Time, taps map[int]Time) {
		for show.Seek(from); show.Time() < to; show.Advance(nil) {
			show.Steer(engine.Input{Mode: engine.FromSide})
			for lane, heard := range taps {
				if show.Time() > heard+80*units.Millisecond {
					show.Tap(lane, heard)
					delete(taps, lane)
				}
			}
		}
	}
	const ms = units.Millisecond
	perform(700*ms, 2800*ms, map[int]Time{2: 1061 * ms, 3: 1500 * ms, 4: 2000 * ms})
	perform(1300*ms, 2400*ms, map[int]Time{3: 1453*ms + 20}) // a new take, which lets the note at 2 s go by
	text, err := show.Scene().MarshalReplay(t.TempDir(), show.Frame())
	if err != nil {
		t.Fatal(err)
	}
	replayed := load(t, string(text)+`
expect:
  - order:
      - {event: judgement, note: 1, error_ms: 10}
      - {event: tap, result: overruled}
      - {event: judgement, note: 2, result: good, error_ms: 71}
      - {event: judgement, note: 3, result: perfect, error_ms: -37}
      - {event: judgement, note: 4, result: miss}
      - {event: chart, result: finished, score: 6500}`)
	holds(t, replayed)
	played, at := valuesOf(show.Frame()), show.Time()
	for _, again := range []*Show{show, NewShow(replayed)} {
		again.Seek(0)
		if again.Seek(at); !cmp.Equal(played, valuesOf(again.Frame())) {
			t.Error(cmp.Diff(played, valuesOf(again.Frame())))
		}
	}
}

func TestMistakesInPlayingAChart(t *testing.T) {
	const start = "  - {at: 0s, do: chart, id: drill, "
	for rest, want := range map[string]string{
		start + "perform: {notes: {9: skip}}}":                                                   `chart "drill" has no note 9; its last is 8`,
		start + "perform: {notes: {3-1: skip}}}":                                                 `"3-1" names no notes`,
		start + "perform: {notes: {1: late}}}":                                                   "write skip, or an error from -1s to 1s",
		start + "perform: {notes: [1, 2]}}":                                                      "notes holds errors by the number of a note",
		start + "}\nsettings: {tap_latency: 2s}":                                                 "tap_latency must be from -500ms to 500ms",
		start + "}\nreplay: {taps: '40 5 600'}":                                                  "a lane from 1 to 4",
		start + "}\ncontrols: {rhythm: {actions: {lane1: [], lane2: [], lane3: [], lane4: []}}}": "has no keys for the lanes",
	} {
		if _, got := tryLoad(t, drill+rest, Options{}); !strings.Contains(got, want) {
			t.Errorf("%s\ngives %q, want %q", rest, got, want)
		}
	}
}
