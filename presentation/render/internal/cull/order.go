package cull

import "math"

// Order sorts things far to near, or large to small, in linear time. Those that tie stay as they were.
type Order struct{ items, spare []Item }

// Item is a run of indices, or any other range.
type Item struct {
	From, To uint32
	key      uint16
}

// Reset removes all items.
func (o *Order) Reset() { o.items = o.items[:0] }

// Add adds a range with a length in metres. Lengths from 3 cm to 2 km are told apart to one part in 4,000.
func (o *Order) Add(from, to int, metres float32) {
	const shortest = (127 - 5) << 12 // 1/32, as a float without its last 11 bits
	steps := min(max(int(int32(math.Float32bits(metres))>>11)-shortest, 0), math.MaxUint16)
	o.items = append(o.items, Item{uint32(from), uint32(to), ^uint16(steps)})
}

// Sorted returns the items, the longest first. It is valid until the next call of a method.
func (o *Order) Sorted() []Item {
	o.spare = append(o.spare[:0], o.items...)
	for shift := 0; shift < 16; shift += 8 {
		var starts [257]int32
		for _, item := range o.items {
			starts[int(uint8(item.key>>shift))+1]++
		}
		for i := range 256 {
			starts[i+1] += starts[i]
		}
		for _, item := range o.items {
			digit := uint8(item.key >> shift)
			o.spare[starts[digit]] = item
			starts[digit]++
		}
		o.items, o.spare = o.spare, o.items
	}
	return o.items
}
