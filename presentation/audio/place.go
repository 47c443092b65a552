package audio

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

const (
	// headRadius is the distance, in metres, within which a sound moves to the centre, so as not to jump between the ears.
	headRadius = 0.5
	// bodyHeight is how far above the listener's feet a sound is still level with the ears.
	bodyHeight = units.MM(1800)

	// wallTicks is how often a voice's line to the listener is traced, which costs more than all else about placing it.
	wallTicks = 3
	// wallGlide is the most that occlusion changes in a tick: a first wall comes in over 167 ms.
	wallGlide = 0.05
	// lagGlide is the most frames that the lag between the ears changes by in 1/60 s of show time, which bends pitch by 1%.
	lagGlide = 8
)

// placement is how a voice stands to the listener. Each pair holds at the start of the tick and at its end.
type placement struct {
	gain             float64 // its level after distance and walls: 0 out of earshot
	walls, occlusion float64 // as last traced, and as heard on the way there
	distance         units.MM
	pan              float64 // 0 if it is binaural
	untraced         uint8   // the ticks until it is traced again
	binaural, sent   bool
	bearings         [2]mixer.Bearing // if it is binaural
	sends            [2]mixer.Gains   // to the reverb, if it is sent
}

// listener is the point of hearing at one tick.
type listener struct {
	stage            Stage
	pos              units.Vec
	aheadX, aheadY   float64
	dilation         float64
	binaural, reverb bool
	mono             bool
}

// placeVoices aims each voice's gains at where it is now. One whose actor has gone stays where it last was.
func (s *State) placeVoices(now Now, stage Stage) {
	if len(s.voices) == 0 {
		return
	}
	pos, facing := stage.Listener()
	sin, cos := math.Sincos(facing.Radians())
	ears := listener{stage, pos, cos, sin, now.Clock.Dilation(now.time()), s.settings.Spatial == Binaural && !s.settings.Mono, s.room != nil, s.settings.Mono}
	for i := range s.voices {
		v := &s.voices[i]
		if v.actor != "" {
			if at, found := stage.Locate(v.actor); found {
				v.pos, v.placed = at, true
			}
		}
		if v.last = v.aim; v.placed {
			ears.hear(v)
		} else {
			v.gain, v.aim = v.level, mixer.Level(v.level)
		}
		if v.fresh {
			v.last, v.bearings[0], v.sends[0], v.fresh = v.aim, v.bearings[1], v.sends[1], false
		}
	}
}

// hear works out what reaches the ears, and the reverb, of a placed voice.
func (l *listener) hear(v *voice) {
	v.binaural, v.sent = l.binaural, l.reverb && v.send > 0
	v.bearings[0], v.sends[0] = v.bearings[1], v.sends[1]
	offset := v.pos.Sub(l.pos)
	distance := offset.Length()
	if v.distance = distance; distance >= v.radius {
		v.gain, v.aim, v.sends[1] = 0, mixer.Gains{}, mixer.Gains{}
		return
	}
	l.occlude(v)
	v.gain = v.level * DistanceGain(distance.Float(), v.radius.Float(), v.occlusion)
	reach := max(distance.Float(), headRadius)
	pan := (offset.Y.Float()*l.aheadX - offset.X.Float()*l.aheadY) / reach
	if l.mono { // folded from one side, it would lose 3 dB
		pan = 0
	}
	if v.sent {
		// Reflections come from all round, so they keep only half of the sound's direction.
		v.sends[1] = panned(v.level*v.send*sendGain(distance.Float()/v.radius.Float(), v.occlusion), pan/2, v.occlusion)
	}
	if v.binaural {
		v.bearings[1], pan = l.bearing(v, offset), 0
	}
	v.pan, v.aim = pan, panned(v.gain, pan, v.occlusion)
}

// occlude lets a voice glide behind a corner. One that was not heard before starts where it is.
func (l *listener) occlude(v *voice) {
	unheard := v.gain == 0
	if unheard || v.untraced == 0 {
		v.walls, v.untraced = clampUnit(l.stage.Occlusion(v.pos, l.pos)), wallTicks
	}
	v.untraced--
	if v.occlusion = slew(v.occlusion, v.walls, wallGlide); unheard {
		v.occlusion = v.walls
	}
}

func (l *listener) bearing(v *voice, offset units.Vec) mixer.Bearing {
	offset.Z -= min(max(offset.Z, 0), bodyHeight)
	reach := max(offset.Length().Float(), headRadius)
	x, y, z := offset.X.Float()/reach, offset.Y.Float()/reach, offset.Z.Float()/reach
	right, speed := y*l.aheadX-x*l.aheadY, v.pitch
	if v.bus.slows() {
		speed *= l.dilation
	}
	// The lag is kept in the clip's frames, so that no change of speed can make the far ear skip.
	lag := mixer.EarLag(right) * speed
	if !v.fresh {
		lag = slew(float64(v.bearings[0].Lag), lag, lagGlide*v.pitch/l.dilation)
	}
	return mixer.Bearing{Right: float32(right), Ahead: float32(x*l.aheadX + y*l.aheadY), Up: float32(z), Lag: float32(lag)}
}

// sendGain returns the share of a sound that reaches the reverb, at a share of its radius. It falls later than the
// sound itself, and walls take half as many decibels, so what is far or hidden is wetter.
func sendGain(far, occlusion float64) float64 { return (1 - far*far*far) * math.Sqrt(1-occlusion) }

func panned(gain, pan, occlusion float64) mixer.Gains {
	left, right := PanGains(pan)
	ears := [2]float32{float32(gain * left), float32(gain * right)}
	return mixer.Gains{Clear: ears}.Toward(mixer.Gains{Muffled: ears}, float32(math.Sqrt(occlusion)))
}

// slew moves a value toward another by a step at the most.
func slew(from, to, step float64) float64 { return min(max(to, from-step), from+step) }
