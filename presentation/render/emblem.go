package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
	"github.com/v4preview/v4preview/presentation/render/internal/marks"
)

// emblem is a ring or a glyph that is being drawn.
type emblem struct {
	geom.Frame // in the lens's; Y and Z are a radius long
	ink
	radius, heat float32
	sides        int // of a whole circle
}

func (e *emblem) point(x, y float32) geom.Vec { return e.Origin.Along(e.Y, x).Along(e.Z, y) }

func (e *emblem) polar(radius, turns float32) geom.Vec {
	sin, cos := math.Sincos(float64(turns-geom.Floor(turns)) * 2 * math.Pi)
	return e.point(radius*float32(cos), radius*float32(sin))
}

// pen returns one for crisp lines.
func (e *emblem) pen(k ink) pen { return pen{ink: k, scale: e.radius, normal: e.X.Unit()} }

// addEmblem draws a ring or a glyph about a point.
func (r *Renderer) addEmblem(p *particle.Particle, at geom.Vec) {
	f := upright(r.lens.local(at))
	if p.Emitter.Flat { // it reads rightly from behind its axis, or from above
		axis := p.Axis
		if axis.Z > 0.95 {
			axis = axis.Mul(-1)
		}
		f = r.lens.inside(geom.Facing(at, axis, geom.V(0, -0.001, 1)))
	}
	e := emblem{Frame: f.Rolled(p.Spin).Scaled(p.Size / 2), ink: r.inkOf(p), radius: p.Size / 2, heat: heatOf(p)}
	if r.pieces.surface.chosen {
		e.ink = r.shrouded(e.ink, at)
	}
	e.sides = r.sidesOf(f.Origin, e.radius)
	if p.Emitter.Shape == particle.Glyph {
		r.addGlyph(p, &e)
	} else {
		r.addHoop(p.Emitter.Pattern, p.Emitter.Thickness, &e)
	}
}

// sidesOf returns how many a circle in the lens's frame needs to look round.
func (r *Renderer) sidesOf(middle geom.Vec, radius float32) int {
	lines := radius / r.lens.lineWidth(max(middle.Length(), 1))
	return 2 * int(min(3+geom.Sqrt(lines)*(1.7-0.5*float32(flag(r.lean))), 32))
}

// arc draws part of a circle, with a radius and a width that are shares of the emblem's.
func (r *Renderer) arc(e *emblem, n pen, radius, width, from, turns float32) {
	steps, knots := max(int(float32(e.sides)*turns), 1), r.pieces.knots[:0]
	for i := range steps + 1 {
		knots = append(knots, knot{e.polar(radius, from+turns*float32(i)/float32(steps)), width, 1})
	}
	r.stroke(n, knots...)
	r.pieces.knots = knots
}

func (r *Renderer) addHoop(pattern particle.Pattern, thickness float32, e *emblem) {
	middle, bright := 1-thickness/2, e.pen(e.paled(0.45*e.heat))
	switch pattern {
	case particle.Solid:
		if thickness == 1 {
			r.spot(e.ink, max(1, e.radius/r.pixelAt(e.Origin)/2), e.Frame)
		} else {
			r.arc(e, e.pen(e.ink), middle, thickness, 0, 1)
		}
	case particle.Dashes:
		const dashes = 12
		for i := range dashes {
			r.arc(e, bright, middle, thickness, float32(i)/dashes, 0.6/dashes)
		}
	case particle.Runes:
		line := min(thickness*0.1, 0.03)
		r.arc(e, bright, 1-line/2, line, 0, 1)
		r.arc(e, bright, 1-thickness, line*0.7, 0, 1)
		r.addRunes(e, bright, middle, thickness*0.28, line)
	default:
		lip := min(thickness*0.25, 0.05)
		in, out := e.polar(1-thickness, 0), e.polar(1-lip/2, 0)
		for i := 0; i < e.sides && thickness*e.radius > 1.5*r.pixelAt(e.Origin); i++ { // or the lip hides it
			turns := float32(i+1) / float32(e.sides)
			nextIn, nextOut := e.polar(1-thickness, turns), e.polar(1-lip/2, turns)
			r.paint(0, 0, e.at(in, 1, 0), e.at(out, 0.4, 0), e.at(nextOut, 0.4, 0), e.at(nextIn, 1, 0))
			in, out = nextIn, nextOut
		}
		r.arc(e, e.pen(e.paled(0.6*e.heat)), 1-lip/2, lip, 0, 1)
	}
}

// addRunes writes round a circle, in letters of a half-height.
func (r *Renderer) addRunes(e *emblem, n pen, radius, half, line float32) {
	count := int(min(radius*2.2/half, 24))
	for i := range count {
		middle := e.polar(radius, float32(i)/float32(count))
		up, across := e.polar(half, float32(i)/float32(count)).Sub(e.Origin), e.polar(half*0.7, float32(i)/float32(count)+0.25).Sub(e.Origin)
		knots := r.pieces.knots[:0]
		for _, point := range marks.Rune(i) {
			knots = append(knots, knot{middle.Along(across, point[0]).Along(up, point[1]), line, 1})
		}
		r.stroke(n, knots...)
		r.pieces.knots = knots
	}
}

// addGlyph draws as much of its strokes as has been written.
func (r *Renderer) addGlyph(p *particle.Particle, e *emblem) {
	written := float32(math.Inf(1))
	if p.Spent < p.Emitter.Trace {
		written = 0
		for _, s := range p.Emitter.Strokes {
			for i := 1; i < len(s); i++ {
				written += e.point(s[i][0], s[i][1]).Sub(e.point(s[i-1][0], s[i-1][1])).Length() * p.Spent / p.Emitter.Trace
			}
		}
	}
	n := sheath(e.ink, e.heat)
	n.scale, n.normal = n.scale*e.radius, e.X.Unit()
	if tip, writing := r.write(p.Emitter, e, n, written); writing && e.heat > 0 {
		r.spot(e.paled(0.8).light(), 0, upright(tip).Scaled(e.radius*p.Emitter.Thickness*2.2))
	}
}

// write draws so many metres of a glyph's strokes. If that is not all of them, it returns where it stopped.
func (r *Renderer) write(g *particle.Emitter, e *emblem, n pen, metres float32) (tip geom.Vec, stopped bool) {
	for _, s := range g.Strokes {
		tip = e.point(s[0][0], s[0][1])
		knots := append(r.pieces.knots[:0], knot{tip, g.Thickness, 1})
		for _, point := range s[1:] {
			to := e.point(point[0], point[1])
			length := to.Sub(tip).Length()
			if stopped = length > metres; stopped {
				to = tip.Mix(to, metres/length)
			}
			if to != tip {
				knots = append(knots, knot{to, g.Thickness, 1})
			}
			if tip, metres = to, metres-length; stopped {
				break
			}
		}
		if r.stroke(n, knots...); len(knots) == 1 && !stopped { // a dot
			r.spot(n.ink, 2, geom.Frame{Origin: tip, Y: e.Y, Z: e.Z}.Scaled(g.Thickness*n.scale/e.radius*0.7))
		}
		if r.pieces.knots = knots; stopped {
			break
		}
	}
	return tip, stopped
}
