package audio

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	// budgetFade is how long a voice takes to go silent, and to come back.
	budgetFade = 20 * units.Millisecond
	// shortestSilence keeps a voice from stuttering in the gaps between short sounds.
	shortestSilence = 250 * units.Millisecond
	// comeback scales the gain that a silenced voice competes with: it must be 3 dB louder to take an equal's place.
	comeback = math.Sqrt2 / 2
)

// seat is how a voice stands with the budget. A silenced voice's time runs on, so it resumes in phase.
type seat struct {
	silenced bool
	hush     ramp // the share of its gain that is taken away, since it was last silenced or resumed
}

// wantsSeat reports whether a voice would be heard but for the budget. A bark that is only a subtitle would not.
func (v *voice) wantsSeat(t units.Time) bool {
	return v.gain > 0 && t < v.end && !v.paused && (v.bark == nil || v.recording.clip().Frames() > 0)
}

// claim is what a voice competes with.
type claim struct {
	priority, index int
	gain            float64
}

// seatVoices gives the budget's places to the highest priorities, then the loudest, then the newest.
func (s *State) seatVoices(now Now) {
	if len(s.voices) <= s.budget && !s.crowded {
		return
	}
	t := now.time()
	sounding, silenced := s.countVoices(t)
	wanted := sounding + silenced
	if wanted > s.budget {
		s.contest(now, wanted)
		return
	}
	s.crowded = false
	for i := range s.voices {
		v := &s.voices[i]
		s.resume(now, v, wanted)
		s.crowded = s.crowded || v.silenced
	}
}

// rank orders claims, the strongest first.
func (a claim) rank(b claim) int {
	if a.priority != b.priority {
		return b.priority - a.priority
	}
	return cmp.Or(cmp.Compare(b.gain, a.gain), b.index-a.index)
}

// contest sorts only those that win a place or lose one, since in a horde the rest are most of them.
func (s *State) contest(now Now, wanted int) {
	t, seated := now.time(), make([]claim, 0, s.budget+1)
	var ousted []claim
	for i := len(s.voices) - 1; i >= 0; i-- {
		v := &s.voices[i]
		if !v.wantsSeat(t) {
			continue
		}
		c := claim{v.priority, i, v.gain * v.fade.at(t)}
		if v.silenced {
			c.gain *= comeback
		}
		if len(seated) < s.budget || c.rank(seated[s.budget-1]) < 0 {
			at, _ := slices.BinarySearchFunc(seated, c, claim.rank)
			if seated = slices.Insert(seated, at, c); len(seated) <= s.budget {
				continue
			}
			c, seated = seated[s.budget], seated[:s.budget]
		}
		if !s.voices[c.index].silenced {
			ousted = append(ousted, c)
		}
	}
	slices.SortFunc(ousted, claim.rank)
	least := &s.voices[seated[s.budget-1].index]
	for _, c := range slices.Backward(ousted) {
		v := &s.voices[c.index]
		v.turn(now, true, fmt.Sprintf("%d voices want the budget's %d places; it has %s, and the last place went to %s, with %s",
			wanted, s.budget, v.standing(t), least.id, least.standing(t)))
	}
	for _, c := range seated {
		s.resume(now, &s.voices[c.index], wanted)
	}
	s.crowded = true
}

// resume brings back a silenced voice that has a place, unless it has only just lost one.
func (s *State) resume(now Now, v *voice, wanted int) {
	t := now.time()
	if v.silenced && v.wantsSeat(t) && t-v.hush.start >= shortestSilence {
		v.turn(now, false, fmt.Sprintf("after %v of silence it goes on from %v after its start; it has %s, and the budget's %d places are wanted by %d",
			t-v.hush.start, t-v.start, v.standing(t), s.budget, wanted))
	}
}

// turn silences a voice or resumes it. One that is silenced as it starts is not heard at all.
func (v *voice) turn(now Now, silenced bool, why string) {
	t, result := now.time(), "resumed"
	v.silenced, v.hush = silenced, ramp{t, budgetFade, v.hush.at(t), 0}
	if silenced {
		result, v.hush.to = "silenced", 1
	}
	if v.start == t {
		v.hush.length = 0
	}
	entry := trace.Entry{Event: "sound", ID: v.id, Actor: v.by, Source: v.source, At: v.pos}
	if v.bark != nil {
		entry.Event = "bark"
	}
	now.verdict(entry, result, why)
}

func (v *voice) standing(t units.Time) string {
	return fmt.Sprintf("priority %d and gain %.3g", v.priority, v.gain*v.fade.at(t))
}

// countVoices counts those that want a place: with one, and without.
func (s *State) countVoices(t units.Time) (sounding, silenced int) {
	for i := range s.voices {
		switch v := &s.voices[i]; {
		case !v.wantsSeat(t):
		case v.silenced:
			silenced++
		default:
			sounding++
		}
	}
	return sounding, silenced
}

func spaceReadings() []trace.Reading[At] {
	return []trace.Reading[At]{
		{
			Name: "mix.voices", Help: "How many sounds and barks have a place in the voice budget.",
			Read: func(at At) trace.Value {
				sounding, _ := at.State.countVoices(at.Time)
				return trace.Number(float64(sounding))
			},
		},
		{
			Name: "mix.voices_silenced", Help: "How many more are within earshot, but silenced by the budget.",
			Read: func(at At) trace.Value {
				_, silenced := at.State.countVoices(at.Time)
				return trace.Number(float64(silenced))
			},
		},
		{
			Name: "mix.reverb", Help: "The stage's reverb, or none.", Ref: "reverbs",
			Read: func(at At) trace.Value { return trace.Text(cmp.Or(at.State.reverb, trace.None)) },
		},
	}
}
