package clip

import (
	"encoding/binary"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func little[T any](values ...T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values) // fails only for types of no fixed size
	return data
}

func claiming(id string, size uint32, body []byte) []byte {
	return slices.Concat([]byte(id), little(size), body)
}

func chunk(id string, body []byte) []byte { return claiming(id, uint32(len(body)), body) }

// riff leaves the RIFF size at 0, as a reader must not rely on it.
func riff(chunks ...[]byte) []byte {
	return append([]byte("RIFF\x00\x00\x00\x00WAVE"), slices.Concat(chunks...)...)
}

func format(tag, channels uint16, rate uint32, bits uint16) []byte {
	frame := channels * ((bits + 7) / 8)
	return chunk("fmt ", slices.Concat(little(tag, channels), little(rate, rate*uint32(frame)), little(frame, bits)))
}

func extensible(tag, channels, bits uint16, speakers uint32) []byte {
	plain := format(tagExtensible, channels, 8000, bits)[8:]
	return chunk("fmt ", slices.Concat(plain, little(22, bits), little(speakers), little(tag), make([]byte, 14)))
}

func samplesOf(t *testing.T, file []byte, want ...float32) {
	t.Helper()
	c, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, c.Samples, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Error(diff)
	}
}

func refused(t *testing.T, file []byte, cause string) {
	t.Helper()
	if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

// allocated returns the bytes that f allocates.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestEncodings(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for name, c := range map[string]struct {
		tag, bits uint16
		data      []byte
		want      []float32
	}{
		"8-bit":      {tagPCM, 8, []byte{0, 128, 192}, []float32{-1, 0, 0.5}},
		"12-bit":     {tagPCM, 12, little[int16](0x4000, -0x10), []float32{0.5, -1.0 / 2048}},
		"16-bit":     {tagPCM, 16, little[int16](-0x8000, 0x4000), []float32{-1, 0.5}},
		"24-bit":     {tagPCM, 24, []byte{0, 0, 0x80, 0, 0x80, 0x3f}, []float32{-1, 0.5 - 1.0/256}},
		"32-bit":     {tagPCM, 32, little[int32](-1<<31, 1<<29), []float32{-1, 0.25}},
		"float":      {tagFloat, 32, little[float32](-0.25, 1.5), []float32{-0.25, 1.5}},
		"double":     {tagFloat, 64, little(0.125, -1e300), []float32{0.125, -16}},
		"not finite": {tagFloat, 32, little(nan, inf, 1e30), []float32{0, 0, 16}},
		"A-law":      {tagALaw, 8, []byte{0xd5, 0x55, 0xaa}, []float32{8.0 / 32768, -8.0 / 32768, 32256.0 / 32768}},
		"mu-law":     {tagMuLaw, 8, []byte{0xff, 0x80, 0}, []float32{0, 32124.0 / 32768, -32124.0 / 32768}},
	} {
		t.Run(name, func(t *testing.T) {
			samplesOf(t, riff(format(c.tag, 1, 8000, c.bits), chunk("data", c.data)), c.want...)
			samplesOf(t, riff(extensible(c.tag, 1, c.bits, 4), chunk("data", c.data)), c.want...)
		})
	}
}

func TestLayoutsThatToolsWrite(t *testing.T) {
	mono, body := format(tagPCM, 1, 8000, 16), little[int16](0x4000, -0x2000)
	data, list := chunk("data", body), chunk("LIST", []byte("INFOabcd"))
	ds64 := chunk("ds64", little[uint64](0, 4, 2))
	for name, file := range map[string][]byte{
		"chunks around":        riff(list, mono, list, data, list),
		"data first":           riff(data, mono),
		"odd chunk, padded":    riff(mono, chunk("note", []byte("abc")), []byte{0}, data),
		"odd chunk, space pad": riff(mono, chunk("note", []byte("abc")), []byte{' '}, data),
		"odd chunk, unpadded":  riff(mono, chunk("note", []byte("abc")), data),
		"piped by ffmpeg":      riff(mono, claiming("data", math.MaxUint32, body)),
		"piped by SoX":         riff(mono, claiming("data", 0x7ffff000, body)),
		"size never filled in": riff(mono, claiming("data", 0, body)),
		"half a last frame":    riff(mono, chunk("data", append(body[:4:4], 7))),
		"RF64":                 append([]byte("RF64"), riff(ds64, mono, claiming("data", math.MaxUint32, body), list)[4:]...),
	} {
		t.Run(name, func(t *testing.T) { samplesOf(t, file, 0.5, -0.25) })
	}
}

