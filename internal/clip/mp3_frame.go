package clip

import (
	"encoding/binary"
	"fmt"
)

// mp3Header is the four bytes that start a frame of MPEG audio (ISO 11172-3 and 13818-3).
type mp3Header uint32

// The versions of MPEG audio.
const mpeg25, mpeg2, mpeg1 = 0, 2, 3

// readMP3Header gives an invalid header if b is too short for one.
func readMP3Header(b []byte) mp3Header {
	if len(b) < 4 {
		return 0
	}
	return mp3Header(binary.BigEndian.Uint32(b))
}

func (h mp3Header) version() int     { return int(h >> 19 & 3) }
func (h mp3Header) mpeg1() bool      { return h.version() == mpeg1 }
func (h mp3Header) layer() int       { return 4 - int(h>>17&3) }
func (h mp3Header) checked() bool    { return h>>16&1 == 0 }
func (h mp3Header) bitrateCode() int { return int(h >> 12 & 15) }
func (h mp3Header) rateCode() int    { return int(h >> 10 & 3) }

func (h mp3Header) valid() bool {
	return h>>21 == 0x7ff && h.version() != 1 && h.layer() != 4 && h.bitrateCode() != 15 && h.rateCode() != 3 && h&3 != 2
}

// like reports whether two frames can belong to one stream.
func (h mp3Header) like(first mp3Header) bool {
	const versionLayerAndRate = 0x001e0c00
	return h.valid() && (h^first)&versionLayerAndRate == 0 && h.channels() == first.channels()
}

func (h mp3Header) rate() int {
	return [...]int{44100, 48000, 32000}[h.rateCode()] / [...]int{mpeg25: 4, mpeg2: 2, mpeg1: 1}[h.version()]
}

func (h mp3Header) channels() int {
	if h>>6&3 == 3 {
		return 1
	}
	return 2
}

// samples returns how many frames of sound a Layer III frame holds.
func (h mp3Header) samples() int {
	if h.mpeg1() {
		return 1152
	}
	return 576
}

// size returns the bytes in a frame, or 0 unless it is of Layer III and gives its bit rate.
func (h mp3Header) size() int {
	kbits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[h.bitrateCode()]
	if h.mpeg1() {
		kbits = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[h.bitrateCode()]
	}
	if kbits == 0 || h.layer() != 3 {
		return 0
	}
	return h.samples()*125*kbits/h.rate() + int(h>>9&1)
}

// sideSize returns the bytes of side information, which follows the header and any checksum.
func (h mp3Header) sideSize() int {
	if h.mpeg1() {
		return [...]int{17, 32}[h.channels()-1]
	}
	return [...]int{9, 17}[h.channels()-1]
}

func (h mp3Header) supported() error {
	switch {
	case h.layer() != 3:
		return unsupported(fmt.Sprintf("MPEG Layer %d", h.layer()))
	case h.bitrateCode() == 0:
		return unsupported("MP3 with a free bit rate")
	case h.rate() == 8000: // it has frequency bands of its own, which the library lacks
		return unsupported("MP3 at 8 kHz")
	}
	return nil
}

// repack rewrites whole frames of MPEG-2 or 2.5 as MPEG-2 frames of the largest size, with the same sound in them.
//
// The library takes a padded MPEG-2 frame to be a byte short at half of the bit rates, which garbles what follows, and
// it refuses MPEG-2.5, whose rates of 11,025 and 12,000 Hz are coded just as 16 kHz is.
func repack(frames []byte) []byte {
	const (
		unchecked, bitrateBits, paddingBit, rateBits = 1 << 16, 15 << 12, 1 << 9, 3 << 10
		fastest, at16kHz                             = 14 << 12, 2 << 10
		farthestBack                                 = 255
	)
	model := readMP3Header(frames)
	recast := func(h mp3Header) mp3Header {
		if h.version() == mpeg25 {
			h = h&^rateBits | mpeg2<<19 | at16kHz
		}
		return h&^(bitrateBits|paddingBit) | unchecked | fastest
	}
	side := model.sideSize()
	room := recast(model).size() - 4 - side
	// A frame's sound starts some way back in the bytes that earlier frames left spare, so these are treated as one run.
	var heads, from, to []byte
	for count := 0; len(frames) > 0; count++ {
		h := readMP3Header(frames)
		body := frames[4:h.size()]
		if frames = frames[h.size():]; h.checked() {
			body = body[2:]
		}
		heads = append(binary.BigEndian.AppendUint32(heads, uint32(recast(h))), body[:side]...)
		info, start := heads[len(heads)-side:], len(from)-int(body[0])
		from = append(from, body[side:]...)
		to = append(to, make([]byte, max(0, count*room-farthestBack-len(to)))...)
		if info[0] = byte(count*room - len(to)); start < 0 {
			clear(info[1:]) // its sound was cut off with the start of the file
			continue
		}
		end := min(len(from), start+soundSize(info, h.channels()), start+(count+1)*room-len(to))
		to = append(to, from[start:end]...)
	}
	count := len(heads) / (4 + side)
	to = append(to, make([]byte, count*room-len(to))...)
	out := make([]byte, 0, len(heads)+len(to))
	for i := range count {
		out = append(append(out, heads[i*(4+side):][:4+side]...), to[i*room:][:room]...)
	}
	return out
}

// soundSize returns the bytes of sound that an MPEG-2 frame's side information describes.
func soundSize(side []byte, channels int) int {
	const perChannel, width = 63, 12
	total := 0
	for c := range channels {
		at := 8 + channels + c*perChannel // after where it starts, and a private bit for each channel
		total += int(binary.BigEndian.Uint32(side[at/8:]) << (at % 8) >> (32 - width))
	}
	return (total + 7) / 8
}
