package inspector

import (
	"cmp"
	"slices"
	"sort"
	"strconv"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	summaryList   = "Findings"
	findingHeight = 64
)

// summary is what went wrong in a scene, and what was expected of it.
type summary struct {
	of                    *survey.Survey
	findings              []finding // failed expectations, refusals by family and then by number, and those that held
	refused, failed, held int
	showHeld              bool
	list                  ui.List
}

// finding is an expectation, or all the times that one id was refused for one reason.
type finding []*trace.Entry

// nearest returns the last of them up to a show time, which is the one just missed; or else the first.
func (f finding) nearest(t units.Time) *trace.Entry {
	return f[max(sort.Search(len(f), func(i int) bool { return f[i].Time > t })-1, 0)]
}

func (f finding) rank() int {
	switch f[0].Result {
	case "failed":
		return -1
	case "held":
		return int(families)
	}
	return int(familyOf(f[0].Event))
}

func (m *summary) sum(s *survey.Survey) {
	*m = summary{of: s, showHeld: m.showHeld, list: m.list}
	groups := map[[3]string]int{}
	for i := range s.Entries {
		switch e := &s.Entries[i]; {
		case e.Event == "expect":
			if m.findings = append(m.findings, finding{e}); survey.Adverse(e) {
				m.failed++
			} else {
				m.held++
			}
		case survey.Adverse(e):
			key := [3]string{e.Event, e.ID, e.Result}
			at, known := groups[key]
			if !known {
				at, groups[key], m.findings = len(m.findings), len(m.findings), append(m.findings, nil)
			}
			m.findings[at], m.refused = append(m.findings[at], e), m.refused+1
		}
	}
	slices.SortStableFunc(m.findings, func(a, b finding) int { return cmp.Or(a.rank()-b.rank(), len(b)-len(a)) })
}

// run reports whether the user has selected an entry.
func (m *summary) run(u *ui.Context, b ink.Box, s *session.Session) (selected bool) {
	if m.of != s.Survey {
		m.sum(s.Survey)
	}
	totals := b.TakeTop(54+2*ui.Margin).Pad(ui.Margin, ui.Margin)
	for i, total := range [...]struct {
		count int
		of    string
		color units.Color
	}{{m.refused, "Refusals", u.Bad}, {m.failed, "Expectations failed", u.Bad}, {m.held, "Held", u.Good}} {
		tile := totals.TakeLeft([...]float32{totals.W * 0.31, totals.W * 0.58, totals.W}[i])
		totals.TakeLeft(6)
		u.Fill(tile.Round(ui.Corner), ink.Flat(u.Raised))
		if total.color == u.Good && m.held > 0 {
			m.runFold(u, tile)
		}
		if tile = tile.Pad(10, 6); total.count == 0 {
			total.color = u.Faint
		}
		u.Label(tile.TakeTop(25), strconv.Itoa(total.count), u.Title.In(total.color))
		u.Label(tile, total.of, u.Note)
	}
	listed := len(m.findings)
	if !m.showHeld {
		listed -= m.held
	}
	if listed == 0 {
		u.Vacant(b, ui.Tick, "Nothing was refused", "Click a mark on the timeline, or a row of the Log, to read why it happened and which line asked for it.")
		return false
	}
	hint := b.TakeTop(22)
	u.Label(hint.Pad(ui.Margin, 0).By(0, -4), "Click one to go there, and see the line that decided it.", u.Note.In(u.Faint))
	now := s.View.Frame.Time()
	pick := u.List(b.Pad(4, 0), &m.list, ui.Rows{Label: summaryList, Count: listed, Height: findingHeight, Draw: func(i int, b ink.Box, _ ui.State) {
		drawFinding(u, b.Pad(ui.Gap, 4), m.findings[i].nearest(now), len(m.findings[i]))
	}})
	if pick.Chosen {
		s.Select(m.findings[m.list.Cursor].nearest(now))
	}
	return pick.Chosen
}

// runFold makes a tile the switch that lists the expectations that held.
func (m *summary) runFold(u *ui.Context, tile ink.Box) {
	s, glyph, color := u.Control("Held", tile), ui.Glyph(ui.ChevronRight), u.Faint
	if m.showHeld = m.showHeld != s.Clicked; m.showHeld {
		glyph = ui.ChevronDown
		u.Chosen(tile)
	}
	if s.Clicked && m.showHeld {
		m.list.Offset = float32(len(m.findings)-m.held) * findingHeight
	}
	if s.Hovered {
		color = u.Bright
	}
	u.Glyph(glyph, tile.At(1, 0.5).By(-16, 0), 14, color)
	u.Ring(tile, s)
	u.Tip(tile, s, "List the expectations that held, or fold them away")
}

func drawFinding(u *ui.Context, b ink.Box, e *trace.Entry, times int) {
	glyph, color := verdictOf(u, e)
	u.Glyph(glyph, b.TakeLeft(22).At(0.3, 0).By(0, 10), 14, color)
	top := b.TakeTop(19)
	if times > 1 {
		top.TakeRight(u.Label(top, "×"+strconv.Itoa(times), u.Code.Right()) + 6)
	}
	top.TakeRight(u.Label(top, e.Result, u.Note.In(color).Right()) + ui.Gap)
	top.TakeLeft(u.Label(top, e.Event, u.Note) + 6)
	u.Label(top, subject(e), u.Strong)
	excerpt(u, b, reason(e), u.Note.In(u.Faint))
}
