package clip

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// bitWriter writes from the highest bit down.
type bitWriter struct {
	data []byte
	at   int
}

func (w *bitWriter) write(width int, values ...int64) {
	for _, v := range values {
		for i := width - 1; i >= 0; i-- {
			if w.at%8 == 0 {
				w.data = append(w.data, 0)
			}
			w.data[w.at/8] |= byte(v>>i&1) << (7 - w.at%8)
			w.at++
		}
	}
}

const flacBlock = 16

// flacOf writes the channels as they are, and two as mid and side. A declared length of 0 is an unknown one.
func flacOf(rate, depth int, declared int64, comments []string, channels ...[]int64) []byte {
	w := &bitWriter{data: []byte("fLaC"), at: 32}
	w.write(32, 34)
	w.write(16, flacBlock, flacBlock, 0, 0, 0)
	w.write(20, int64(rate))
	w.write(3, int64(len(channels)-1))
	w.write(5, int64(depth-1))
	w.write(36, declared)
	w.write(64, 0, 0)
	tags := commentsOf(comments...)
	w.write(32, 0x84<<24|int64(len(tags)))
	file, layout := append(w.data, tags...), int64(len(channels)-1)
	if len(channels) == 2 {
		mid, side := slices.Clone(channels[0]), slices.Clone(channels[0])
		for i, r := range channels[1] {
			mid[i], side[i] = (mid[i]+r)>>1, side[i]-r
		}
		channels, layout = [][]int64{mid, side}, 10
	}
	for at := 0; at < len(channels[0]); at += flacBlock {
		w, size := &bitWriter{}, min(flacBlock, len(channels[0])-at)
		w.write(16, 0xfff8)
		w.write(4, 6, map[int]int64{24000: 7, 44100: 9, 176400: 2}[rate], layout, map[int]int64{16: 4, 32: 7}[depth]<<1)
		w.write(8, int64(at/flacBlock), int64(size-1))
		w.write(8, int64(crc8(w.data)))
		for c, samples := range channels {
			w.write(8, 2) // verbatim
			w.write(depth+c*int(layout/10), samples[at:at+size]...)
		}
		file = binary.BigEndian.AppendUint16(append(file, w.data...), crc16(w.data))
	}
	return file
}

func commentsOf(comments ...string) []byte {
	b := little[uint32](0, uint32(len(comments)))
	for _, c := range comments {
		b = append(append(b, little(uint32(len(c)))...), c...)
	}
	return b
}

func ramp(frames int) (samples []int64, want []float32) {
	for i := range frames {
		samples, want = append(samples, int64(i)<<8), append(want, float32(i)/128)
	}
	return samples, want
}

func TestChecksumsGiveTheirStandardValues(t *testing.T) {
	if text := []byte("123456789"); crc8(text) != 0xf4 || crc16(text) != 0xfee8 {
		t.Errorf("got %#x and %#x", crc8(text), crc16(text))
	}
}

func TestFLACOfAnyDepthAndRate(t *testing.T) {
	var printed bytes.Buffer
	log.SetOutput(&printed)
	defer log.SetOutput(os.Stderr)
	for _, depth := range []int{4, 8, 12, 16, 17, 24, 32} {
		for _, rate := range []int{8000, 24000, 44100, 176400} {
			eighth := int64(1) << (depth - 4)
			l, r := []int64{7 * eighth, -8 * eighth, eighth}, []int64{6 * eighth, -3 * eighth, -2 * eighth}
			t.Run(fmt.Sprint(depth, rate), func(t *testing.T) {
				samplesOf(t, flacOf(rate, depth, 3, nil, l), 0.875, -1, 0.125)
				samplesOf(t, flacOf(rate, depth, 3, nil, l, r), 0.875, 0.75, -1, -0.375, 0.125, -0.25)
			})
		}
	}
	if printed.Len() > 0 {
		t.Errorf("the library printed %q", &printed)
	}
}

func TestFLACFoldsAsWAVDoes(t *testing.T) {
	half := []int64{1 << 14}
	samplesOf(t, flacOf(8000, 16, 1, nil, []int64{0}, []int64{0}, half), 0.288675, 0.288675) // the centre: 0.5 x root 1/2 x root 2/3
	samplesOf(t, flacOf(8000, 16, 1, []string{"WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x0013"}, []int64{0}, []int64{0}, half), 0.408248, 0)
}

var (
	id3v1  = append([]byte("TAG"), make([]byte, 125)...)
	id3v2  = append([]byte("ID3\x04\x00\x00\x00\x00\x01\x02"), bytes.Repeat([]byte{0xff, 0xfb}, 65)...)
	apeEnd = slices.Concat([]byte("\xff\xfb\x90\x00APETAGEX"), little[uint32](2000, 36, 1, 0, 0, 0))
)

func TestFLACWithTagsOrWithoutALength(t *testing.T) {
	samples, want := ramp(40)
	for _, declared := range []int64{40, 0} {
		file := flacOf(8000, 16, declared, nil, samples)
		samplesOf(t, file, want...)
		samplesOf(t, slices.Concat(id3v2, file, apeEnd, id3v1), want...)
	}
}

func TestBadFLACIsRefused(t *testing.T) {
	samples, _ := ramp(40)
	file := flacOf(8000, 16, 40, nil, samples)
	for end := 4; end < len(file); end++ {
		refused(t, file[:end], "cut short")
	}
	piped := flacOf(8000, 16, 0, nil, samples)
	refused(t, piped[:len(piped)-1], "cut short")
	file[len(file)-40] ^= 1
	refused(t, file, "frame at 0.002s is damaged")
	refused(t, flacOf(8000, 16, 8000*1800+1, nil, samples), "the limit is 30 minutes")
	refused(t, flacOf(768000, 16, 768000*1800, nil, samples), "30 minutes at 192000 Hz")
	long := flacOf(192000, 16, 192000*1800, nil, samples)
	if n := allocated(func() { refused(t, long, "it holds 0s of its 1800s") }); n > 1<<20 {
		t.Errorf("a file of %d bytes allocated %d", len(long), n)
	}
}

func TestDamagedFLACGivesSoundOrAnError(t *testing.T) {
	samples, _ := ramp(20)
	rapid.Check(t, func(t *rapid.T) {
		file := flacOf(8000, 16, rapid.SampledFrom([]int64{0, 20}).Draw(t, "declared"), []string{"LOOPSTART=1"}, samples, samples)
		damage(t, file[rapid.IntRange(0, len(file)-1).Draw(t, "from"):])
		if n := allocated(func() { soundOrError(t, file) }); n > 16<<20 {
			t.Fatalf("a file of %d bytes allocated %d", len(file), n)
		}
	})
}
