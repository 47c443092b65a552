package particle

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// Particle is one particle, or one piece, at one moment.
type Particle struct {
	Emitter  *Emitter
	Pos      geom.Vec
	Tail     geom.Vec // where a streak or a tracer trails back to, and where a beam ends
	Axis     geom.Vec // its emitter's, of length 1
	Size     float32  // its width in metres
	Spin     float32  // radians
	Age      float32  // seconds
	Spent    float32  // the share of its life that has gone
	Color    units.Color
	Luck     seed.Seed
	Occasion geom.Vec // where its effect is, so that all of one effect's particles can share a light reading
	From, To int      // a ribbon's part of Field.Points, from its head back
}

// Field is what is alive at one moment. It keeps its room from one use to the next.
type Field struct {
	Particles []Particle
	Pieces    []Particle
	Points    []geom.Vec

	track  track
	counts []int
}

// Reset empties it.
func (f *Field) Reset() {
	f.Particles, f.Pieces, f.Points = f.Particles[:0], f.Pieces[:0], f.Points[:0]
}

// Len returns how many particles it holds. Pieces do not count.
func (f *Field) Len() int { return len(f.Particles) }

// At returns one of its particles.
func (f *Field) At(i int) Particle { return f.Particles[i] }

// Add adds what is alive of a system.
func (f *Field) Add(y *System) {
	f.track.read(y)
	f.counts = y.appendCounts(f.counts[:0])
	for j, e := range y.Emitters {
		if (e.Stay > 0) != y.Stains {
			continue
		}
		for k := range f.counts[j] {
			b, alive := y.birth(e, y.Seed.With(j), k, f.counts[j])
			if !alive {
				continue
			}
			switch p, alive := f.place(y, e, &b); {
			case !alive:
			case e.Shape.Piece():
				f.Pieces = append(f.Pieces, p)
			default:
				f.Particles = append(f.Particles, p)
			}
		}
	}
}
