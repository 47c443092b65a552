package replay

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
)

// assisting is a Take's hold on assists. Those of the ticks that were played are in its changes, and never alter.
type assisting struct {
	after   engine.Assists // hold once the hands are off for good
	wanted  engine.Assists // are given to whatever is played next
	kept    bool           // after was read from a replay, and nothing has been played since
	steered bool           // something has been played since it was read
}

// Help is the assists that the settings ask for.
type Help struct {
	Script engine.Assists // hold until a player first takes the controls
	Player engine.Assists // and these from then on
}

// Assisted returns the take with other assists for all that has not been played. The rest of a replay counts as played.
func (t Take) Assisted(h Help) Take {
	switch t.wanted = h.Player; {
	case t.steered:
		t.after = h.Player
	case !t.kept:
		t.after = h.Script
	}
	return t
}

// KeepsAssists reports whether the take is a replay that has its own throughout.
func (t Take) KeepsAssists() bool { return t.kept }

// AssistedThroughout is Assisted for a take that has just been read. Unless it keeps its own, its input counts as a script.
func (t Take) AssistedThroughout(h Help) Take {
	if t.kept {
		return t.Assisted(h)
	}
	t.changes = slices.Clone(t.changes)
	if len(t.changes) > 0 && t.changes[0].tick > 0 {
		t.changes = slices.Insert(t.changes, 0, change{})
	}
	for i := range t.changes {
		t.changes[i].Assists = h.Script
	}
	return t.Assisted(h)
}

// Difficulties lists the ids of those that it plays on, in order, as Assists have them.
func (t Take) Difficulties() []string {
	ids := []string{t.At(0).Assists.Difficulty}
	for _, c := range t.changes {
		ids = append(ids, c.Assists.Difficulty)
	}
	return slices.Compact(append(ids, t.after.Difficulty))
}
