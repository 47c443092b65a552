package clip

import (
	"math"
	"math/bits"

	"github.com/v4preview/v4preview/internal/pcm"
)

// speaker is how much of one channel goes to each side. The squares add up to 1.
type speaker struct{ left, right float32 }

var (
	left   = speaker{1, 0}
	right  = speaker{0, 1}
	middle = speaker{math.Sqrt2 / 2, math.Sqrt2 / 2}
)

// The speakers on each side, as bits of a WAV's channel mask.
const (
	lefts  = 0x1 | 0x10 | 0x40 | 0x200 | 0x1000 | 0x8000
	rights = 0x2 | 0x20 | 0x80 | 0x400 | 0x4000 | 0x20000
)

// speakersOf places the channels of a WAV or FLAC file by its channel mask, which may be 0.
func speakersOf(channels int, mask uint32) []speaker {
	if bits.OnesCount32(mask) < channels {
		mask = usualMask(channels)
	}
	speakers := make([]speaker, channels)
	for c := range speakers {
		bit := mask & -mask
		mask &^= bit
		switch {
		case bit&lefts != 0:
			speakers[c] = left
		case bit&rights != 0:
			speakers[c] = right
		default:
			speakers[c] = middle
		}
	}
	return speakers
}

// usualMask is that of a file that gives none: quad, 5.0, 6.1, or else the speakers in their order.
func usualMask(channels int) uint32 {
	switch channels {
	case 4:
		return 0x33
	case 5:
		return 0x37
	case 7:
		return 0x70f
	}
	return math.MaxUint32
}

// gatherer builds a Clip from a decoder's blocks.
type gatherer struct {
	Clip
	want     int       // samples
	speakers []speaker // nil unless there are channels to fold
	trusted  bool      // the file is the program's own
}

// newGatherer does not take a header's word with memory: it starts with room for what a file of the size may well hold.
func newGatherer(s stream, fileSize int) *gatherer {
	const mostSamplesPerByte = 256 // short of digital silence
	g := &gatherer{Clip: Clip{Rate: s.Rate, Channels: min(s.Channels, 2)}}
	g.want = int(s.Frames) * g.Channels
	g.Samples = make([]float32, 0, min(g.want, mostSamplesPerByte*fileSize))
	if s.Channels > 2 {
		g.speakers = s.speakers
	}
	return g
}

// missing returns the number of frames still to come.
func (g *gatherer) missing() int { return (g.want - len(g.Samples)) / g.Channels }

// add takes whole frames of all the file's channels, and drops those past its length.
func (g *gatherer) add(block []float32) {
	frames := min(g.missing(), len(block)/max(g.Channels, len(g.speakers)))
	size := len(g.Samples) + frames*g.Channels
	if size > cap(g.Samples) {
		g.Samples = append(make([]float32, 0, min(g.want, 4*size)), g.Samples...)
	}
	out := g.Samples[len(g.Samples):size]
	g.Samples = g.Samples[:size]
	if g.speakers != nil {
		fold(out, block, g.speakers)
	} else {
		copy(out, block)
	}
	if pcm.Peak(out) <= headroom {
		return
	}
	for i, v := range out {
		if !(v >= -headroom && v <= headroom) {
			out[i] = tame(float64(v))
		}
	}
}

// fold mixes down to stereo and keeps the level: for channels that are unlike each other, the RMS over the two is
// the RMS over them all. The gain depends only on the number of channels, so a set of files keeps its balance.
func fold(stereo, block []float32, speakers []speaker) {
	gain := float32(math.Sqrt(2 / float64(len(speakers))))
	for i := range len(stereo) / 2 {
		var l, r float32
		for c, v := range block[i*len(speakers):][:len(speakers)] {
			l, r = l+v*speakers[c].left, r+v*speakers[c].right
		}
		stereo[2*i], stereo[2*i+1] = l*gain, r*gain
	}
}
