package hud

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// longAgo is the show time of whatever was so from the start, and therefore has no entrance.
const longAgo = -3600 * units.Second

// Moment is when something last happened, in show time. The zero Moment is long ago.
type Moment struct{ sinceLongAgo units.Time }

func momentAt(t units.Time) Moment { return Moment{t - longAgo} }

// Age returns the seconds from the moment to now.
func (m Moment) Age(now units.Time) float32 {
	return float32(max(now-longAgo-m.sinceLongAgo, 0).Seconds())
}

// Value is a bound value. Its last change is the only notice that a widget gets, and what its motion runs from.
type Value[T comparable] struct {
	Now, Was T
	Changed  Moment
}

// Set writes the value and reports whether it changed. An unchanged value keeps its notice as it was.
func (v *Value[T]) Set(value T, now units.Time) bool {
	if value == v.Now {
		return false
	}
	*v = Value[T]{value, v.Now, momentAt(now)}
	return true
}

// Tween is a number that is shown gliding to each new value.
type Tween struct {
	From, To float32
	Begins   Moment
	Seconds  float32
}

// Set starts a glide from what is shown now, and reports whether the target changed.
func (t *Tween) Set(to float32, now units.Time, seconds float32) bool {
	if to == t.To {
		return false
	}
	*t = Tween{t.At(now), to, momentAt(now), seconds}
	return true
}

// At returns what is shown at a show time: fast at first, settling by a cubic.
func (t Tween) At(now units.Time) float32 {
	age := t.Begins.Age(now)
	if age >= t.Seconds {
		return t.To
	}
	left := 1 - age/t.Seconds
	return geom.Mix(t.To, t.From, left*left*left)
}

// fade glides between 0 and 1.
func (t *Tween) fade(on bool, now units.Time) {
	if on {
		t.Set(1, now, 0.25)
	} else {
		t.Set(0, now, 0.5)
	}
}

// Bar is hit points, with the chunk that a blow took lagging behind.
type Bar struct {
	Points Value[int]
	Max    int
	Lag    Tween // the share that the lagging chunk reaches to

	raised int // what a pin above Max has added to that
}

// Share returns the points from 0 to 1.
func (b Bar) Share() float32 { return min(float32(b.Points.Now)/float32(max(b.Max, 1)), 1) }

func (b *Bar) set(points, most int, now units.Time) {
	const holds, drains = 450 * units.Millisecond, 0.6
	if b.Max = most; b.Points.Set(points, now) {
		b.Lag = Tween{max(b.Lag.At(now), b.Share()), b.Share(), momentAt(now + holds), drains}
	}
}

// pin is set for a binding's pin. Points above Max raise that for as long as they are pinned, and no longer.
func (b *Bar) pin(points int, at units.Time) {
	most := b.Max - b.raised
	b.raised = max(points-most, 0)
	b.set(points, most+b.raised, at)
}

// Counter is a whole number that is shown counting to each new value.
type Counter struct {
	Value[int]
	from int
}

const countSeconds = 0.5

// At returns what is shown at a show time.
func (c Counter) At(now units.Time) int {
	return c.from + int(float64(c.Now-c.from)*float64(min(c.Changed.Age(now)/countSeconds, 1)))
}

func (c *Counter) set(n int, now units.Time) {
	if shown := c.At(now); c.Set(n, now) {
		c.from = shown
	}
}

// rewrite builds a list's next state without writing to the last, which clones share.
// It allocates only if an item differs.
type rewrite[T comparable] struct {
	old, items []T
	copied     bool
}

func rewriting[T comparable](old []T) rewrite[T] { return rewrite[T]{old: old, items: old[:0]} }

// previous returns the item that the next add replaces, or the zero item.
func (r *rewrite[T]) previous() (item T) {
	if len(r.items) < len(r.old) {
		item = r.old[len(r.items)]
	}
	return item
}

func (r *rewrite[T]) add(item T) {
	n := len(r.items)
	if !r.copied {
		if n < len(r.old) && r.old[n] == item {
			r.items = r.old[:n+1]
			return
		}
		r.items, r.copied = append(make([]T, 0, max(len(r.old), n+1)), r.items...), true
	}
	r.items = append(r.items, item)
}

func (r *rewrite[T]) done() []T { return slices.Clip(r.items) }
