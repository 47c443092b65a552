package clip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

// decoderDelay is the frames by which every Layer III decoder is late.
const decoderDelay = 529

// openMP3 walks the frames itself: the library searches past damage in silence, and knows nothing of gapless tags.
func openMP3(data []byte) (stream, error) {
	start := findMP3(data)
	if start < 0 {
		return stream{}, errUnknown
	}
	data = data[start:]
	first := readMP3Header(data)
	if err := first.supported(); err != nil {
		return stream{}, err
	}
	tag, tagged := readXing(first, data[:min(len(data), first.size())])
	if tagged && len(data) >= first.size() {
		data = data[first.size():]
	}
	frames, count, err := walkMP3(first, data)
	if err != nil {
		return stream{}, err
	}
	if count < tag.frames-1 { // some encoders count the tag's own frame
		return stream{}, truncated("it holds %d of its %d MP3 frames", count, tag.frames)
	}
	if tag.frames > 0 && count > tag.frames {
		return stream{}, unsupported("MP3 of several files joined together")
	}
	s := stream{Info: Info{Format: "MP3", Rate: first.rate(), Channels: first.channels()}}
	s.Frames = int64(count*first.samples() - tag.skip - tag.trim)
	s.decode = func(into *gatherer) error { return decodeMP3(into, frames, tag.skip) }
	return s, nil
}

// findMP3 returns where the first frame is, or -1. Since any bytes may look like a header, one that does not
// stand at the very start must be followed by others.
func findMP3(data []byte) int {
	const longestJunk, proof = 1 << 16, 4
	for at := range min(len(data), longestJunk) {
		first, run := readMP3Header(data[at:]), 0
		for rest := data[at:]; run < proof && first.valid(); run++ {
			h := readMP3Header(rest)
			if !h.like(first) || h.size() == 0 || h.size() > len(rest) {
				break
			}
			rest = rest[h.size():]
		}
		if run == proof || (at == 0 && first.valid() && first.layer() != 1) { // UTF-16 text starts like Layer I
			return at
		}
	}
	return -1
}

// walkMP3 returns the run of frames that data starts with. Anything may follow them but more frames.
func walkMP3(first mp3Header, data []byte) (frames []byte, count int, err error) {
	rest := data
	for h := readMP3Header(rest); h.like(first) && h.size() > 0; h = readMP3Header(rest) {
		if h.size() > len(rest) {
			return nil, 0, truncated("it ends inside an MP3 frame")
		}
		rest, count = rest[h.size():], count+1
	}
	switch {
	case len(rest) > 0 && len(rest) < 4 && rest[0] == 0xff:
		return nil, 0, truncated("it ends inside an MP3 frame")
	case findMP3(rest) >= 0:
		at := length(int64(count*first.samples()), first.rate())
		return nil, 0, corrupt("its MP3 frames break off or change their format at %v", at)
	}
	return data[:len(data)-len(rest)], count, nil
}

// xing is the tag that encoders put in a first, silent frame.
type xing struct {
	frames     int // of MP3, or 0 if it does not say
	skip, trim int // the decoded frames to drop from the start and from the end
}

func readXing(h mp3Header, frame []byte) (tag xing, found bool) {
	const vbriAt, encoderNameSize, gapsAt = 36, 9, 21
	at := 4 + h.sideSize() // LAME makes no room for a checksum here
	if !holds(frame, at, "Xing") && !holds(frame, at, "Info") {
		return tag, holds(frame, vbriAt, "VBRI")
	}
	if len(frame) < at+12 {
		return tag, true
	}
	fields := frame[at+7]
	if at += 8; fields&1 != 0 {
		tag.frames = int(binary.BigEndian.Uint32(frame[at:]))
	}
	for i, size := range []int{4, 4, 100, 4} { // frames, bytes, a table of contents, quality
		at += size * int(fields>>i&1)
	}
	if len(frame) >= at+gapsAt+3 && bytes.ContainsFunc(frame[at:at+encoderNameSize], func(r rune) bool { return r != 0 }) {
		gaps := int(binary.BigEndian.Uint32(frame[at+gapsAt-1:]))
		tag.skip, tag.trim = gaps>>12&0xfff+decoderDelay, max(0, gaps&0xfff-decoderDelay)
	}
	return tag, true
}

func decodeMP3(into *gatherer, frames []byte, skip int) error {
	const frameSize = 4 // the library gives 16-bit stereo whatever the file holds
	if !readMP3Header(frames).mpeg1() {
		frames = repack(frames)
	}
	d, err := mp3.NewDecoder(struct{ io.Reader }{bytes.NewReader(frames)})
	if err == nil {
		_, err = io.CopyN(io.Discard, d, int64(skip)*frameSize)
	}
	raw, block := make([]byte, 1024*frameSize), []float32(nil)
	for err == nil && into.missing() > 0 {
		var n int
		n, err = d.Read(raw)
		block = block[:0]
		for at := 0; at < n; at += frameSize / into.Channels {
			block = append(block, float32(int16(binary.LittleEndian.Uint16(raw[at:])))/(1<<15-1))
		}
		into.add(block)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return corrupt("its MP3 frame at %v is damaged", into.Length())
	}
	return nil
}
