package audition

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	width, tallest = 408, 660
	rowHeight      = 40
	searchLabel    = "Search cues, barks, sounds and more"
)

// Run implements shell.Screen. The palette stands at the right, over the inspector, so that the picture stays in sight.
func (p *palette) Run(u *ui.Context) {
	p.follow()
	p.session.Deck.Attend()
	room := u.Screen.Pad(ui.Gap, ui.Gap)
	room.TakeTop(38)
	card := room.TakeRight(min(width, room.W))
	card.H = min(card.H, tallest)
	outside := u.Area("Outside", u.Screen)
	u.Card("Audition", card)
	if len(u.In.Keys) > 0 && (u.In.Keys[0].Char != 0 || u.In.Keys[0].Name == "Backspace") {
		u.Focus(searchLabel)
	}

	b := card.Inset(ui.Margin)
	top := b.TakeTop(32)
	closer := top.TakeRight(ui.Row + 2)
	top.TakeRight(ui.Gap / 2)
	edit := u.Field(top, searchLabel, ui.Lens, &p.query)
	b.TakeTop(ui.Gap)
	if p.runChips(u, b.TakeTop(ui.Row)) || edit.Changed {
		p.search()
	}
	b.TakeTop(ui.Gap)
	p.drawHints(u, b.TakeBottom(20))
	b.TakeBottom(ui.Gap + 2)
	buttons := b.TakeBottom(ui.Row + 2)
	b.TakeBottom(ui.Gap)
	p.drawVerdict(u, b.TakeBottom(verdictHeight))
	b.TakeBottom(ui.Gap)
	p.runTarget(u, b.TakeBottom(targetHeight), edit.Focused)
	p.runButtons(u, buttons)
	closed := u.Button(closer, ui.Button{Label: "Close", Glyph: ui.Cross, Bare: true, Quiet: true})
	b.TakeBottom(ui.Gap / 2)
	if chosen := p.runList(u, b); (chosen || edit.Entered) && p.current() != nil {
		p.fire(p.current())
	}
	_ = u.Moved(ui.Up) || u.Moved(ui.Down) // the ends of the list do not move the focus
	if u.In.Holds("MouseLeft") {
		u.Focus(searchLabel)
	}
	if closed || outside.Pressed || u.Back() || u.Took("Ctrl+K") {
		u.Focus(searchLabel) // for the next time
		p.shell.Pop()
	}
}

// runChips draws the kinds as one control, and reports whether another was chosen.
func (p *palette) runChips(u *ui.Context, b ink.Box) bool {
	was, names := p.chip, []string{"All"}
	for _, k := range p.kinds {
		names = append(names, k.chip)
	}
	all := u.Control("Kind", b)
	switch {
	case u.Took("PadLB"), all.Focused && u.Moved(ui.Left):
		p.chip = (p.chip + len(names) - 1) % len(names)
	case u.Took("PadRB"), all.Focused && u.Moved(ui.Right):
		p.chip = (p.chip + 1) % len(names)
	case all.Keyed:
		u.Focus(searchLabel)
	}
	spare := b.W
	for _, name := range names {
		spare -= u.Measure(name, u.Note)
	}
	for i, name := range names {
		chip := b.TakeLeft(u.Measure(name, u.Note)+spare/float32(len(names))).Pad(1.5, 1)
		s, words := u.Area(name, chip), u.Note
		if s.Clicked {
			p.chip = i
		}
		switch {
		case i == p.chip:
			words = words.In(u.Accent)
			u.Fill(chip.Round(ui.Corner), ink.Flat(u.Panel.Mix(u.Accent, 0.18)))
			u.Ring(chip, all)
		case s.Hovered:
			u.Fill(chip.Round(ui.Corner), ink.Flat(u.Raised))
		}
		u.Label(chip, name, words.Centred())
	}
	return p.chip != was
}

// runList reports whether the entry at the cursor was chosen.
func (p *palette) runList(u *ui.Context, b ink.Box) bool {
	if len(p.found) == 0 {
		title, advice := "Nothing matches", "Try fewer letters, or another kind."
		if p.entries == nil {
			title, advice = "Listing the content", ""
		}
		u.Vacant(b, ui.Lens, title, advice)
		return false
	}
	frame, wearer := p.session.View.Frame, ""
	return u.List(b.Pad(-4, 0), &p.list, ui.Rows{Label: "Results", Count: len(p.found), Height: rowHeight, Steered: true, Draw: func(i int, row ink.Box, s ui.State) {
		e := p.found[i]
		if e.Loops && e.Worn && wearer == "" {
			at, _ := p.targetOf(e)
			wearer, _ = at.resolve(frame)
		}
		p.drawRow(u, row, e, s.Focused, isOn(e, wearer, frame))
	}}).Chosen
}

func (p *palette) drawRow(u *ui.Context, b ink.Box, e *entry, current, on bool) {
	tint := u.Faint
	if current {
		tint = u.Accent
	}
	b = b.Pad(ui.Gap, 3)
	u.Glyph(p.kinds[e.kind].glyph, b.TakeLeft(30).At(0.36, 0.5), 16, tint)
	title, tag, tagType := b.TakeTop(b.H/2), "", u.Caption
	switch {
	case on:
		tag, tagType = "ON", tagType.In(u.Good)
	case slices.Contains(p.shell.Prefs.Auditioned, e.key()):
		tag = "RECENT"
	case e.Used:
		tag = "IN SCENE"
	}
	title.TakeRight(u.Label(title, tag, tagType.Right()) + ui.Gap)
	u.Label(title, e.name, u.Code)
	if e.Text == "" {
		u.Label(b, e.facts, u.Note.In(u.Faint))
		return
	}
	b.TakeRight(u.Label(b, e.facts, u.Note.In(u.Faint).Right()) + ui.Gap)
	u.Label(b, "“"+e.Text+"”", u.Note)
}

func (p *palette) runButtons(u *ui.Context, b ink.Box) {
	stop := ui.Button{Label: "Stop all", Glyph: square, Tip: "End the auditions that still go on: loops, auras and music (Ctrl+S)"}
	wipe := ui.Button{Label: "Clear auditions", Tip: "Take them all out, as if they had never been fired (Ctrl+L)"}
	if u.Button(b.TakeLeft(u.ButtonWidth(stop)), stop) || u.Took("Ctrl+S", "PadX") {
		p.stop()
	}
	b.TakeLeft(ui.Gap)
	if u.Button(b.TakeLeft(u.ButtonWidth(wipe)), wipe) || u.Took("Ctrl+L", "PadY") {
		p.clear()
	}
	if n := len(p.auditions); n > 0 {
		u.Label(b, fmt.Sprintf("%d in this take", n), u.Note.In(u.Faint).Right())
	}
}

func (*palette) drawHints(u *ui.Context, b ink.Box) {
	u.Prompts(b,
		ui.Prompt{Key: "Enter", Pad: "PadA", Does: "Fire"}, ui.Prompt{Key: "↑ ↓", Does: "Choose"}, ui.Prompt{Key: "Tab", Does: "More"},
		ui.Prompt{Pad: "LB RB", Does: "Kind"}, ui.Prompt{Pad: "PadX", Does: "Stop"}, ui.Prompt{Pad: "PadY", Does: "Clear"},
		ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Close"})
}
