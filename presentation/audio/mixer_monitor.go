package audio

import (
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/units"
)

// monitorRamp is how long a mute, a solo or a fader takes.
const monitorRamp = 20 * units.Millisecond

// shares has a factor for each bus.
type shares [busCount]float64

// knobs is a Monitor as factors, which can be part of the way to another's. The zero knobs change nothing.
type knobs struct {
	muted shares // how far each bus, and the ducks that it trips, are gone
	trim  shares // what solos and faders multiply it by, less 1
}

func knobsOf(m *mixing.Monitor) (k knobs) {
	for b, strip := range m {
		if k.trim[b] = strip.Fader.Linear() - 1; m.Sidelined(b) {
			k.trim[b] = -1
		}
		if strip.Mute {
			k.muted[b] = 1
		}
	}
	return k
}

// monitor is a Mixer's way from one Monitor to the next. It counts the frames that are mixed, so a seek does not disturb it.
type monitor struct {
	settings mixing.Monitor
	from, to knobs
	left     units.Time // of the ramp
	running  bool       // something has been mixed since the last Reset
}

// Monitor changes what is heard from the next block on, and has the levels recorded in a Meter, unless that is nil.
// Both outlast a Reset.
func (m *Mixer) Monitor(settings mixing.Monitor, meter *mixing.Meter) {
	m.gauge.meter, m.gauge.on = meter, meter != nil
	m.monitor.turn(&settings)
}

// Follow monitors a Mixer as another is, into which its sound is to be inserted.
func (m *Mixer) Follow(outer *Mixer) {
	m.gauge.on = outer.gauge.on
	m.monitor.turn(&outer.monitor.settings)
}

func (o *monitor) turn(settings *mixing.Monitor) {
	if *settings == o.settings {
		return
	}
	o.settings, o.from, o.to = *settings, o.after(0), knobsOf(settings)
	if o.running {
		o.left = monitorRamp
	}
}

// after returns the knobs so many frames on.
func (o *monitor) after(frames units.Time) knobs {
	k := o.to
	if frames < o.left {
		back := float64(o.left-frames) / float64(monitorRamp)
		for b := range busCount {
			k.muted[b] += (o.from.muted[b] - k.muted[b]) * back
			k.trim[b] += (o.from.trim[b] - k.trim[b]) * back
		}
	}
	return k
}

// gains returns the factor that each bus is heard under at a show time, so many frames into the next block.
func (o *monitor) gains(s *State, t, frames units.Time) [busCount]float32 {
	k := o.after(frames)
	factors := s.busGains(t, &k.muted)
	for b := range busCount {
		factors[b] *= float32(1 + k.trim[b])
	}
	return factors
}

func (o *monitor) advance(frames units.Time) { o.left, o.running = max(o.left-frames, 0), true }
