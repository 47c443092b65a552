package easel

import (
	"image"
	"math"
	"slices"
	"time"
)

const (
	// smooth is a little short of 60 frames a second, and tolerable is 30, give or take a display's own clock.
	smooth    = 17500 * time.Microsecond
	tolerable = 33500 * time.Microsecond

	// A rung of the ladder doubles the world's pixels. Below 0 the picture is also the renderer's lean one.
	topRung     = 2 // a scale of 2
	bottomRung  = -4
	leastPixels = 640 * 360

	// A verdict is the median of at least this many frames and this much time, so a hitch changes nothing.
	sampleFrames = 3
	sampleTime   = 400 * time.Millisecond
)

// governor picks the world's resolution by how long frames take. A display's refresh hides spare time, so the only
// way to find any is to try a rung up. A rung that was climbed to and lost is not tried again, so it always settles.
type governor struct {
	size    image.Point
	rung    int // 0 is the window's own resolution
	ceiling int
	lean    bool // it never climbs to the full picture, whose shaders a software rasteriser would stall to compile
	climbed bool // the last move was up
	frames  []time.Duration
	spent   time.Duration
}

// fit starts again if the window's size has changed.
func (g *governor) fit(size image.Point) {
	if size != g.size {
		*g = governor{size: size, rung: min(g.rung, 0), ceiling: topRung, lean: g.lean}
		if g.lean {
			g.ceiling = -1
		}
		g.rung = max(g.rung, g.lowest())
	}
}

func (g *governor) scale() float64 { return g.scaleAt(g.rung) }

func (g *governor) scaleAt(rung int) float64 {
	floor := min(math.Sqrt(leastPixels/float64(g.size.X*g.size.Y)), 1)
	return max(math.Pow(2, float64(rung)/2), floor)
}

// lowest returns the rung below which the scale falls no further.
func (g *governor) lowest() int {
	rung := bottomRung
	for rung < 0 && g.scaleAt(rung+1) == g.scaleAt(rung) {
		rung++
	}
	return rung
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
	case median > limit && g.rung > g.lowest():
		if g.climbed {
			g.rung, g.ceiling = g.rung-1, g.rung-1
		} else { // as many rungs as would do if pixels were all that took time
			g.rung = max(g.rung-int(math.Ceil(math.Log2(float64(median)/float64(limit)))), g.lowest())
		}
		g.climbed = false
	case median <= smooth && g.rung < g.ceiling:
		g.rung, g.climbed = g.rung+1, true
	}
}
