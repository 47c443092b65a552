package controls

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/rhythm"
)

// LaneName returns the name of the control that taps a lane, from 1.
func LaneName(lane int) string { return laneNames()[lane-1] }

func laneNames() [rhythm.Lanes]string { return [...]string{"lane1", "lane2", "lane3", "lane4"} }

// All lists what a scheme can bind: the engine's controls, and then the lanes of a chart and those for one hand, which the engine never sees.
func All() []engine.Control {
	all := engine.Controls()
	for _, name := range laneNames() {
		all = append(all, engine.Control{Name: name, Help: "Tap lane"})
	}
	return append(all, handControls()...)
}

// Lane returns the lane that the binding taps, from 1, or 0 if it is one of the engine's controls.
func (b Binding) Lane() int {
	names := laneNames()
	return slices.Index(names[:], b.Name) + 1
}

// HasLanes reports whether a chart can be played with the scheme.
func (s *Scheme) HasLanes() bool {
	return slices.ContainsFunc(s.Bindings, func(b Binding) bool { return b.Lane() > 0 && len(b.Keys) > 0 })
}
