package deck

import "sync/atomic"

// ring is a queue from one goroutine to one other. Neither ever waits, and neither allocates.
type ring[T any] struct {
	slots          []T // a power of two of them
	pushed, popped atomic.Int64
}

func (r *ring[T]) len() int { return max(int(r.pushed.Load()-r.popped.Load()), 0) }

func (r *ring[T]) slot(i int64) *T { return &r.slots[int(i)&(len(r.slots)-1)] }

// push adds items all at once, as many as there is room for.
func (r *ring[T]) push(items ...T) {
	items, end := items[:min(len(items), len(r.slots)-r.len())], r.pushed.Load()
	for i, item := range items {
		*r.slot(end + int64(i)) = item
	}
	r.pushed.Add(int64(len(items)))
}

// retract takes back all but the first so many items ever pushed, unless the other goroutine has come that far.
// They stay in their slots until the next push.
func (r *ring[T]) retract(keep int64) bool {
	end := r.pushed.Swap(keep)
	if keep < end && r.popped.Load() >= keep { // it may be popping the one at popped
		r.pushed.Store(end)
		return false
	}
	return true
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
