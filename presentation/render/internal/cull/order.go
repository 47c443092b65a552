package cull

import (
	"math"
	"slices"
)

// Order sorts things far to near, or large to small, in linear time. Those that tie stay as they were.
type Order struct{ items, spare []Item }

// Item is a run of indices, or any other range, in one word with its key. It starts below 2^26, and is shorter than 2^22.
type Item uint64

const lengthShift, keyShift = 26, 48

// Range returns where it starts and ends.
func (i Item) Range() (from, to uint32) {
	from = uint32(i) % (1 << lengthShift)
	return from, from + uint32(i%(1<<keyShift)>>lengthShift)
}

// Reset removes all items.
func (o *Order) Reset() { o.items = o.items[:0] }

// Len returns how many items there are.
func (o *Order) Len() int { return len(o.items) }

// Add adds a range with a length in metres. Lengths from 3 cm to 2 km are told apart to one part in 4,000.
func (o *Order) Add(from, to int, metres float32) {
	const shortest = (127 - 5) << 12 // 1/32, as a float without its last 11 bits
	steps := min(max(int(int32(math.Float32bits(metres))>>11)-shortest, 0), math.MaxUint16)
	o.items = append(o.items, Item(from)|Item(to-from)<<lengthShift|^Item(steps)<<keyShift)
}

// Sorted returns the items, the longest first. It is valid until the next call of a method.
func (o *Order) Sorted() []Item {
	o.spare = slices.Grow(o.spare[:0], len(o.items))[:len(o.items)]
	items, spare := o.items, o.spare
	var low, high [256]uint32 // how many keys have each value in that byte, and then where the next such goes
	for _, item := range items {
		low[uint8(item>>keyShift)]++
		high[item>>(keyShift+8)]++
	}
	var lows, highs uint32
	for i := range low {
		low[i], lows = lows, lows+low[i]
		high[i], highs = highs, highs+high[i]
	}
	for _, item := range items {
		next := &low[uint8(item>>keyShift)]
		spare[*next] = item
		*next++
	}
	for _, item := range spare {
		next := &high[item>>(keyShift+8)]
		items[*next] = item
		*next++
	}
	return items
}
