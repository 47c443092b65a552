package hud_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

func line(speaker, text string, start, end float64) hud.Subtitle {
	return hud.Subtitle{Speaker: speaker, Text: text, Start: units.FromSeconds(start), End: units.FromSeconds(end)}
}

func speak(t *testing.T, lines ...hud.Subtitle) *hudtest.Run {
	run := hudtest.Start(t, floor)
	run.Subtitles = lines
	return run
}

func wantRows(t *testing.T, m *hud.Model, rows ...string) {
	t.Helper()
	var got []string
	for _, c := range m.Captions {
		got = append(got, c.Speaker+"|"+c.Text)
	}
	if !slices.Equal(got, rows) {
		t.Errorf("the rows are %q, want %q", got, rows)
	}
}

func TestASubtitleShowsFromItsStartUntilItsEnd(t *testing.T) {
	run := speak(t, line("Guard", "Who's there? I heard something over by the loading dock.", 1, 3))
	wantRows(t, run.To(0.98))
	wantRows(t, run.To(1), "Guard|Who's there? I heard something over", "|by the loading dock.")
	want(t, run.To(2.98), "subtitle=Who's there? I heard something over by the loading dock.", "subtitle.speaker=Guard")
	wantRows(t, run.To(3))
}

func TestAWordIsNotLeftAloneOnTheSecondRow(t *testing.T) {
	wantRows(t, speak(t, line("Corvin", "One gun, four men, and three of us.", 0, 2)).To(0), "Corvin|One gun, four men, and", "|three of us.")
}

func TestALineThatIsCutShortLeavesEarly(t *testing.T) {
	run := speak(t, line("Guard", "Halt!", 0, 9))
	run.To(1)
	run.Subtitles = []hud.Subtitle{line("Guard", "Halt!", 0, 2)}
	wantRows(t, run.To(1.5), "Guard|Halt!")
	wantRows(t, run.To(2))
}

func TestTheNewestLinesShareTheRowsAndACriticalOneStays(t *testing.T) {
	alarm := line("A", "One.", 0, 3.5)
	alarm.Critical = true
	run := speak(t, alarm, line("B", "Two.", 1, 9), line("C", "Three.", 2, 9))
	wantRows(t, run.To(1), "A|One.", "B|Two.")
	wantRows(t, run.To(2), "A|One.", "C|Three.")
	wantRows(t, run.To(4), "B|Two.", "C|Three.")
}

func TestALongLineIsPaged(t *testing.T) {
	a, b, c := strings.Repeat("a", 42), strings.Repeat("b", 42), "c"
	run := speak(t, line("", a+b+c, 0, 4))
	wantRows(t, run.To(1.98), "|"+a, "|"+b)
	wantRows(t, run.To(2), "|"+c)
}

func TestAnEndlessLineIsCutOffFiveSecondsLate(t *testing.T) {
	run := speak(t, line("", strings.Repeat("word ", 20000), 0, 1))
	if rows := run.To(5.9).Captions; len(rows) != 2 || !strings.HasSuffix(rows[1].Text, "…") {
		t.Errorf("the last page is %+v", rows)
	}
	wantRows(t, run.To(6))
}

func TestEastAsianTextWrapsWithoutSpaces(t *testing.T) {
	wantRows(t, speak(t, line("", strings.Repeat("誰", 21)+"。はい", 0, 2)).To(0), "|"+strings.Repeat("誰", 20), "|誰。はい")
}

func TestTextIsCleanedButStaysText(t *testing.T) {
	wantRows(t, speak(t, line("Zoe\u0308", "\ufeff 100%d\t<b>sure</b>\r\n\\n", 0, 2)).To(0), `Zoë|100%d <b>sure</b> \n`)
}

func TestAnyTextFitsTwoRowsAndNoneIsLost(t *testing.T) {
	world := hudtest.Start(t, floor).World
	text := rapid.StringOfN(rapid.RuneFrom([]rune("aW é\u0301誰。\n😀")), 0, 300, -1)
	rapid.Check(t, func(t *rapid.T) {
		s := line(text.Draw(t, "speaker"), text.Draw(t, "text"), 0, 60)
		var m hud.Model
		var read string
		for now := units.Time(0); now < s.End; now += units.Second {
			before := m.Captions
			m.Update(world, now, []hud.Subtitle{s})
			for i, c := range m.Captions {
				if i > 1 || prose.Columns(c.Speaker+c.Text) > 42 {
					t.Fatalf("row %d is %q: %q", i, c.Speaker, c.Text)
				}
				if !slices.Equal(before, m.Captions) {
					read += c.Text
				}
			}
		}
		if got, all := strings.ReplaceAll(read, " ", ""), strings.ReplaceAll(prose.Clean(s.Text), " ", ""); got != all {
			t.Fatalf("read %q of %q", got, all)
		}
	})
}
