package replay

import (
	"slices"
	"sort"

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
// so all that the player did later is discarded.
func (t Take) Transported(tick units.Tick, do engine.Transport) Take {
	t.changes, t.taps = slices.Clip(t.changes[:t.before(tick+1)]), slices.Clip(t.taps[:t.taps.before(tick+1)])
	t.switches, t.end = t.switches[:t.switches.before(tick+1)], min(t.end, tick+1)
	t.presses = append(slices.Clip(t.presses[:t.presses.before(tick)]), press{tick, do})
	t.touched = true
	return t
}

// DecodeYAML implements yamldoc.Custom.
func (all *presses) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	readWords(d, n, "transport", "pause, resume or skip", func(tick units.Tick, word string, _ yamldoc.Pos) bool {
		do, known := yamldoc.Find(word, []string{string(engine.Pause), string(engine.Resume), string(engine.Skip)})
		if known {
			*all = append(*all, press{tick, engine.Transport(do)})
		}
		return known
	})
}
