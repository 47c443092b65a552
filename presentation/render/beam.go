package render

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// span returns a piece's Pos and Tail in the lens's frame, and whether anything within a margin of them may be seen.
func (r *Renderer) span(p *particle.Particle, margin float32) (pos, tail geom.Vec, shown bool) {
	pos, tail = r.lens.local(p.Pos), r.lens.local(p.Tail)
	half := tail.Sub(pos).Length() / 2
	return pos, tail, half > 1e-4 && r.shows(pos.Mix(tail, 0.5), half+margin)
}

// addTracer draws a dart of light, which is fullest just behind its head.
func (r *Renderer) addTracer(p *particle.Particle) {
	head, tail, shown := r.span(p, p.Size)
	if !shown {
		return
	}
	// One that passes the camera would fill the picture.
	width := func(at geom.Vec) float32 { return min(p.Size, max(at.X, near)*0.02+p.Size*geom.Smooth(1, 4, at.X)) }
	neck := tail.Mix(head, 0.8)
	r.stroke(sheath(r.inkOf(p), heatOf(p)), knot{tail, width(tail) * 0.3, 0}, knot{neck, width(neck), 1}, knot{head, width(head) * 0.7, 1})
	r.rank(neck.X)
}

func (r *Renderer) addBeam(p *particle.Particle) {
	from, to, shown := r.span(p, p.Size*2+p.Emitter.Turbulence*3)
	if !shown {
		return
	}
	k, heat, ends := r.inkOf(p), heatOf(p), []knot{{from, p.Size, 1}, {to, p.Size, 1}}
	r.pieces.soft += p.Size / 4
	if p.Emitter.Turbulence > 0 {
		r.addLightning(p, k)
	} else {
		if heat > 0 {
			r.stroke(pen{ink: k.light().times(0.3 * heat), scale: 2.6, blur: 1, round: true}, ends...)
		}
		r.stroke(sheath(k, heat), ends...)
	}
	r.rank((from.X + to.X) / 2)
}

// mostStretches is how many a bolt is made of, at its finest. A coarser one has the same corners, but fewer.
const mostStretches = 32

// bolt is a jagged line that is struck again and again. Each stroke creeps while it lasts, and then leaps to the next.
type bolt struct {
	luck   seed.Seed
	strike int
	since  float32 // the share of the time to the next strike
}

// kink returns how far one of its corners is thrown, by up to 1 along each axis.
func (b bolt) kink(corner int) geom.Vec {
	thrown := func(strike int) geom.Vec {
		luck := b.luck.With(corner).With(strike)
		return geom.V(luck.Between(-1, 1), luck.With(0).Between(-1, 1), luck.With(1).Between(-1, 1))
	}
	return thrown(b.strike).Mix(thrown(b.strike+1), 0.2*b.since+0.8*geom.Smooth(0.7, 1, b.since))
}

// jag fills in the corners of a path between its ends, by halving: each is thrown less than those that it lies between.
func (b bolt) jag(path []geom.Vec, by float32) {
	last := len(path) - 1
	f := geom.Facing(path[0], path[last].Sub(path[0]), geom.V(0, 0, 1))
	for step := last / 2; step > 0; step, by = step/2, by*0.62 {
		for i := step; i < last; i += 2 * step {
			k := b.kink(i * mostStretches / last)
			path[i] = path[i-step].Mix(path[i+step], 0.5+0.2*k.X).Along(f.Y, k.Y*by).Along(f.Z, k.Z*by)
		}
	}
}

