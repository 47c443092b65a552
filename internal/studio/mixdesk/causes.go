package mixdesk

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const causeHeight = 34

// cause is a duck, a snapshot or a slow motion, with all that it does to the buses.
type cause struct {
	mixing.Term
	clip, effect string
}

type causeList struct {
	ui.List
	all  []cause
	cuts [mixing.Buses]units.Decibels // of the scene's own bus or a clip's, whichever is deepest
}

func (l *causeList) take(r *mixing.Report) {
	l.all, l.cuts = l.all[:0], [mixing.Buses]units.Decibels{}
	l.add("", &r.Buses)
	for i := range r.Clips {
		l.add(r.Clips[i].ID, &r.Clips[i].Buses)
	}
}

func (l *causeList) add(clip string, buses *[mixing.Buses][]mixing.Term) {
	for bus, terms := range buses {
		if mutedByScene(terms) {
			continue
		}
		var cut units.Decibels
		for _, t := range terms {
			if event, _ := logged(t.Kind); event == "" {
				continue
			}
			effect := mixing.Names()[bus]
			if cut += t.Gain; t.Kind != mixing.SlowTone {
				effect += " " + signed(t.Gain)
			}
			if i := slices.IndexFunc(l.all, func(c cause) bool { return c.Kind == t.Kind && c.ID == t.ID && c.clip == clip }); i >= 0 {
				l.all[i].effect += ", " + effect
			} else {
				l.all = append(l.all, cause{t, clip, effect})
			}
		}
		l.cuts[bus] = min(l.cuts[bus], cut)
	}
}

func mutedByScene(terms []mixing.Term) bool {
	return slices.ContainsFunc(terms, func(t mixing.Term) bool { return t.Kind == mixing.SceneMute })
}

// logged returns how the log tells of a kind of cause, or "" for a Kind that is none.
func logged(k mixing.Kind) (event, result string) {
	switch k {
	case mixing.Duck:
		return "duck", "started"
	case mixing.Snapshot:
		return "snapshot", "started"
	case mixing.Leaving:
		return "snapshot", "stopped"
	case mixing.SlowTone:
		return "slowmo", "started"
	default:
		return "", ""
	}
}

func (d *Desk) runCauses(u *ui.Context, b ink.Box) {
	l := &d.causes
	caption(u, &b, "WHAT LOWERS THE BUSES")
	if len(l.all) == 0 {
		b = b.Pad(ui.Margin, 2)
		u.Paragraph(&b, "Nothing at the playhead. Move it to a bark, a snapshot or slow motion to see the rule at work.", u.Note.In(u.Faint))
		return
	}
	pick := u.List(b.Pad(4, 0), &l.List, ui.Rows{Label: "Causes", Count: len(l.all), Height: causeHeight, Draw: func(i int, row ink.Box, s ui.State) {
		c := &l.all[i]
		name, facts := describe(&c.Term)
		u.Tip(row, s, joined(name+": "+c.effect+". "+joined(facts, ", in the clip ", c.clip), "\n", c.Source.Source()))
		row = row.Pad(ui.Gap, 2)
		top := row.TakeTop(16)
		top.TakeRight(u.Label(ink.B(top.X+top.W*0.3, top.Y, top.W*0.7, top.H), c.effect, u.Code.In(u.Info).Right()) + ui.Gap)
		u.Label(top, name, u.Body)
		drawFacts(u, row, joined(facts, " in ", c.clip), place(c.Source))
	}})
	if !pick.Chosen {
		return
	}
	if c, now := &l.all[l.Cursor], d.of.frame.Time(); c.clip != "" {
		d.selectClip(c.clip)
	} else {
		event, result := logged(c.Kind)
		d.selectLatest(now, event, c.ID, "", result)
	}
}

// selectClip stands in for what happens within a clip, which the log does not hold.
func (d *Desk) selectClip(id string) {
	d.selectLatest(d.of.frame.Time(), "clip", id, "", "cut", "dissolve")
}

// drawFacts draws the second line of a row.
func drawFacts(u *ui.Context, b ink.Box, facts, place string) {
	const longestPlace = 21 // in characters; the line's number is kept
	b.TakeRight(u.Label(b, source.Tail(place, longestPlace), ui.Small(u.Code).In(u.Faint).Right()) + ui.Gap)
	u.Label(b, facts, ui.Small(u.Note))
}
