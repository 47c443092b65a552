package clip

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/v4preview/v4preview/internal/pcm"
)

// Packed is samples of 16 bits, scaled to their own peak, so that the error is 96 dB below that.
//
// Each channel is cut into blocks that can be read by themselves. A block holds the two samples before it, and then
// for each sample the change from the last, or the change in that change, in as few bits as its largest needs.
// Nothing more is lost by this, and a fade or a silence takes next to no room.
type Packed struct {
	frames int
	unit   float32  // what 1 stands for
	starts []uint32 // of the blocks in data: the first of each channel, then the second, and so on
	data   []byte
}

const (
	packedBlock  = 64 // frames
	packedHeader = 5  // bytes: the width with the flag below, and two samples
	secondOrder  = 0x80
)

// Pack returns the clip in a third of the memory or so, with Packed in place of Samples.
func (c *Clip) Pack() *Clip {
	if len(c.Samples) == 0 {
		return c
	}
	p := &Packed{frames: c.Frames(), unit: c.unit(), data: make([]byte, 0, 3*len(c.Samples)/2)}
	p.starts = make([]uint32, 0, (p.frames+packedBlock-1)/packedBlock*c.Channels)
	scale := 1 / float64(p.unit)
	var blocks [2][2 + packedBlock]int32
	for first := 0; first < p.frames; first += packedBlock {
		for channel := range c.Channels {
			b, src := &blocks[channel], c.Samples[first*c.Channels+channel:]
			b[0], b[1] = b[packedBlock], b[packedBlock+1]
			for i := range min(packedBlock, p.frames-first) {
				b[2+i] = pcm.Steps(src[i*c.Channels], scale)
			}
			p.add(b[:2+min(packedBlock, p.frames-first)])
		}
	}
	p.data = bytes.Clone(append(p.data, 0, 0, 0, 0)) // Read takes four bytes at a time
	return &Clip{Rate: c.Rate, Channels: c.Channels, LoopStart: c.LoopStart, Packed: p}
}

// unit returns the step that leaves the clip's peak 16 bits.
func (c *Clip) unit() float32 { return max(pcm.Peak(c.Samples), 1e-12) / math.MaxInt16 }

// Round changes the samples, in place, to those that Pack would give back.
func (c *Clip) Round() { pcm.Round(c.Samples, c.unit()) }

// add appends a block, given with the two samples before it.
func (p *Packed) add(b []int32) {
	zigzag := func(v int32) uint32 { return uint32(v<<1 ^ v>>31) }
	var firsts, seconds uint32
	for i := 2; i < len(b); i++ {
		firsts, seconds = firsts|zigzag(b[i]-b[i-1]), seconds|zigzag(b[i]-2*b[i-1]+b[i-2])
	}
	width, carry := uint(bits.Len32(min(firsts, seconds))), int32(0)
	if seconds < firsts {
		carry = 1
	}
	le := binary.LittleEndian
	p.starts = append(p.starts, uint32(len(p.data)))
	data := le.AppendUint16(le.AppendUint16(append(p.data, byte(width)|byte(carry)*secondOrder), uint16(b[0])), uint16(b[1]))
	var held uint64
	var count uint
	for i := 2; i < len(b); i++ {
		held |= uint64(b[i]-b[i-1]-carry*(b[i-1]-b[i-2])+1<<width>>1) << count
		if count += width; count >= 32 {
			data, held, count = le.AppendUint32(data, uint32(held)), held>>32, count-32
		}
	}
	p.data = le.AppendUint32(data, uint32(held))[:len(data)+int(count+7)/8]
}

// read fills dst from a block, past so many of its samples.
func (p *Packed) read(dst []float32, block, skip int) {
	le, b := binary.LittleEndian, p.data[p.starts[block]:]
	width, carried := uint(b[0]&31), -int32(b[0]/secondOrder) // a mask of all or nothing
	v := int32(int16(le.Uint16(b[3:])))
	change, mask, half := v-int32(int16(le.Uint16(b[1:]))), uint32(1)<<width-1, int32(1)<<width>>1
	at, unit := uint(8*packedHeader), p.unit
	for range skip {
		change = change&carried + int32(le.Uint32(b[at/8:at/8+4:at/8+4])>>(at%8)&mask) - half
		v, at = v+change, at+width
	}
	for i := range dst {
		change = change&carried + int32(le.Uint32(b[at/8:at/8+4:at/8+4])>>(at%8)&mask) - half
		v, at = v+change, at+width
		dst[i] = float32(v) * unit
	}
}

// Unpacked returns the clip with Samples.
func (c *Clip) Unpacked() *Clip {
	if c.Packed == nil {
		return c
	}
	out := &Clip{Rate: c.Rate, Channels: c.Channels, LoopStart: c.LoopStart, Samples: make([]float32, c.Frames()*c.Channels)}
	track := make([]float32, c.Frames())
	for channel := range c.Channels {
		c.Read(track, 0, channel)
		for i, v := range track {
			out.Samples[i*c.Channels+channel] = v
		}
	}
	return out
}

// Read fills dst with one channel, packed or not, from a frame on. All of it must lie within the clip.
func (c *Clip) Read(dst []float32, first, channel int) {
	if c.Packed == nil {
		src, stride := c.Samples[first*c.Channels+channel:], c.Channels
		for i := range dst {
			dst[i] = src[i*stride]
		}
		return
	}
	for len(dst) > 0 {
		part := min(len(dst), packedBlock-first%packedBlock)
		c.Packed.read(dst[:part], first/packedBlock*c.Channels+channel, first%packedBlock)
		dst, first = dst[part:], first+part
	}
}
