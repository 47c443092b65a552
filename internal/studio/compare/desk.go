package compare

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/vision"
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
	choosers = b.TakeTop(ui.Row)
	choosers.TakeLeft(28)
	kinds := append([]vision.Deficiency{"none"}, vision.Deficiencies()...)
	if u.Button(choosers.Cell(0, 2, 6), ui.Button{Label: "Palette: " + cmp.Or(string(s.colours.Palette), asPlayed), Tip: "Recolour this side for a kind of colour blindness"}) {
		offer(c.shell, "Palette", "The palette of side "+letter(i), &s.colours.Palette, kinds)
	}
	if u.Button(choosers.Cell(1, 2, 6), ui.Button{Label: "Simulate: " + cmp.Or(string(s.colours.Simulate), asPlayed), Tip: "See this side with a kind of colour blindness"}) {
		offer(c.shell, "Simulation", "Side "+letter(i)+", as seen with", &s.colours.Simulate, kinds)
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

// offerTiers lists those of the side's own packs too.
func (c *Compare) offerTiers(i int) {
	s := &c.sides[i]
	offer(c.shell, "Quality tier", "The tier of side "+letter(i), &s.tier, cmp.Or(s.shown.Scene, c.session.View.Scene).Tiers())
}
