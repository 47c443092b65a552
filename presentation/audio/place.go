package audio

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// headRadius is the distance, in metres, within which a sound moves to the centre, so as not to jump between the ears.
const headRadius = 0.5

// listener is the point of hearing at one tick.
type listener struct {
	stage          Stage
	pos            units.Vec
	rightX, rightY float64 // the direction of the right ear
}

// placeVoices aims each voice's gains at where it is now. One whose actor has gone stays where it last was.
func (s *State) placeVoices(stage Stage) {
	if len(s.voices) == 0 {
		return
	}
	pos, facing := stage.Listener()
	sin, cos := math.Sincos(facing.Radians())
	ears := listener{stage, pos, -sin, cos}
	for i := range s.voices {
		v := &s.voices[i]
		if v.actor != "" {
			if at, found := stage.Locate(v.actor); found {
				v.pos, v.placed = at, true
			}
		}
		v.last, v.aim = v.aim, mixer.Level(v.level)
		if v.placed {
			v.aim = ears.hear(v.pos, v.radius).Times(float32(v.level))
		}
		if v.fresh {
			v.last, v.fresh = v.aim, false
		}
	}
}

// hear returns the gains of a sound at a place.
func (l *listener) hear(at units.Vec, radius units.MM) mixer.Gains {
	offset := at.Sub(l.pos)
	distance := offset.Length()
	if distance >= radius {
		return mixer.Gains{}
	}
	occlusion := clampUnit(l.stage.Occlusion(at, l.pos))
	gain := DistanceGain(distance.Float(), radius.Float(), occlusion)
	left, right := PanGains((offset.X.Float()*l.rightX + offset.Y.Float()*l.rightY) / max(distance.Float(), headRadius))
	ears := [2]float32{float32(gain * left), float32(gain * right)}
	return mixer.Gains{Clear: ears}.Toward(mixer.Gains{Muffled: ears}, float32(math.Sqrt(occlusion)))
}
