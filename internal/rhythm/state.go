package rhythm

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// inFlight is how long a player's tap may take from the ear to the tick that receives it. While a player has the
// controls, a note waits so much longer before it is called a miss.
const inFlight = 220 * units.Millisecond

// Phase is how far a chart has got.
type Phase string

// The phases.
const (
	Idle     Phase = ""
	Playing  Phase = "playing"
	Finished Phase = "finished" // its results are showing
)

// Now is the tick being decided.
type Now struct {
	Time    units.Time // show time
	Latency Offset
	Played  bool // a player has the controls
	Log     func(trace.Entry)
	Play    func(sound, name string, source yamldoc.Pos)
}

// State is the latest chart, and how it has been played. The zero State is before any.
// Its slices are replaced and never written to, so a plain copy is a checkpoint.
//
// Each tick, call any of Begin, Perform, Tap and Stop, and then Step.
type State struct {
	Chart      *Chart
	Phase      Phase
	Start, End units.Time  // show times; End is Never until it is over
	Latency    Offset      // that it was judged with
	Judgements []Judgement // of each note
	Last       Judgement
	Pressed    [Lanes]units.Time // the show time at which each lane was last tapped; negative for never
	Tally

	name    string // that Stop knows it by
	source  yamldoc.Pos
	open    int   // the first note that is not judged
	pending []Tap // the rest of a scripted performance, in order of time
}

// Begin starts a chart and its song, unless one is playing.
func (s *State) Begin(now Now, c *Chart, name string, source yamldoc.Pos) {
	verdict := trace.Entry{Event: "chart", ID: c.ID, Result: "started", Source: source}
	if s.Phase == Playing {
		verdict.Result, verdict.Why = "already_playing", fmt.Sprintf("%s has %v to go", s.Chart.ID, max(s.Start+s.Chart.Length-now.Time, 0))
		now.Log(verdict)
		return
	}
	*s = State{Chart: c, Phase: Playing, Start: now.Time, End: units.Never, Latency: now.Latency, Judgements: make([]Judgement, len(c.Notes)), name: name, source: source}
	for i := range s.Pressed {
		s.Pressed[i] = -units.Never
	}
	verdict.Why = fmt.Sprintf("%d notes in %v, judged with a latency of %s", len(c.Notes), c.Length, ms(units.Time(now.Latency)))
	if now.Log(verdict); c.Song != "" {
		now.Play(c.Song, name, source)
	}
}

// Stop ends the chart that was started under a name, with no results, and reports whether it was showing.
func (s *State) Stop(now Now, name string, source yamldoc.Pos) bool {
	if s.Phase == Idle || name == "" || name != s.name {
		return false
	}
	if s.Phase == Playing {
		s.End, s.pending = now.Time, nil
		s.report(now, "stopped", source)
	}
	s.Phase = Idle
	return true
}

// Step ends a tick: it makes the scripted taps that are due, gives up on notes that no tap can now reach, and finishes.
func (s *State) Step(now Now) {
	if s.Phase == Playing {
		for ; len(s.pending) > 0 && s.pending[0].At < now.Time+units.TickLength/2; s.pending = s.pending[1:] {
			s.Tap(now, s.pending[0])
		}
		past := s.meant(now.Time)
		if now.Played {
			past -= inFlight
		}
		if s.expire(now, past); now.Time-s.Start >= s.Chart.Length && s.open == len(s.Judgements) {
			s.Phase, s.End, s.pending = Finished, now.Time, nil
			s.report(now, "finished", s.source)
			now.Play(s.Chart.Finish, "", s.Chart.Where("finish"))
		}
	}
	if s.Phase == Finished && now.Time >= s.End+s.Chart.Results {
		s.Phase = Idle
	}
}

// meant returns the time in the song that a tap at a show time was meant for.
func (s *State) meant(t units.Time) units.Time { return t - s.Start - units.Time(s.Latency) }

func (s *State) report(now Now, result string, source yamldoc.Pos) {
	now.Log(trace.Entry{
		Event: "chart", ID: s.Chart.ID, Result: result, Source: source,
		Why: fmt.Sprintf("%d perfect, %d good and %d missed of %d; the mean tap was %s", s.Perfects, s.Goods, s.Misses, len(s.Judgements), lateness(s.MeanError())),
		Extra: []trace.Field{
			{Name: "score", Value: trace.Int(s.Score)}, {Name: "best_combo", Value: trace.Int(s.BestCombo)},
			{Name: "rank", Value: trace.Text(s.Rank())}, {Name: "error_ms", Value: trace.Int(Milliseconds(s.MeanError()))},
		},
	})
}
