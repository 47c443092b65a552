package replay

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// press is that of a key which pauses, resumes or skips a cinematic. It needs nobody at the controls.
type press struct {
	tick units.Tick
	do   engine.Transport
}

// presses are in order of tick, one at most to each. They are written a line each: the tick and what was done.
type presses []press

func (all presses) before(tick units.Tick) int {
	return sort.Search(len(all), func(i int) bool { return all[i].tick >= tick })
}

func (all presses) at(tick units.Tick) engine.Transport {
	if i := all.before(tick); i < len(all) && all[i].tick == tick {
		return all[i].do
	}
	return ""
}

// Transported returns the take with something done to the cinematic at a tick. The world then takes another course,
// so all later input is discarded.
func (t Take) Transported(tick units.Tick, do engine.Transport) Take {
	t.changes, t.taps = slices.Clip(t.changes[:t.before(tick+1)]), slices.Clip(t.taps[:t.taps.before(tick+1)])
	t.switches, t.end = t.switches[:t.switches.before(tick+1)], min(t.end, tick+1)
	t.presses = append(slices.Clip(t.presses[:t.presses.before(tick)]), press{tick, do})
	return t
}

// DecodeYAML implements yamldoc.Custom.
func (all *presses) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	var text string
	if n.Kind == yamldoc.Empty || !d.Decode(n, "transport", &text) {
		return
	}
	first := 0
	for row, line := range strings.Split(text, "\n") {
		number, word, _ := strings.Cut(strings.TrimSpace(line), " ")
		if number == "" {
			continue
		}
		tick, err := strconv.Atoi(number)
		do, known := yamldoc.Find(strings.TrimSpace(word), []string{string(engine.Pause), string(engine.Resume), string(engine.Skip)})
		if err != nil || tick < first || tick > lastTick || !known {
			d.Errorf(n.Inside(row, 0), "a line of transport is a tick from %d to %d and then pause, resume or skip, not %.40q", first, lastTick, line)
			return
		}
		*all, first = append(*all, press{units.Tick(tick), engine.Transport(do)}), tick+1
	}
}
