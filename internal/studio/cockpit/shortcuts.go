package cockpit

import (
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/controls"
)

// shortcuts are the studio's keys that a player needs: a key and then a button for each.
type shortcuts struct{ toggle, save, skip, pause []string }

// eitherHand are those of a player who has both. Its keys work under any scheme.
var eitherHand = shortcuts{
	toggle: []string{"Tab", "PadStart"}, save: []string{"F5", "PadBack"},
	skip: []string{"Enter", "PadA"}, pause: []string{"P", "PadX"},
}

// shortcutsOf returns those that are within reach of a scheme, which may be nil.
func shortcutsOf(scheme *controls.Scheme) shortcuts {
	s := eitherHand
	switch {
	case scheme == nil:
	case scheme.Hand == access.LeftHand:
		s.toggle, s.save = []string{"Tab", "PadBack"}, []string{"F5", "PadStart"}
		s.skip, s.pause = []string{"B", "PadDown"}, []string{"5", "PadLeft"}
	case scheme.Hand == access.RightHand:
		s.toggle = []string{"PageDown", "PadStart"}
	}
	return s
}

// Shortcuts returns the keys that take the controls or hand them back, and those that save a replay, for the hands that play.
func (c *Cockpit) Shortcuts() (toggle, save []string) {
	s := shortcutsOf(c.deck.View().Frame.Controls())
	if s.toggle[0] != eitherHand.toggle[0] {
		return append(s.toggle, eitherHand.toggle[0]), s.save
	}
	return s.toggle, s.save
}
