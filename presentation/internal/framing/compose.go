package framing

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
)

// composition is what a framing makes of its subjects.
type composition struct {
	pivot, focus geom.Vec
	distance     float32
	across, up   float32 // where the pivot is in the picture, from -1 to 1
	swing, tilt  float32 // added to the camera's bearing and pitch
}

func (s *Setup) composition(a, b *Mark, bearing, tilt float32) composition {
	showing := func(height float32) float32 { return height / (2 * s.Slope * s.Tall) }
	room := geom.Sin(s.front - bearing) // how far the subject faces to the left of the picture
	room = min(max(room*2.5, -1), 1) * 0.2
	c := composition{pivot: a.Head, focus: a.Head, across: room}
	switch s.Shot.Framing {
	case sequence.CloseUp:
		c.distance, c.up = showing(a.Bust), 0.2
	case sequence.Medium:
		c.distance, c.up = showing(a.Bust*1.7), 0.42
	case sequence.Low:
		c.distance, c.up, c.across = showing(max(a.Bust*1.5, a.Size*1.05)), 0.38, room/2
	case sequence.Insert:
		c = composition{pivot: a.Hand, focus: a.Hand, distance: showing(a.Bust)}
	case sequence.OverShoulder:
		return s.overShoulder(a, b, showing(a.Bust*1.55))
	case sequence.Establishing:
		c = s.holding(a, b, bearing, tilt, 0.62)
		c.distance, c.up = max(c.distance, showing(a.Size*1.6+7.5)), -0.16
	case sequence.Action:
		c = s.holding(a, b, bearing, tilt, 0.8)
	default:
		c = s.holding(a, b, bearing, tilt, 0.76)
	}
	if a.Machine && c.pivot == a.Head { // it has no face to put above the middle, and its bulk comes toward the lens
		c.distance, c.up = c.distance+a.Girth*0.7, c.up/3
	}
	if !s.takesIn() && s.Shot.Framing != sequence.Insert && c.across == 0 {
		c.across = room * 0.8
	}
	return c
}

// holding stands back until the subjects fill no more than a share of the picture's height and width.
func (s *Setup) holding(a, b *Mark, bearing, tilt, fill float32) composition {
	if !s.takesIn() {
		b = a
	}
	top := func(m *Mark) float32 { return max(m.Head.Z+m.Top, m.Feet.Z+m.Size*0.7) }
	c := composition{pivot: a.Middle().Mix(b.Middle(), 0.5)}
	c.pivot.Z = (min(a.Feet.Z, b.Feet.Z) + max(top(a), top(b))) / 2
	c.focus = c.pivot
	axes := geom.Identity().Moved(c.pivot).Yawed(bearing + math.Pi).Pitched(tilt)
	for _, m := range [...]*Mark{a, b} {
		for _, p := range [...]geom.Vec{m.Feet, geom.V(m.Head.X, m.Head.Y, top(m))} {
			p = axes.Local(p)
			c.distance = max(c.distance, (geom.Abs(p.Y)+m.Girth)/(s.Slope*fill)-p.X, geom.Abs(p.Z)/(s.Slope*s.Tall*fill)-p.X+m.Girth)
		}
	}
	return c
}

// overShoulder stands behind the subject on the line through both heads, and steps aside until they are a third of the
// picture apart.
func (s *Setup) overShoulder(a, b *Mark, behind float32) composition {
	line := b.Head.Sub(a.Head)
	gap := max(line.Length(), 0.3)
	behind = max(behind, b.Bust*1.5/(2*s.Slope*s.Tall)-gap, a.Girth*3.5)
	apart := geom.Atan(s.Slope * 0.72)
	seen := float32(math.Asin(float64(min(behind*geom.Sin(apart)/gap, 0.62)))) // the target's angle between subject and camera
	return composition{
		pivot: a.Head, focus: b.Head, distance: behind, up: 0.22,
		swing: -s.side * (apart + seen), tilt: min(max(-line.Elevation()*0.85, -0.45), 0.7) + 0.03,
	}
}

func (s *Setup) extent(v *View, a, b *Mark) [2]float32 {
	keep, frame := [2]float32{v.Slope, -v.Slope}, v.frame()
	add := func(at geom.Vec, radius float32) {
		if p := frame.Local(at); p.X > 0.1 {
			keep = [2]float32{max(min(keep[0], (p.Y-radius)/p.X), -v.Slope), min(max(keep[1], (p.Y+radius)/p.X), v.Slope)}
		}
	}
	switch f := s.Shot.Framing; {
	case f == sequence.Insert:
		add(a.Hand, a.Face)
	case f == sequence.CloseUp:
		add(a.Head, a.Face*0.95)
	case f == sequence.OverShoulder:
		if add(a.Head, a.Face*1.2); s.Paired {
			add(b.Head, b.Girth*1.2)
		} else {
			add(a.Head.Along(frame.Y, -frame.Local(a.Head).Y/2), a.Girth)
		}
	case s.takesIn():
		add(b.Head, b.Girth*1.3)
		fallthrough
	default:
		add(a.Head, a.Girth*1.3)
	}
	if keep[0] >= keep[1] {
		return [2]float32{}
	}
	return keep
}