func TestSurroundFoldsToStereo(t *testing.T) {
	// Each of six channels has a sixth of the power, so a third of that of one side: 0.57735 is the root of 1/3.
	const side, both = 0.577350, 0.408248
	for channel, want := range [][]float32{{side, 0}, {0, side}, {both, both}, {both, both}, {side, 0}, {0, side}} {
		frame := make([]float32, 6)
		frame[channel] = 1
		samplesOf(t, riff(extensible(tagFloat, 6, 32, 0x3f), chunk("data", little(frame...))), want...)
		samplesOf(t, riff(format(tagFloat, 6, 8000, 32), chunk("data", little(frame...))), want...)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	mono, data := format(tagPCM, 1, 8000, 16), chunk("data", make([]byte, 8))
	for cause, file := range map[string][]byte{
		"it is empty":            nil,
		"not a WAV, Ogg":         []byte("<html>"),
		"Git LFS":                []byte("version https://git-lfs.github.com/spec/v1"),
		"AAC is not":             {0xff, 0xf1, 0x50, 0x80},
		"or FLAC file":           []byte("\xff\xfeH\x00e\x00l\x00l\x00o\x00"),
		"AIFF is not":            []byte("FORM....AIFC"),
		"M4A is not":             []byte("....ftypM4A "),
		"big-endian":             []byte("RIFX....WAVE"),
		"RIFF file but not":      []byte("RIFF....AVI "),
		"IMA ADPCM":              riff(format(tagIMAADPCM, 1, 8000, 4), data),
		"Microsoft ADPCM":        riff(format(tagMSADPCM, 1, 8000, 4), data),
		"MP3 inside WAV":         riff(format(tagMP3, 1, 8000, 0), data),
		"compression 0x0031":     riff(format(0x31, 1, 8000, 0), data),
		"0-bit":                  riff(format(tagPCM, 1, 8000, 0), data),
		"0 channels":             riff(format(tagPCM, 0, 8000, 16), data),
		"65535 channels":         riff(format(tagPCM, 65535, 8000, 16), data),
		"rate is 0 Hz":           riff(format(tagPCM, 1, 0, 16), data),
		"no fmt chunk":           riff(data),
		"only 2 bytes":           riff(chunk("fmt ", []byte{1, 0}), data),
		"extensible fmt":         riff(format(tagExtensible, 1, 8000, 16), data),
		"no sound":               riff(mono, chunk("data", nil)),
		"has 8 of its 100 bytes": riff(mono, claiming("data", 100, data[8:])),
		`"LIST" chunk has`:       riff(mono, claiming("LIST", 1<<31, nil), data),
	} {
		t.Run(cause, func(t *testing.T) { refused(t, file, cause) })
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	file := riff(format(tagPCM, 2, 8000, 16), chunk("data", make([]byte, 16)))
	for end := 4; end < len(file); end++ {
		refused(t, file[:end], "cut short")
	}
}

func TestThirtyMinutesIsTheLimit(t *testing.T) {
	lasting := func(frames int) []byte {
		return riff(format(tagPCM, 1, 1000, 8), chunk("data", make([]byte, frames)))
	}
	if got, err := Inspect(lasting(1_800_000)); got.Length() != 1800*units.Second || err != nil {
		t.Errorf("exactly 30 minutes gave %v, %v", got, err)
	}
	over := lasting(1_800_001)
	if n := allocated(func() { refused(t, over, "minute 31; the limit is 30 minutes") }); n > 1<<20 {
		t.Errorf("refusing allocated %d bytes, so samples were decoded first", n)
	}
}

func TestLengthRoundsUp(t *testing.T) {
	c := Clip{Rate: 44100, Channels: 2, Samples: make([]float32, 200)}
	if got := c.Length(); got != 109 { // 100 * 48000 / 44100 = 108.8
		t.Errorf("got %d frames", got)
	}
}

// soundOrError checks what Decode promises of any bytes at all.
func soundOrError(t *rapid.T, file []byte) {
	c, err := Decode(file)
	if err != nil {
		return
	}
	if info, err := Inspect(file); err != nil || info.Length() != c.Length() || c.Length() == 0 {
		t.Fatalf("Inspect gives %+v, %v for a clip of %v", info, err, c.Length())
	}
	if c.Channels < 1 || c.Channels > 2 || len(c.Samples)%c.Channels != 0 {
		t.Fatalf("%d samples in %d channels", len(c.Samples), c.Channels)
	}
	for _, v := range c.Samples {
		if !(math.Abs(float64(v)) <= headroom*1.001) {
			t.Fatalf("a sample is %v", v)
		}
	}
}

func damage(t *rapid.T, part []byte) {
	for range rapid.IntRange(1, 4).Draw(t, "changes") {
		part[rapid.IntRange(0, len(part)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
	}
}

func TestDamagedWAVGivesSoundOrAnError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tag, channels := rapid.SampledFrom([]uint16{tagPCM, tagFloat}).Draw(t, "tag"), rapid.Uint16Range(1, 8).Draw(t, "channels")
		body := rapid.SliceOfN(rapid.Byte(), 64, 64).Draw(t, "body")
		file := riff(extensible(tag, channels, 32, rapid.Uint32().Draw(t, "speakers")), chunk("data", body))
		damage(t, file[12:len(file)-len(body)])
		soundOrError(t, file)
	})
}
