package deck

import (
	"math"
	"sync/atomic"
)

// volume is the listener's own gain, after everything that the show and its meters know of. The zero volume is full.
type volume struct {
	cut   atomic.Uint32 // the bits of 1 less the gain that is wanted
	gain  float32       // whoever pours owns these
	begun bool
}

// SetVolume scales all that the device is given by a gain from 0 to 1, which it reaches within 10 ms.
func (d *Deck) SetVolume(gain float32) { d.device.volume.cut.Store(math.Float32bits(1 - gain)) }

func (v *volume) apply(stream []float32) {
	const step = 1 / float32(fade)
	wanted := 1 - math.Float32frombits(v.cut.Load())
	if !v.begun {
		v.gain, v.begun = wanted, true
	}
	for ; len(stream) > 0 && (v.gain != 1 || wanted != 1); stream = stream[2:] {
		v.gain = min(max(wanted, v.gain-step), v.gain+step)
		stream[0], stream[1] = stream[0]*v.gain, stream[1]*v.gain
	}
}
