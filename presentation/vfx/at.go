package vfx

import (
	"cmp"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// At is a State at a world time within its tick, in sample frames and fractions of one.
type At struct {
	State *State
	World float64
	Next  *State  // a tick later, for anchored effects to move toward; it may be nil
	Alpha float32 // how far World is from the one to the other
}

// Evaluate fills a field with all that is alive.
func (at At) Evaluate(f *particle.Field) { at.EvaluateOn(f, nil) }

// EvaluateOn is Evaluate with each socket just where a function, which may be nil, has it at this moment. Otherwise it is on
// the straight line from one tick's place to the next, which a fast swing leaves by a hand's breadth.
func (at At) EvaluateOn(f *particle.Field, socket func(Anchor) (pos, aim geom.Vec)) {
	f.Reset()
	for i := range at.State.stains {
		y := at.system(&at.State.stains[i], nil)
		y.Stains = true
		f.Add(&y)
	}
	at.each(func(s *system, y particle.System) {
		if socket != nil && s.anchor.Socket != "" && at.World < float64(s.closes) {
			y.Exact, y.Posed = y.Here(), true
			y.Exact.Pos, y.Exact.Aim = socket(s.anchor)
		}
		f.Add(&y)
	})
}

// each visits the running effects that may be seen: those that came through the gate, and then those that are worn.
func (at At) each(visit func(*system, particle.System)) {
	next := cmp.Or(at.Next, at.State)
	for i := range at.State.systems {
		if y := &at.State.systems[i]; !y.hidden {
			visit(y, at.system(y, next.systems))
		}
	}
	for i := range at.State.worn {
		if y := &at.State.worn[i]; !y.hidden {
			visit(y, at.system(y, next.worn))
		}
	}
}

// system returns an effect at this moment. later holds it a tick on, unless it ends first.
func (at At) system(y *system, later []system) particle.System {
	s := particle.System{
		Recipe: &y.look.recipe, Seed: y.seed, Age: max(0, float32((at.World-float64(y.start))/units.SampleRate)),
		Ends: seconds(y.lasts), Closes: seconds(y.closes - y.start), Fade: 1, Particles: y.reserved,
		Place: y.place, Path: y.path, Alpha: at.Alpha,
	}
	switch {
	case at.World >= float64(y.end):
		s.Fade = 0
	case at.World > float64(y.fadeFrom):
		s.Fade = float32((float64(y.end) - at.World) / float64(y.end-y.fadeFrom))
	}
	if y.fadeIn > 0 {
		s.Fade *= min(s.Age/seconds(y.fadeIn), 1)
	}
	if y.path != nil {
		if i, found := slices.BinarySearchFunc(later, y.serial, func(n system, serial int) int { return n.serial - serial }); found && !jumps(y.place, later[i].place) {
			s.Place = later[i].place
		}
	}
	return s
}

// sinceImpact returns the seconds from the start of a cue's light and shake in its period, which is negative before that.
func sinceImpact(c *Cue, y *particle.System) float32 {
	age := y.Age
	if y.Period < y.Ends {
		age = float32(math.Mod(float64(age), float64(y.Period)))
	}
	return age - c.Impact*y.Period
}

// Light is the light of an effect at one moment.
type Light struct {
	Pos         geom.Vec
	Color       units.Color
	Lux, Radius float32
}

// AppendLights appends the lights that effects are casting.
func (at At) AppendLights(dst []Light) []Light {
	at.each(func(s *system, y particle.System) {
		if light := s.light(&y); light.Lux > 0 {
			dst = append(dst, light)
		}
	})
	return dst
}

// light returns the zero Light if its cue has none.
func (y *system) light(now *particle.System) Light {
	c := y.look
	if c.Light.Lux == 0 || !buckets()[y.cue.bucket].lights {
		return Light{}
	}
	here := now.Here()
	pos := here.Pos.Along(here.Aim.Unit(), c.Light.Ahead*c.Scale).Raised(c.Light.Lift * c.Scale)
	return Light{pos, c.Light.Color, c.Light.Lux * c.Light.level(sinceImpact(c, now), now) * now.Fade, c.Light.Radius * c.Scale}
}

// level returns the share of its brightness that it has.
func (f *Flash) level(since float32, y *particle.System) float32 {
	const rises, sinks = 0.15, 0.5 // seconds, for a steady one
	var level float32
	if f.Steady {
		level = geom.Smooth(0, rises, y.Age) * geom.Clamp((min(y.Ends, y.Closes+sinks)-y.Age)/sinks)
	} else if since >= 0 {
		left := geom.Clamp(1 - since/(f.Life*y.Period))
		level = left * left
	}
	t := y.Age + y.Seed.Between(0, 100)
	return level * (1 - f.Flicker*(0.5+0.25*geom.Sin(t*11)+0.15*geom.Sin(t*17.3)+0.1*geom.Sin(t*29.1)))
}

// Shake returns how hard effects shake a camera at a place, from 0 to 1.
func (at At) Shake(place geom.Vec) float32 {
	const settles, halvesAt = 0.35, 6 // seconds, metres
	var sum float32
	at.each(func(s *system, y particle.System) {
		if since := sinceImpact(s.look, &y); s.look.Shake > 0 && since >= 0 {
			left := geom.Clamp(1 - since/min(settles, y.Period*(1-s.look.Impact)))
			sum += s.look.Shake * left * left / (1 + y.Here().Pos.Sub(place).Length()/halvesAt)
		}
	})
	return min(sum, 1)
}

// particles counts those that are alive.
func (at At) particles() (alive int) {
	at.each(func(_ *system, y particle.System) { alive += y.Count() })
	return alive
}
