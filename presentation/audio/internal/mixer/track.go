package mixer

import "github.com/v4preview/v4preview/internal/clip"

// track is one channel of a clip. Beyond its ends lies silence, or its loop again if it loops.
type track struct {
	clip    *clip.Clip
	channel int
	loop    bool
}

// window returns len(scratch) samples from the first on, which may lie anywhere. They are in scratch or in the clip.
func (t track) window(scratch []float32, first int) []float32 {
	frames, stride := t.clip.Frames(), t.clip.Channels
	if start := t.clip.LoopStart; t.loop && (first >= frames || (first < 0 && start == 0)) {
		if first = (first - start) % (frames - start); first < 0 {
			first += frames
		}
		first += start
	}
	if stride == 1 && t.clip.Packed == nil && first >= 0 && first+len(scratch) <= frames {
		return t.clip.Samples[first:][:len(scratch)]
	}
	rest := scratch
	if first < 0 {
		before := min(-first, len(rest))
		clear(rest[:before])
		rest, first = rest[before:], 0
	}
	for len(rest) > 0 && first < frames {
		part := rest[:min(len(rest), frames-first)]
		t.clip.Read(part, first, t.channel)
		rest, first = rest[len(part):], frames
		if t.loop {
			first = t.clip.LoopStart
		}
	}
	clear(rest)
	return scratch
}
