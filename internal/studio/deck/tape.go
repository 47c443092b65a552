package deck

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// warmUp is how much of a loop's lead-in is mixed unheard, so that its filters and reverb are already sounding.
const warmUp = 60 * units.Millisecond

// tape is the show's sound and pictures with its loops written out. Only Run touches it.
type tape struct {
	show Show
	loop Span // in force
	film film // what the reel is next given

	sound   []stereo   // that has been read and may still be needed
	from    units.Time // the place of the first of that
	shift   units.Time // a place, less its show time, where the show now is
	changed bool       // the film is newer than the reel's
	scratch [2 * sip]float32
}

// end returns the place that the show has reached.
func (t *tape) end() units.Time { return t.from + units.Time(len(t.sound)) }

// cut drops the sound in hand, and makes the show's playhead a place.
func (t *tape) cut(place units.Time) {
	t.sound, t.from, t.shift = t.sound[:0], place, place-t.show.Time()
}

// drop lets go of the sound that is long before a place.
func (t *tape) drop(before units.Time) {
	if n := min(before, t.end()) - t.from; n > 20*sip {
		t.sound, t.from = slices.Delete(t.sound, 0, int(n)), t.from+n
	}
}

// looping reports whether the loop holds a tick of the show.
func (t *tape) looping() bool {
	return t.loop != Span{} && (t.loop.From+units.TickLength <= t.show.Time() || !t.show.Ended())
}

// ended reports whether there is no more to read.
func (t *tape) ended() bool { return t.show.Ended() && !t.looping() }

// seam returns how long the crossfade that closes a loop lasts, in show time.
func (t *tape) seam(rate float64) units.Time {
	return min(units.Time(float64(fade)*max(rate, 1)), (t.loop.To-t.loop.From)/2)
}

// extend reads on as far as a place, and enough further to close a loop. To skim is to see the show without mixing it.
func (t *tape) extend(to units.Time, rate float64, skim bool) {
	for to += t.seam(rate); t.end() < to && !t.ended(); {
		at, length := t.show.Time(), sip
		if skim {
			length = units.Time(float64(units.TickLength) * rate) // a picture for each frame of the window
		}
		if t.looping() {
			length = min(length, t.loop.To-at)
		}
		switch {
		case length <= 0 || t.show.Ended():
			t.turn(t.seam(rate))
			continue
		case skim:
			t.show.SeekUnless(at+length, nil)
			t.sound = append(t.sound, make([]stereo, t.show.Time()-at)...)
		default:
			t.sound = t.read(t.sound, at+length)
		}
		t.shoot()
	}
}

// read appends the show's sound up to a show time.
func (t *tape) read(dst []stereo, until units.Time) []stereo {
	for t.show.Time() < until && !t.show.Ended() {
		n := t.show.Read(t.scratch[:2*min(until-t.show.Time(), sip)])
		for frame := range slices.Chunk(t.scratch[:n], 2) {
			dst = append(dst, stereo(frame))
		}
	}
	return dst
}

// shoot adds the show's Frame to the film, if it is a new one.
func (t *tape) shoot() {
	s, last := shotOf(t.show.Frame(), t.shift), t.film.last()
	if s.shift == last.shift && s.At(0) == last.At(0) {
		return
	}
	if s.shift == last.shift && s.tick() == last.tick() {
		s.from = last.from // which is within the tick where a loop begins
	}
	t.film.add(s)
	t.changed = true
}

// turn goes back to the start of the loop. Its last sound is crossfaded with what leads into its first, so that every lap
// is of the same length, and nothing is heard from beyond its end.
func (t *tape) turn(seam units.Time) {
	if len(t.sound) == 0 {
		t.show.SeekUnless(t.loop.From, nil) // which fades itself in
	} else {
		t.show.SeekUnless(t.loop.From-seam-min(warmUp, t.loop.To-t.loop.From), nil)
		leadIn := t.read(make([]stereo, seam), t.loop.From) // silent before the show begins
		n := min(int(seam), len(t.sound))
		for i, in := range leadIn[len(leadIn)-n:] {
			out := &t.sound[len(t.sound)-n+i]
			*out = out.toward(in, float32(i+1)/float32(n))
		}
	}
	t.shift, t.changed = t.end()-t.show.Time(), true
	t.film.add(shot{t.show.Frame(), t.end(), t.shift})
}

// toward returns a share of the way from one sample frame to another.
func (a stereo) toward(b stereo, share float32) stereo {
	return stereo{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share}
}

// seenUntil returns the last place that there is a picture for.
func (t *tape) seenUntil() units.Time {
	last := t.film.last()
	if t.looping() && last.from-last.shift < t.loop.To {
		return min(last.Until(), t.loop.To-1) + last.shift
	}
	return last.Until() + last.shift
}
