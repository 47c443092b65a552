package rhythm

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	milli   = units.Millisecond
	cleared = "streaming_cleared: true, "
	words   = "lyrics: [{at: 0.5, text: a}, {at: 1, text: b}, {at: 1.5, text: c}, {at: 2, text: d}], "
	eight   = `steps: ". 1 2 3 | 4 1 2 3 | 4", ` // a note on every half second from 0.5 to 4
)

// try loads the fields of a chart, and returns it with its errors.
func try(t *testing.T, fields string) (*Chart, string) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "s.yaml")
	if err := os.WriteFile(name, []byte("charts: {c: {"+fields+"}}"), 0o600); err != nil {
		t.Fatal(err)
	}
	src, err := content.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	c := Load(src).Get("c")
	if err := src.Err(); err != nil {
		return c, err.Error()
	}
	return c, ""
}

func chart(t *testing.T, fields string) *Chart {
	t.Helper()
	c, problems := try(t, fields)
	if problems != "" {
		t.Fatal(problems)
	}
	return c
}

// play runs a chart tick by tick. The taps, which are in order, each arrive a delay after they were made.
func play(c *Chart, latency, delay units.Time, taps ...Tap) (s State, log []trace.Entry) {
	now := Now{Latency: Offset(latency), Played: delay > 0, Log: func(e trace.Entry) { log = append(log, e) }, Play: func(string, string, yamldoc.Pos) {}}
	for s.Begin(now, c, "", yamldoc.Pos{}); s.Phase == Playing; now.Time += units.TickLength {
		for ; len(taps) > 0 && taps[0].At+delay <= now.Time; taps = taps[1:] {
			s.Tap(now, taps[0])
		}
		s.Step(now)
	}
	return s, log
}

func TestANoteAtHalfASecond(t *testing.T) {
	c := chart(t, cleared+words+eight)
	for at, want := range map[units.Time]Grade{
		520: Perfect, 590: Good, 700: Miss,
		545: Perfect, 546: Good, 610: Good, 611: Miss, 455: Perfect, 454: Good, 390: Good, 389: Miss, 250: Miss, 750: Miss,
	} {
		s, _ := play(c, 0, 0, Tap{Lane: 1, At: at * milli})
		points := map[Grade]int{Perfect: 1000, Good: 500}[want]
		if j := s.Judgements[0]; j.Grade != want || !j.Tapped || j.Error != (at-500)*milli || s.Score != points {
			t.Errorf("a tap at %d ms gives %+v and %d points, want %s and %d", at, j, s.Score, want, points)
		}
	}
}

func TestAMissEndsTheComboAndAStrayDoesNot(t *testing.T) {
	tap := func(lane int, at units.Time) Tap { return Tap{Lane: lane, At: at * milli} }
	s, log := play(chart(t, cleared+words+eight), 0, 0,
		tap(1, 500), tap(1, 520), tap(2, 1060), tap(4, 1500), tap(3, 1500), tap(0, 2500), tap(2, 3140), tap(3, 3500))
	want := Tally{Score: 4500, Combo: 0, BestCombo: 3, Perfects: 4, Goods: 1, Misses: 3, Strays: 2, errors: 200 * milli, taps: 6}
	if s.Tally != want || s.MeanError() != 33*milli || s.Rank() != "C" {
		t.Errorf("the tally is %+v, with a mean error of %v and the rank %s", s.Tally, s.MeanError(), s.Rank())
	}
	if why := log[3].Why; why != "for the note at 1s, the tap at 1.06s is 60 ms late, within 110 ms" {
		t.Errorf("the reason is %q", why)
	}
}

func TestANoteKeepsItsOwnWindows(t *testing.T) {
	c := chart(t, cleared+words+eight+"notes: [{bar: 1, beat: 2, perfect: 10ms}, {at: 1s, lane: 2, good: 200ms}, {beat: 4, lane: 3, good: 20ms}]")
	s, _ := play(c, 0, 0, Tap{Lane: 1, At: 520 * milli}, Tap{Lane: 2, At: 1200 * milli}, Tap{Lane: 3, At: 1530 * milli}, Tap{Lane: 4, At: 2030 * milli})
	for i, want := range []Grade{Good, Good, Miss, Perfect} {
		if len(c.Notes) != 8 || s.Judgements[i].Grade != want {
			t.Errorf("note %d of %d is %s, want %s", i+1, len(c.Notes), s.Judgements[i].Grade, want)
		}
	}
}

func TestASkippedNoteDoesNotSpoilTheNext(t *testing.T) {
	s, _ := play(chart(t, cleared+words+`steps: ". . . . 1 1 2 . . . . . . . . . | 1 2 3 4 | 1"`), 0, 0, Tap{Lane: 1, At: 625 * milli}, Tap{Lane: 2, At: 750 * milli})
	if s.Judgements[0].Tapped || s.Perfects != 2 || s.BestCombo != 2 {
		t.Errorf("the notes are %+v, and the best combo is %d", s.Judgements[:3], s.BestCombo)
	}
}

