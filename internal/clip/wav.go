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
	c, err := findChunks(data)
	if err != nil {
		return stream{}, err
	}
	f, err := parseFormat(c.format)
	if err != nil {
		return stream{}, err
	}
	frames := len(c.body) / (f.width * f.channels)
	return stream{
		Info:     Info{"WAV", f.rate, f.channels, int64(frames), samplerLoop(c.sampler, int64(frames), f.rate)},
		speakers: speakersOf(f.channels, f.speakers),
		decode:   func(into *gatherer) error { f.decode(into, c.body); return nil },
	}, nil
}

// wavChunks holds the bodies of the fmt, data and smpl chunks.
type wavChunks struct{ format, body, sampler []byte }

// findChunks ignores the RIFF size, which tools often get wrong, and damage that comes after the format and the samples.
func findChunks(data []byte) (c wavChunks, err error) {
	if len(data) < 12 {
		return c, truncated("it ends inside its header")
	}
	if !holds(data, 8, "WAVE") {
		return c, errors.New("it is a RIFF file but not a WAV")
	}
	var longSize uint64 // of the data chunk, from ds64
	for rest := data[12:]; len(rest) >= 8; {
		id, size := string(rest[:4]), uint64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		if id == "data" {
			size = dataSize(size, longSize, rest)
		}
		if size > uint64(len(rest)) {
			err = truncated("its %q chunk has %d of its %d bytes", id, len(rest), size)
			break
		}
		switch {
		case id == "fmt " && c.format == nil:
			c.format = rest[:size]
		case id == "data" && c.body == nil:
			c.body = rest[:size]
		case id == "smpl":
			c.sampler = rest[:size]
		case id == "ds64" && size >= 16:
			longSize = binary.LittleEndian.Uint64(rest[8:])
		}
		rest = rest[size:]
		if size%2 == 1 && len(rest) > 0 && (!startsChunk(rest) || holds(rest, 1, "data") || holds(rest, 1, "fmt ") || holds(rest, 1, "smpl")) {
			rest = rest[1:] // the pad byte, which some tools leave out
		}
	}
	switch {
	case c.format != nil && c.body != nil:
		return c, nil
	case err != nil:
		return c, err
	case c.body != nil:
		return c, corrupt("it has no fmt chunk")
	}
	return c, truncated("it ends before its samples begin")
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

func (f wavFormat) decode(into *gatherer, body []byte) {
	const blockFrames = 256
	block := make([]float32, blockFrames*f.channels)
	for into.missing() > 0 {
		block = block[:min(blockFrames, into.missing())*f.channels]
		for i := range block {
			block[i] = f.read(body[i*f.width:])
		}
		into.add(block)
		body = body[len(block)*f.width:]
	}
}
