package particle

import (
	"iter"
	"sync"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// Particle is one particle, or one piece, at one moment.
type Particle struct {
	Emitter  *Emitter
	Pos      geom.Vec
	Tail     geom.Vec // where a streak, a flame, smoke or a tracer trails back to, and where a beam ends
	Axis     geom.Vec // for a piece: its emitter's, of length 1
	Size     float32  // its width in metres
	Spin     float32  // radians
	Age      float32  // seconds
	Spent    float32  // the share of its life that has gone
	Color    units.Color
	Luck     seed.Seed
	Occasion geom.Vec // where its effect is, so that all of one effect's particles can share a light reading
	From, To int      // a ribbon's part of Field.Points, from its head back
}

// Run is some of one emitter's particles, a lane to each, with the fields of a Particle as rows.
type Run struct {
	Emitter  *Emitter
	Occasion geom.Vec
	Alive    lanes.Mask // the other lanes mean nothing

	Pos, Tail, Color              *lanes.Vec // Tail is nil but for streaks, flames and smoke
	Alpha, Size, Spin, Age, Spent lanes.Row

	luck luck
}

// Lots returns a random number for each, from 0 up to 1, that it keeps for life. They must not be written to.
func (r *Run) Lots() lanes.Row { return r.luck.draw(drawLot) }

// At returns the particle in a lane.
func (r *Run) At(lane int) Particle {
	p := Particle{
		Emitter: r.Emitter, Occasion: r.Occasion, Luck: r.luck.of(lane), Pos: r.Pos.At(lane),
		Size: r.Size[lane], Spin: r.Spin[lane], Age: r.Age[lane], Spent: r.Spent[lane],
		Color: units.Color{R: r.Color[0][lane], G: r.Color[1][lane], B: r.Color[2][lane], A: r.Alpha[lane]},
	}
	if r.Tail != nil {
		p.Tail = r.Tail.At(lane)
	}
	return p
}

// Field is what is alive at one moment. It keeps its room from one use to the next, and nothing else.
//
// Its pieces are worked out as they are added. Its particles are worked out a Run at a time as they are read, since storing
// them and fetching them back would take longer than the working does.
type Field struct {
	Pieces []Particle
	Points []geom.Vec

	systems []System
	all     []Particle // for At, once it has been called

	// These are for the system, the emitter and the cohort in hand.
	counts   []int
	track    track
	sites    lanes.Pool
	still    site // the emitter's, once it has been needed, if all its particles share one
	palette  lanes.Palette
	painted  bool // the palette is the emitter's
	pool     lanes.Pool
	trailing lanes.Pool // for the points of one ribbon
	past     site
	cohort   cohort
	run      Run
}

// Reset empties it.
func (f *Field) Reset() {
	f.Pieces, f.Points, f.systems, f.all = f.Pieces[:0], f.Points[:0], f.systems[:0], f.all[:0]
}

// Add adds what is alive of a system.
func (f *Field) Add(y *System) {
	for c := range f.cohorts(y, true) {
		course := f.place(y, c)
		f.addPieces(y, &f.run, &course)
	}
	if f.all = f.all[:0]; !y.Stains {
		f.systems = append(f.systems, *y)
	}
}

// Runs yields its particles. A Run is valid until the next, and the Field may not be used in between.
func (f *Field) Runs() iter.Seq[*Run] {
	return func(yield func(*Run) bool) {
		for i := range f.systems {
			for c := range f.cohorts(&f.systems[i], false) {
				if f.place(&f.systems[i], c); !yield(&f.run) {
					return
				}
			}
		}
	}
}

// Len counts its particles. Pieces do not count.
func (f *Field) Len() (alive int) {
	for i := range f.systems {
		alive += f.count(&f.systems[i])
	}
	return alive
}

// At returns one of its particles. To read them all, the Runs are far quicker.
func (f *Field) At(i int) Particle {
	if len(f.all) == 0 {
		for run := range f.Runs() {
			for lane := range run.Alive.All() {
				f.all = append(f.all, run.At(lane))
			}
		}
	}
	return f.all[i]
}

// cohorts yields those of a system's that have any alive, either of its pieces or of its particles.
func (f *Field) cohorts(y *System, pieces bool) iter.Seq[*cohort] {
	return func(yield func(*cohort) bool) {
		f.track.forget()
		f.counts = y.appendCounts(f.counts[:0])
		for j, e := range y.Emitters {
			if (e.Stay > 0) != y.Stains || e.Shape.Piece() != pieces {
				continue
			}
			f.still, f.painted = site{}, false
			for slots := (slots{Emitter: e, seed: y.Seed.With(j), count: f.counts[j]}); slots.next < slots.count; {
				if f.cohort = slots.take(y, &f.pool); f.cohort.alive != (lanes.Mask{}) && !yield(&f.cohort) {
					return
				}
			}
		}
	}
}

// count places only those particles that might have vanished.
func (f *Field) count(y *System) (alive int) {
	for c := range f.cohorts(y, false) {
		if c.Vanish {
			f.place(y, c)
			c.alive = f.run.Alive
		}
		alive += c.alive.Len()
	}
	return alive
}

// counters are Fields for Count, which any goroutine may call.
var counters = sync.Pool{New: func() any { return new(Field) }}

// Count returns how many of its particles are alive.
func (y *System) Count() int {
	f := counters.Get().(*Field)
	defer counters.Put(f)
	return f.count(y)
}
