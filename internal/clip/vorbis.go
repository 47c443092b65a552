package clip

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/jfreymuth/vorbis"

	"github.com/v4preview/v4preview/internal/quickvorbis"
)

// oggPage is the part of a page's header that gives a stream's length.
type oggPage struct {
	last     bool
	position int64 // the frames complete by the end of the page
	serial   uint32
	segments []byte // the size of each part of body
	body     []byte
}

func nextPage(data []byte) (page oggPage, rest []byte, err error) {
	const headerSize, lastFlag = 27, 4
	if len(data) < headerSize || len(data) < headerSize+int(data[26]) {
		return page, nil, truncated("its last Ogg page is missing")
	}
	if !holds(data, 0, "OggS") {
		return page, nil, corrupt("an Ogg page is damaged")
	}
	start := headerSize + int(data[26])
	end := start
	for _, size := range data[headerSize:start] {
		end += int(size)
	}
	if end > len(data) {
		return page, nil, truncated("it ends inside an Ogg page")
	}
	le := binary.LittleEndian
	return oggPage{data[5]&lastFlag != 0, int64(le.Uint64(data[6:])), le.Uint32(data[14:]), data[headerSize:start], data[start:end]}, data[end:], nil
}

func openVorbis(data []byte) (stream, error) {
	first, rest, err := nextPage(data)
	if err != nil {
		return stream{}, err
	}
	s, err := identify(first.body)
	for page := first; err == nil && !page.last; {
		if page, rest, err = nextPage(rest); err == nil && page.serial != first.serial {
			err = unsupported("Ogg with several streams")
		}
		s.Frames = page.position
	}
	if err == nil && holds(rest, 0, "OggS") {
		err = unsupported("Ogg with several streams")
	}
	pages := data[:len(data)-len(rest)] // without the ID3 tag that some players append
	if packets := firstPackets(pages, 2); len(packets) > 1 && holds(packets[1], 0, "\x03vorbis") {
		s.Loop = commentedLoop(readComments(packets[1][len("\x03vorbis"):]), s.Rate)
	}
	s.decode = func(into *gatherer) error { return decodeVorbis(into, pages) }
	return s, err
}

// identify reads a stream's first packet.
func identify(packet []byte) (stream, error) {
	switch {
	case holds(packet, 0, "OpusHead"):
		return stream{}, unsupported("Opus")
	case holds(packet, 1, "FLAC"):
		return stream{}, unsupported("FLAC inside Ogg")
	case !holds(packet, 0, "\x01vorbis") || len(packet) < 16:
		return stream{}, unsupported("Ogg other than Vorbis")
	}
	s := stream{Info: Info{Format: "Vorbis", Channels: int(packet[11]), Rate: int(binary.LittleEndian.Uint32(packet[12:]))}}
	switch {
	case s.Channels == 0:
		return s, corrupt("it claims 0 channels")
	case s.Channels == 6: // the library misreads the tables that encoders use for it
		return s, unsupported("5.1 Vorbis")
	case s.Channels > 2:
		s.speakers = vorbisSpeakers(s.Channels)
	}
	return s, nil
}

// vorbisSpeakers follows Vorbis I, section 4.3.9, which puts the centre between the front pair.
func vorbisSpeakers(channels int) []speaker {
	speakers := speakersOf(channels, 0)
	switch channels {
	case 3, 5:
		speakers[1], speakers[2] = middle, right
	case 7:
		speakers = []speaker{left, middle, right, left, right, middle, middle}
	case 8:
		speakers = []speaker{left, middle, right, left, right, left, right, middle}
	}
	return speakers
}

// decodeVorbis feeds the packets to the decoder itself, which spares a copy of each page, and keeps peaks over full scale.
func decodeVorbis(into *gatherer, pages []byte) error {
	d := vorbisDecoder{channels: max(into.Channels, len(into.speakers))}
	if into.trusted {
		headers := firstPackets(pages, vorbisHeaders)
		d.quick = quickvorbis.New(headers[0], headers[2])
	} else if err := checkTables(pages); err != nil {
		return err
	}
	var packet []byte
	for len(pages) > 0 {
		page, rest, _ := nextPage(pages) // openVorbis has been through them
		if !into.trusted && !oggIntact(pages[:len(pages)-len(rest)]) {
			return corrupt("its Ogg page at %v is damaged", into.Length())
		}
		for _, size := range page.segments {
			if packet, page.body = append(packet, page.body[:size]...), page.body[size:]; size < 255 {
				if err := d.take(packet); err != nil {
					return corrupt("%v", err)
				}
				packet = packet[:0]
			}
		}
		if err := d.flush(into, page); err != nil {
			return err
		}
		pages = rest
	}
	if into.missing() <= longestVorbisBlock {
		into.add(make([]float32, into.missing()*d.channels))
	}
	return nil
}

const (
	vorbisHeaders      = 3 // packets
	longestVorbisBlock = 1 << 13
)

// vorbisDecoder holds back a page's sound until the page's position tells how much of it counts.
type vorbisDecoder struct {
	vorbis.Decoder
	quick    *quickvorbis.Decoder // in its place, if not nil
	channels int
	packets  int // taken so far
	held     []float32
	begun    bool
	toSkip   int64 // frames
}

func (d *vorbisDecoder) take(packet []byte) error {
	if d.packets++; d.quick != nil {
		if d.packets > vorbisHeaders && len(packet) > 0 {
			d.held = d.quick.Append(d.held, packet)
		}
		return nil
	}
	if !d.HeadersRead() {
		return d.ReadHeader(packet)
	}
	if len(packet) == 0 {
		return nil
	}
	d.held = slices.Grow(d.held, d.BufferSize())
	block, err := d.DecodeInto(packet, d.held[len(d.held):cap(d.held)])
	d.held = d.held[:len(d.held)+len(block)]
	return err
}

// flush drops what a stream that was cut from another has before its position 0 (Vorbis I, section A.2).
func (d *vorbisDecoder) flush(into *gatherer, page oggPage) error {
	if len(d.held) == 0 {
		return nil
	}
	frames := int64(len(d.held) / d.channels)
	if !d.begun && !page.last {
		if d.toSkip = max(0, frames-page.position); page.position-frames > longestVorbisBlock {
			return unsupported("Ogg that starts part of the way through a stream")
		}
	}
	skip := min(d.toSkip, frames)
	into.add(d.held[int(skip)*d.channels:])
	d.held, d.begun, d.toSkip = d.held[:0], true, d.toSkip-skip
	return nil
}

var oggSums = sync.OnceValue(func() (table [256]uint32) {
	for i := range table {
		table[i] = uint32(i) << 24
		for range 8 {
			table[i] = table[i]<<1 ^ table[i]>>31*0x04c11db7
		}
	}
	return table
})

// oggIntact checks a whole page against its checksum.
func oggIntact(page []byte) bool {
	const sumAt = 22
	var sum uint32
	table := oggSums()
	for _, part := range [][]byte{page[:sumAt], {0, 0, 0, 0}, page[sumAt+4:]} {
		for _, b := range part {
			sum = sum<<8 ^ table[byte(sum>>24)^b]
		}
	}
	return sum == binary.LittleEndian.Uint32(page[sumAt:])
}
