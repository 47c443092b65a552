package reload

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	bannerWidth = 680
	headHeight  = 38
	// slowReload is how long a reload may take before it says that it is under way.
	slowReload = 400 * time.Millisecond
)

// banner stands at the foot of the picture, since toasts have the top.
type banner struct {
	faults    *source.Faults // nil while all is well
	refused   bool           // they are those of a pack or a setting that was then dropped
	folded    bool
	modest    bool      // the picture is wanted clear
	busySince time.Time // zero unless a reload is under way

	dropDraft  context.CancelFunc // nil unless a draft stands in for a version that is catching up
	draftSince time.Time
}

func (b *banner) begin() {
	if b.busySince.IsZero() {
		b.busySince = time.Now()
	}
}

// makeWay folds the banner as the picture comes to be wanted clear, and unfolds it afterwards.
func (b *banner) makeWay(wanted bool) {
	if wanted != b.modest {
		b.modest, b.folded = wanted, wanted
	}
}

func (b *banner) runBusy(u *ui.Context, room ink.Box) {
	since, text := b.busySince, "Reloading…"
	if since.IsZero() && b.dropDraft != nil {
		since, text = b.draftSince, "Catching up…"
	}
	if since.IsZero() {
		return
	}
	if left := slowReload - u.In.Now.Sub(since); left > 0 {
		u.WakeIn(left)
		return
	}
	u.Label(pill(u, room, u.Measure(text, u.Note)+2*ui.Margin, ink.Flat(u.Hover)), text, u.Note.Centred())
}

func pill(u *ui.Context, room ink.Box, width float32, edge ink.Pen) ink.Box {
	room = room.Inset(ui.Margin)
	b := room.TakeBottom(ui.Row)
	b.W = min(b.W, width)
	u.Flush()
	u.Fill(b.Round(ui.Corner), ink.Flat(u.Panel))
	u.Loop(b.Round(ui.Corner), 1, edge)
	return b
}

// run returns a place that the user asks to open, or whether they ask to fold or unfold it.
func (b *banner) run(u *ui.Context, room ink.Box) (at yamldoc.Pos, open, fold bool) {
	within := room.Inset(ui.Margin)
	if b.folded || within.H < 3*headHeight {
		return at, false, b.runFolded(u, room)
	}
	width := min(within.W, bannerWidth)
	card := within.TakeBottom(min(headHeight+b.faults.Height(u, width)+4, max(within.H*0.62, 3*headHeight)))
	card.W = width
	u.Card("Banner", card)
	u.Loop(card.Round(2*ui.Corner), 1, ink.Flat(u.Bad.Fade(0.55)))

	head, button := card.TakeTop(headHeight), ui.Button{Label: "Fold", Tip: "Fold the errors to one line (E)", Quiet: true}
	u.Rect(head.TakeBottom(1).Pad(1, 0), ink.Flat(u.Rule))
	status := "The last good version plays on. Save again to reload."
	if b.refused {
		status, button.Label, button.Tip = "The change was not applied.", "Close", "Close the errors (E)"
	}
	head = head.Pad(ui.Margin, 5)
	u.Glyph(ui.Warning, head.TakeLeft(24).At(0.33, 0.5), 16, u.Bad)
	key := head.TakeRight(u.KeycapWidth("E"))
	u.Keycap(&key, "E")
	fold = u.Button(head.TakeRight(u.ButtonWidth(button)+2), button)
	head.TakeLeft(u.Label(head, prose.Count(b.faults.Len(), "error"), u.Strong) + ui.Margin)
	u.Label(head, status, u.Note)
	card.TakeBottom(4)
	at, open = b.faults.Run(u, card)
	return at, open, fold
}

func (b *banner) runFolded(u *ui.Context, room ink.Box) (clicked bool) {
	const glyph = 22
	count, place := prose.Count(b.faults.Len(), "error"), ""
	if at := b.faults.First().Pos; at.File != nil {
		if place = source.Tail(filepath.Base(at.File.Name), 32); at.Line > 0 {
			place += fmt.Sprint(":", at.Line)
		}
	}
	line := pill(u, room, glyph+u.Measure(count, u.Note)+u.Measure(place, u.Code)+u.KeycapWidth("E")+4*ui.Gap, ink.Flat(u.Bad.Fade(0.55)))
	state := u.Control("Show the errors", line)
	u.Ring(line, state)
	u.Tip(line, state, "Show the errors (E)")
	line.TakeLeft(ui.Gap)
	line.TakeRight(4)
	u.Glyph(ui.Warning, line.TakeLeft(glyph).At(0.33, 0.5), 14, u.Bad)
	key := line.TakeRight(u.KeycapWidth("E"))
	u.Keycap(&key, "E")
	line.TakeLeft(u.Label(line, count, u.Note.In(u.Bright)) + ui.Gap)
	u.Label(line, place, u.Code.In(u.Dim))
	return state.Clicked
}
