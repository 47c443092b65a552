// Package calm slows whatever could flash, for the less_flash setting. Its states are stepped once a tick, and their
// slices are replaced, never written to, so that a copy is a checkpoint.
package calm

import (
	"iter"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Hold is the least time between two sudden changes of one kind, which keeps them to two a second.
const Hold = units.Second / 2

// Eased follows a value through two lags of 0.2 s, which leave a twelfth of what goes on and off three times a second.
type Eased struct{ first, shown float32 }

// Follow moves it a tick toward a value. At a scene's opening it is there at once.
func (e *Eased) Follow(to float32, opening bool) {
	const share = 0.08
	if opening {
		*e = Eased{to, to}
	}
	e.first += (to - e.first) * share
	e.shown += (e.first - e.shown) * share
}

// Toward returns its value part of the way to the next tick's.
func (e Eased) Toward(next Eased, alpha float32) float32 { return geom.Mix(e.shown, next.shown, alpha) }

func (e Eased) faded() bool { return max(e.first, e.shown) < 0.004 }

// Blend is the eased shares of some things that come and go, such as grades.
type Blend[T comparable] []part[T]

type part[T comparable] struct {
	of     T
	wanted float32
	Eased
}

func (b Blend[T]) index(of T) int {
	return slices.IndexFunc(b, func(p part[T]) bool { return p.of == of })
}

// Following returns it a tick later, given the shares as they are written.
func (b Blend[T]) Following(shares iter.Seq2[T, float32], opening bool) Blend[T] {
	b = slices.Clone(b)
	for i := range b {
		b[i].wanted = 0
	}
	for of, share := range shares {
		if i := b.index(of); i >= 0 {
			b[i].wanted = min(b[i].wanted+share, 1)
		} else {
			b = append(b, part[T]{of: of, wanted: share})
		}
	}
	for i := range b {
		b[i].Follow(b[i].wanted, opening)
	}
	return slices.DeleteFunc(b, func(p part[T]) bool { return p.wanted == 0 && p.faded() })
}

// Toward yields its shares part of the way to the next tick's.
func (b Blend[T]) Toward(next Blend[T], alpha float32) iter.Seq2[T, float32] {
	return func(yield func(T, float32) bool) {
		for _, p := range b {
			var later Eased
			if i := next.index(p.of); i >= 0 {
				later = next[i].Eased
			}
			if !yield(p.of, p.Toward(later, alpha)) {
				return
			}
		}
	}
}

// Cuts lets a picture through, but not a cut that comes within Hold of the last. Until then it keeps what it had.
type Cuts[T any] struct {
	Shown T
	Held  bool // Shown is not what was written
	until units.Time
}

// Follow takes a tick's picture, and whether there is a cut between that and the last tick's.
func (c *Cuts[T]) Follow(picture T, cut bool, now units.Time) {
	if cut = cut || c.Held; cut && now < c.until {
		c.Held = true
		return
	}
	if c.Shown, c.Held = picture, false; cut {
		c.until = now + Hold
	}
}
