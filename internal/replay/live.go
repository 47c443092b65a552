package replay

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Live returns the steps that were given while the scene ran.
func (t Take) Live() script.Live { return t.live }

// Prompted returns the take with other live steps. All its other input is kept.
func (t Take) Prompted(live script.Live) Take {
	t.live, t.touched = live, true
	return t
}

// Touched reports whether the take has been added to since it was read, or began empty.
func (t Take) Touched() bool { return t.touched }

// Within returns the take less its switches to any tier but some, and the tiers of those that it has lost.
func (t Take) Within(tiers []string) (_ Take, lost []string) {
	t.switches = slices.DeleteFunc(slices.Clone(t.switches), func(s Switch) bool {
		gone := !slices.Contains(tiers, s.Tier)
		if gone {
			lost = append(lost, s.Tier)
		}
		return gone
	})
	return t, lost
}

// A live step is written as a script's would be, with the source that the log gives it.
//
//	{at: 312t, source: "feed:17", do: sound, id: hum}
func stepLine(step *script.Step) string {
	at, n := step.Source(), *step.Written
	n.Pairs = append([]yamldoc.Pair{at.Field("at", fmt.Sprintf("%dt", step.At.Ticks())), at.Field("source", at.Source())}, n.Pairs...)
	return n.Line()
}

var sourceOfStep = regexp.MustCompile(`^(.+):(\d{1,9})$`)

// SplitStep parts one of a Record's Steps from its source. With none written, that is its own place.
func SplitStep(d *yamldoc.Decoder, n *yamldoc.Node) (step *yamldoc.Node, source yamldoc.Pos) {
	written := n.Get("source")
	if written == nil {
		return n, n.Pos
	}
	if parts := sourceOfStep.FindStringSubmatch(written.Text); parts != nil {
		source.File = yamldoc.Stream(parts[1])
		source.Line, _ = strconv.Atoi(parts[2])
	} else {
		d.Errorf(written.Pos, "the source of a step is a name and a line, like \"feed:17\", not %.40q", written.Text)
	}
	return n.Without("source"), source
}
