package presentation

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
)

func clipEvent() trace.Spec {
	return trace.Spec{
		Event: "clip", Help: "The clip in id took the picture, or left it black. cut is the kind of its cut, and from is where it starts in its scene, in show seconds.",
		Fields: append(trace.Verdict("clips", "cut", "dissolve", "black"), trace.FieldSpec{Name: "scene"}, trace.FieldSpec{Name: "from"},
			trace.FieldSpec{Name: "cut", OneOf: []string{string(hardCut), string(dissolveCut), string(matchCut), string(jCut), string(lCut)}}),
	}
}

// logClips records a change of picture at this tick.
func (m *moment) logClips() {
	e, now := m.scene.edit, m.world.Tick.Time()
	if e == nil || e.index(m.world.Tick) < 0 {
		return
	}
	i := e.index(m.world.Tick)
	c := e.clips[i]
	entry := trace.Entry{Event: "clip", ID: c.ID, Result: "cut", Source: c.Where(""), Extra: []trace.Field{{Name: "scene", Value: trace.Text(c.name)}}}
	switch {
	case now == c.start:
		entry.Why = fmt.Sprintf("shows %s from %v to %v, until %v%s", c.name, c.from, c.sample(float64(c.end)), c.end, c.describeCut(e.clips[max(i-1, 0)]))
		entry.Extra = append(entry.Extra, trace.Field{Name: "from", Value: trace.Number(c.from.Seconds())}, trace.Field{Name: "cut", Value: trace.Text(string(c.Cut))})
		if c.Dissolve > 0 {
			entry.Result = "dissolve"
		}
	case now == c.end && !m.world.Ended():
		entry.Result, entry.Why = "black", "it has ended, and no clip starts here"
	default:
		return
	}
	m.record(entry)
}

// clipValues are those named clip.FIELD.
func clipValues() []value {
	of := func(name, ref, help string, none trace.Value, read func(c *clipEntry, world float64) trace.Value) value {
		return value{trace.Reading[Frame]{Name: "clip." + name, Help: help, Ref: ref, Read: func(f Frame) trace.Value {
			if c, _ := f.now.showing(); c != nil {
				return read(c, f.now.clock.WorldTime(f.time))
			}
			return none
		}}, none.Type}
	}
	none, zero := trace.Text(trace.None), trace.Number(0)
	return []value{
		of("id", "clips", "The clip that has the picture, or none. In a dissolve it is the one that is appearing.", none,
			func(c *clipEntry, _ float64) trace.Value { return trace.Text(c.ID) }),
		of("scene", "", "The name of its source, without folder or extension, or none.", none,
			func(c *clipEntry, _ float64) trace.Value { return trace.Text(c.name) }),
		of("time", "", "Its source's show time, in seconds.", zero,
			func(c *clipEntry, world float64) trace.Value { return trace.Number(c.sample(world).Seconds()) }),
		of("speed", "", "How fast its source plays: 1 is normal.", zero, func(c *clipEntry, world float64) trace.Value {
			_, speed := c.place(world)
			return trace.Number(speed)
		}),
		of("opacity", "", "How far it has dissolved in, from 0 to 1.", zero,
			func(c *clipEntry, world float64) trace.Value { return trace.Number(c.opacity(world)) }),
	}
}
