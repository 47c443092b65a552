package compare

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const asPlayed = "as played"

// runDesk runs a side's choosers, and its figures under them.
func (c *Compare) runDesk(u *ui.Context, i int, b ink.Box) {
	s, choosers := &c.sides[i], b.TakeTop(ui.Row)
	badge(u, choosers.TakeLeft(28).By(-4, 0).Centre(20, 20), i)
	if u.Button(choosers.Cell(0, 2, 6), ui.Button{Label: "Tier: " + cmp.Or(s.tier, asPlayed), Tip: "Choose this side's quality tier"}) {
		c.offerTiers(i)
	}
	pack := "none"
	if len(s.packs) > 0 {
		pack = packsName(s.packs)
	}
	if u.Button(choosers.Cell(1, 2, 6), ui.Button{Label: "Pack: " + pack, Tip: "Choose this side's pack"}) {
		c.offerPacks(i)
	}

	b.TakeTop(4)
	if sound := b.TakeRight(72); slices.Equal(s.packs, c.heard) {
		u.Glyph(ui.Speaker, sound.TakeLeft(28).Mid(), 16, u.Good)
		u.Label(sound, "Heard", u.Body.In(u.Good))
	} else if s.faults == nil && u.Button(sound, ui.Button{Label: "Hear", Glyph: ui.Speaker, Quiet: true, Tip: "Hear this side: the open scene takes its pack"}) {
		c.hear(s)
	}
	if !c.current() || s.faults != nil {
		return
	}
	b.TakeLeft(28)
	for _, figure := range [...][2]string{{s.shown.particles, "particles"}, {s.shown.systems, "systems"}, {strconv.Itoa(s.shown.refusals), "refused"}} {
		cell := b.TakeLeft(u.Measure(figure[1], u.Note) + 56)
		if cell.TakeLeft(u.Label(cell, figure[0], u.Code) + 5); figure[0] == "1" {
			figure[1] = strings.TrimSuffix(figure[1], "s")
		}
		u.Label(cell, figure[1], u.Note.In(u.Faint))
	}
}

// tierChooser is the dialog in which a side's tier is chosen.
type tierChooser struct {
	shell *shell.Shell
	side  *side
	title string
	tiers []string // "" first
	list  ui.List
}

// offerTiers lists those of the side's own packs too.
func (c *Compare) offerTiers(i int) {
	s := &c.sides[i]
	tiers := append([]string{""}, cmp.Or(s.shown.Scene, c.session.View.Scene).Tiers()...)
	c.shell.Push("tiers", shell.Dialog, &tierChooser{c.shell, s, "The tier of side " + letter(i), tiers, ui.List{Cursor: max(slices.Index(tiers, s.tier), 0)}})
}

func (t *tierChooser) Run(u *ui.Context) {
	card, done := u.Dialog("Tiers", 320, 66+optionHeight*float32(min(len(t.tiers), 12)))
	card = card.Inset(16)
	u.Label(card.TakeTop(34).Pad(ui.Gap, 0), t.title, u.Heading)
	pick := u.List(card, &t.list, ui.Rows{Label: "Quality tier", Count: len(t.tiers), Height: optionHeight, Draw: func(i int, b ink.Box, _ ui.State) {
		u.Option(b, cmp.Or(t.tiers[i], asPlayed), t.tiers[i] == t.side.tier)
	}})
	if pick.Chosen {
		t.side.tier = t.tiers[t.list.Cursor]
	}
	if done || pick.Chosen {
		t.shell.Pop()
	}
}

const optionHeight = 30
