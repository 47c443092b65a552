package clip

import (
	"bytes"
	_ "embed"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/seed"
)

// tones is half a second at 44.1 kHz: sines of peak 0.5, 441 Hz on the left and 882 Hz on the right.
//
//go:embed testdata/tones.ogg
var tones []byte

// edited returns tones with its pages changed, and then given correct checksums.
func edited(change func(pages [][]byte)) []byte {
	var pages [][]byte
	for rest := bytes.Clone(tones); len(rest) > 0; {
		_, next, _ := nextPage(rest)
		pages, rest = append(pages, rest[:len(rest)-len(next)]), next
	}
	change(pages)
	for _, page := range pages {
		sealed(page)
	}
	return slices.Concat(pages...)
}

func sealed(page []byte) []byte {
	clear(page[22:26])
	var sum uint32
	for _, b := range page {
		sum ^= uint32(b) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*0x04c11db7
		}
	}
	copy(page[22:], little(sum))
	return page
}

func declaring(frames int64) []byte {
	return edited(func(pages [][]byte) { copy(pages[len(pages)-1][6:], little(frames)) })
}

func TestVorbisIsSampleExact(t *testing.T) {
	for name, file := range map[string][]byte{
		"plain":      tones,
		"resealed":   declaring(22050),
		"with a tag": append(bytes.Clone(tones), "TAGtitle"...),
	} {
		c, err := Decode(file)
		if err != nil {
			t.Fatal(name, err)
		}
		if c.Rate != 44100 || c.Channels != 2 || c.Frames() != 22050 {
			t.Fatalf("%s: %d frames of %d channels at %d Hz", name, c.Frames(), c.Channels, c.Rate)
		}
		var squares float64
		for i, v := range c.Samples {
			squares += math.Pow(float64(v)-0.5*math.Sin(2*math.Pi*float64(i/2*(1+i%2))/100), 2)
		}
		if off := math.Sqrt(squares / 44100); off > 0.015 { // one frame late would be 0.035
			t.Errorf("%s: off by %.3f RMS", name, off)
		}
	}
}

func TestOggRefusalsNameTheCause(t *testing.T) {
	const packet = 28 // where the first page's body starts
	header := func(at int, b ...byte) []byte {
		return edited(func(pages [][]byte) { copy(pages[0][packet+at:], b) })
	}
	flipped := bytes.Clone(tones)
	flipped[len(flipped)-50] ^= 1
	for cause, file := range map[string][]byte{
		"Opus is not":             header(0, []byte("OpusHead")...),
		"FLAC inside Ogg":         header(0, []byte("\x7fFLAC")...),
		"other than Vorbis":       header(0, []byte("Speex")...),
		"0 channels":              header(11, 0),
		"5.1 Vorbis":              header(11, 6),
		"rate is 0 Hz":            header(12, 0, 0, 0, 0),
		"several streams":         slices.Concat(tones, tones),
		"corrupt":                 flipped,
		"no sound":                declaring(-1),
		"the limit is 30 minutes": declaring(math.MaxInt64),
	} {
		t.Run(cause, func(t *testing.T) { refused(t, file, cause) })
	}
	for end := 4; end < len(tones); end++ {
		refused(t, tones[:end], "cut short")
	}
}

func TestOggLengthIsNotTrustedWithMemory(t *testing.T) {
	file := declaring(29 * 60 * 44100)
	if n := allocated(func() { refused(t, file, "samples that it declares") }); n > 16<<20 {
		t.Errorf("a file of %d bytes allocated %d", len(file), n)
	}
}

func TestVorbisTablesAreNotTrustedWithMemory(t *testing.T) {
	after := func(kind string, at int, b ...byte) []byte {
		return edited(func(pages [][]byte) { copy(pages[1][bytes.Index(pages[1], []byte(kind))+len(kind)+at:], b) })
	}
	refused(t, after("\x03vorbis", 0, 0, 0, 0, 0, 0xff, 0xff, 0xff, 0xff), "tags claim more")
	refused(t, after("\x05vorbis", 4, 0xff, 0xff, 0xff, 0xff, 0xff), "impossible sizes")
	refused(t, after("\x05vorbis", 6, 0, 0, 0), "impossible sizes")
}

// somewhere draws a short stretch of a page. A drawn index alone would mostly be small.
func somewhere(t *rapid.T, pages [][]byte) []byte {
	page := rapid.SampledFrom(pages).Draw(t, "page")
	at := seed.Seed(rapid.Uint64().Draw(t, "place")).With(0).Below(len(page))
	return page[at:min(at+16, len(page))]
}

func TestDamagedVorbisGivesSoundOrAnError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file := edited(func(pages [][]byte) { damage(t, somewhere(t, pages)) })
		if n := allocated(func() { soundOrError(t, file) }); n > 256<<20 {
			t.Fatalf("a file of %d bytes allocated %d", len(file), n)
		}
	})
}

func TestVorbisCutFromAStreamStartsAtPositionZero(t *testing.T) {
	whole := decoded(t, tones)
	early := edited(func(pages [][]byte) {
		last := len(pages) - 1
		pages[last][5] = 0 // it is no longer the last, and gets an empty one after it
		page, _, _ := nextPage(pages[last])
		copy(pages[last][6:], little(page.position-5000))
	})
	end := bytes.Clone(early[bytes.LastIndex(early, []byte("OggS")):][:27])
	end[5], end[26] = 4, 0
	c := decoded(t, append(early, sealed(end)...))
	at := slices.Index(whole.Samples, c.Samples[0]) / 2
	if c.Frames() != 17050 || at < 5000 || !slices.Equal(c.Samples[:2000], whole.Samples[2*at:][:2000]) {
		t.Errorf("got %d frames, from frame %d", c.Frames(), at)
	}
}
