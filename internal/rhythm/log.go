package rhythm

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Events declares the verdicts that a State logs.
func Events() []trace.Spec {
	numbers := func(fields []trace.FieldSpec, names ...string) []trace.FieldSpec {
		for _, name := range names {
			fields = append(fields, trace.FieldSpec{Name: name, Type: trace.NumberType})
		}
		return fields
	}
	chart := append(trace.Verdict("charts", "started", "already_playing", "finished", "stopped"), trace.FieldSpec{Name: "rank", OneOf: ranks()})
	return []trace.Spec{
		{Event: "chart", Help: "A chart began, was refused or ended. At its end, error_ms is the mean error.", Fields: numbers(chart, "score", "best_combo", "error_ms")},
		{
			Event: "judgement", Help: "A note was judged. error_ms is positive for a late tap, and left out if there was none.",
			Fields: numbers(trace.Verdict("charts", Grades()...), "note", "lane", "error_ms", "combo", "score"),
		},
		{Event: "tap", Help: "A tap was for no note.", Fields: numbers(trace.Verdict("charts", "stray", "overruled", "no_chart"), "lane")},
	}
}

// Grades lists the grades, best first.
func Grades() []string { return []string{string(Perfect), string(Good), string(Miss)} }

// At is a State and a show time within its tick.
type At struct {
	*State
	Time units.Time
}

// Lyric returns the line being sung, or "".
func (at At) Lyric() string {
	if at.Phase != Playing {
		return ""
	}
	return at.Chart.Sung(at.Time - at.Start)
}

// Readings declares the named values. They keep a chart's figures until the next begins.
func Readings() []trace.Reading[At] {
	count := func(name, help string, read func(At) int) trace.Reading[At] {
		return trace.Reading[At]{Name: name, Help: help, Read: func(at At) trace.Value { return trace.Int(read(at)) }}
	}
	word := func(name, help string, read func(At) string, words ...string) trace.Reading[At] {
		return trace.Reading[At]{Name: name, Help: help, OneOf: append(words, trace.None), Read: func(at At) trace.Value { return trace.Text(cmp.Or(read(at), trace.None)) }}
	}
	return []trace.Reading[At]{
		{Name: "chart", Help: "The latest chart; none before any.", Ref: "charts", Read: func(at At) trace.Value {
			if at.Chart == nil {
				return trace.Text(trace.None)
			}
			return trace.Text(at.Chart.ID)
		}},
		word("state", "Whether it is playing, or finished and showing its results.", func(at At) string { return string(at.Phase) }, string(Playing), string(Finished)),
		count("score", "Its points.", func(at At) int { return at.Score }),
		count("combo", "The notes hit since the last miss.", func(at At) int { return at.Combo }),
		count("best_combo", "The longest combo.", func(at At) int { return at.BestCombo }),
		count("perfects", "How many notes were perfect.", func(at At) int { return at.Perfects }),
		count("goods", "How many were good.", func(at At) int { return at.Goods }),
		count("misses", "How many were missed.", func(at At) int { return at.Misses }),
		count("strays", "How many taps were for no note.", func(at At) int { return at.Strays }),
		word("judgement", "The latest judgement.", func(at At) string { return string(at.Last.Grade) }, Grades()...),
		count("error_ms", "Its tap's error: positive for late, and 0 if it had none.", func(at At) int { return Milliseconds(at.Last.Error) }),
		count("mean_error_ms", "The mean error of the taps that had a note. Add it to tap_latency to calibrate.", func(at At) int { return Milliseconds(at.MeanError()) }),
		{Name: "accuracy", Help: "The score as a share of the most that the notes so far could give.", Read: func(at At) trace.Value { return trace.Number(at.Accuracy()) }},
		word("rank", "S from an accuracy of 0.95, A from 0.85, B from 0.7, C from 0.5, else D.", func(at At) string {
			if at.Last.Grade == "" {
				return ""
			}
			return at.Rank()
		}, ranks()...),
		{Name: "lyric", Help: "The line being sung; empty between lines.", Read: func(at At) trace.Value { return trace.Text(at.Lyric()) }},
	}
}
