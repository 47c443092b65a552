package mixer

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// The head is a sphere with an ear on each side.
const (
	// earToCentre is in metres. It is a little under a real head's, since the shadow adds its own delay to the bass.
	earToCentre = 0.08
	// The treble that reaches an ear that faces the sound, and one that faces away, against what comes from ahead.
	facingTreble, shadedTreble = 1.45, 0.17
	// lean is the share by which all frequencies are louder at the one ear, and quieter at the other.
	lean = 0.09
)

// Bearing is where a sound is from the head. The zero Bearing is inside it, where both ears hear the same.
type Bearing struct {
	Right, Ahead, Up float32 // a direction, which is shorter for a sound close to the head
	Lag              float32 // how many of its clip's frames the left ear is behind; the right, if negative
}

// Toward blends from b at 0 to c at 1.
func (b Bearing) Toward(c Bearing, t float32) Bearing {
	return Bearing{b.Right + (c.Right-b.Right)*t, b.Ahead + (c.Ahead-b.Ahead)*t, b.Up + (c.Up-b.Up)*t, b.Lag + (c.Lag-b.Lag)*t}
}

// EarLag returns the frames by which the left ear hears a sound after the right: the way to the head, and round it.
func EarLag(right float64) float64 {
	right = min(max(right, -1), 1)
	return earToCentre / speedOfSound * units.SampleRate * (math.Asin(right) + right)
}

// The outer ear colours a sound by where it comes from. A voice is shared among four such colours and none.
const (
	ahead = iota
	behind
	above
	below
	quarters
)

// pinna holds the colours. A notch climbs from 6 kHz below, through 8 kHz ahead, to 11.5 kHz above. From ahead the
// concha adds presence; from behind the ear's flap takes it away, and 1 kHz stands out; from above, 8 kHz does.
var pinna = [quarters][3]biquad{
	ahead:  {bell(1100, -1.5, 1), bell(3800, 3, 0.9), bell(8200, -9, 2.5)},
	behind: {bell(1100, 2.5, 0.7), bell(4800, -4.5, 0.9), bell(9500, -4, 2)},
	above:  {bell(3500, -1.5, 1), bell(7800, 4.5, 1.8), bell(11500, -7, 2.5)},
	below:  {bell(3200, 2, 1.2), bell(6200, -12, 2), bell(10000, 3, 1.5)},
}

// Head mixes spans into a Bus for headphones. Its filters are shared by all of them, and a voice only sets how much
// of it goes to each, so a voice has no memory of its own. The zero Head is silent and ready to use.
type Head struct {
	feeds [quarters]struct {
		block  Stereo
		memory [2][3]biquadMemory
		live   bool // fed or still ringing
	}
}

// earGains is how much of a voice goes to each filter of one ear.
type earGains struct {
	coloured       [quarters]float32
	clear, muffled float32
}

// gains shares out what would reach an ear from ahead. The head's shadow is a shelf made with the walls' low-pass:
// the bass bends round to both ears, and the treble is scaled.
func (b Bearing) gains(g Gains, ear int) (e earGains) {
	toward := b.Right * float32(2*ear-1)
	treble := 1 + toward*(facingTreble-1)
	if toward < 0 {
		treble = shadedTreble + (1-shadedTreble)*(1+toward)*(1+toward/2)
	}
	level := 1 + lean*toward
	e.clear = g.Clear[ear] * treble * level
	e.muffled = (g.Clear[ear]+g.Muffled[ear])*level - e.clear

	ways := [quarters]float32{ahead: max(b.Ahead, 0), behind: max(-b.Ahead, 0), above: max(b.Up, 0), below: max(-b.Up, 0)}
	share := e.clear / max(1, abs(b.Ahead)+abs(b.Up))
	for i, way := range ways {
		e.coloured[i] = way * share
		e.clear -= way * share
	}
	return e
}

// Add mixes a span, whose gains are those of a sound straight ahead, as it moves between two bearings.
// The far ear reads the clip from earlier on, and at another speed while the lag changes.
func (h *Head) Add(bus *Bus, r *Reader, s *Span, from, to Bearing) {
	if s.Clip.Frames() == 0 {
		return
	}
	for ear, side := range [2]float32{1, -1} {
		late, heard := float64(max(from.Lag*side, 0)), *s
		heard.Pos -= late
		heard.Step -= (float64(max(to.Lag*side, 0)) - late) / float64(s.Frames)
		if heard.Pos < 0 { // its start has yet to reach this ear
			wait := int(min(math.Ceil(-heard.Pos/max(heard.Step, 1e-9)), Block))
			heard.Offset, heard.Frames, heard.Pos = s.Offset+wait, s.Frames-wait, max(0, heard.Pos+float64(wait)*heard.Step)
		}
		if heard.Frames > 0 {
			h.hear(bus, ear, heard.Offset, r.read(&heard)[ear], from.gains(s.From, ear), to.gains(s.To, ear))
		}
	}
}

func (h *Head) hear(bus *Bus, ear, offset int, src []float32, from, to earGains) {
	addRamped(bus.clear[ear][offset:], src, from.clear, to.clear)
	addRamped(bus.muffled[ear][offset:], src, from.muffled, to.muffled)
	bus.fed, bus.fedMuffled = true, true
	for i := range h.feeds {
		if f := &h.feeds[i]; from.coloured[i] != 0 || to.coloured[i] != 0 {
			addRamped(f.block[ear][offset:], src, from.coloured[i], to.coloured[i])
			f.live = true
		}
	}
}

// Drain completes the block's first frames in the bus. Call it before draining the bus.
func (h *Head) Drain(bus *Bus, frames int) {
	for i := range h.feeds {
		f, colour := &h.feeds[i], &pinna[i]
		if !f.live {
			continue
		}
		f.live, bus.fed = false, true
		for ear := range f.memory {
			m := &f.memory[ear]
			for n, x := range f.block[ear][:frames] {
				bus.clear[ear][n] += float32(colour[2].next(&m[2], colour[1].next(&m[1], colour[0].next(&m[0], float64(x)))))
			}
			for n := range m {
				if memorable(float32(math.Abs(m[n][0])+math.Abs(m[n][1]))) == 0 {
					m[n] = biquadMemory{}
				} else {
					f.live = true
				}
			}
		}
		f.block = Stereo{}
	}
}
