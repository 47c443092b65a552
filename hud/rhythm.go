package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Gig is the latest chart of the rhythm mode, as it is shown.
type Gig struct {
	rhythm.State
	Title   string
	Points  Counter
	Streak  Value[int] // the combo
	Line    string     // being sung
	Pinned  bool       // the line is a pin's, and not the chart's
	Results Value[bool]
}

// Perform reads a chart's state at a tick's show time.
func (m *Model) Perform(s *rhythm.State, now units.Time) {
	if s.Chart == nil {
		return
	}
	g := &m.Gig
	if s.Phase == rhythm.Playing && (g.Chart != s.Chart || g.Start != s.Start) {
		*g = Gig{Title: s.Chart.Title}
	}
	g.State, g.Line = *s, rhythm.At{State: s, Time: now}.Lyric()
	if s.Phase == rhythm.Idle {
		g.Chart = nil // its figures stay, and its notes go
	}
	g.Points.set(s.Score, now)
	g.Streak.Set(s.Combo, now)
	g.Results.Set(s.Phase == rhythm.Finished, now)
}

func rhythmPanel() panel {
	return panel{
		widgets: []Widget{
			widget("highway", 800, 600, "A chart's notes coming down four lanes to their receptors, with the count-in and each judgement.", "chart.judgement"),
			widget("song_card", 540, 118, "The chart's title, artist and level, over how far it has got.", "chart"),
			widget("chart_score", 400, 118, "The chart's score counting up, with the accuracy and the rank so far.", "chart.score"),
			widget("combo_dial", 220, 220, "The combo, in a ring that fills at every 25 notes.", "chart.combo"),
			widget("timing_meter", 220, 220, "How early or late the last taps were, against the windows, and the count of each grade.", "chart.judgement"),
			widget("lyric_lines", 1200, 104, "The line being sung, wiped in time with its notes, over the next.", "chart.lyric"),
			widget("results_card", 1000, 600, "A finished chart's rank, score, grades and spread of taps, with the latency that would centre them.", "chart.results"),
		},
		bindings: []binding{
			text("chart", "The title of the latest chart.", func(m *Model) string { return m.Gig.Title },
				func(m *Model, title string, _ units.Time) { m.Gig.Title = title }),
			whole("chart.score", "Its points.", mostWhole, func(m *Model) int { return m.Gig.Points.Now },
				func(m *Model, n int, at units.Time) { m.Gig.Points.set(n, at) }),
			whole("chart.combo", "Its combo.", 9999, func(m *Model) int { return m.Gig.Streak.Now },
				func(m *Model, n int, at units.Time) { m.Gig.Streak.Set(n, at) }),
			text("chart.judgement", "Its latest judgement.", func(m *Model) string { return cmp.Or(string(m.Gig.Last.Grade), trace.None) },
				func(m *Model, grade string, _ units.Time) {
					m.Gig.Last = rhythm.Judgement{Grade: rhythm.Grade(grade), At: units.Never} // so that it never fades
				}, append([]string{trace.None}, rhythm.Grades()...)...),
			text("chart.lyric", "The line being sung.", func(m *Model) string { return m.Gig.Line },
				func(m *Model, line string, _ units.Time) { m.Gig.Line, m.Gig.Pinned = line, true }),
			truth("chart.results", "Whether its results are showing.", func(m *Model) bool { return m.Gig.Results.Now },
				func(m *Model, on bool, at units.Time) { m.Gig.Results.Set(on, at) }),
		},
	}
}
