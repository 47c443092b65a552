package clip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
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
		s.frames = page.position
	}
	if err == nil && holds(rest, 0, "OggS") {
		err = unsupported("Ogg with several streams")
	}
	pages := data[:len(data)-len(rest)] // without the ID3 tag that some players append
	s.decode = func() ([]float32, error) { return decodeVorbis(pages, int(s.frames)*s.channels) }
	return s, err
}

// identify reads a stream's first packet.
func identify(packet []byte) (stream, error) {
	switch {
	case holds(packet, 0, "OpusHead"):
		return stream{}, unsupported("Opus")
	case holds(packet, 1, "FLAC"):
		return stream{}, unsupported("FLAC")
	case !holds(packet, 0, "\x01vorbis") || len(packet) < 16:
		return stream{}, unsupported("Ogg other than Vorbis")
	}
	s := stream{channels: int(packet[11]), rate: int(binary.LittleEndian.Uint32(packet[12:]))}
	switch {
	case s.channels == 0:
		return s, corrupt("it claims 0 channels")
	case s.channels == 6:
		return s, unsupported("5.1 Vorbis")
	case s.channels > 2:
		return s, unsupported(fmt.Sprintf("%d-channel Vorbis", s.channels))
	}
	return s, nil
}

// decodeVorbis returns exactly want samples. Its buffer grows with what is really there, whatever the headers claim.
func decodeVorbis(data []byte, want int) (samples []float32, err error) {
	defer func() {
		if recover() != nil { // the library indexes its tables by values from the file
			samples, err = nil, corrupt("its Vorbis data cannot be decoded")
		}
	}()
	if err := checkTables(data); err != nil {
		return nil, err
	}
	r, err := oggvorbis.NewReader(struct{ io.Reader }{bytes.NewReader(data)})
	if err != nil {
		return nil, corrupt("%v", err)
	}
	const usualSamplesPerByte = 32
	samples = make([]float32, 0, min(want, usualSamplesPerByte*len(data)))
	block := make([]float32, 1<<15)
	for len(samples) < want {
		n, err := r.Read(block)
		for _, v := range block[:min(n, want-len(samples))] {
			samples = append(samples, tame(float64(v)))
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, corrupt("%v", err)
		}
	}
	if missing := want - len(samples); missing > len(block) {
		return nil, corrupt("it holds %d of the %d samples that it declares", len(samples), want)
	}
	return append(samples, make([]float32, want-len(samples))...), nil
}
