package rhythm

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Grade is how well a note was played; "" until it is judged.
type Grade string

// The grades.
const (
	Perfect Grade = "perfect"
	Good    Grade = "good"
	Miss    Grade = "miss"
)

const perfectPoints, goodPoints = 1000, 500

// Judgement is what became of a note.
type Judgement struct {
	Grade  Grade
	Tapped bool
	Error  units.Time // of the tap, in whole milliseconds; late is positive
	At     units.Time // the show time of the verdict
}

// Tap is a press in a lane.
type Tap struct {
	Lane     int        // 0 for whichever has a note nearest
	At       units.Time // show time
	Scripted bool
	Source   yamldoc.Pos
}

// Tally sums up judgements.
type Tally struct {
	Score, Combo, BestCombo int
	Perfects, Goods, Misses int
	Strays                  int

	errors units.Time // of the taps that had a note
	taps   int
}

// MeanError returns the mean error of the taps that had a note, misses included, so that it shows even a large latency.
func (t Tally) MeanError() units.Time { return Round(t.errors / units.Time(max(t.taps, 1))) }

// Accuracy returns the score as a share of the most that the notes so far could give; 1 before any.
func (t Tally) Accuracy() float64 {
	if judged := t.Perfects + t.Goods + t.Misses; judged > 0 {
		return float64(t.Score) / float64(perfectPoints*judged)
	}
	return 1
}

// Rank returns a letter for the accuracy.
func (t Tally) Rank() string {
	for i, least := range [...]float64{0.95, 0.85, 0.7, 0.5} {
		if t.Accuracy() >= least {
			return ranks()[i]
		}
	}
	return ranks()[4]
}

func ranks() []string { return []string{"S", "A", "B", "C", "D"} }

func (t *Tally) add(j Judgement) {
	switch t.Combo++; j.Grade {
	case Perfect:
		t.Perfects, t.Score = t.Perfects+1, t.Score+perfectPoints
	case Good:
		t.Goods, t.Score = t.Goods+1, t.Score+goodPoints
	case Miss:
		t.Misses, t.Combo = t.Misses+1, 0
	}
	if t.BestCombo = max(t.BestCombo, t.Combo); j.Tapped {
		t.errors, t.taps = t.errors+j.Error, t.taps+1
	}
}

// Tap judges a press. The outcome depends on when taps were made and in what order, not on when they arrive,
// so long as that is within inFlight.
func (s *State) Tap(now Now, t Tap) {
	switch {
	case s.Phase != Playing:
		s.refuse(now, t, "no_chart", "no chart is playing")
		return
	case t.Scripted && now.Played:
		s.refuse(now, t, "overruled", "the player has the controls")
		return
	}
	at := s.meant(t.At)
	s.expire(now, at)
	i := s.aim(t.Lane, at)
	if i >= 0 {
		t.Lane = s.Chart.Notes[i].Lane
	}
	if t.Lane > 0 {
		s.Pressed[t.Lane-1] = now.Time
	}
	if i < 0 {
		s.Strays++
		s.refuse(now, t, "stray", fmt.Sprintf("no note is waiting within %s of %v", ms(s.Chart.reach), at))
		return
	}
	// Notes that the player has gone past are settled first, so that their misses do not end the combo that this begins.
	for earlier := s.open; earlier < i; earlier++ {
		if n := &s.Chart.Notes[earlier]; s.Judgements[earlier].Grade == "" && Round(at-n.At) > n.Good && n.At < s.Chart.Notes[i].At {
			s.judge(now, earlier, Judgement{Grade: Miss}, n.Source, "no tap came before that of a later note")
		}
	}
	n := &s.Chart.Notes[i]
	j, window := Judgement{Grade: Miss, Tapped: true, Error: Round(at - n.At)}, "outside "+ms(n.Good)
	if abs(j.Error) <= n.Perfect {
		j.Grade, window = Perfect, "within "+ms(n.Perfect)
	} else if abs(j.Error) <= n.Good {
		j.Grade, window = Good, "within "+ms(n.Good)
	}
	if t.Source == (yamldoc.Pos{}) {
		t.Source = n.Source
	}
	s.judge(now, i, j, t.Source, fmt.Sprintf("the tap at %v is %s, %s", at, lateness(j.Error), window))
}

// aim returns the note that a tap is for, or -1: the first in its lane that it hits, else the nearest within reach.
func (s *State) aim(lane int, at units.Time) int {
	nearest, notes := -1, s.Chart.Notes
	for i := s.open; i < len(notes) && Round(notes[i].At-at) <= s.Chart.reach; i++ {
		switch n, off := &notes[i], abs(Round(at-notes[i].At)); {
		case s.Judgements[i].Grade != "" || (lane != 0 && lane != n.Lane) || off > n.reach():
		case off <= n.Good && lane != 0:
			return i
		case nearest < 0 || off < abs(Round(at-notes[nearest].At)):
			nearest = i
		}
	}
	return nearest
}

// expire misses the notes that are out of reach by a time in the song.
func (s *State) expire(now Now, by units.Time) {
	for i := s.open; i < len(s.Judgements) && s.Chart.Notes[i].At < by; i++ {
		if n := &s.Chart.Notes[i]; s.Judgements[i].Grade == "" && Round(by-n.At) > n.reach() {
			s.judge(now, i, Judgement{Grade: Miss}, n.Source, "no tap came within "+ms(n.reach()))
		}
	}
}

func (s *State) judge(now Now, i int, j Judgement, source yamldoc.Pos, why string) {
	j.At = now.Time
	sound, field := s.Chart.Hit, "hit"
	if j.Grade == Miss {
		sound, field = s.Chart.Miss, "miss"
	}
	heard := s.Last.Grade != "" && s.Last.At == j.At && (s.Last.Grade == Miss) == (j.Grade == Miss) // a chord sounds once
	s.Judgements = slices.Clone(s.Judgements)
	s.Judgements[i], s.Last = j, j
	s.add(j)
	for s.open < len(s.Judgements) && s.Judgements[s.open].Grade != "" {
		s.open++
	}
	n := &s.Chart.Notes[i]
	fields := []trace.Field{{Name: "note", Value: trace.Int(i + 1)}, {Name: "lane", Value: trace.Int(n.Lane)}}
	if j.Tapped {
		fields = append(fields, trace.Field{Name: "error_ms", Value: trace.Int(Milliseconds(j.Error))})
	}
	now.Log(trace.Entry{
		Event: "judgement", ID: s.Chart.ID, Result: string(j.Grade), Why: fmt.Sprintf("for the note at %v, %s", n.At, why), Source: source,
		Extra: append(fields, trace.Field{Name: "combo", Value: trace.Int(s.Combo)}, trace.Field{Name: "score", Value: trace.Int(s.Score)}),
	})
	if !heard {
		now.Play(sound, "", s.Chart.Where(field))
	}
}

func (s *State) refuse(now Now, t Tap, result, why string) {
	e := trace.Entry{Event: "tap", Result: result, Why: why, Source: t.Source}
	if s.Phase == Playing {
		e.ID = s.Chart.ID
	}
	if t.Lane > 0 {
		e.Extra = []trace.Field{{Name: "lane", Value: trace.Int(t.Lane)}}
	}
	now.Log(e)
}
