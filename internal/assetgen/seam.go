package main

import (
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/v4preview/v4preview/internal/clip"
)

// publishLoop publishes stereo whose ends meet. Vorbis codes the two ends apart, and its errors leave a small step between
// them, which ticks in a dark stem. So the start is bent against the step until the decoded seam is as smooth as its neighbours.
func (w workshop) publishLoop(c *clip.Clip, name string) error {
	const tries, bendFrames = 12, 96
	start := c.Samples[:2*bendFrames]
	best, least := slices.Clone(start), math.Inf(1)
	for range tries {
		heard, err := w.audition(c)
		if err != nil {
			return err
		}
		if k := kink(heard); k < least {
			best, least = slices.Clone(start), k
		}
		if least <= 0.8 {
			break
		}
		for side := range 2 {
			step := (curve(heard, side, 0) - curve(heard, side, 1)) / 2
			for frame := range bendFrames {
				left := 1 - float32(frame)/bendFrames
				start[2*frame+side] -= 0.6 * step * left * left
			}
		}
	}
	if least > 1 {
		fmt.Fprintf(os.Stderr, "%s: the seam bends %.1f times as sharply as the sound around it; raise the quality\n", name, least)
	}
	copy(start, best)
	return w.publish(c, name)
}

// audition returns c as it would be decoded.
func (w workshop) audition(c *clip.Clip) (*clip.Clip, error) {
	path := w.path("audition.ogg")
	if err := w.encode(c, path); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return clip.Decode(data)
}

// curve is how far a sample of a loop lies from the line through the two before it. Frames count from the seam.
func curve(c *clip.Clip, channel, frame int) float32 {
	at := func(frame int) float32 { return c.Samples[(frame+c.Frames())%c.Frames()*c.Channels+channel] }
	return at(frame) - 2*at(frame-1) + at(frame-2)
}

// kink is the sharpest curve across a loop's seam, over the sharpest in the 20 ms to either side. A click is well above 1.
func kink(c *clip.Clip) float64 {
	const reach = 960
	across, around := 0.0, 1.0/(1<<15)
	for channel := range c.Channels {
		for frame := -reach; frame < reach; frame++ {
			if v := math.Abs(float64(curve(c, channel, frame))); frame == 0 || frame == 1 {
				across = max(across, v)
			} else {
				around = max(around, v)
			}
		}
	}
	return across / around
}
