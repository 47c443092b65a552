package deck

import (
	"math"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// film is a reel's pictures. Once a reel has it, it never changes.
//
// A place is a time on the tape, which is the show with its loops written out. Legs lead from reel time to a place, and
// shots from a place to a Frame.
type film struct {
	legs  []leg               // never empty
	shots []shot              // never empty
	end   units.Time          // the latest reel time that there is a picture for
	scene *presentation.Scene // with the input so far
	whole bool                // the sound reaches the end of the show
}

// leg is a stretch of a reel at one rate.
type leg struct {
	from        units.Time
	place, rate float64
}

// shot is a tick, from a place until the next shot's.
type shot struct {
	presentation.Frame
	from  units.Time
	shift units.Time // a place, less its show time
}

func shotOf(f presentation.Frame, shift units.Time) shot {
	return shot{f, f.At(0).Time() + shift, shift}
}

func (s shot) tick() units.Tick { return tickOf(s.Frame) }

func tickOf(f presentation.Frame) units.Tick {
	world, _ := f.Worlds()
	return world.Tick
}

func (f *film) legIndex(t units.Time) int {
	return sort.Search(len(f.legs)-1, func(i int) bool { return f.legs[i+1].from > t })
}

func (f *film) shotIndex(place units.Time) int {
	return sort.Search(len(f.shots)-1, func(i int) bool { return f.shots[i+1].from > place })
}

func (f *film) last() shot { return f.shots[len(f.shots)-1] }

// placeAt returns the place that a reel time plays.
func (f *film) placeAt(t units.Time) float64 {
	l := f.legs[f.legIndex(t)]
	return l.place + float64(t-l.from)*l.rate
}

// timeOf returns the first reel time to reach a place, at the latest rate.
func (f *film) timeOf(place units.Time) units.Time {
	l := f.legs[len(f.legs)-1]
	return l.from + units.Time(math.Ceil((float64(place)-l.place)/l.rate))
}

func (f *film) frameAt(t units.Time) presentation.Frame {
	place := units.Time(f.placeAt(t))
	s := f.shots[f.shotIndex(place)]
	return s.At(place - s.shift)
}

// add puts a shot in place of any that begin with it or later.
func (f *film) add(s shot) {
	if n := sort.Search(len(f.shots), func(i int) bool { return f.shots[i].from >= s.from }); n < len(f.shots) {
		f.shots = slices.Clip(f.shots[:n]) // earlier films have the rest
	}
	f.shots = append(f.shots, s)
}

// forget lets go of what comes before a reel time.
func (f *film) forget(before units.Time) {
	if i := f.shotIndex(units.Time(f.placeAt(before))); i > 0 {
		f.shots = slices.Clone(f.shots[i:]) // so that their worlds can be collected
	}
	f.legs = f.legs[f.legIndex(before):]
}

// foresight returns how much of the show may be run ahead. Each tick that is held has a copy of every actor, at about
// 2 kB, so a crowded show is held to less.
func (f *film) foresight() units.Time {
	const copies, least = 8000, 300 * units.Millisecond
	world, _ := f.last().Worlds()
	return min(max(units.Tick(copies/max(len(world.Actors), 1)).Time(), least), ahead)
}
