package player

import (
	"image"
	"math"
	"slices"
	"time"
)

const (
	// A rung of the ladder doubles the world's pixels, so at worst it doubles a frame's time. smooth is a little
	// short of 60 frames a second and tolerable is under half of that, so a climb from one cannot pass the other.
	smooth    = 18 * time.Millisecond
	tolerable = 37 * time.Millisecond

	topRung     = 2 // a scale of 2
	leastPixels = 640 * 360
	leastScale  = 0.25

	// A verdict is the median of at least this many frames and this much time, so a hitch changes nothing.
	sampleFrames = 5
	sampleTime   = 600 * time.Millisecond
)

// governor picks the world's resolution by how long frames take. A display's refresh hides spare time, so the only
// way to find any is to try a rung up. A rung that was climbed to and lost is not tried again, so it always settles.
type governor struct {
	size    image.Point
	rung    int // 0 is the window's own resolution
	ceiling int
	climbed bool // the last move was up
	frames  []time.Duration
	spent   time.Duration
}

// fit starts again if the window's size has changed.
func (g *governor) fit(size image.Point) {
	if size != g.size {
		*g = governor{size: size, rung: min(g.rung, 0), ceiling: topRung}
	}
}

func (g *governor) scale() float64 { return g.scaleAt(g.rung) }

func (g *governor) scaleAt(rung int) float64 {
	floor := min(math.Sqrt(leastPixels/float64(g.size.X*g.size.Y)), 1)
	return max(math.Pow(2, float64(rung)/2), floor, leastScale)
}

// record takes the time from one frame to the next.
func (g *governor) record(frame time.Duration) {
	g.frames, g.spent = append(g.frames, frame), g.spent+frame
	if len(g.frames) < sampleFrames || g.spent < sampleTime {
		return
	}
	slices.Sort(g.frames)
	median := g.frames[len(g.frames)/2]
	g.frames, g.spent = g.frames[:0], 0

	limit := tolerable
	if g.rung > 0 {
		limit = smooth // supersampling is not worth a single frame
	}
	switch {
	case median > limit && g.scaleAt(g.rung-1) < g.scale():
		if g.rung--; g.climbed {
			g.ceiling = g.rung
		}
		g.climbed = false
	case median <= smooth && g.rung < g.ceiling:
		g.rung, g.climbed = g.rung+1, true
	}
}
