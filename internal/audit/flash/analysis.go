package flash

import (
	"cmp"
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// The checks.
const (
	wideCheck  = "flash.wide"
	localCheck = "flash.local"
)

// reading is what a check makes of the second that ends at a frame.
type reading struct {
	result      finding.Result
	transitions int
	span        span            // from the first of them to the last
	region      image.Rectangle // where they are
	area        float64         // the share of that which made them; for the local check only
	sustained   units.Time      // for a wide check that fails by it, how long it has been at the warning level
}

func (r *reading) compare(o *reading) int {
	return cmp.Or(cmp.Compare(r.result, o.result), cmp.Compare(r.transitions, o.transitions), cmp.Compare(r.sustained, o.sustained))
}

// episode is a stretch of flashing.
type episode struct {
	check   string
	channel channel
	stretch span
	reading // the first of its worst
}

// track is one check in one channel.
type track struct {
	see      func(units.Time, *field) reading
	nearest  episode   // to the limit, of the readings that passed
	episodes []episode // that did not
}

func (t *track) note(r reading) {
	e := episode{t.nearest.check, t.nearest.channel, r.span, r}
	switch last := len(t.episodes) - 1; {
	case r.result == finding.Passed:
		if r.compare(&t.nearest.reading) > 0 {
			t.nearest = e
		}
	case last < 0 || r.span.from > t.episodes[last].stretch.to:
		t.episodes = append(t.episodes, e)
	default:
		going := &t.episodes[last]
		if going.stretch.to = max(going.stretch.to, r.span.to); r.compare(&going.reading) > 0 {
			going.reading = r
		}
	}
}

// analysis makes both checks of a sequence of pictures.
type analysis struct {
	field  field
	tracks []track
}

func newAnalysis(size image.Point) *analysis {
	a := &analysis{}
	for c := range channels {
		a.tracks = append(a.tracks,
			track{see: (&wide{channel: c, size: size}).see, nearest: episode{check: wideCheck, channel: c}},
			track{see: newLocal(c, size).see, nearest: episode{check: localCheck, channel: c}})
	}
	return a
}

// see takes the next picture.
func (a *analysis) see(at units.Time, picture *image.NRGBA) {
	a.field.read(picture)
	for i := range a.tracks {
		a.tracks[i].note(a.tracks[i].see(at, &a.field))
	}
}

// outcome returns a check's warnings and failures, the worst first. If there are none it returns its nearest pass.
func (a *analysis) outcome(check string) []episode {
	var faults, passes []episode
	for _, t := range a.tracks {
		if t.nearest.check == check {
			faults, passes = append(faults, t.episodes...), append(passes, t.nearest)
		}
	}
	worstFirst := func(a, b episode) int { return b.compare(&a.reading) }
	if faults == nil {
		return []episode{slices.MinFunc(passes, worstFirst)}
	}
	slices.SortStableFunc(faults, worstFirst)
	return faults
}
