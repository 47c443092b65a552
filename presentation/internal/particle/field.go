package particle

import (
	"sort"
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
	Tail     geom.Vec // where a streak, a flame or a tracer trails back to, and where a beam ends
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

	Pos, Tail, Color              *lanes.Vec // Tail is nil but for streaks and flames
	Alpha, Size, Spin, Age, Spent lanes.Row

	luck   luck
	before int // how many are alive in the runs before it
}

// Luck returns that of the particle in a lane.
func (r *Run) Luck(lane int) seed.Seed { return r.luck.of(lane) }

// At returns the particle in a lane.
func (r *Run) At(lane int) Particle {
	p := Particle{
		Emitter: r.Emitter, Occasion: r.Occasion, Luck: r.Luck(lane), Pos: r.Pos.At(lane),
		Size: r.Size[lane], Spin: r.Spin[lane], Age: r.Age[lane], Spent: r.Spent[lane],
		Color: units.Color{R: r.Color[0][lane], G: r.Color[1][lane], B: r.Color[2][lane], A: r.Alpha[lane]},
	}
	if r.Tail != nil {
		p.Tail = r.Tail.At(lane)
	}
	return p
}

// Field is what is alive at one moment. It keeps its room from one use to the next, and nothing else.
type Field struct {
	Runs   []Run
	Pieces []Particle
	Points []geom.Vec

	alive int
	rows  lanes.Pool // of the Runs

	// These are for the system that is being added.
	counts []int
	track  track
	spare  lanes.Pool // for one cohort
	sites  lanes.Pool // for one emitter
	still  site       // that emitter's, once it has been needed, if all its particles share one
}

// Reset empties it.
func (f *Field) Reset() {
	f.Runs, f.Pieces, f.Points, f.alive = f.Runs[:0], f.Pieces[:0], f.Points[:0], 0
	f.rows.Release(lanes.Mark{})
}

// Len returns how many particles it holds. Pieces do not count.
func (f *Field) Len() int { return f.alive }

// At returns one of its particles. To read them all, the Runs are quicker.
func (f *Field) At(i int) Particle {
	run := &f.Runs[sort.Search(len(f.Runs), func(j int) bool { return f.Runs[j].before > i })-1]
	skip := i - run.before
	for lane := range run.Alive.All() {
		if skip--; skip < 0 {
			return run.At(lane)
		}
	}
	panic("particle: Field.At is past the end")
}

// Add adds what is alive of a system.
func (f *Field) Add(y *System) { f.add(y, false) }

// add is Add. If it is only to count, it places nothing that it need not.
func (f *Field) add(y *System, count bool) {
	f.track.read(y)
	f.counts = y.appendCounts(f.counts[:0])
	for j, e := range y.Emitters {
		if (e.Stay > 0) != y.Stains || count && e.Shape.Piece() {
			continue
		}
		f.still = site{}
		for slots := (slots{Emitter: e, seed: y.Seed.With(j), count: f.counts[j]}); slots.next < slots.count; {
			switch c := slots.take(y, &f.spare); {
			case c.alive == lanes.Mask{}:
			case count && !e.Vanish:
				f.alive += c.alive.Len()
			default:
				f.place(y, &c)
			}
		}
	}
}

// counters are Fields for Count, which any goroutine may call.
var counters = sync.Pool{New: func() any { return new(Field) }}

// Count returns how many particles a Field would gain from the system, for much less work.
func (y *System) Count() int {
	f := counters.Get().(*Field)
	defer counters.Put(f)
	f.Reset()
	f.add(y, true)
	return f.alive
}
