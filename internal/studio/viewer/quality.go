package viewer

import (
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// tierChoice is the quality tier that was last asked for.
type tierChoice struct {
	tier  string
	until time.Time // by when the picture will show it
}

// tier returns the one in use, or about to be, so that quick presses add up.
func (v *Viewer) tier(u *ui.Context) string {
	shown := v.session.View.Frame.Effects().State.Tier()
	if wait := v.chosen.until.Sub(u.In.Now); wait > 0 && shown != v.chosen.tier {
		u.WakeIn(wait)
		return v.chosen.tier
	}
	return shown
}

// tiers returns those that can be chosen, or says why none can.
func (v *Viewer) tiers() []string {
	if v.shell.ReadOnly() {
		return nil
	}
	if len(v.session.View.Scene.Sources()) > 0 {
		v.shell.Say("Clips keep the tier that they start with: use --quality")
		return nil
	}
	return v.session.View.Scene.Tiers()
}

func (v *Viewer) setTier(u *ui.Context, tier string) {
	v.chosen = tierChoice{tier, u.In.Now.Add(500 * time.Millisecond)}
	v.session.Deck.SetQuality(tier)
	v.shell.Say("Quality: " + tier)
}

// switchTier moves to the previous tier or the next, round and round.
func (v *Viewer) switchTier(u *ui.Context, by int) {
	if tiers := v.tiers(); len(tiers) > 0 {
		v.setTier(u, tiers[(slices.Index(tiers, v.tier(u))+by+len(tiers))%len(tiers)])
	}
}

// offerTiers drops a list of them from a button.
func (v *Viewer) offerTiers(button ink.Box, current string) {
	if tiers := v.tiers(); len(tiers) > 0 {
		v.shell.Push("tiers", shell.Dialog, &tierList{v, button, tiers, current, ui.List{Cursor: slices.Index(tiers, current)}})
	}
}

type tierList struct {
	*Viewer
	button  ink.Box
	tiers   []string
	current string
	list    ui.List
}

func (t *tierList) Run(u *ui.Context) {
	const width, row, heading = 220, 28, 26
	outside := u.Area("Outside", u.Screen)
	card := ink.B(min(t.button.X, u.Screen.W-width-ui.Gap), barHeight+4, width, heading+row*float32(min(len(t.tiers), 14))+12)
	u.Card("Tiers", card)
	card = card.Inset(6)
	u.Label(card.TakeTop(heading).Pad(ui.Gap, 0), "QUALITY TIER", u.Caption)
	pick := u.List(card, &t.list, ui.Rows{Label: "Quality tier", Count: len(t.tiers), Height: row, Draw: func(i int, b ink.Box, _ ui.State) {
		u.Option(b, t.tiers[i], t.tiers[i] == t.current)
	}})
	if pick.Chosen && t.tiers[t.list.Cursor] != t.current {
		t.setTier(u, t.tiers[t.list.Cursor])
	}
	if pick.Chosen || outside.Pressed || u.Back() {
		t.shell.Pop()
	}
}
