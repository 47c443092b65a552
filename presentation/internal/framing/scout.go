package framing

import (
	"cmp"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
)

// Line is the line of action between two actors, and the side of it that the camera should keep to.
type Line struct {
	From, To geom.Vec
	Side     float32 // 1 is to the right, looking from From; 0 is no preference
	Firm     bool    // an earlier shot has taken that side
}

// SideOf returns the side of the line that a point is on.
func (l *Line) SideOf(p geom.Vec) float32 {
	return float32(math.Copysign(1, float64(l.To.Sub(l.From).Cross(p.Sub(l.From)).Z)))
}

// What each fault adds to the cost of a Setup. One that is 90 degrees from its framing's angle costs from 0.5 to 6.
const (
	costHidden   = 24  // a head, throughout
	costCrowded  = 5   // things before the lens, all over the picture
	costFlat     = 1.2 // a wall or the edge of the stage close behind the subject
	costGloom    = 4   // a subject in the dark, against the dark
	costCrossing = 5
	costOffStage = 2
	costBehind   = 30 // looking along a side-on stage, for each radian
)

// mostLooks bounds the search in a crowd, where every angle has faults and none ends it early. It counts the things that
// might hide a subject, once for each view tried.
const mostLooks = 300_000

// Scout completes a Setup with the angle, pitch and distance that show its subjects best throughout a Rehearsal.
func (r *Rehearsal) Scout(base Setup, line Line) Setup {
	type option struct {
		Setup
		cost float32
	}
	shot, first := base.Shot, &r.stops[0].marks
	base.manner = mannerOf(shot.Framing)
	base.front = r.front(&base)
	if gap := first[1].Head.Sub(first[0].Head).Length(); base.Paired && shot.Framing == sequence.OverShoulder && !shot.Gives("lens") && !shot.Gives("fov") {
		base.Slope = min(base.Slope, max(first[1].Size*1.3/(gap*base.Tall), 0.14)) // a longer lens for a far target
	}
	ideal, pitch := base.angle, base.pitch*geom.Degree
	if base.takesIn() {
		ideal = base.paired
	}
	if base.Paired && (shot.Framing == sequence.Action || shot.Framing == sequence.Establishing) { // two who are far apart are seen more nearly in line
		apart := geom.Smooth(3, 10, first[1].Feet.Sub(first[0].Feet).Length()/max(first[0].Size, first[1].Size))
		ideal, base.Raised = geom.Mix(ideal, 160, apart), min(base.Raised, base.Raised*(1-apart))
	}
	if shot.Framing == sequence.Establishing {
		pitch += base.Raised
	} else if first[0].Machine && first[0].Size < 2.5 && shot.Framing != sequence.Low {
		pitch += 10 * geom.Degree // what is low reads better from above
	}
	lifting, nearing := float32(1.0/14), float32(2.8) // the cost of a degree of pitch, and of all its distance
	if shot.Framing == sequence.Establishing {
		lifting, nearing = 1.0/20, 4.6
	}
	sides, strays := []float32{1, -1}, []float32{0, 10, -10, 22, -22, 36, -36, 52, -52, 70, -70, 90, -90, 115, -115, 145, -145}
	lifts, reaches := []float32{0, 9, -8, 20, 36}, []float32{1, 0.75, 0.55, 0.38, 0.22}
	if shot.Gives("angle") {
		side := float32(math.Copysign(1, float64(geom.Turn(0, shot.Angle*geom.Degree))))
		sides, strays, ideal = []float32{side}, strays[:1], shot.Angle*side
	}
	if shot.Gives("pitch") {
		pitch = shot.Pitch * geom.Degree
	}
	if shot.Gives("pitch") || shot.Gives("height") {
		lifts = lifts[:1]
	}
	if shot.Gives("distance") {
		reaches = reaches[:1]
	}

	var options []option
	for _, side := range sides {
		for _, stray := range strays {
			if angle := ideal + stray; angle < 0 && !shot.Gives("angle") || angle > 180 && len(strays) > 1 {
				continue // that is the other side
			}
			for _, lift := range lifts {
				for _, reach := range reaches {
					s := base
					s.side, s.around, s.tilt, s.reach = side, side*(ideal+stray)*geom.Degree, min(pitch+lift*geom.Degree, 1.5), reach
					cost := s.fussy*geom.Abs(stray)/90 + lifting*geom.Abs(lift)*(1+geom.Abs(lift)/25) + nearing*(1-reach)*(1.5-reach*0.5)
					options = append(options, option{s, cost + r.manners(&s, &line)})
				}
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	best := option{options[0].Setup, math.MaxFloat32}
	looks := 0
	for _, o := range options {
		for i := 0; i < len(r.stops) && o.cost < best.cost; i++ {
			o.cost += r.faults(&o.Setup, &r.stops[i]) / float32(len(r.stops))
			looks += len(r.stops[i].others) + len(r.clutter)
		}
		if o.cost < best.cost {
			best = o
		}
		if looks > mostLooks {
			break
		}
	}
	return best.Setup
}

// front returns the heading that angles are measured from: toward the target if the shot takes that in, and otherwise
// the way that the subject mostly faces.
func (r *Rehearsal) front(s *Setup) float32 {
	var sum geom.Vec
	for i := range r.stops {
		m := &r.stops[i].marks
		way := geom.Direction(m[0].Facing, 0)
		if line := m[1].Feet.Sub(m[0].Feet); (s.takesIn() || s.Paired && s.Shot.Gives("angle")) && line.Ground() > 0.1 {
			if way = geom.Direction(line.Heading(), 0); s.Shot.Framing == sequence.OverShoulder {
				return way.Heading() // Track takes it on from here
			}
		}
		sum = sum.Along(way, 1.5-r.stops[i].through)
	}
	return sum.Heading()
}

// manners returns the cost of where a Setup stands, whatever it can see from there.
func (r *Rehearsal) manners(s *Setup, line *Line) (cost float32) {
	const front, sideways = -math.Pi / 2, 50 * geom.Degree // of a side-on stage
	for _, at := range [...]*stop{&r.stops[0], &r.stops[len(r.stops)-1]} {
		v := s.View(&at.marks[0], &at.marks[1], at.through)
		switch x, y := stage.TileOf(v.Pos.World()); {
		case r.stage.Side:
			off := geom.Abs(geom.Turn(front, v.Heading))
			if cost += costBehind * max(off-sideways, 0); s.Shot.Framing == sequence.Establishing {
				cost += 2 * off
			}
			continue
		case r.stage.Tile(x, y) == nil:
			cost += costOffStage / 2
		}
		if line.Side != 0 && line.SideOf(v.Pos) != line.Side {
			if cost += 0.1; line.Firm {
				cost += costCrossing / 2.0
			}
		}
	}
	return cost
}

// faults returns the cost of what is hidden, of what crowds the lens and of poor light, at one stop.
func (r *Rehearsal) faults(s *Setup, at *stop) (cost float32) {
	turned, a, b := *s, &at.marks[0], &at.marks[1]
	if line := b.Feet.Sub(a.Feet); s.Paired && s.Shot.Framing == sequence.OverShoulder && line.Ground() > 0.7 {
		turned.front = line.Heading()
	}
	v, f := turned.View(a, b, at.through), s.Shot.Framing
	frame := v.frame()
	seen := func(m *Mark, role int, body float32) {
		head := m.Head
		if f == sequence.Insert {
			head = m.Hand
		}
		if p := frame.Local(head); geom.Abs(p.Y) > p.X*v.Slope*0.9 || geom.Abs(p.Z) > p.X*v.Slope*s.Tall*0.9 {
			cost += costHidden / 2 // out of the picture
		}
		// The line stops short, since a point may be on or in the thing that is being shown.
		toward := func(p geom.Vec) float32 { return r.hidden(at, v.Pos, p.Along(v.Pos.Sub(p).Unit(), m.Face), role) }
		cost += costHidden * (toward(head) + 0.15*(toward(head.Along(frame.Y, m.Face))+toward(head.Along(frame.Y, -m.Face))))
		cost += costHidden * body * (toward(m.Middle()) + 0.35*toward(m.Feet.Mix(m.Head, 0.25)))
	}
	switch f {
	case sequence.CloseUp, sequence.Insert:
		seen(a, 0, 0)
	case sequence.OverShoulder, sequence.Medium:
		seen(a, 0, 0.08)
	default:
		seen(a, 0, 0.25)
	}
	if s.takesIn() {
		seen(b, 1, 0.2)
	}
	depth := min(a.Head.Sub(v.Pos).Length(), v.Focus.Sub(v.Pos).Length()) * 0.6
	for _, p := range [...][2]float32{{-0.85, 0.6}, {0.85, 0.6}, {-0.85, -0.2}, {0.85, -0.2}, {-0.4, 0.2}, {0.4, 0.2}, {0, 0.75}, {0, -0.4}} {
		ray := frame.Vector(geom.V(1, p[0]*v.Slope, p[1]*v.Slope*s.Tall))
		cost += costCrowded / 5.0 * r.hidden(at, v.Pos.Along(ray, -0.2), v.Pos.Along(ray, depth), 0)
	}
	if !r.stage.Side {
		cost += costFlat * r.flatness(at, &v, a)
	}
	return cost + costGloom*r.light.gloom(&v, a)
}

// flatness returns how little there is to see beyond a subject, from 0 to 1.
func (r *Rehearsal) flatness(at *stop, v *View, subject *Mark) (flat float32) {
	const deep = 14 // metres
	for _, aside := range [...]float32{-0.6, 0, 0.6} {
		end := subject.Head.Along(geom.Direction(v.Heading+aside*geom.Atan(v.Slope), 0), deep)
		if hit, found := r.stage.Trace(subject.Head.World(), end.World(), at.doors); found {
			flat += 1 - geom.Of(hit.Pos).Sub(subject.Head).Length()/deep
		} else if r.stage.Tile(stage.TileOf(end.World())) == nil {
			flat += 0.5
		}
	}
	return flat / 3
}
