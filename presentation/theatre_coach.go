package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// coachPlan is the part of a theatre that gives a coach's drawing.
type coachPlan struct {
	Strokes []coach.Stroke `key:"strokes" help:"A coach's drawing, the latest stroke uppermost."`
	drawing *coach.Drawing
}

type coachSettings struct {
	Strokes bool `key:"strokes" default:"true" menu:"Picture/Coach's drawing" help:"Whether a coach's strokes are drawn over the picture."`
}

func (s *Scene) loadCoach(src *content.Source) {
	p := &s.theatre.coachPlan
	if p.drawing = (&coach.Drawing{Strokes: p.Strokes}); len(p.Strokes) > coach.MostStrokes {
		src.Errorf(s.theatre.Where("strokes"), "a drawing may have %d strokes, and this has %d", coach.MostStrokes, len(p.Strokes))
	}
	for i := range p.Strokes {
		s.checkReached(src, p.Strokes[i].At, p.Strokes[i].Where("at"))
	}
}

// checkReached reports a part of the theatre that comes after the end. A replay's may outlast a scene that has been shortened.
func (s *Scene) checkReached(src *content.Source, at Time, pos yamldoc.Pos) {
	if at.Ticks() > s.End && s.End > 0 && s.Replay == nil {
		src.Errorf(pos, "%v is past the end of the scene, which is at %v", at, s.End.Time())
	}
}

// Drawing returns the coach's, as it was loaded.
func (s *Scene) Drawing() *coach.Drawing { return s.theatre.drawing }

// Coached returns the same Frame with another drawing in place of its scene's.
func (f Frame) Coached(d *coach.Drawing) Frame {
	f.drawing = d
	return f
}

// Strokes returns those of the coach's that are on the picture, the lowest first.
func (f Frame) Strokes() (shown []coach.Shown) {
	m, d := f.now, f.drawing
	if d == nil {
		d = m.scene.Drawing()
	}
	if !m.scene.Settings.Strokes || f.framing != nil {
		return nil
	}
	for i := range d.Strokes {
		if s := &d.Strokes[i]; s.At.Ticks() <= m.world.Tick {
			if from, to := s.Span(f.time - m.past.showTime(s.At.Ticks())); from < to {
				shown = append(shown, coach.Shown{Stroke: s, From: from, To: to})
			}
		}
	}
	return shown
}

// pastClocks is each clock that a show has had, oldest first. One clock knows nothing of the slow motions before its own.
type pastClocks []pastClock

type pastClock struct {
	since units.Tick
	cinema.Clock
}

// noting returns the clocks with a tick's, and leaves them as they are.
func (p pastClocks) noting(tick units.Tick, c cinema.Clock) pastClocks {
	if len(p) > 0 && p[len(p)-1].Clock == c {
		return p
	}
	return append(slices.Clip(p), pastClock{tick, c})
}

// showTime returns that of a tick which has been run.
func (p pastClocks) showTime(tick units.Tick) Time {
	for _, c := range slices.Backward(p) {
		if c.since <= tick {
			return c.ShowTime(tick.Time())
		}
	}
	return tick.Time()
}
