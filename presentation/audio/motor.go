package audio

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

const (
	engineFade   = 400 * units.Millisecond // as an engine comes into hearing or leaves it
	gearChange   = 150 * units.Millisecond // the spool of the revs
	dopplerGlide = 100 * units.Millisecond
	speedOfSound = 343 * units.Metre // a second
)

// motorKey tells one running engine from another.
type motorKey struct {
	vehicle *Vehicle
	actor   string
	pos     units.Vec // if it has no actor
	placed  bool
}

// motor is a Vehicle's engine that is running. Its layers are voices.
type motor struct {
	motorKey
	name     string
	scripted bool // a step started it, and not its actor's kind
	driven   bool // a step has set its speed, which its actor's then does not
	throttle ramp // the share of the top speed that the step set, in world time

	was                  units.Vec // where its actor stood a tick ago
	settled              bool
	gear                 int
	share, revs, doppler float64
}

// enginePart ties a voice to its motor.
type enginePart struct {
	motor  motorKey
	layer  *EngineLayer
	detune float64 // so that engines of one kind beat against each other and do not comb
	bend   float64 // the change of pitch in each frame of this tick
}

// Engine starts the engine of the vehicle in r.ID, unless it is running at that actor or place. With a speed, in
// millimetres a second, it goes to that over a length of world time; with none it follows its actor.
func (s *State) Engine(now Now, r Request, speed *units.MM, over units.Time) {
	vehicle := s.library.vehicles.Get(r.ID)
	key, result := motorKey{vehicle, r.Actor, r.Pos, r.Placed}, "changed"
	if r.Actor != "" {
		key = motorKey{vehicle: vehicle, actor: r.Actor}
	}
	entry, m := trace.Entry{Event: "engine", ID: r.ID, Actor: r.Actor, Source: r.Source, At: r.Pos}, s.motor(key)
	if m == nil {
		if s.refuseIfFull(now, entry) {
			return
		}
		m, result = s.startMotor(now, key, r.Seed), "started"
	}
	m.name, m.scripted, m.driven = cmp.Or(r.Name, m.name), true, speed != nil
	why := "follows its actor's speed"
	if m.driven {
		m.throttle = ramp{now.Tick.Time(), over, m.share, speed.Float() / vehicle.Top.Float()}
		why = fmt.Sprintf("goes from %.3g to %.3g m/s over %v", m.share*vehicle.Top.Float(), speed.Float(), over)
	} else if r.Actor == "" {
		why = "idles"
	}
	now.verdict(entry, result, fmt.Sprintf("%s; its top is %.3g m/s", why, vehicle.Top.Float()))
}

func (k motorKey) logEntry(source yamldoc.Pos) trace.Entry {
	return trace.Entry{Event: "engine", ID: k.vehicle.ID, Actor: k.actor, Source: cmp.Or(source, k.vehicle.Where("")), At: k.pos}
}

func (s *State) motor(key motorKey) *motor {
	for i := range s.motors {
		if m := &s.motors[i]; m.vehicle == key.vehicle && m.actor == key.actor && m.pos == key.pos && m.placed == key.placed {
			return m
		}
	}
	return nil
}

func (s *State) startMotor(now Now, key motorKey, luck seed.Seed) *motor {
	detune := 1 + float64(luck.Named("pitch").Between(-0.02, 0.02))
	for i := range key.vehicle.Layers {
		layer := &key.vehicle.Layers[i]
		sound := layer.sound
		recording := sound.variants[luck.With(i).Below(len(sound.variants))]
		s.begin(now, Request{ID: sound.ID, Actor: key.actor, Pos: key.pos, Placed: key.placed, Source: layer.Where("")}, &cue{
			recording: recording, bus: busNamed(sound.Bus), loop: true, pitch: 1, radius: key.vehicle.Radius,
			priority: sound.Priority, send: sound.Reverb, skip: float64(luck.Named("start").Unit()) * float64(recording.length()),
			own:  ownGain{entry: sound.Origin, gain: sound.Gain, offset: key.vehicle.Gain},
			part: &enginePart{motor: key, layer: layer, detune: detune},
		})
		s.voices[len(s.voices)-1].fade = ramp{now.time(), engineFade, 0, 1}
	}
	s.motors = append(s.motors, motor{motorKey: key, doppler: 1})
	return &s.motors[len(s.motors)-1]
}

