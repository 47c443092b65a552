package clip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/jfreymuth/oggvorbis"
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

func decodeVorbis(into *gatherer, data []byte) error {
	if err := checkTables(data); err != nil {
		return err
	}
	r, err := oggvorbis.NewReader(struct{ io.Reader }{bytes.NewReader(data)})
	if err != nil {
		return corrupt("%v", err)
	}
	const blockFrames = 1 << 13
	block := make([]float32, blockFrames*r.Channels())
	for into.missing() > 0 {
		n, err := r.Read(block)
		into.add(block[:n])
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return corrupt("%v", err)
		}
	}
	if into.missing() <= blockFrames { // a stream cut from a longer one starts its count late
		clear(block)
		into.add(block)
	}
	return nil
}
