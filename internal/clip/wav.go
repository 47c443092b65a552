package clip

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The format tags of a fmt chunk.
const (
	tagPCM        = 0x0001
	tagMSADPCM    = 0x0002
	tagFloat      = 0x0003
	tagALaw       = 0x0006
	tagMuLaw      = 0x0007
	tagIMAADPCM   = 0x0011
	tagMP3        = 0x0055
	tagExtensible = 0xfffe
)

const maxChannels = 64

// wavFormat is a fmt chunk.
type wavFormat struct {
	rate, channels int
	width          int    // bytes in a sample
	speakers       uint32 // the channel mask, or 0
	read           sampleReader
}

func openWAV(data []byte) (stream, error) {
	formatChunk, body, err := findChunks(data)
	if err != nil {
		return stream{}, err
	}
	f, err := parseFormat(formatChunk)
	if err != nil {
		return stream{}, err
	}
	frames := len(body) / (f.width * f.channels)
	decode := func() ([]float32, error) { return f.decode(body, frames), nil }
	return stream{rate: f.rate, channels: f.channels, frames: int64(frames), decode: decode}, nil
}

// findChunks returns the bodies of the fmt and data chunks. It ignores the RIFF size, which tools often get wrong.
func findChunks(data []byte) (format, body []byte, err error) {
	if len(data) < 12 {
		return nil, nil, truncated("it ends inside its header")
	}
	if !holds(data, 8, "WAVE") {
		return nil, nil, errors.New("it is a RIFF file but not a WAV")
	}
	var longSize uint64 // of the data chunk, from ds64
	for rest := data[12:]; format == nil || body == nil; {
		if len(rest) < 8 {
			if format == nil && body != nil {
				return nil, nil, corrupt("it has no fmt chunk")
			}
			return nil, nil, truncated("it ends before its samples begin")
		}
		id, size := string(rest[:4]), uint64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		if id == "data" {
			size = dataSize(size, longSize, rest)
		}
		if size > uint64(len(rest)) {
			return nil, nil, truncated("its %q chunk has %d of its %d bytes", id, len(rest), size)
		}
		switch {
		case id == "fmt ":
			format = rest[:size]
		case id == "data":
			body = rest[:size]
		case id == "ds64" && size >= 16:
			longSize = binary.LittleEndian.Uint64(rest[8:])
		}
		rest = rest[size:]
		if size%2 == 1 && len(rest) > 0 && (!startsChunk(rest) || holds(rest, 1, "data") || holds(rest, 1, "fmt ")) {
			rest = rest[1:] // the pad byte, which some tools leave out
		}
	}
	return format, body, nil
}

// dataSize sees through the sizes written by tools that could not go back to fill one in.
func dataSize(declared, long uint64, rest []byte) uint64 {
	const nearly2GB = 0x7fff0000 // SoX, arecord and others claim from here up to 2 GB
	piped := declared == math.MaxUint32 || (declared >= nearly2GB && declared <= 1<<31)
	switch {
	case declared == math.MaxUint32 && long != 0:
		return long
	case piped, declared == 0 && !startsChunk(rest):
		return uint64(len(rest))
	}
	return declared
}

func startsChunk(b []byte) bool {
	if len(b) < 8 {
		return false
	}
	for _, c := range b[:4] {
		if c < ' ' || c > '~' {
			return false
		}
	}
	return true
}

func parseFormat(chunk []byte) (wavFormat, error) {
	if len(chunk) < 16 {
		return wavFormat{}, corrupt("its fmt chunk has only %d bytes", len(chunk))
	}
	le := binary.LittleEndian
	tag, frameSize, bits := le.Uint16(chunk), int(le.Uint16(chunk[12:])), int(le.Uint16(chunk[14:]))
	f := wavFormat{channels: int(le.Uint16(chunk[2:])), rate: int(le.Uint32(chunk[4:])), width: (bits + 7) / 8}
	if tag == tagExtensible {
		if len(chunk) < 26 {
			return f, corrupt("its extensible fmt chunk has only %d bytes", len(chunk))
		}
		f.speakers, tag = le.Uint32(chunk[20:]), le.Uint16(chunk[24:])
	}
	switch tag {
	case tagPCM, tagFloat, tagALaw, tagMuLaw:
	case tagMSADPCM:
		return f, unsupported("Microsoft ADPCM")
	case tagIMAADPCM:
		return f, unsupported("IMA ADPCM")
	case tagMP3:
		return f, unsupported("MP3 inside WAV")
	default:
		return f, unsupported(fmt.Sprintf("WAV compression 0x%04x", tag))
	}
	if f.channels < 1 || f.channels > maxChannels {
		return f, corrupt("it claims %d channels, outside 1 to %d", f.channels, maxChannels)
	}
	if tag == tagPCM && f.width == 3 && frameSize == 4*f.channels {
		f.width = 4 // 24 bits at the top of 32
	}
	if f.read = readerFor(tag, f.width); f.read == nil {
		return f, unsupported(fmt.Sprintf("%d-bit audio of this kind", bits))
	}
	return f, nil
}

func (f wavFormat) decode(body []byte, frames int) []float32 {
	out := make([]float32, frames*min(f.channels, 2))
	if f.channels <= 2 {
		for i := range out {
			out[i] = f.read(body[i*f.width:])
		}
		return out
	}
	weights := foldWeights(f.channels, f.speakers)
	for i := range frames {
		for c, w := range weights {
			v := f.read(body[(i*f.channels+c)*f.width:])
			out[2*i] += v * w.left
			out[2*i+1] += v * w.right
		}
	}
	return out
}
