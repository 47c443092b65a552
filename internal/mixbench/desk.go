package mixbench

import (
	"fmt"
	"math"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// desk is the product's mixer with no world behind it: the voices are placed each tick, mixed and limited.
// It is its own open stage, with the listener at the origin.
type desk struct {
	state audio.State
	mixer *audio.Mixer
	now   audio.Now
}

func (*desk) Listener() (units.Vec, units.Angle) { return units.Vec{}, 0 }
func (*desk) Locate(string) (units.Vec, bool)    { return units.Vec{}, false }
func (*desk) Occlusion(_, _ units.Vec) float64   { return 0 }

// newDesk starts the workload with the sounds of a scene that writeScene wrote.
func newDesk(scene string, voices int) (*desk, error) {
	src, err := content.Open(scene)
	if err != nil {
		return nil, err
	}
	library := audio.Load(src)
	library.Preload(func(_, id string) bool { return strings.HasPrefix(id, "noise") })
	d := &desk{audio.NewState(library, audio.Settings{Voices: voices}), audio.NewMixer(), audio.Now{Log: func(trace.Entry) {}}}
	for _, s := range sources(voices) {
		d.state.Sound(d.now, audio.Request{
			ID: fmt.Sprint("noise", s.buffer), Skip: units.FromSeconds(float64(s.firstFrame) / sourceRate), Pitch: s.pitch, Volume: s.gain,
			Pos: units.Vec{X: units.MM(1000 * math.Cos(s.angle)), Y: units.MM(1000 * math.Sin(s.angle))}, Placed: true,
		})
	}
	return d, src.Err()
}

// mix fills dst, which holds a whole number of ticks.
func (d *desk) mix(dst []float32) {
	for out := dst[:0]; len(out) < len(dst); d.state.Expire(d.now) {
		d.state.Settle(d.now, d)
		out = d.mixer.Append(out, &d.state, d.now.Clock, 0)
		d.now.Tick++
	}
}
