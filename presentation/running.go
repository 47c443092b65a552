package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// AppendRunning appends the cues, barks, music layers, ducks, slow motion, cinematic, and an edit's clips and tracks that are under way at its tick.
func (f Frame) AppendRunning(dst []trace.Running) []trace.Running {
	m := f.now
	dst = m.effects.AppendRunning(dst, m.clock.ShowTime)
	dst = m.sound.AppendRunning(dst, m.time(), m.until())
	add := func(event, id string, instance Time, level float64, until Time) {
		dst = append(dst, trace.Running{Subject: trace.Subject{Event: event, ID: id, Instance: int64(instance)}, Level: level, Until: until})
	}
	if end := m.clock.SlowUntil(); m.slowedBy != nil {
		add("slowmo", m.slowedBy.ID, end, m.clock.Dilation(m.time()), end)
	}
	if p := &m.world.Playback; p.State == engine.Playing {
		add("cinematic", p.Sequence.ID, p.Began.Time(), 1, units.Never)
	} else if p.State == engine.Paused {
		add("cinematic", p.Sequence.ID, p.Began.Time(), 0, units.Never)
	}
	over, under := m.showing()
	for _, c := range [...]*clipEntry{under, over} {
		if c != nil {
			add("clip", c.ID, c.start, 0, units.Never)
		}
	}
	if e := m.scene.edit; e != nil {
		e.tracks.running(m.world.Tick.Time(), func(event string, p *placing) { add(event, p.ID, p.start, 0, units.Never) })
	}
	return dst
}
