package replay

import (
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Switch is a choice of quality tier, made while playing. The engine never sees it.
type Switch struct {
	tick   units.Tick
	Tier   string
	Source yamldoc.Pos // its line, if it was read from a replay
}

// switches are in order of tick, one at most to each. They are written a line each: the tick and the tier.
type switches []Switch

func (all switches) before(tick units.Tick) int {
	return sort.Search(len(all), func(i int) bool { return all[i].tick >= tick })
}

// SwitchAt returns the switch that a tick received, if any.
func (t Take) SwitchAt(tick units.Tick) (s Switch, found bool) {
	if i := t.switches.before(tick); i < len(t.switches) && t.switches[i].tick == tick {
		return t.switches[i], true
	}
	return s, false
}

// Switched returns the take with a switch at a tick, and none after it. All its other input is kept.
func (t Take) Switched(tick units.Tick, tier string) Take {
	t.switches = append(slices.Clip(t.switches[:t.switches.before(tick)]), Switch{tick: tick, Tier: tier})
	t.touched = true
	return t
}

// DecodeYAML implements yamldoc.Custom.
func (all *switches) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	readWords(d, n, "quality", "a tier", func(tick units.Tick, tier string, at yamldoc.Pos) bool {
		*all = append(*all, Switch{tick, d.Resolve(at, "tiers", tier), at})
		return true
	})
}
