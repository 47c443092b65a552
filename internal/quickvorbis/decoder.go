// Package quickvorbis decodes the built-in pack's Vorbis, two to three times as fast as the library that reads users' files.
//
// It knows only what the reference encoder writes for mono and stereo, and it trusts its input: a damaged packet may
// panic. Sections are those of the Vorbis I specification.
package quickvorbis

import (
	"slices"
	"sync"

	"github.com/v4preview/v4preview/internal/pcm"
)

// setup is what a stream's headers give. It never changes.
type setup struct {
	channels int
	sizes    [2]int // of a short block's spectrum, and a long one's
	modes    []mode
}

// mode is a way of coding a block.
type mode struct {
	long      bool
	transform *transform
	coupled   bool
	floor     *floor
	residue   *residue
}

// setups holds a function for each setup that has been met. Hundreds of files share a few, which take longer to
// prepare than a short file does to decode.
var setups sync.Map

// Decoder takes a stream's packets in order. It is for one goroutine at a time.
type Decoder struct {
	*setup
	reader   reader
	detail   []int32
	classes  []uint8
	spectrum []float32
	a, b     pcm.Complex
	endings  [2][]float32 // of the last block, by channel
	last     *transform   // nil before the first
}

// New takes a stream's first and third packets. It returns nil if they call for anything that it does not know.
func New(identity, tables []byte) *Decoder {
	channels, sizes := identity[11], identity[28]
	prepare, _ := setups.LoadOrStore(string(append([]byte{channels, sizes}, tables...)), sync.OnceValue(func() *setup {
		s := &setup{channels: int(channels), sizes: [2]int{1 << (sizes & 15) / 2, 1 << (sizes >> 4) / 2}}
		var r reader
		if r.start(tables[len("\x05vorbis"):]); channels > 2 || !s.parse(&r) {
			return nil
		}
		return s
	}))
	s := prepare.(func() *setup)()
	if s == nil {
		return nil
	}
	n := s.sizes[1]
	return &Decoder{setup: s, detail: make([]int32, 2*n), classes: make([]uint8, 2*n), spectrum: make([]float32, n), a: newComplex(n / 2), b: newComplex(n / 2)}
}

// parseAll reads a count of some width, and then so many things.
func parseAll[T any](r *reader, width int, parse func(*T) bool) (all []T, ok bool) {
	all = make([]T, r.read(width)+1)
	for i := range all {
		if !parse(&all[i]) {
			return nil, false
		}
	}
	return all, true
}

// parse follows section 4.2.4.
func (s *setup) parse(r *reader) bool {
	books, ok := parseAll(r, 8, func(b *codebook) bool { return b.parse(r) })
	if !ok {
		return false
	}
	r.list(r.read(6)+1, 16) // placeholders
	floors, ok := parseAll(r, 6, func(f *floor) bool { return f.parse(r, books) })
	if !ok {
		return false
	}
	residues, ok := parseAll(r, 6, func(e *residue) bool { return e.parse(r, books, s.channels) })
	if !ok {
		return false
	}
	mappings, ok := parseAll(r, 6, func(m *mode) bool {
		if kind, split := r.read(16), r.read(1) == 1; kind != 0 || split {
			return false
		}
		if m.coupled = r.read(1) == 1; m.coupled && (r.read(8) != 0 || r.read(1) != 0 || r.read(1) != 1) {
			return false // not the left with the right
		}
		r.read(10) // unused
		m.floor, m.residue = &floors[r.read(8)], &residues[r.read(8)]
		return true
	})
	if !ok {
		return false
	}
	s.modes, ok = parseAll(r, 6, func(m *mode) bool {
		size, window, kind := r.read(1), r.read(16), r.read(16)
		*m = mappings[r.read(8)]
		m.long, m.transform = size == 1, newTransform(s.sizes[size])
		return window == 0 && kind == 0
	})
	return ok
}

// Append adds the interleaved samples that a packet of sound completes.
func (d *Decoder) Append(dst []float32, packet []byte) []float32 {
	r := &d.reader
	r.start(packet)
	r.read(1) // it is sound
	m := &d.modes[r.read(widthOf(len(d.modes)))]
	if m.long {
		r.read(2) // the sizes of its neighbours, which those tell themselves
	}
	spectrum := d.spectrum[:len(m.transform.slope)]
	var outlines [2]outline
	for c := range d.channels {
		outlines[c] = m.floor.read(r)
	}
	detail := d.detail[:len(spectrum)*d.channels]
	if clear(detail); outlines[0].used[0] || outlines[1].used[0] {
		m.residue.read(r, detail, d.classes)
	}
	if m.coupled {
		uncouple(detail)
	}

	start, half, slope := len(dst), len(spectrum)/2, m.transform.slope
	if d.last != nil {
		added := (len(d.endings[0]) + half) * d.channels
		if dst = slices.Grow(dst, added)[:start+added]; len(d.last.slope) < len(slope) {
			slope = d.last.slope
		}
	}
	for c := range d.channels {
		if outlines[c].used[0] {
			m.floor.shape(spectrum, &outlines[c], detail[c:], d.channels)
			m.transform.apply(spectrum, d.a, d.b)
		} else {
			clear(spectrum)
		}
		if d.last != nil {
			overlap(dst[start+c:], d.channels, d.endings[c], spectrum[half:], slope)
		}
		d.endings[c] = append(d.endings[c][:0], spectrum[:half]...)
	}
	d.last = m.transform
	return dst
}
