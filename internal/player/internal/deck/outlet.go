package deck

import "github.com/v4preview/v4preview/internal/units"

const (
	// fade is the length of the ramp at every start and stop, which would otherwise click.
	fade = 10 * units.Millisecond

	// primed is how much sound must be waiting before it starts, so that a slow show stutters seldom.
	primed = 200 * units.Millisecond
)

// outlet turns reels into one stream without a click, whatever stops, starts or cuts them.
type outlet struct {
	level units.Time // the gain, from 0 to fade
	eager bool       // it starts with however little is waiting, since a show that is being played cannot run ahead
	tail  []float32  // the dying end of the previous reel
}

// pour fills dst. While the sound is stopped it gives silence, and the reel stays where it is.
func (o *outlet) pour(dst []float32, r *reel, playing bool) {
	n := copy(dst, o.tail)
	o.tail = o.tail[n:]
	for i := n; i < len(dst); i += 2 {
		needed := fade + 1 // enough to fade out with
		if o.level == 0 && !o.eager {
			needed = primed
		}
		switch flowing := playing && (r.whole || r.ready() > needed); {
		case flowing && r.cursor == r.start:
			o.level = fade // the show fades itself in after a seek
		case flowing:
			o.level = min(o.level+1, fade)
		case o.level > 0:
			o.level--
		default:
			clear(dst[i:])
			return
		}
		left, right := r.next()
		gain := float32(o.level) / float32(fade)
		dst[i], dst[i+1] = left*gain, right*gain
	}
}

// cut fades out a reel that is about to be dropped.
func (o *outlet) cut(r *reel) {
	tail := make([]float32, len(o.tail)+2*int(o.level))
	o.pour(tail, r, false)
	o.tail = tail
}