// stopMotors fades out the engines that a test picks, and returns how many those are.
func (s *State) stopMotors(now Now, fade units.Time, source yamldoc.Pos, why string, picks func(motor) bool) int {
	before, t := len(s.motors), now.time()
	s.motors = slices.DeleteFunc(s.motors, func(m motor) bool {
		if !picks(m) {
			return false
		}
		for i := range s.voices {
			if v := &s.voices[i]; v.part != nil && v.part.motor == m.motorKey && !v.stopped {
				v.fade, v.stopped = ramp{t, fade, v.fade.at(t), 0}.smooth(), true
			}
		}
		now.verdict(m.logEntry(source), "stopped", fmt.Sprintf("%s; fading over %v", why, fade))
		return true
	})
	return before - len(s.motors)
}

func (s *State) settleMotors(now Now, stage Stage) {
	for i := range s.motors {
		s.motors[i].settle(now, stage)
	}
	for i := range s.voices {
		if v := &s.voices[i]; v.part != nil {
			v.retune(now, s.motor(v.part.motor))
		}
	}
}

// settle moves the engine on by a tick. Only its own motion shifts its pitch, since the listener's may be a camera's cut.
func (m *motor) settle(now Now, stage Stage) {
	share, doppler := 0.0, 1.0
	if at, found := stage.Locate(m.actor); found {
		if m.settled {
			ears, _ := stage.Listener()
			receding := (at.Sub(ears).Length() - m.was.Sub(ears).Length()).Float() * units.TicksPerSecond
			share = at.Sub(m.was).Length().Float() * units.TicksPerSecond / m.vehicle.Top.Float()
			doppler = 1 / (1 + min(max(receding/speedOfSound.Float(), -0.25), 0.25))
		}
		m.was, m.settled = at, true
	}
	if m.driven {
		share = m.throttle.at(now.Tick.Time())
	}
	m.share = approach(m.share, clampUnit(share), m.vehicle.Spool)
	m.gear = m.vehicle.shift(m.gear, m.share)
	m.revs = approach(m.revs, m.vehicle.revs(m.gear, m.share), gearChange)
	m.doppler = approach(m.doppler, doppler, dopplerGlide)
}

// approach moves a value on by a tick, at the rate that makes nine tenths of the way in the given time.
func approach(value, goal float64, in units.Time) float64 {
	return goal + (value-goal)*math.Pow(0.1, float64(units.TickLength)/float64(in))
}

// retune takes an engine's layer on from where it is, to glide during this tick to the pitch that its motor now gives.
// One that is fading out keeps its pitch.
func (v *voice) retune(now Now, m *motor) {
	t := now.time()
	clock, length := float64(t), now.Clock.ShowTime((now.Tick+1).Time())-t
	if v.bus.slows() {
		clock, length = now.Clock.WorldTime(t), units.TickLength
	}
	c, part := *v.cue, *v.part
	c.skip, c.pitch, part.bend = v.position(clock), v.pitch+(clock-v.origin)*part.bend, 0
	if layer := part.layer; !v.stopped {
		place := m.revs
		if layer.Follows == "speed" {
			place = m.share
		}
		pitch := min(curveAt(layer.Pitch, place)*part.detune*m.doppler, mixer.FastestStep)
		if v.fresh {
			c.pitch = pitch
		}
		c.own.volume = curveAt(layer.Volume, place)
		c.level, part.bend = c.own.level(), (pitch-c.pitch)/float64(length)
	}
	c.part, v.cue, v.origin = &part, &c, clock
}
