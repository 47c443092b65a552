package quickvorbis

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// reader reads a packet from the lowest bit up.
type reader struct {
	data []byte // with room after it for a whole word to be loaded
	at   uint
}

func (r *reader) start(packet []byte) {
	r.data, r.at = append(append(r.data[:0], packet...), make([]byte, 8)...), 0
}

func (r *reader) peek() uint64 { return binary.LittleEndian.Uint64(r.data[r.at/8:]) >> (r.at % 8) }

func (r *reader) read(width int) int {
	v := r.peek() & (1<<width - 1)
	r.at += uint(width)
	return int(v)
}

// list reads so many numbers of one width.
func (r *reader) list(count, width int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = r.read(width)
	}
	return all
}

func (r *reader) float() float64 {
	mantissa, exponent, negative := r.read(21), r.read(10), r.read(1)
	return math.Ldexp(float64(mantissa*(1-2*negative)), exponent-788)
}

// widthOf returns the bits that it takes to choose among so many.
func widthOf(choices int) int { return bits.Len(uint(choices - 1)) }

// shortCode is the length of the longest codeword that is found in one step.
const shortCode = 11

// codebook is a Huffman code, each of whose entries may stand for a vector (section 3).
type codebook struct {
	short      [1 << shortCode]struct{ entry, length uint16 } // by the next bits of a packet
	long       map[uint64]int                                 // by the codeword, under a bit that marks its length
	dimensions int
	vectors    []int32
}

func (b *codebook) parse(r *reader) (ok bool) {
	r.read(24) // the sync pattern
	b.dimensions = r.read(16)
	lengths := make([]int, r.read(24))
	if ordered := r.read(1) == 1; ordered {
		for length, rest := r.read(5)+1, lengths; len(rest) > 0; length++ {
			for range r.read(widthOf(len(rest) + 1)) {
				rest[0], rest = length, rest[1:]
			}
		}
	} else {
		sparse := r.read(1) == 1
		for i := range lengths {
			if !sparse || r.read(1) == 1 {
				lengths[i] = r.read(5) + 1
			}
		}
	}
	b.assign(lengths)
	lookup := r.read(4)
	return len(lengths) <= math.MaxUint16 && (lookup == 0 || (lookup == 1 && b.parseLattice(r, len(lengths))))
}

// assign gives each entry in turn the lowest codeword of its length that is still free.
func (b *codebook) assign(lengths []int) {
	b.long = map[uint64]int{}
	free := [33]uint64{0: 1} // the free branch at each depth, under a bit that marks that
	for entry, length := range lengths {
		if length == 0 {
			continue
		}
		depth := length
		for free[depth] == 0 {
			depth--
		}
		code := free[depth]
		for free[depth] = 0; depth < length; depth++ {
			code, free[depth+1] = 2*code, 2*code+1
		}
		if code = bits.Reverse64(code) >> (64 - length); length > shortCode {
			b.long[1<<length|code] = entry
			continue
		}
		for ; code < 1<<shortCode; code += 1 << length {
			b.short[code].entry, b.short[code].length = uint16(entry), uint16(length)
		}
	}
}

// parseLattice takes only vectors of whole numbers.
func (b *codebook) parseLattice(r *reader, entries int) (ok bool) {
	least, step, width, cumulative := r.float(), r.float(), r.read(4)+1, r.read(1) == 1
	values := r.list(int(math.Pow(float64(entries)+0.5, 1/float64(b.dimensions))), width)
	b.vectors = make([]int32, 0, entries*b.dimensions)
	for entry := range entries {
		for range b.dimensions {
			b.vectors = append(b.vectors, int32(least+step*float64(values[entry%len(values)])))
			entry /= len(values)
		}
	}
	return !cumulative && least == math.Trunc(least) && step == math.Trunc(step)
}

// next reads an entry.
func (b *codebook) next(r *reader) int {
	ahead := r.peek()
	if found := b.short[ahead%(1<<shortCode)]; found.length > 0 {
		r.at += uint(found.length)
		return int(found.entry)
	}
	for length := uint(shortCode + 1); length <= 32; length++ {
		if entry, found := b.long[1<<length|ahead%(1<<length)]; found {
			r.at += length
			return entry
		}
	}
	panic("quickvorbis: no such codeword")
}
