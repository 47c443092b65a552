package front

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/programme"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const programmeTitle = "Training and modes"

// offering is a lesson or a mode.
type offering struct {
	programme.Venue
	title, detail string
	facts         string
	about         []string
}

// shelf is some offerings under a heading.
type shelf struct {
	id, heading string
	offerings   []offering
}

// programmePage lists the lessons and the modes, and opens the scene of one that has any.
type programmePage struct {
	shell   *shell.Shell
	scrolls [2]ui.Scroll
	shown   offering // the one that last had the focus
}

func openProgramme(sh *shell.Shell) { sh.Push("programme", shell.Page, &programmePage{shell: sh}) }

func shelvesOf(p programme.Programme) (curricula []shelf, modes shelf) {
	for _, id := range p.Curricula.IDs {
		c := p.Curricula.Get(id)
		s := shelf{id: id, heading: fmt.Sprintf("%s · %d minutes", c.Title, programme.Minutes)}
		for i, l := range c.Lessons {
			s.offerings = append(s.offerings, offering{
				Venue: l.Venue, title: l.Title, detail: fmt.Sprintf("%d min", l.Minutes), facts: fmt.Sprintf("Lesson %d of %d · %d minutes", i+1, len(c.Lessons), l.Minutes),
			})
		}
		curricula = append(curricula, s)
	}
	modes.heading = "Modes"
	for _, id := range p.Modes.IDs {
		m := p.Modes.Get(id)
		o := offering{Venue: m.Venue, title: m.Title, detail: map[string]string{"solo": "Solo", "coop": "Co-op", "pvp": "Versus"}[m.Match], about: []string{m.Summary}}
		if o.facts = o.detail; m.Players[1] > 1 {
			o.facts += " · " + m.Crowd() + " players"
		}
		for _, rule := range m.Rules {
			o.about = append(o.about, "• "+rule)
		}
		modes.offerings = append(modes.offerings, o)
	}
	return curricula, modes
}

func (p *programmePage) Run(u *ui.Context) {
	u.Rect(u.Screen, ink.Flat(u.Ground))
	room := page(u)
	runHead(u, &room, programmeTitle, p.shell.Pop)
	room.TakeBottom(2 * ui.Gap)
	details := room.TakeRight(340)
	room.TakeRight(2 * ui.Gap)
	curricula, modes := shelvesOf(stockOf(p.shell).Programme)
	p.runShelves(u, room.Cell(0, 2, 2*ui.Gap), "Lessons", &p.scrolls[0], curricula...)
	p.runShelves(u, room.Cell(1, 2, 2*ui.Gap), "Mode list", &p.scrolls[1], modes)
	p.drawDetails(u, details)
	runFoot(u, prompt{"Enter", "PadA", "Open its scene", nil}, back(p.shell.Pop))
}

func (p *programmePage) runShelves(u *ui.Context, b ink.Box, label string, scroll *ui.Scroll, shelves ...shelf) {
	const line = 44
	u.Fill(b.Round(2*ui.Corner), ink.Flat(u.Panel))
	var height float32
	for _, s := range shelves {
		height += float32(len(s.offerings)+1) * line
	}
	u.Scroll(b.Inset(ui.Gap), label, scroll, height, func(b ink.Box) {
		for _, s := range shelves {
			u.Label(b.TakeTop(line).Pad(ui.Margin, 0), s.heading, u.Heading)
			for i, o := range s.offerings {
				u.Scope(fmt.Sprint(s.id, i), func() { p.runOffering(u, b.TakeTop(line), o) })
			}
		}
	})
}

func (p *programmePage) runOffering(u *ui.Context, b ink.Box, o offering) {
	state, it := u.Control(o.title, b), ui.MenuItem{Label: o.title, Detail: o.Cell + " · " + o.detail, Glyph: ui.Play, Size: 15, Tint: u.Accent}
	if cell := stockOf(p.shell).Cell(o.Cell); cell != nil {
		it.Tint = cell.Accent
	}
	if it.Lit = state.Focused; o.File == nil {
		it.Glyph = absentGlyph
	}
	if u.MenuItem(b, it); state.Focused {
		p.shown = o
	}
	if state.Clicked && o.File != nil {
		p.shell.Open(library.NameOf(o.File))
	}
}

func (p *programmePage) drawDetails(u *ui.Context, b ink.Box) {
	u.Fill(b.Round(2*ui.Corner), ink.Flat(u.Panel))
	o := &p.shown
	cell := stockOf(p.shell).Cell(o.Cell)
	if cell == nil {
		return
	}
	b = b.Inset(ui.Gap)
	art := b.TakeTop(b.W * 9 / 16)
	drawArt(u, p.shell, cell, art.Round(ui.Corner), art, 1)
	b = b.Inset(ui.Gap)
	u.Label(b.TakeTop(26), library.Name(cell), u.Note.In(cell.Accent))
	u.Label(b.TakeTop(28), o.title, sized(u.Title, 18))
	u.Label(b.TakeTop(22), o.facts, u.Note.In(u.Bright))
	u.Label(b.TakeTop(22), "Scene: "+cmp.Or(o.Scene, "none yet"), u.Note.In(u.Bright))
	u.Rect(b.TakeTop(2*ui.Gap+1).Centre(b.W, 1), ink.Flat(u.Rule))
	for _, text := range o.about {
		u.Paragraph(&b, text, u.Note)
		b.TakeTop(6)
	}
}

// absentGlyph stands where there is nothing to open.
func absentGlyph(s ui.Sketch) { s.Line(5, 8, 11, 8) }

func lessonGlyph(s ui.Sketch) {
	s.Loop(8, 2.5, 15, 6, 8, 9.5, 1, 6)
	s.Line(4, 8, 4, 12, 8, 13.8, 12, 12, 12, 8)
}
