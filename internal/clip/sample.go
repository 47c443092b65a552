package clip

import (
	"encoding/binary"
	"math"
)

// headroom bounds float samples, 24 dB over full scale, so that no sum of them overflows.
const headroom = 16

// sampleReader decodes the sample at the start of b.
type sampleReader func(b []byte) float32

// readerFor returns nil if samples of the kind do not come in that many bytes.
func readerFor(tag uint16, width int) sampleReader {
	type encoding struct {
		tag   uint16
		width int
	}
	le := binary.LittleEndian
	switch (encoding{tag, width}) {
	case encoding{tagPCM, 1}:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case encoding{tagPCM, 2}:
		return func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) }
	case encoding{tagPCM, 3}:
		return func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23) }
	case encoding{tagPCM, 4}:
		return func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case encoding{tagFloat, 4}:
		return func(b []byte) float32 { return tame(float64(math.Float32frombits(le.Uint32(b)))) }
	case encoding{tagFloat, 8}:
		return func(b []byte) float32 { return tame(math.Float64frombits(le.Uint64(b))) }
	case encoding{tagALaw, 1}:
		return readALaw
	case encoding{tagMuLaw, 1}:
		return readMuLaw
	}
	return nil
}

// tame silences what is not a finite number and bounds the rest.
func tame(v float64) float32 {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return 0
	}
	return float32(max(-headroom, min(v, headroom)))
}

// readALaw expands a sample by ITU-T G.711.
func readALaw(b []byte) float32 {
	code := b[0] ^ 0x55
	v := int(code&0x0f)<<4 + 8
	if segment := code >> 4 & 7; segment > 0 {
		v = (v + 0x100) << (segment - 1)
	}
	if code&0x80 == 0 {
		v = -v
	}
	return float32(v) / (1 << 15)
}

// readMuLaw expands a sample by ITU-T G.711.
func readMuLaw(b []byte) float32 {
	const bias = 0x84
	code := ^b[0]
	v := (int(code&0x0f)<<3+bias)<<(code>>4&7) - bias
	if code&0x80 != 0 {
		v = -v
	}
	return float32(v) / (1 << 15)
}
