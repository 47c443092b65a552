package art

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Span is the business part of a weapon, in its model's frame: a blade from its guard to its point, or a barrel.
type Span struct {
	From [3]float32 `key:"from" range:"-1000..1000" help:"Where it begins."`
	To   [3]float32 `key:"to" range:"-1000..1000" help:"Its point, or its muzzle."`
}

// In returns its ends in the world, for a model drawn in a frame.
func (s Span) In(f geom.Frame) (from, to geom.Vec) { return f.Point(vec(s.From)), f.Point(vec(s.To)) }

func vec(v [3]float32) geom.Vec { return geom.V(v[0], v[1], v[2]) }

// measure gives a model that declares no span the forward three quarters of the line to its foremost point. If any of
// its parts are on a barrel, only those count, and the span is as long as they are.
func (m *Model) measure(d *yamldoc.Decoder) {
	if m.Gives("fx_weapon") {
		if m.Span.From == m.Span.To {
			d.Errorf(m.Where("fx_weapon"), "the fx_weapon of %s has no length; from and to must differ", m.ID)
		}
		return
	}
	if rear, tip, found := m.extent("barrel"); found {
		m.Span = Span{[3]float32{rear.X, rear.Y, rear.Z}, [3]float32{tip.X, tip.Y, tip.Z}}
	} else if _, tip, _ := m.extent(""); tip.X > 0 {
		m.Span = Span{[3]float32{tip.X / 4, tip.Y, tip.Z}, [3]float32{tip.X, tip.Y, tip.Z}}
	}
}

// extent returns the rearmost and foremost points of the parts on a bone, or of all if bone is "".
func (m *Model) extent(bone string) (rear, tip geom.Vec, found bool) {
	for i := range m.Parts {
		p := &m.Parts[i]
		if bone != "" && p.Bone != bone || p.When != "" {
			continue
		}
		back, front := p.ends()
		if !found || front.X > tip.X {
			tip = front
		}
		if !found || back.X < rear.X {
			rear = back
		}
		found = true
	}
	return rear, tip, found
}

// ends returns the middles of a part's two ends along x, over all of its copies.
func (p *Part) ends() (back, front geom.Vec) {
	if back, front = vec(p.At), vec(p.To); p.Shape != "pole" {
		f := geom.Identity().Yawed(p.Turn[0] * geom.Degree).Pitched(p.Turn[1] * geom.Degree).Rolled(p.Turn[2] * geom.Degree)
		half := geom.V((geom.Abs(f.X.X)*p.Size[0]+geom.Abs(f.Y.X)*p.Size[1]+geom.Abs(f.Z.X)*p.Size[2])/2, 0, 0)
		back, front = back.Sub(half), back.Add(half)
	} else if front.X < back.X {
		back, front = front, back
	}
	for i, step := range [...]geom.Vec{vec(p.Step), vec(p.Step2)} {
		if all := step.Mul(float32(p.Repeat[i] - 1)); step.X > 0 {
			front = front.Add(all)
		} else {
			back = back.Add(all)
		}
	}
	if p.Mirror {
		back.Y, front.Y = 0, 0
	}
	return back, front
}
