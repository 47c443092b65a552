package flash

import (
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// local follows one channel at every pixel. A window has made so many transitions in a second if more than a quarter of
// its pixels have each made that many, and as many times more than a quarter of it has gone up or down as one.
// WCAG adds up only areas that flash concurrently. Without the second test, any detail that crossed the picture would fail.
type local struct {
	channel channel
	windows windows

	pixels  []swing
	heights []int8  // of each pixel: its transitions up, less those down
	areas   []swing // of each window: the sum of those
	jumps   []int8  // of each window: the way that enough of it last went in a single frame

	// A window goes as one either on balance, however gradually, or in a single frame, whatever the rest of it does.
	byPixel, onBalance, atOnce tally

	most  int    // the greatest reading so far
	marks []int8 // scratch
}

func newLocal(c channel, size image.Point) *local {
	n := size.X * size.Y
	counts := func() tally { return tally{counts: make([]uint8, n)} }
	return &local{
		channel: c, windows: newWindows(size), heights: make([]int8, n), areas: make([]swing, n), jumps: make([]int8, n),
		byPixel: counts(), onBalance: counts(), atOnce: counts(), marks: make([]int8, n),
	}
}

// see returns an empty reading for a frame that passes and is no worse than an earlier one.
func (l *local) see(at units.Time, f *field) (r reading) {
	if !l.count(at, f[l.channel]) {
		return r
	}
	for n, top := min(l.most, mostTransitions)+1, int(max(slices.Max(l.onBalance.counts), slices.Max(l.atOnce.counts))); n <= top; n++ {
		fullest := l.fullest(n)
		if fullest.area <= leastArea {
			break
		}
		r, l.most = fullest, max(l.most, n)
	}
	if r.transitions > mostTransitions {
		r.result = finding.Failed
	}
	if r.transitions > 0 {
		i := l.windows.index(r.region)
		r.span = l.byWindow(i).spanOf(i)
	}
	return r
}

// count tallies a frame's transitions, and reports whether it has any.
func (l *local) count(at units.Time, levels []level) bool {
	if l.pixels == nil {
		for _, first := range levels {
			l.pixels = append(l.pixels, swing{low: first, high: first})
		}
	}
	var pixels, windows []int32
	least := l.channel.least()
	for i, level := range levels {
		if s := &l.pixels[i]; s.turns(level, least) {
			pixels, l.heights[i] = append(pixels, int32(i)), l.heights[i]+s.way
		}
	}
	if pixels == nil {
		return false
	}
	for i, height := range l.windows.sums(l.heights) {
		if l.areas[i].turns(level{float32(height), true}, float32(l.windows.enough())) {
			windows = append(windows, int32(i))
		}
	}
	l.byPixel.add(at, pixels)
	l.onBalance.add(at, windows)
	l.atOnce.add(at, l.jumped(pixels))
	return true
}

// jumped lists the windows in which enough of the pixels that have just turned went the other way from the last time.
func (l *local) jumped(pixels []int32) (windows []int32) {
	if len(pixels) < int(l.windows.enough()) {
		return nil
	}
	before := slices.Clone(l.jumps)
	for _, way := range [...]int8{1, -1} {
		clear(l.marks)
		for _, i := range pixels {
			l.marks[i] = max(l.pixels[i].way*way, 0)
		}
		for i, marked := range l.windows.sums(l.marks) {
			if marked >= l.windows.enough() && before[i] != way && l.jumps[i] == before[i] {
				l.jumps[i], windows = way, append(windows, int32(i))
			}
		}
	}
	return windows
}

// byWindow returns whichever tally has more for a window.
func (l *local) byWindow(i int) *tally {
	if l.atOnce.counts[i] > l.onBalance.counts[i] {
		return &l.atOnce
	}
	return &l.onBalance
}

// fullest returns, of the windows that have made so many transitions as one, that with most pixels that have made them too.
func (l *local) fullest(transitions int) reading {
	for i, n := range l.byPixel.counts {
		if l.marks[i] = 0; int(n) >= transitions {
			l.marks[i] = 1
		}
	}
	best, most := 0, int32(0)
	for i, marked := range l.windows.sums(l.marks) {
		if marked > most && int(l.byWindow(i).counts[i]) >= transitions {
			best, most = i, marked
		}
	}
	return reading{transitions: transitions, region: l.windows.at(best), area: float64(most) / l.windows.area()}
}