func TestOnlyWhenATapWasMeantCounts(t *testing.T) {
	c := chart(t, cleared+words+`steps: ". 1 2 1+3 4 4 3 2 | 1 1 1 1 2+4 . 3 3", notes: [{at: 1.1s, good: 300ms}]`)
	rapid.Check(t, func(t *rapid.T) {
		taps := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Tap {
			return Tap{Lane: rapid.IntRange(1, Lanes).Draw(t, "lane"), At: units.Time(rapid.IntRange(300, 4200).Draw(t, "ms")) * milli}
		}), 0, 40).Draw(t, "taps")
		slices.SortFunc(taps, func(a, b Tap) int { return cmp.Compare(a.At, b.At) })
		latency, delay := units.Time(rapid.IntRange(-300, 500).Draw(t, "latency"))*milli, units.Time(rapid.IntRange(1, 200).Draw(t, "delay"))*milli
		want, _ := play(c, 0, 0, taps...)
		for i := range taps {
			taps[i].At += latency
		}
		got, _ := play(c, latency, delay, taps...)
		if got.Tally != want.Tally || got.Perfects+got.Goods+got.Misses != len(c.Notes) {
			t.Fatalf("late by %v and delayed by %v, the tally is %+v, want %+v", latency, delay, got.Tally, want.Tally)
		}
	})
}

func TestSyllablesTakeTheNotes(t *testing.T) {
	c := chart(t, cleared+`bpm: 60, offset: 1s, steps: "1 2+3 . 4 | 1 | 1 2 3 4",
  lyrics: [{bar: 1, text: "a  lan/tern"}, {bar: 2, text: x y z}, {bar: 3, text: c}, {at: 10s, text: d}]`)
	var got []string
	for _, l := range c.Lyrics[:2] {
		for _, s := range l.Syllables {
			got = append(got, fmt.Sprint(l.Text[:s.End], " ", s.From, "-", s.To))
		}
	}
	if want := []string{"a 1s-2s", "a lan 2s-4s", "a lantern 4s-5s", "x 5s-5.5s", "x y 5.5s-6s", "x y z 6s-8s"}; !slices.Equal(got, want) {
		t.Errorf("the syllables are %q", got)
	}
	if a, b := c.Sung(4999*milli), c.Sung(8*units.Second); a != "a lantern" || b != "" {
		t.Errorf("%q and %q are sung", a, b)
	}
}

func TestMistakes(t *testing.T) {
	for fields, want := range map[string]string{
		words + eight: "streaming_cleared",
		words + eight + "streaming_cleared: false":                               "is not cleared for streaming",
		cleared + words + `steps: "1 2 3 4 | 1 2 3"`:                             "has 7 notes in its steps and notes; it needs from 8 to 4096",
		cleared + eight + "lyrics: [{at: 1, text: a}]":                           "has 1 lyric cues; it needs from 4",
		cleared + words + `steps: "1 2 | 3 5"`:                                   `bar 2 has the step "5"`,
		cleared + words + `steps: "% | 1"`:                                       `bar 1 has the step "%"`,
		cleared + words + `steps: "1+1 2 3 4 | %"`:                               "lane 1 already has a note at 2s",
		cleared + words + `steps: "1 2 3 4` + strings.Repeat(" | %", 1024) + `"`: "by bar 1025 the steps have more than 4096 notes",
		cleared + words + eight + "notes: [{at: 5}, {bar: 3, beat: 3}]":          "lane 1 already has a note at 5s",
		cleared + words + eight + "notes: [{lane: 2}]":                           "say when this is",
		cleared + words + eight + "notes: [{at: 1, bar: 2}]":                     "say when this is",
		cleared + words + eight + "notes: [{bar: 2, beat: 5}]":                   "a bar has 4 beats",
		cleared + words + eight + "notes: [{bar: 99999}]":                        "a chart lasts 2 hours at the most",
		cleared + words + eight + "notes: [{at: 9, perfect: 90ms, good: 50ms}]":  "perfect (90 ms) is wider than its good (50 ms)",
		cleared + words + eight + "perfect: 200ms":                               "perfect (200 ms) is wider than good (110 ms)",
		cleared + words + eight + "length: 3s":                                   "the last note is at 4s",
		cleared + words + eight + "song: rhythm.hit":                             "could drift from the notes",
		cleared + eight + strings.Replace(words, "at: 2,", "at: 9,", 1):          "the chart finishes at 6s",
		cleared + eight + strings.Replace(words, "at: 2,", "at: 1,", 1):          "another line also begins at 1s",
		cleared + eight + strings.Replace(words, "text: d", `text: "/"`, 1):      "from 1 to 80 characters",
	} {
		if _, got := try(t, fields); !strings.Contains(got, want) || !strings.Contains(got, "s.yaml:1:") {
			t.Errorf("%.150s\ngives %q, want %q", fields, got, want)
		}
	}
}

func TestEachBuiltInLineHasANoteForEverySyllable(t *testing.T) {
	charts := Load(content.BuiltIn())
	for _, id := range charts.IDs {
		c := charts.Get(id)
		for _, l := range c.Lyrics {
			for _, s := range l.Syllables {
				if i := c.NotesBefore(s.From); i == len(c.Notes) || c.Notes[i].At != s.From {
					t.Errorf("%s: %q ends between notes", id, l.Text[:s.End])
				}
			}
		}
	}
	if len(charts.IDs) != 3 {
		t.Errorf("the charts are %q", charts.IDs)
	}
}
