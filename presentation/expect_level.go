package presentation

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// levelGlance is the show time over which a level is measured, if its expectation gives only at.
const levelGlance = 100 * units.Millisecond

// bareDecibels returns an expectation of a level with any dB taken off its figures.
func bareDecibels(n *yamldoc.Node) *yamldoc.Node {
	if n.Get("level") == nil && n.Get("peak") == nil {
		return n
	}
	bare := *n
	bare.Pairs = slices.Clone(n.Pairs)
	for i, p := range bare.Pairs {
		if figure, found := strings.CutSuffix(strings.ToLower(p.Value.Text), "db"); found {
			value := *p.Value
			value.Text, bare.Pairs[i].Value = strings.TrimSpace(figure), &value
		}
	}
	return &bare
}

// levelFault says what is wrong with an expectation of a level, or returns "".
func (e *expectation) levelFault() string {
	switch floor := float64(mixing.Floor); {
	case e.Gives("is") || e.Gives("count"):
		return "a measured level is never exact; test it with above, below, or near and within"
	case e.Above == nil && e.Below == nil && e.Near == nil:
		return "say what the level must be in dB, with above, below or near"
	case e.Above != nil && *e.Above < floor:
		return fmt.Sprintf("silence measures %g dB, so this could not fail", floor)
	case e.Below != nil && *e.Below <= floor:
		return fmt.Sprintf("silence measures %g dB, so this could not hold; try below: -90", floor)
	}
	return ""
}

func (t *trial) ofLevel(levels mixing.Levels) judgement {
	j, what, stretch := judgement{kind: "bus", id: cmp.Or(t.Level, t.Peak), expected: t.wanted() + " dB"}, "level", "from "+when(t.first)
	switch {
	case t.Gives("at"):
		t.to, stretch = t.from+levelGlance, "at "+when(t.first)
	case t.Gives("to"):
		stretch += " to " + when(t.last+1)
	default:
		stretch += " on"
	}
	measured, peak := levels.Over(slices.Index(mixing.Channels(), j.id), t.from, t.to)
	if t.decided, t.at = t.first, t.from; t.Peak != "" {
		measured, what = peak, "peak"
	}
	j.actual = trace.Number(math.Round(100*float64(measured)) / 100)
	j.held, j.why = t.met(j.actual), fmt.Sprintf("the %s of %s is %v dB %s; expected %s", what, j.id, j.actual, stretch, j.expected)
	return j
}
