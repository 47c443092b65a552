package particle

import (
	"github.com/v4preview/v4preview/internal/units"
)

// Path is where a socket has been, a Place a tick, newest first. It never changes, so checkpoints share it.
type Path struct {
	Place  Place
	before *Path
	length int
}

// longestPath bounds how far back a path goes, in seconds. An older particle is dragged along by the path's end.
const longestPath = 10

// Remembers returns how many ticks of a Path the recipe's particles need.
func (r *Recipe) Remembers() int { return int(min(r.Lingers(), longestPath)*units.TicksPerSecond) + 2 }

// Then returns the path a tick later, with at least its newest keep places. p may be nil.
func (p *Path) Then(now Place, keep int) *Path {
	if p == nil {
		return &Path{Place: now, length: 1}
	}
	if p.length >= 2*keep { // a copy of the newer half lets go of the rest
		kept := make([]Path, keep)
		for i := range kept {
			kept[i], p = Path{Place: p.Place, length: keep - i}, p.before
			if i > 0 {
				kept[i-1].before = &kept[i]
			}
		}
		p = &kept[0]
	}
	return &Path{now, p, p.length + 1}
}

// track is a system's places laid out for looking up: the next tick's, then its Path.
type track struct {
	places []Place
	now    float32 // the system's moment, as an index into those
	rest   *Path   // what has not been laid out, since nobody has asked so far back
	most   int     // how many ticks count
}

func (t *track) forget() { t.places = t.places[:0] }

// read begins on a system's places, unless it has since it last forgot.
func (t *track) read(y *System) {
	if len(t.places) > 0 {
		return
	}
	t.places, t.now = append(t.places[:0], y.Place), 1-y.Alpha
	t.rest, t.most = y.Path, y.Remembers()
}

// ago returns where the system was some seconds before its moment: a share of the way from one place to another.
func (t *track) ago(seconds float32) (from, to *Place, share float32) {
	x := t.now + seconds*units.TicksPerSecond
	for ; t.rest != nil && x >= float32(len(t.places)-1) && len(t.places) <= t.most; t.rest = t.rest.before {
		t.places = append(t.places, t.rest.Place)
	}
	if last := len(t.places) - 1; x >= float32(last) {
		return &t.places[last], &t.places[last], 0
	}
	i := int(x)
	return &t.places[i], &t.places[i+1], x - float32(i)
}
