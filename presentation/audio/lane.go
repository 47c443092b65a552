package audio

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Lane groups the voices that are paused and ended together. Those of the script and of reactions are in none.
type Lane uint8

// The lanes.
const (
	CinematicLane  Lane = iota + 1
	CommentaryLane      // its barks are on the dialogue bus, and neither refuse others nor are refused by them
	SlowMotionLane
	EditLane // the audio track of a scene with clips
)

const (
	pauseFade = 10 * units.Millisecond
	// cutSubtitle is how long a subtitle stays once its voice has been ended with its lane.
	cutSubtitle = 150 * units.Millisecond
)

// berth is how a voice stands with its lane.
type berth struct {
	paused bool
	waited units.Time // the show time that it has been paused for, in all
	cut    units.Time // when its subtitle goes, read or not; 0 if it has not been ended
}

// Pause holds a lane's voices where they are, with their subtitles, or lets them go on from there.
func (s *State) Pause(now Now, lane Lane, paused bool) {
	t := now.time()
	for i := range s.voices {
		v := &s.voices[i]
		if v.lane != lane || v.paused == paused || v.cut > 0 {
			continue
		}
		if v.paused = paused; !v.silenced {
			if v.hush = (ramp{t, pauseFade, v.hush.at(t), 0}); paused {
				v.hush.to = 1
			}
		}
	}
}

// holdVoices puts off, by the tick that has passed, all that is to come of the paused voices.
func (s *State) holdVoices(now Now) {
	then, t := s.clock.ShowTime(s.tick.Time()), now.time()
	for i := range s.voices {
		v := &s.voices[i]
		if !v.paused {
			continue
		}
		if v.bus.slows() {
			v.origin += s.clock.WorldTime(t) - s.clock.WorldTime(then)
		} else {
			v.origin += float64(t - then)
		}
		v.end, v.fade.start, v.waited = v.end+t-then, v.fade.start+t-then, v.waited+t-then
	}
}

// Ending says which of a lane's voices to end, and how.
type Ending struct {
	Lane  Lane
	Entry yamldoc.Pos // only those that were asked for from here, if it is given
	Loops bool        // only those that would never end by themselves
	Fade  units.Time
	Cause string // for the log, such as "the end of opener"
}

// End fades out voices of a lane. Their subtitles go at once.
func (s *State) End(now Now, e Ending) {
	t := now.time()
	for i := range s.voices {
		v := &s.voices[i]
		if v.lane != e.Lane || v.cut > 0 || (e.Entry.File != nil && v.source != e.Entry) || (e.Loops && !v.loop) {
			continue
		}
		if v.paused, v.cut = false, t+cutSubtitle; v.stopped || t >= v.end {
			continue
		}
		v.fade, v.stopped = ramp{t, e.Fade, v.fade.at(t), 0}.smooth(), true
		why := fmt.Sprintf("%s cuts it off after %v, over %v", e.Cause, t-v.start-v.waited, v.fade.length)
		if v.bark != nil {
			v.logInterruption(now, v.source, why)
		} else {
			v.logStop(now, v.source, why)
		}
	}
}

// SpeaksUntil returns the show time at which the last bark of a lane ends or ended, or 0 if none has been heard lately.
func (s *State) SpeaksUntil(lane Lane) (until units.Time) {
	for i := range s.voices {
		if v := &s.voices[i]; v.lane == lane && v.bark != nil && !v.stopped {
			until = max(until, v.speaksUntil())
		}
	}
	return until
}

// Hush refuses the barks that yield, and cuts off any being said, for the sake of a cause such as "the cinematic opener".
// An empty cause lets them speak again.
func (s *State) Hush(now Now, cause string, source yamldoc.Pos) {
	if s.hushedBy = cause; cause == "" {
		return
	}
	for i := range s.voices {
		if v := &s.voices[i]; v.speaking(now.time()) && v.bark.yields {
			v.interrupt(now, cause, source)
		}
	}
}
