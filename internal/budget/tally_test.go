package budget

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestCooldownsShareANoticeAndLeaveTheCapsTheirs(t *testing.T) {
	var l Ledger
	l.Refuse(0, units.Vec{}, Refusal{Cue: "torch", Reason: Bucket, Of: "hero"})
	for _, cue := range "abcdefgbgg" {
		l.Refuse(1, units.Vec{}, Refusal{Cue: string(cue), Reason: Cooldown, Of: string(cue)})
	}
	n := read(&l, 2).Notices
	if n[0].Named(2) != "torch" || n[1].Named(2) != "3 g, 2 b and 5 more" || n[2] != nil {
		t.Errorf("the notices are of %q, %q and %v", n[0].Named(2), n[1].Named(2), n[2])
	}
}
