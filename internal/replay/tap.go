package replay

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Tap is a press of a lane's key. The engine never sees it: a chart is judged in show time, outside the world.
type Tap struct {
	tick  units.Tick // that received it
	Lane  int        // from 1
	Heard units.Time // the show time at the player's ear, in whole milliseconds
}

// taps are in order of tick. They are written a line each: the tick, the lane, and the milliseconds heard.
type taps []Tap

func (all taps) before(tick units.Tick) int {
	return sort.Search(len(all), func(i int) bool { return all[i].tick >= tick })
}

// TapsAt returns the taps that a tick received.
func (t Take) TapsAt(tick units.Tick) []Tap { return t.taps[t.taps.before(tick):t.taps.before(tick+1)] }

// Tapped returns the take with a tap on the tick that With last gave. One in no lane is dropped.
func (t Take) Tapped(lane int, heard units.Time) Take {
	if lane >= 1 && lane <= rhythm.Lanes && t.end > 0 {
		t.taps = append(t.taps, Tap{t.end - 1, lane, rhythm.Round(max(heard, 0))})
	}
	return t
}

// DecodeYAML implements yamldoc.Custom.
func (all *taps) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	const latest = 1e9 // milliseconds: past the end of the longest scene in the slowest motion
	var text string
	if n.Kind == yamldoc.Empty || !d.Decode(n, "taps", &text) {
		return
	}
	first := 0
	for row, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		v, err := numbers(strings.Join(strings.Fields(line), ","), lastTick, rhythm.Lanes, latest)
		if err != nil || v[0] < first || v[1] < 1 || v[2] < 0 {
			d.Errorf(n.Inside(row, 0), "a line of taps is a tick from %d to %d, a lane from 1 to %d and a show time in milliseconds, not %.40q", first, lastTick, rhythm.Lanes, line)
			return
		}
		*all, first = append(*all, Tap{units.Tick(v[0]), v[1], units.Time(v[2]) * units.Millisecond}), v[0]
	}
	*all = slices.Clip(*all)
}

func (t Tap) line() string { return fmt.Sprintf("%d %d %d", t.tick, t.Lane, t.Heard/units.Millisecond) }
