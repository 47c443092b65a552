package replay

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
)

// assisting is a Take's hold on assists. Those of the ticks that were played are in its changes, and never alter.
type assisting struct {
	after  engine.Assists // hold once the hands are off for good
	wanted engine.Assists // are given to whatever is played next
	kept   bool           // after was read from a replay, and nothing has been played since
}

// Assisted returns the take with other assists for all that has not been played. The rest of a replay counts as played.
func (t Take) Assisted(a engine.Assists) Take {
	if t.wanted = a; !t.kept {
		t.after = a
	}
	return t
}

// KeepsAssists reports whether the take is a replay that has its own throughout.
func (t Take) KeepsAssists() bool { return t.kept }

// AssistedThroughout is Assisted for a take that has just been read. Unless it keeps its own, its input is given them too.
func (t Take) AssistedThroughout(a engine.Assists) Take {
	if t.kept {
		return t.Assisted(a)
	}
	t.changes = slices.Clone(t.changes)
	if len(t.changes) > 0 && t.changes[0].tick > 0 {
		t.changes = slices.Insert(t.changes, 0, change{})
	}
	for i := range t.changes {
		t.changes[i].Assists = a
	}
	return t.Assisted(a)
}
