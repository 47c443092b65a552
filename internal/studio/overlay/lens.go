package overlay

import (
	"iter"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

const (
	nearPlane = 0.1 // metres
	overscan  = 1.1 // shapes are cut this far outside the picture, where their ends do not show
	planes    = 5
)

// lens projects the world onto a box as the renderer does. In its own frame X is ahead, Y to the right and Z up.
type lens struct {
	axes         geom.Frame
	middle, half ink.Pt
	focal        float32
	wide, tall   float32 // the slopes at which shapes are cut
	tube         bool

	run       []ink.Pt // scratch
	cut, rest []corner
}

// corner is one of a polygon.
type corner struct {
	at    geom.Vec
	color units.Color
}

func (l *lens) aim(c cinema.Camera, b ink.Box, tube bool) {
	l.axes, l.middle, l.half, l.tube = c.Frame(), b.Mid(), ink.P(b.W/2, b.H/2), tube
	l.focal = l.half.Y / geom.Upward(c.FOV)
	l.wide, l.tall = overscan*l.half.X/l.focal, overscan*l.half.Y/l.focal
}

// margins returns how far a point in the lens's frame is inside each plane that cuts shapes.
func (l *lens) margins(p geom.Vec) [planes]float32 {
	wide, tall := p.X*l.wide, p.X*l.tall
	return [...]float32{p.X - nearPlane, wide - p.Y, wide + p.Y, tall - p.Z, tall + p.Z}
}

// outside returns a bit for each of those that it is beyond.
func (l *lens) outside(p geom.Vec) (bits uint8) {
	for i, margin := range l.margins(p) {
		if margin < 0 {
			bits |= 1 << i
		}
	}
	return bits
}

// project places a point in the lens's frame that is within them all.
func (l *lens) project(p geom.Vec) ink.Pt {
	off := ink.P(p.Y, -p.Z).Mul(l.focal / p.X)
	if l.tube {
		on := unbend(ink.P(off.X/l.half.X, off.Y/l.half.Y))
		off = ink.P(on.X*l.half.X, on.Y*l.half.Y)
	}
	return l.middle.Add(off)
}

// bendX and bendY are the curve of cabinet_tube.kage, which leads from a place on the tube to one in the flat picture.
const bendX, bendY = 0.022, 0.036

// unbend goes the other way. Both places are from -1 to 1, and each round leaves a tenth of the error or less.
func unbend(flat ink.Pt) ink.Pt {
	on := flat
	for range 3 {
		on = ink.P(flat.X/(1+bendX*on.Y*on.Y), flat.Y/(1+bendY*on.X*on.X))
	}
	return on
}

// place projects a point of the world, and reports whether it is in the picture or nearly.
func (l *lens) place(p geom.Vec) (ink.Pt, bool) {
	if p = l.axes.Local(p); l.outside(p) != 0 {
		return ink.Pt{}, false
	}
	return l.project(p), true
}

// sees reports whether any of a ball in the world may be in the picture.
func (l *lens) sees(centre geom.Vec, radius float32) bool {
	p := l.axes.Local(centre)
	return p.X > -radius && geom.Abs(p.Y) < p.X*l.wide+radius*(1+l.wide) && geom.Abs(p.Z) < p.X*l.tall+radius*(1+l.tall)
}

// runs yields the unbroken stretches of a line through the world that are in the picture. Each lasts until the next.
func (l *lens) runs(points []geom.Vec) iter.Seq[[]ink.Pt] {
	return func(yield func([]ink.Pt) bool) {
		l.run = l.run[:0]
		for i := 1; i < len(points); i++ {
			a, b := l.axes.Local(points[i-1]), l.axes.Local(points[i])
			from, to := l.within(a, b)
			if from >= to {
				continue
			}
			if len(l.run) == 0 {
				l.run = append(l.run, l.project(a.Mix(b, from)))
			}
			if l.run = append(l.run, l.project(a.Mix(b, to))); to < 1 {
				if !yield(l.run) {
					return
				}
				l.run = l.run[:0]
			}
		}
		if len(l.run) > 0 {
			yield(l.run)
		}
	}
}

// within returns the shares of the way from a to b between which it is in the picture.
func (l *lens) within(a, b geom.Vec) (from, to float32) {
	atA, atB := l.margins(a), l.margins(b)
	to = 1
	for i := range planes {
		switch crossing := atA[i] / (atA[i] - atB[i]); {
		case atA[i] < 0 && atB[i] < 0:
			return 0, 0
		case atA[i] < 0:
			from = max(from, crossing)
		case atB[i] < 0:
			to = min(to, crossing)
		}
	}
	return from, to
}

// fill adds what is in the picture of a convex polygon in the world.
func (l *lens) fill(f *ink.Facets, corners ...corner) {
	all, some := ^uint8(0), uint8(0)
	l.cut = l.cut[:0]
	for _, c := range corners {
		c.at = l.axes.Local(c.at)
		bits := l.outside(c.at)
		all, some, l.cut = all&bits, some|bits, append(l.cut, c)
	}
	if all != 0 {
		return
	}
	for plane := 0; some != 0; plane, some = plane+1, some>>1 {
		if some&1 != 0 {
			l.cutAt(plane)
		}
	}
	for _, c := range l.cut {
		f.Corner(l.project(c.at), c.color)
	}
	f.Close()
}

func (l *lens) cutAt(plane int) {
	l.rest = l.rest[:0]
	for i, a := range l.cut {
		b := l.cut[(i+1)%len(l.cut)]
		atA, atB := l.margins(a.at)[plane], l.margins(b.at)[plane]
		if atA >= 0 {
			l.rest = append(l.rest, a)
		}
		if share := atA / (atA - atB); (atA < 0) != (atB < 0) {
			l.rest = append(l.rest, corner{a.at.Mix(b.at, share), a.color.Mix(b.color, share)})
		}
	}
	l.cut, l.rest = l.rest, l.cut
}
