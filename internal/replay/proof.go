package replay

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Last returns the last tick that the record says anything of.
func (r *Record) Last() units.Tick {
	return units.Tick(max(len(r.Checkpoints)/digestLength-1, r.Tick))
}

// Differs returns nil if a world is as the record has it at that tick, or the record has no hash for that.
func (r *Record) Differs(w *engine.World) *Divergence {
	hash, rest := w.Hash(), string(r.Checkpoints[min(int(w.Tick)*digestLength, len(r.Checkpoints)):])
	if (rest != "" && rest[:digestLength] != hash[:digestLength]) || (int(w.Tick) == r.Tick && r.Hash != "" && !strings.EqualFold(r.Hash, hash)) {
		return &Divergence{w.Tick, fmt.Sprintf("the replay diverges at tick %d (%v): %s", w.Tick, w.Tick.Time(), r.cause(w.Scene))}
	}
	return nil
}

// Lacks returns the field at fault, and why, unless the record has all the hashes that Make would have given it.
func (r *Record) Lacks(s *engine.Scene) (field, why string) {
	covered, due := units.Tick(len(r.Checkpoints)/digestLength-1), max(units.Tick(r.Tick), min(r.Inputs.end, s.End))
	switch {
	case r.Hash == "":
		return "hash", "it has no hash, so it cannot be verified"
	case r.Checkpoints == "":
		return "checkpoints", "it has no checkpoints, so it cannot be verified"
	case covered < due:
		return "checkpoints", fmt.Sprintf("its checkpoints stop at tick %d, and it goes on to tick %d", covered, due)
	}
	return "", ""
}
