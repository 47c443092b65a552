package lanes

import (
	"iter"
	"math/bits"
)

// Mask is a set of lanes.
type Mask [Width / 64]uint64

// First returns the first n lanes.
func First(n int) (m Mask) {
	for i := range m {
		m[i] = 1<<min(max(n-64*i, 0), 64) - 1
	}
	return m
}

// Below returns the lanes in which r is less than b.
func (r Row) Below(b Row) (m Mask) {
	if r.covered(b); r.wide() {
		belowVectors(&m, len(r), &r[0], &b[0])
		return m
	}
	for i := range r {
		if r[i] < b[i] {
			m[i/64] |= 1 << (i % 64)
		}
	}
	return m
}

// Under returns the lanes in which r is less than k.
func (r Row) Under(k float32) (m Mask) {
	if r.covered(); r.wide() {
		underVectors(&m, len(r), &r[0], k)
		return m
	}
	for i := range r {
		if r[i] < k {
			m[i/64] |= 1 << (i % 64)
		}
	}
	return m
}

// Keep removes the lanes that are not in n.
func (m *Mask) Keep(n Mask) {
	for i := range m {
		m[i] &= n[i]
	}
}

// Drop removes the lanes that are in n.
func (m *Mask) Drop(n Mask) {
	for i := range m {
		m[i] &^= n[i]
	}
}

// Remove removes one lane.
func (m *Mask) Remove(lane int) { m[lane/64] &^= 1 << (lane % 64) }

// Len returns how many lanes it has.
func (m *Mask) Len() (n int) {
	for _, word := range m {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the lanes that it has at the start, in order.
func (m *Mask) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range *m {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
