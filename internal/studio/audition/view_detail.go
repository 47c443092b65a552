package audition

import (
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	targetHeight  = 80
	verdictHeight = 84
)

// runTarget offers the places for the entry at the cursor, and shows the line that would put it in a script.
// While the search has the focus, the Left and Right that it leaves work the target.
func (p *palette) runTarget(u *ui.Context, b ink.Box, searching bool) {
	u.Rect(ink.B(b.X-ui.Margin, b.Y, b.W+2*ui.Margin, 1), ink.Flat(u.Rule))
	b.TakeTop(6)
	row, e := b.TakeTop(ui.Row).Pad(-4, 0), p.current()
	by := 0
	if searching && u.Moved(ui.Left) {
		by = -1
	} else if searching && u.Moved(ui.Right) {
		by = 1
	}
	if e == nil {
		return
	}
	at, possible := p.targetOf(e)
	if t := &p.targets[e.kind]; len(t.all) > 0 {
		if i := (t.index(e) + by + len(t.all)) % len(t.all); u.Choice(row, "Target", t.labels, &i) || by != 0 {
			t.chosen = i
		}
	} else {
		whom := "The whole scene"
		if !possible {
			whom = "The scene has no actors"
		}
		row = row.Pad(ui.Gap, 0)
		u.Label(row.TakeRight(row.W*0.56), whom, u.Body.In(u.Faint).Centred())
		u.Label(row, "Target", u.Body.In(u.Faint))
	}
	b.TakeTop(4)
	u.Fill(b.Round(ui.Corner), ink.Flat(u.Ground))
	u.Tip(b, u.Area("Script line", b), "Add this line under script to make it part of the scene")
	if b = b.Pad(ui.Gap, 5); possible {
		drawFields(u, b, p.scriptLine(e, at))
	}
}

// drawFields sets a step on two lines at the most, broken between its fields.
func drawFields(u *ui.Context, b ink.Box, step *yamldoc.Node) {
	words, line := u.Code.In(u.Dim), "- "+step.Line()
	for n := len(step.Pairs) - 1; n > 0 && u.Measure(line, words) > b.W; n-- {
		head, tail := *step, *step
		head.Pairs, tail.Pairs = step.Pairs[:n], step.Pairs[n:]
		if first := "- " + strings.TrimSuffix(head.Line(), "}") + ","; n == 1 || u.Measure(first, words) <= b.W {
			u.Label(b.TakeTop(ui.Leading(words)), first, words)
			b.TakeLeft(3 * u.Measure("-", words))
			line = strings.TrimPrefix(tail.Line(), "{")
			break
		}
	}
	u.Label(b.TakeTop(ui.Leading(words)), line, words)
}

func (p *palette) scriptLine(e *entry, at target) *yamldoc.Node {
	const tenth = 100 * units.Millisecond
	frame := p.session.View.Frame
	world, _ := frame.Worlds()
	s := stepFor(e, at, frame)
	if s.verb == "stop" {
		s.name = e.ID
	} else if s.name = ""; e.Loops && s.verb == "sound" {
		s.name = e.ID
	}
	var nowhere yamldoc.Pos
	return s.node(nowhere, nowhere.Field("at", (world.Tick.Time()/tenth*tenth).String()))
}

func (p *palette) drawVerdict(u *ui.Context, b ink.Box) {
	v, tint, glyph := p.verdict, u.Dim, ui.Glyph(ui.Play)
	switch v.mood {
	case good:
		tint, glyph = u.Good, ui.Tick
	case bad:
		tint, glyph = u.Bad, ui.Warning
	case plain:
	}
	if v.result == "" {
		v.result, v.why = "Fire something", "It goes through the scene's own cooldowns and budgets, and their verdict appears here."
		if p.session.View.Paused {
			v.why += " Firing plays the show."
		}
	}
	u.Fill(b.Round(ui.Corner), ink.Flat(u.Panel.Mix(tint, 0.08)))
	b = b.Pad(ui.Gap, 6)
	head := b.TakeTop(20)
	u.Glyph(glyph, head.TakeLeft(22).At(0.36, 0.5), 14, tint)
	if v.resumed {
		head.TakeRight(u.Label(head, "Play resumed", u.Note.In(u.Info).Right()) + ui.Gap)
	}
	head.TakeLeft(u.Label(head, v.result, u.Strong.In(tint)) + ui.Gap)
	u.Label(head, v.about, u.Code.In(u.Dim))
	b.TakeLeft(22)
	u.Tip(b, u.Area("Verdict", b), v.why)
	u.Paragraph(&b, v.why, u.Note)
}
