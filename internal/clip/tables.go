package clip

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// maxCodebookValues bounds all of a file's codebooks together.
const maxCodebookValues = 1 << 22

// checkTables refuses Vorbis headers that claim huge tables. The decoder allocates whatever is claimed,
// and running out of memory cannot be recovered from.
func checkTables(pages []byte) error {
	const kindSize = len("\x03vorbis")
	for _, packet := range firstPackets(pages, vorbisHeaders) {
		switch {
		case holds(packet, 0, "\x03vorbis") && !commentsFit(packet[kindSize:]):
			return corrupt("its Vorbis tags claim more than they hold")
		case holds(packet, 0, "\x05vorbis") && !setupFits(packet[kindSize:]):
			return corrupt("its Vorbis tables have impossible sizes")
		}
	}
	return nil
}

// firstPackets joins segments into packets, each of which ends at a segment of under 255 bytes.
func firstPackets(pages []byte, count int) (packets [][]byte) {
	var packet []byte
	for len(packets) < count {
		page, rest, err := nextPage(pages)
		if err != nil {
			break
		}
		for _, size := range page.segments {
			packet, page.body = append(packet, page.body[:size]...), page.body[size:]
			if size < 255 {
				packets, packet = append(packets, packet), nil
			}
		}
		pages = rest
	}
	return packets
}

func commentsFit(b []byte) bool {
	if len(b) < 8 {
		return false
	}
	countAt := 4 + int64(binary.LittleEndian.Uint32(b)) // after the vendor's name
	return countAt+4 <= int64(len(b)) && int64(binary.LittleEndian.Uint32(b[countAt:])) <= int64(len(b))
}

// setupFits steps through a setup header as far as its residues (Vorbis I, section 4.2.4).
func setupFits(header []byte) bool {
	r := &bitReader{data: header}
	if !codebooksFit(r) {
		return false
	}
	transforms := r.read(6) + 1
	r.at += 16 * transforms
	for range r.read(6) + 1 {
		r.skipFloor()
	}
	for range r.read(6) + 1 {
		r.at += 16
		if begin, end := r.read(24), r.read(24); begin > end {
			return false
		}
		r.skipResidueBooks()
	}
	return true
}

func codebooksFit(r *bitReader) bool {
	var values int64
	for range r.read(8) + 1 {
		r.read(24) // the sync pattern
		dimensions, entries := r.read(16), r.read(24)
		if values += dimensions * entries; dimensions == 0 || entries == 0 || values > maxCodebookValues {
			return false
		}
		r.skipLengths(entries)
		if lookup := r.read(4); lookup != 0 {
			r.at += 64
			width, count := r.read(4)+1, dimensions*entries
			if lookup == 1 {
				count = int64(math.Pow(float64(entries), 1/float64(dimensions))) // as the decoder rounds it
			}
			r.at += 1 + width*count
		}
		if r.spent() {
			return false
		}
	}
	return true
}

// bitReader reads from the lowest bit up, and gives zeros past the end.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) spent() bool { return r.at >= 8*int64(len(r.data)) }

func (r *bitReader) read(width int) (v int64) {
	for i := range width {
		if !r.spent() {
			v |= int64(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return v
}

// skipLengths passes a codebook's codeword lengths.
func (r *bitReader) skipLengths(entries int64) {
	const lengthWidth = 5
	if ordered := r.read(1) == 1; ordered {
		r.at += lengthWidth
		for entries > 0 && !r.spent() {
			entries -= r.read(bits.Len64(uint64(entries)))
		}
		return
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.at += lengthWidth
		}
	}
}

func (r *bitReader) skipFloor() {
	if kind := r.read(16); kind == 0 {
		r.at += 54
		books := r.read(4) + 1
		r.at += 8 * books
		return
	}
	var uses [16]int64 // of each class, by the floor's partitions
	var classes, points int64
	for range r.read(5) {
		class := r.read(4)
		uses[class]++
		classes = max(classes, class+1)
	}
	for _, used := range uses[:classes] {
		points += used * (r.read(3) + 1)
		subclasses := r.read(2)
		r.at += 8 * (min(subclasses, 1) + 1<<subclasses)
	}
	r.at += 2
	width := r.read(4)
	r.at += width * points
}

func (r *bitReader) skipResidueBooks() {
	r.at += 24
	classes, books := r.read(6)+1, 0
	r.at += 8
	for range classes {
		books += bits.OnesCount64(uint64(r.read(3)))
		if r.read(1) == 1 {
			books += bits.OnesCount64(uint64(r.read(5)))
		}
	}
	r.at += 8 * int64(books)
}
