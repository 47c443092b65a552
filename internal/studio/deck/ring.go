package deck

import "sync/atomic"

// ring is a queue from one goroutine to one other. Neither ever waits, and neither allocates.
type ring[T any] struct {
	slots          []T // a power of two of them
	pushed, popped atomic.Int64
}

func (r *ring[T]) len() int { return int(r.pushed.Load() - r.popped.Load()) }

func (r *ring[T]) slot(i int64) *T { return &r.slots[int(i)&(len(r.slots)-1)] }

// push adds an item, unless the ring is full.
func (r *ring[T]) push(item T) {
	if r.len() < len(r.slots) {
		*r.slot(r.pushed.Load()) = item
		r.pushed.Add(1)
	}
}

// pop takes the oldest item, if there is one.
func (r *ring[T]) pop() (item T, ok bool) {
	if r.len() == 0 {
		return item, false
	}
	item = *r.slot(r.popped.Load())
	r.popped.Add(1)
	return item, true
}
