package presentation

import (
	"iter"

	"github.com/v4preview/v4preview/presentation/audio"
)

// outflow is sound on its way out of a mixer, for a Show or a Soundtrack to read in pieces of any size.
type outflow struct {
	mixer     *audio.Mixer
	projector projector
	time      Time      // the playhead: how much has been read
	mixed     Time      // how far the mixer has been fed
	block     []float32 // what it last gave
	unread    []float32 // the end of block, from the playhead on
}

// read fills dst with whole frames until the sound has ended, and calls mix whenever it has none in hand.
func (o *outflow) read(dst []float32, ended func() bool, mix func()) (n int) {
	for dst = dst[:len(dst)&^1]; n < len(dst) && !ended(); {
		if len(o.unread) == 0 {
			mix()
		}
		taken := copy(dst[n:], o.unread)
		n, o.unread, o.time = n+taken, o.unread[taken:], o.time+Time(taken/2)
	}
	return n
}

// refill mixes the next block of a moment, or at the last one takes what the limiter still holds.
func (o *outflow) refill(m *moment, last bool) {
	start := o.mixed - audio.Lookahead // of what leaves the mixer
	if last {
		o.block = o.mixer.Flush(o.block[:0])
	} else {
		o.block, o.mixed = o.projector.mix(o.block[:0], o.mixer, m, o.mixed)
	}
	o.unread = o.block[min(2*int(o.time-start), len(o.block)):]
}

func (o *outflow) stems() iter.Seq2[string, []float32] { return o.mixer.Stems(Time(len(o.unread) / 2)) }
