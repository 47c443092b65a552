package inspector

import (
	"fmt"
	"strconv"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
)

// Why explains the selected entry, or with none sums up the scene.
type Why struct {
	shell   *shell.Shell
	session *session.Session
	summary summary
	page    page
	focus   string // the control that is to take the focus from one that has gone

	account    *account
	selections int    // of the Session's, when that was made
	was        string // its result before the scene changed, if that was another
}

// NewWhy returns that of the open scene.
func NewWhy(sh *shell.Shell) *Why { return &Why{shell: sh, session: sh.Session} }

// Run implements shell.Panel.
func (w *Why) Run(u *ui.Context, b ink.Box) {
	s := w.session
	if s.Survey == nil {
		awaitSurvey(u, b)
		return
	}
	if w.focus != "" && u.HasFocus() {
		u.Focus(w.focus)
	}
	w.focus = ""
	if w.follow(); w.account == nil {
		if w.summary.run(u, b, s) {
			w.focus = "Summary"
		}
		return
	}
	w.runBar(u, b.TakeTop(ui.Row+ui.Margin).Pad(6, 6))
	w.page.run(u, b, "Account", func(b *ink.Box) {
		w.runVerdict(u, b)
		u.Scope("decided", func() { w.runDecision(u, b) })
		if a := w.account; a.asked.at.File != nil {
			u.Label(caption(u, b, "ASKED FOR BY"), a.asker, u.Note.In(u.Bright))
			u.Scope("asked", func() { a.asked.draw(u, w.shell, b) })
		}
		w.runContext(u, b)
	})
}

// follow keeps the account to the selection, which moves to its counterpart when the scene changes.
func (w *Why) follow() {
	s, old := w.session, w.account
	if old != nil && old.Entry == s.Selected {
		return
	}
	if w.account = nil; s.Selected == nil {
		return
	}
	index := indexOf(s.Survey, s.Selected)
	if index < 0 {
		return
	}
	if w.account = accountOf(s.Survey, index); old == nil || w.selections != s.Selections {
		w.selections, w.was, w.page.Offset = s.Selections, "", 0
	} else if old.Result != w.account.Result {
		w.was = old.Result
	}
}

func (w *Why) runBar(u *ui.Context, b ink.Box) {
	back, k := ui.Button{Label: "Summary", Glyph: ui.ChevronLeft, Quiet: true, Tip: "Back to the scene's refusals and expectations"}, &w.account.kin
	if u.Button(b.TakeLeft(u.ButtonWidth(back)-ui.Gap), back) {
		w.session.Selected, w.focus = nil, summaryList
	}
	place := fmt.Sprintf("%d of %d", k.place, k.count)
	b = b.TakeRight(u.Measure(place, u.Code) + 2*(ui.Row+ui.Gap))
	step := func(b ink.Box, label string, glyph ui.Glyph, to *trace.Entry) {
		if to == nil { // it stays a control, so that the focus is not lost at either end
			u.Ring(b, u.Control(label, b))
			u.Glyph(glyph, b.Mid(), 16, u.Hover)
		} else if u.Button(b, ui.Button{Label: label, Glyph: glyph, Bare: true, Quiet: true, Tip: label + " time: " + ui.Timecode(to.Time)}) {
			w.session.Select(to)
		}
	}
	step(b.TakeLeft(ui.Row+2), "Previous", ui.ChevronLeft, k.previous)
	step(b.TakeRight(ui.Row+2), "Next", ui.ChevronRight, k.next)
	u.Label(b, place, u.Code.In(u.Dim).Centred())
}

func (w *Why) runVerdict(u *ui.Context, b *ink.Box) {
	a := w.account
	line := b.TakeTop(26)
	drawBadge(u, &line, a.Entry)
	if w.was != "" {
		u.Label(line, "was "+w.was, u.Note.In(u.Accent))
	}
	b.TakeTop(4)
	u.Paragraph(b, headline(a.Entry), u.Heading)
	b.TakeTop(2)
	u.Paragraph(b, reason(a.Entry), u.Body)
	b.TakeTop(ui.Gap)
	clocks := b.TakeTop(18)
	for _, clock := range [...][2]string{{"Show", ui.Timecode(a.Time)}, {"World", ui.Timecode(a.Tick.Time())}, {"Tick", strconv.Itoa(int(a.Tick))}} {
		clocks.TakeLeft(u.Label(clocks, clock[0], u.Note.In(u.Faint)) + 6)
		clocks.TakeLeft(u.Label(clocks, clock[1], u.Code) + 2*ui.Gap)
	}
	if a.blocker == nil {
		return
	}
	if a.cooldown > 0 {
		caption(u, b, "THE WAIT")
		drawWait(u, b.TakeTop(34), a)
	} else {
		caption(u, b, "IT HAD TO WAIT FOR")
	}
	w.link(u, b, "Earlier play", a.blocker)
}

// headline says what an entry is about, and who had a part in it.
func headline(e *trace.Entry) string {
	words := e.Event + " " + subject(e)
	if familyOf(e.Event) != world && e.ID != "" && e.Actor != "" && e.Event != "step" {
		words += ", for " + e.Actor
	}
	return words
}