func (r *Renderer) addLightning(p *particle.Particle, k ink) {
	const forks = 2
	e, line, heat := p.Emitter, p.Tail.Sub(p.Pos), heatOf(p)
	strikes := p.Age*e.Churn + p.Luck.Unit()
	b := bolt{p.Luck, int(strikes), strikes - geom.Floor(strikes)}
	draw := func(path []geom.Vec, width, taper, strength float32) {
		knots := r.pieces.knots[:0]
		for i, at := range path {
			knots = append(knots, knot{r.lens.local(at), width * (1 - taper*float32(i)/float32(len(path)-1)), strength})
		}
		r.stroke(sheath(k, heat), knots...)
		r.pieces.knots = knots
	}
	// A stretch is several times as long as it is wide, or its joints would fold over.
	stretches, length := 4, line.Length()
	for stretches < mostStretches && length/float32(stretches) > max(slices.Max(e.Size)*4, e.Turbulence*0.4, 16*r.lens.lineWidth(r.lens.local(p.Pos).X)) {
		stretches *= 2
	}
	var room [mostStretches + 1]geom.Vec
	path := room[:stretches+1]
	path[0], path[stretches] = p.Pos, p.Tail
	b.jag(path, e.Turbulence)
	for i := range forks {
		// A fork lasts for one strike, and the two take turns.
		turns := strikes + float32(i)/forks
		luck, since := p.Luck.With(-2-i).With(int(turns)), turns-geom.Floor(turns)
		root := path[(1+luck.Below(2))*stretches/4]
		aside := bolt{luck: luck}.kink(0).Cross(line).Unit()
		reach := min(length*0.3, e.Turbulence*4) * luck.Between(0.6, 1) * (0.4 + 0.6*geom.Smooth(0, 0.4, since))
		fork := [5]geom.Vec{0: root, 4: root.Along(line.Unit().Along(aside, 0.8).Unit(), reach)}
		bolt{luck: luck, since: since / 2}.jag(fork[:], reach*0.2)
		draw(fork[:], p.Size*0.6, 0.8, min(1, 2*geom.Sin(since*math.Pi)))
	}
	if heat > 0 {
		var glow [5]knot
		for i := range glow {
			glow[i] = knot{r.lens.local(path[i*stretches/4]), min(p.Size*9, length/5), 1}
		}
		r.stroke(pen{ink: k.light().times(0.22 * heat), scale: 1, blur: 1, round: true}, glow[:]...)
	}
	draw(path, p.Size, 0.35, 1)
}

// addRibbon draws a strip that swells quickly from its head, and then thins and fades.
func (r *Renderer) addRibbon(p *particle.Particle) {
	points, knots := r.field.Points[p.From:p.To], r.pieces.knots[:0]
	var reach float32
	for _, point := range points {
		reach = max(reach, point.Sub(points[0]).Length())
	}
	if reach < 1e-3 || !r.shows(r.lens.local(points[0]), reach+p.Size) {
		return
	}
	for i, point := range points {
		at, back := r.lens.local(point), float32(i)/float32(len(points)-1)
		k := knot{at, p.Size * (1 - back*back*0.4 - back*0.6) * (0.3 + 0.7*geom.Smooth(0, 0.12, back)), 1 - back*back}
		switch n := len(knots); {
		case n > 0 && at.Sub(knots[n-1].at).Length() < max(p.Size*0.3, 1e-4): // they would only fold the strip
		case n > 1 && r.needless(knots[n-2], knots[n-1], k):
			knots[n-1] = k
		default:
			knots = append(knots, k)
		}
	}
	r.pieces.knots, knots[len(knots)-1].width = knots, 0
	// One that has hardly moved comes in gently.
	n := sheath(r.inkOf(p).times(geom.Smooth(0.3, 1, reach/p.Size)), heatOf(p))
	n.round = false
	r.stroke(n, knots...)
	r.rank(r.lens.local(points[len(points)/3]).X)
}

// needless reports whether a line would look the same without the middle one of three knots.
func (r *Renderer) needless(a, b, c knot) bool {
	before, after := b.at.Sub(a.at).Length(), c.at.Sub(b.at).Length()
	t := before / (before + after)
	off := a.at.Mix(c.at, t).Sub(b.at).Length() + geom.Abs(geom.Mix(a.width, c.width, t)-b.width)/2
	return off < 0.4*r.pixelAt(b.at) && geom.Abs(geom.Mix(a.strength, c.strength, t)-b.strength) < 0.02
}
