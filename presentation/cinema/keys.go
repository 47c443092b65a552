package cinema

import (
	"sort"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/framing"
)

// channels are what a key sets: where the camera is, what it looks at, its angle of view and its roll.
type channels [8]float32

func (t *take) channels(s *stage.Stage, k *sequence.CameraKey) channels {
	const eyeLevel = 1600
	pos, look := geom.Of(s.Place(k.Pos, eyeLevel)), geom.Of(s.Place(k.Look, units.Metre))
	if k.Subject != "" {
		m := t.trailing[k.Role].Mark()
		look = m.Feet.Mix(m.Head, 0.85)
	}
	return channels{pos.X, pos.Y, pos.Z, look.X, look.Y, look.Z, geom.Atan(t.style.slope(k.FOV, k.Lens)), k.Roll * geom.Degree}
}

// keyed returns the view that the keys give at the playhead, its roll, and how many step keys have cut so far.
func (t *take) keyed(s *stage.Stage) (v framing.View, roll float32, cuts int) {
	keys := t.shot.Keys
	next := sort.Search(len(keys), func(i int) bool {
		if keys[i].Ease == "step" { // like a cut, it has the whole of its tick
			return keys[i].At >= t.playhead+units.TickLength
		}
		return keys[i].At > t.playhead
	})
	for i := 1; i < next; i++ {
		if keys[i].Ease == "step" {
			cuts++
		}
	}
	c := t.channels(s, &keys[max(next-1, 0)])
	if next > 0 && next < len(keys) && keys[next].Ease != "step" {
		length := float32(keys[next].At - keys[next-1].At)
		x, to := geom.Clamp(float32(t.playhead-keys[next-1].At)/length), t.channels(s, &keys[next])
		out, in, share := channels{}, channels{}, keys[next].Ease.Of(x)
		if keys[next].Ease == sequence.Smooth {
			out, in, share = t.pace(s, next-1), t.pace(s, next), geom.Smooth(0, 1, x)
		}
		for i := range c { // a Hermite curve
			c[i] = geom.Mix(c[i], to[i], share) + length*x*(1-x)*(out[i]*(1-x)-in[i]*x)
		}
	}
	v = framing.Aimed(geom.V(c[0], c[1], c[2]), geom.V(c[3], c[4], c[5]), geom.Tan(c[6]))
	return v, c[7], cuts
}

// pace returns how fast a smooth curve passes through a key, by the sample. It is the harmonic mean of the paces on
// either side, so the curve never overshoots, and what two keys hold stays still.
func (t *take) pace(s *stage.Stage, at int) (pace channels) {
	keys := t.shot.Keys
	if at == 0 || at == len(keys)-1 || keys[at].Ease != sequence.Smooth || keys[at+1].Ease != sequence.Smooth {
		return pace
	}
	before, here, after := t.channels(s, &keys[at-1]), t.channels(s, &keys[at]), t.channels(s, &keys[at+1])
	for i := range pace {
		in, out := (here[i]-before[i])/float32(keys[at].At-keys[at-1].At), (after[i]-here[i])/float32(keys[at+1].At-keys[at].At)
		if in*out > 0 {
			pace[i] = 2 * in * out / (in + out)
		}
	}
	return pace
}
