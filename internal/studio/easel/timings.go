package easel

import "time"

// Timing is one frame of a moving picture.
type Timing struct {
	Gap     time.Duration // since the frame before
	Picture time.Duration // the product's own time to build the picture
	Panels  time.Duration // and everything over and around it
}

// Timings is the latest frames. The zero Timings has none.
type Timings struct {
	ring  [240]Timing
	count int
}

// Add notes a frame.
func (t *Timings) Add(frame Timing) {
	t.ring[t.count%len(t.ring)] = frame
	t.count++
}

// Append appends the frames, oldest first.
func (t *Timings) Append(dst []Timing) []Timing {
	for i := max(t.count-len(t.ring), 0); i < t.count; i++ {
		dst = append(dst, t.ring[i%len(t.ring)])
	}
	return dst
}
