package sequence

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The blends into a Performance that gives none. A gesture's own keys lead into it, and a look has no keys.
const (
	intoGesture = units.Second / 10
	intoLook    = units.Second * 2 / 5
)

// AnimationTrack is what the cast does with its bodies. It changes only how they are drawn.
type AnimationTrack struct {
	Animation []Performance `key:"animation" help:"Gestures and looks. Each is laid over those that began before it."`
}

// Performance is a gesture, a look or both, by some roles.
type Performance struct {
	Moment
	Roles   []string   `key:"role,required" guess:"actor subject" help:"Who does it: a role, or a list of them. A machine does nothing."`
	Gesture string     `key:"gesture" ref:"gestures" help:"What they do."`
	Look    string     `key:"look" help:"The role that they turn their heads and chests to."`
	LookAt  [3]float32 `key:"look_at" range:"-1000..1000" help:"Or the point, as [x, y, z]."`
	For     units.Time `key:"for" guess:"duration" range:"1t..7200s" help:"How long it lasts, with its blends. If left out, a gesture plays through; a look, and a gesture that holds or loops, last to the end."`
	In      units.Time `key:"in" range:"0s..60s" help:"How long it takes to blend in: 0.1s for a gesture, and 0.4s with a look."`
	Out     units.Time `key:"out" default:"0.5s" range:"0s..60s" help:"How long it takes to blend out, also when the cinematic ends or is skipped."`
	Weight  float32    `key:"weight" default:"1" range:"0..1" help:"How fully it is done."`
	Speed   float32    `key:"speed" default:"1" range:"0.1..10" help:"How fast the gesture plays."`
	From    units.Time `key:"from" range:"0s..7200s" help:"How far into the gesture it starts."`
	Stagger units.Time `key:"stagger" range:"0s..60s" help:"How long each role of a list waits after the one before."`
	Mirror  bool       `key:"mirror" help:"Left and right change places, unless a weapon decides which hand is free."`
	Upper   bool       `key:"upper" help:"The gesture leaves the hips and feet alone."`

	Looks bool // it gives look or look_at
}

func (s *Sequence) bindAnimation(d *yamldoc.Decoder) {
	for i := range s.Animation {
		p := &s.Animation[i]
		s.settle(d, &p.Moment)
		for _, role := range p.Roles {
			s.needs(role, p.Where("role"))
		}
		s.needs(p.Look, p.Where("look"))
		notBoth(d, p.Origin, "look", "look_at")
		switch p.Looks = p.Gives("look") || p.Gives("look_at"); {
		case !p.Looks && !p.Gives("gesture"):
			d.Errorf(p.Where("role"), "this does nothing; give a gesture, look or look_at")
		case p.Gives("role") && len(p.Roles) == 0:
			d.Errorf(p.Where("role"), "name at least one role")
		case slices.Contains(p.Roles, p.Look):
			d.Errorf(p.Where("look"), "%s cannot look at itself", p.Look)
		}
		if !p.Gives("in") {
			if p.In = intoGesture; p.Looks {
				p.In = intoLook
			}
		}
	}
	slices.SortStableFunc(s.Animation, func(a, b Performance) int { return cmp.Compare(a.At, b.At) })
}
