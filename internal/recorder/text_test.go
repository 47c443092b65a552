package recorder

import (
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/units"
)

func TestSubtitlesAreCutToTheSpanAndStayText(t *testing.T) {
	const s = units.Second
	got := subRip([]hud.Subtitle{
		{Text: "Too early.", Start: 0, End: 10 * s},
		{Speaker: "Mara", Text: "Two\n\nlines.", Start: 9 * s, End: 11*s + s/4},
		{Text: " ", Start: 12 * s, End: 13 * s},
		{Text: `<b> {\an8} -->`, Start: 3671 * s, End: 4000 * s},
		{Text: "Too late.", Start: 3672 * s, End: 4000 * s},
	}, Span{10 * s, 3672 * s})
	want := "1\n00:00:00,000 --> 00:00:01,250\nMara: Two lines.\n\n2\n01:01:01,000 --> 01:01:02,000\n<|b> {|\\|an8} --|>\n\n"
	if got = strings.ReplaceAll(got, "\u2060", "|"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// metered returns what is shown of 1,000 frames that take a tenth of a second each, after a slow first one.
func metered(terminal bool) string {
	var shown strings.Builder
	m, now := newMeter(&shown), time.Unix(30, 0)
	m.terminal, m.now = terminal, func() time.Time { return now }
	for done := 1; done <= 1000; done, now = done+1, now.Add(time.Second/10) {
		m.show(done, 1000, "frames")
	}
	m.note("Finishing")
	m.clear()
	return shown.String()
}

func TestProgressSaysWhatIsLeft(t *testing.T) {
	plain := metered(false)
	if strings.Count(plain, "\n") != 19 || strings.ContainsAny(plain, "\r[") || !strings.Contains(plain, "\n 50%  501 of 1000 frames, 50s left\n") {
		t.Errorf("in a log:\n%s", plain)
	}
	bar := metered(true)
	if strings.Contains(bar, "\n") || !strings.HasSuffix(bar, " \r") || !strings.Contains(bar, "\r[======                  ]  25%  250 of 1000 frames, 1m15s left") {
		t.Errorf("on a terminal: %.300q", bar)
	}
}
