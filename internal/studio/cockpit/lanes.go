package cockpit

import (
	"slices"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation"
)

// unplayable says why a player cannot have the controls at a Frame, or returns "". A chart needs no actor.
func (c *Cockpit) unplayable(f presentation.Frame) string {
	switch scheme, shut := f.Controls(), c.scene().ReadOnly(); {
	case shut != nil:
		return ui.Sentence(shut.Error())
	case c.showsClips():
		return "This scene is cut from others: play one of those to take the controls"
	case c.scene().Player < 0 && (scheme == nil || !scheme.HasLanes() || scheme.Mode != engine.FromSide):
		return "This scene has no actor to control"
	case scheme == nil:
		return "The cell " + c.scene().CellID + " names no controls"
	}
	return ""
}

// tapLanes passes on the lanes whose keys went down since the last reading. Keys are reported once a frame, so the
// middle of that stretch is the best guess at when.
func (c *Cockpit) tapLanes(r reading, elapsed time.Duration) {
	p := c.pilot
	for _, b := range p.scheme.Bindings {
		if b.Lane() > 0 && b.WorkedBy(p.hand.meant(r.pressed)) {
			c.deck.Tap(b.Lane(), elapsed/2)
		}
	}
	p.down = p.hand.meant(r.down)
}

// Key implements easel.Hands.
func (p *pilot) Key(control string) string { return p.scheme.Key(control, p.onPad) }

// Holds reports whether a control was down at the last reading.
func (p *pilot) Holds(control string) bool {
	return slices.ContainsFunc(p.scheme.Bindings, func(b controls.Binding) bool { return b.Name == control && b.WorkedBy(p.down) })
}
