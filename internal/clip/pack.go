package clip

import "math"

// Pack returns the clip in half the memory: 16 bits a sample, scaled to its own peak, so that the error is
// 96 dB below that. The result has Packed in place of Samples.
func (c *Clip) Pack() *Clip {
	if len(c.Samples) == 0 {
		return c
	}
	var peak float32
	for _, v := range c.Samples {
		if v > peak || -v > peak {
			peak = max(v, -v)
		}
	}
	const faintest = 1e-12
	out := *c
	out.Samples, out.Packed, out.Unit = nil, make([]int16, len(c.Samples)), max(peak, faintest)/math.MaxInt16
	scale := 1 / float64(out.Unit)
	for i, v := range c.Samples {
		out.Packed[i] = int16(int(float64(v)*scale+1<<15+0.5) - 1<<15) // made positive to round
	}
	return &out
}

// Unpacked returns the clip with Samples.
func (c *Clip) Unpacked() *Clip {
	if c.Packed == nil {
		return c
	}
	out := *c
	out.Samples, out.Packed = make([]float32, len(c.Packed)), nil
	for i, v := range c.Packed {
		out.Samples[i] = float32(v) * c.Unit
	}
	return &out
}

// Read fills dst with one channel, packed or not, from a frame on. All of it must lie within the clip.
func (c *Clip) Read(dst []float32, first, channel int) {
	at, stride := first*c.Channels+channel, c.Channels
	if c.Packed == nil {
		src := c.Samples[at:]
		for i := range dst {
			dst[i] = src[i*stride]
		}
		return
	}
	src, unit := c.Packed[at:], c.Unit
	for i := range dst {
		dst[i] = float32(src[i*stride]) * unit
	}
}