// drawWait draws a cooldown from the play that started it, with a cross where it was asked for again.
func drawWait(u *ui.Context, b ink.Box, a *account) {
	bar := b.TakeTop(14).Pad(6, 4)
	waited := bar.Part(float32(a.waited) / float32(a.cooldown))
	u.Fill(bar.Round(3), ink.Flat(u.Panel.Mix(u.Bad, 0.3)))
	u.Rect(waited, ink.Flat(u.Dim))
	u.Disc(bar.At(0, 0.5), 5, ink.Flat(u.Good))
	u.Disc(waited.At(1, 0.5), 7, ink.Flat(u.Bad))
	u.Glyph(ui.Cross, waited.At(1, 0.5), 12, u.Ground)
	u.Label(b, fmt.Sprintf("Asked again after %v", a.waited), u.Note)
	u.Label(b, fmt.Sprintf("Free after %v", a.cooldown), u.Note.Right())
}

func (w *Why) runDecision(u *ui.Context, b *ink.Box) {
	d, heading := &w.account.decided, "DEFINED BY"
	if d.title == "" {
		return
	} else if survey.Adverse(w.account.Entry) && len(d.path) > 0 {
		heading = "DECIDED BY"
	}
	u.Label(caption(u, b, heading), d.title, u.Note.In(u.Bright))
	d.draw(u, w.shell, b)
	if len(d.path) == 0 {
		return
	}
	b.TakeTop(6)
	setting := d.key() + ": " + d.value
	if d.leftOut {
		setting += ", since it is left out"
	}
	u.Paragraph(b, setting+". "+d.help, u.Note)
	if !source.Editable(d.at) {
		w.runOverride(u, b)
	}
}

func (w *Why) runOverride(u *ui.Context, b *ink.Box) {
	d := &w.account.decided
	b.TakeTop(6)
	u.Paragraph(b, "It is built in. To change it, put this in your scene:", u.Note.In(u.Bright))
	b.TakeTop(4)
	lines := d.override()
	card := b.TakeTop(float32(len(lines))*codeRow + 2*6)
	u.Fill(card.Round(ui.Corner), ink.Flat(u.Ground))
	card = card.Pad(ui.Gap, 6)
	for _, text := range lines {
		source.Line{Text: text}.Draw(u, card.TakeTop(codeRow), u.Code)
	}
	if !reload.CanFork(w.shell) || len(d.path) > 1 {
		return
	}
	b.TakeTop(6)
	fork := ui.Button{Label: "Change it in a copy", Glyph: ui.Pencil, Tip: "Write a scene in the working folder that extends this one with those lines, go on in that, and open it in your editor"}
	if row := b.TakeTop(ui.Row); u.Button(row.TakeLeft(u.ButtonWidth(fork)), fork) {
		reload.Fork(w.shell, reload.Override{Section: d.section, ID: d.id, Field: d.key(), Value: d.value})
	}
}

func (w *Why) runContext(u *ui.Context, b *ink.Box) {
	a := w.account
	if a.kin.count > 1 && a.Result != "" {
		caption(u, b, "OVER THE WHOLE SCENE")
		for _, r := range a.kin.results {
			w.runResult(u, b.TakeTop(22), r)
		}
	}
	if a.sharingTick > 1 {
		if line := caption(u, b, "IN THE SAME TICK"); a.sharingTick > len(a.neighbours) {
			u.Label(line, fmt.Sprintf("%d of %d; the Log has the rest", len(a.neighbours), a.sharingTick), u.Note.In(u.Faint).Right())
		}
		for i, e := range a.neighbours {
			w.link(u, b, "Entry "+strconv.Itoa(i+1), e)
		}
	}
	caption(u, b, "FIELDS")
	for _, f := range fieldsOf(a.Entry) {
		row := *b
		name := row.TakeLeft(84)
		u.Label(name.TakeTop(ui.Leading(u.Code)), f[0], u.Note)
		u.Paragraph(&row, f[1], u.Code)
		b.TakeTop(max(row.Y-b.Y, ui.Leading(u.Code)) + 2)
	}
}

// runResult draws how often the same thing had one result, as a link to the nearest time that it did.
func (w *Why) runResult(u *ui.Context, b ink.Box, r result) {
	s := u.Control(r.nearest.Result, b.Pad(-4, 0))
	if u.Highlight(b.Pad(-4, 0), s); s.Clicked {
		w.session.Select(r.nearest)
		w.focus = "Summary"
	}
	glyph, color := verdictOf(u, r.nearest)
	u.Glyph(glyph, b.TakeLeft(20).At(0.35, 0.5), 13, color)
	u.Label(b.TakeLeft(120), r.nearest.Result, u.Note.In(u.Bright))
	u.Label(b.TakeRight(52), strconv.Itoa(r.count), u.Code.Right())
	u.Rect(b.Centre(b.W, 4).Part(float32(r.count)/float32(w.account.kin.count)), ink.Flat(color.Fade(0.7)))
}

// link draws an entry that a click selects.
func (w *Why) link(u *ui.Context, b *ink.Box, label string, e *trace.Entry) {
	row := b.TakeTop(entryHeight + 2)
	s := u.Control(label, row.Pad(-4, 0))
	if u.Highlight(row.Pad(-4, 0), s); e == w.account.Entry {
		u.Chosen(row.Pad(-4, 0))
	} else if s.Clicked {
		w.session.Select(e)
		w.focus = "Summary"
	}
	drawEntry(u, row, e, true)
}
