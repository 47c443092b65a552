package clip

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Headers with no padding or checksum.
const (
	mono44k   mp3Header = 0xfffb50c0 // 64 kbit/s
	stereo44k mp3Header = 0xfffb5000
	mono22k   mp3Header = 0xfff340c0 // 32 kbit/s, at which the library takes a padded frame to be a byte short
	stereo22k mp3Header = 0xfff34000
	mono16k   mp3Header = 0xfff348c0
	mono11k   mp3Header = 0xffe340c0
	mono8k    mp3Header = 0xffe348c0

	padded mp3Header = 1 << 9
)

// mp3Of writes frames of a tone that grows louder, 6 dB lower in a second channel. Every other frame is padded.
// Each frame's sound starts so many bytes back, in the frame before.
func mp3Of(h mp3Header, frames, back int) (file []byte) {
	const soundBits = 9 // four lines of nothing, and then 1, 0, 0, 0 with its sign
	granules, versionTwo := h.samples()/576, int(^h>>19&1)
	var sound bitWriter
	for range granules * h.channels() {
		sound.write(soundBits, 0b1111_0111_0)
	}
	for i := range frames {
		w, h := &bitWriter{}, h|padded*mp3Header(i%2)
		w.write(32, int64(h))
		w.write(9-versionTwo, int64(back*min(i, 1)))
		w.write([2][2]int{{9, 11}, {1, 2}}[versionTwo][h.channels()-1], 0)
		for g := range granules * h.channels() {
			w.write(12, soundBits)
			w.write(9, 0)
			w.write(8, int64(190+i%8-4*(g%h.channels())))
			w.write(30+4*versionTwo, 1) // no scale factors, and the plain table
		}
		body := make([]byte, h.size()-len(w.data))
		if copy(body, sound.data); back > 0 && i > 0 {
			clear(body)
			copy(file[len(file)-back:], sound.data)
		}
		file = slices.Concat(file, w.data, body)
	}
	return file
}

func xingOf(h mp3Header, frames, delay, padding uint32) []byte {
	frame := binary.BigEndian.AppendUint32(nil, uint32(h))
	frame = slices.Concat(frame, make([]byte, h.sideSize()), []byte("Info\x00\x00\x00\x01"))
	frame = slices.Concat(binary.BigEndian.AppendUint32(frame, frames), []byte("LAME3.100"), make([]byte, 11))
	frame = binary.BigEndian.AppendUint32(frame, delay<<12|padding)
	return append(frame, make([]byte, h.size()-len(frame))...)
}

func decoded(t *testing.T, file []byte) *Clip {
	t.Helper()
	c, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestMP3IsGapless(t *testing.T) {
	for h, want := range map[mp3Header][3]int{
		mono44k: {44100, 1, 6912}, stereo44k: {44100, 2, 6912}, mono22k: {22050, 1, 3456}, stereo22k: {22050, 2, 3456}, mono11k: {11025, 1, 3456},
	} {
		frames := mp3Of(h, 6, 0)
		c := decoded(t, frames)
		if got := [3]int{c.Rate, c.Channels, c.Frames()}; got != want || slices.Max(c.Samples) < 0.03 {
			t.Errorf("%x: got %v with a peak of %v, want %v", h, got, slices.Max(c.Samples), want)
		}
		if l, r := c.Samples[4000%len(c.Samples)], c.Samples[4001%len(c.Samples)]; c.Channels == 2 && (l == 0 || math.Abs(float64(l-2*r)) > 1e-4) {
			t.Errorf("%x: the left is %v and the right %v", h, l, r)
		}
		// The decoder's own 529 frames come on top of the delay, and out of the padding.
		gapless := c.Samples[(576+529)*c.Channels : (c.Frames()-(1000-529))*c.Channels]
		tagged := append(xingOf(h, 6, 576, 1000), frames...)
		samplesOf(t, tagged, gapless...)
		samplesOf(t, slices.Concat(id3v2, id3v2, make([]byte, 7), tagged, apeEnd, id3v1), gapless...)
		samplesOf(t, append(tagged, "LYRICSBEGIN and so on"...), gapless...)
	}
}

func TestMP3SoundMayStartInAnEarlierFrame(t *testing.T) {
	for _, h := range []mp3Header{stereo44k, mono22k, stereo22k, mono11k} {
		samplesOf(t, mp3Of(h, 8, 5), decoded(t, mp3Of(h, 8, 0)).Samples...)
	}
	samplesOf(t, mp3Of(mono11k, 8, 5), decoded(t, mp3Of(mono16k, 8, 0)).Samples...)
}

func TestBadMP3IsRefused(t *testing.T) {
	frames := mp3Of(mono44k, 12, 0)
	tagged, broken := append(xingOf(mono44k, 12, 576, 1000), frames...), bytes.Clone(frames)
	broken[2*mono44k.size()+1] = 0
	for cause, file := range map[string][]byte{
		"ends inside an MP3 frame":       frames[:len(frames)-1],
		"holds 4 of its 12 MP3 frames":   tagged[:5*mono44k.size()+2],
		"break off or change their form": append(bytes.Clone(frames), mp3Of(stereo22k, 6, 0)...),
		"at 0.052s":                      broken,
		"joined together":                slices.Concat(tagged, tagged),
		"no sound":                       xingOf(mono44k, 0, 576, 0),
		"should follow its ID3 tag":      id3v2,
		"MP3 at 8 kHz is not":            mp3Of(mono8k, 2, 0),
		"MPEG Layer 2 is not":            {0xff, 0xfd, 0x90, 0},
		"free bit rate":                  {0xff, 0xfb, 0x00, 0},
	} {
		t.Run(cause, func(t *testing.T) { refused(t, file, cause) })
	}
	long := bytes.Repeat(mp3Of(mono11k, 2, 0), 1800*11025/1152+1)
	if n := allocated(func() { refused(t, long, "the limit is 30 minutes") }); n > 1<<20 {
		t.Errorf("refusing allocated %d bytes, so samples were decoded first", n)
	}
}

func TestDamagedMP3GivesSoundOrAnError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := rapid.SampledFrom([]mp3Header{stereo44k, stereo22k, mono11k}).Draw(t, "header")
		file := append(xingOf(h, 4, 576, 600), mp3Of(h, 4, 5)...)
		damage(t, file[rapid.IntRange(0, 4).Draw(t, "frame")*h.size():][:60])
		soundOrError(t, file)
	})
}
