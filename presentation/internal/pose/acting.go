package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// layer is a gesture or a look that is laid over a body at this moment.
type layer struct {
	gesture       *art.Gesture // or nil
	seconds       float32      // into the gesture
	weight        float32
	mirror, upper bool
	look          *sequence.Performance // or nil
	play          *engine.Playback      // in which the look's role is cast
	target        geom.Vec              // of the look, in the world
}

// layers returns what an actor acts out, from the bottom up: its figure's idle gesture, what is left of its part in
// the cinematic before, and its part in the latest. The targets of its looks are left to aimLooks.
func (c Cast) layers(b *Body, figure *art.Figure) (all []layer) {
	if figure.Idle != "" {
		g := c.Art.Gestures.Get(figure.Idle)
		all = append(all, layer{gesture: g, seconds: g.Seconds() + b.Time, weight: 1})
	}
	return c.part(c.part(all, b, c.Now.Playback.Prior), b, &c.Now.Playback)
}

// part appends the layers of an actor's part in a playback, which may be nil.
func (c Cast) part(all []layer, b *Body, play *engine.Playback) []layer {
	if play == nil || play.Sequence == nil {
		return all
	}
	head, over := c.playhead(b, play)
	for i := range play.Sequence.Animation {
		p := &play.Sequence.Animation[i]
		if over > seconds(p.Out) {
			continue
		}
		for place, role := range p.Roles {
			l := c.perform(play, p, seconds(p.At+units.Time(place)*p.Stagger), head)
			if over > 0 {
				l.weight *= 1 - blend(over, seconds(p.Out))
			}
			if l.weight == 0 {
				continue
			}
			if who := play.Performer(c.Now, role); who != nil && who.ID == b.Actor.ID {
				all = append(all, l)
			}
		}
	}
	return all
}

// playhead returns the cinematic's in seconds, which stays where it was left, and how long it has been over.
func (c Cast) playhead(b *Body, play *engine.Playback) (head, over float32) {
	switch play.State {
	case engine.Playing:
		return seconds(play.Playhead) + c.Alpha*seconds(play.Stride()), 0
	case engine.Paused:
		return seconds(play.Playhead), 0
	default:
		return seconds(play.Left), b.since(play.Ended)
	}
}

// perform returns the layer of a performance that begins at a time, when the playhead is at another.
func (c Cast) perform(play *engine.Playback, p *sequence.Performance, start, head float32) layer {
	t := head - start
	if t < 0 {
		return layer{}
	}
	l := layer{gesture: c.Art.Gestures.Get(p.Gesture), weight: p.Weight, mirror: p.Mirror, upper: p.Upper}
	if p.Looks {
		l.look, l.play = p, play
	}
	out, length := seconds(p.Out), seconds(p.For)
	if length == 0 && l.gesture != nil && !l.gesture.Endless() {
		length = max(l.gesture.Seconds()-seconds(p.From), 0)/p.Speed + out
	}
	if s := play.Sequence; s.Loop { // nothing may be cut off as the playhead goes back
		switch left := seconds(s.Duration) - start; {
		case length == 0 && start == 0:
			t += float32(play.Pass) * seconds(s.Duration)
		case length == 0 || length > left:
			length = max(left, 1e-6)
		}
	}
	l.seconds, l.weight = seconds(p.From)+t*p.Speed, l.weight*blend(t, seconds(p.In))
	if length > 0 {
		l.weight *= blend(length-t, out)
	}
	return l
}

// aimLooks finds what each layer looks at. A person is looked in the face, wherever gestures have put that.
func (c Cast) aimLooks(layers []layer) {
	for i := range layers {
		l := &layers[i]
		if l.look == nil {
			continue
		}
		l.target = geom.V(l.look.LookAt[0], l.look.LookAt[1], l.look.LookAt[2])
		if l.look.Look == "" {
			continue
		}
		a := l.play.Performer(c.Now, l.look.Look)
		if a == nil {
			l.look = nil
			continue
		}
		other := c.unaimed(a, c.Now.IndexOf(a.ID))
		if l.target = other.Pos.Raised(float32(a.Top().Float()) * 0.8); !c.Figure(a).Mechanical {
			for j := range other.layers {
				other.layers[j].look = nil
			}
			l.target = Pose(&other).Head.Point(geom.V(0, 0, eyeLevel))
		}
	}
}

func seconds(t units.Time) float32 { return float32(t.Seconds()) }

// blend eases from 0 at a time of 0 to 1 at a length, which may be 0.
func blend(t, length float32) float32 {
	switch {
	case t < 0:
		return 0
	case t >= length:
		return 1
	}
	return geom.Smooth(0, length, t)
}
