package paint

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// orderSlip types two lines for each order: who and what, then on whom or how it stands. Its compact form has only the first.
func orderSlip(f *frame) {
	const heading = 58
	pitch := f.by(56, 36)
	commands, most := f.m.Commands, int((f.box.H-heading-28)/pitch)
	shown := commands[:min(len(commands), most)]
	if len(commands) > most {
		shown = shown[:most-1]
	}
	slip := ink.B(8, 14, f.box.W-17, heading+8+max(pitch*float32(min(len(commands), most)), 36))
	f.paper(slip, 1)
	clip := ink.B(slip.Mid().X-38, 2, 76, 22)
	f.Fill(clip.By(1, 2).Round(4), ink.Flat(black(0.4)).Soft(2))
	f.Fill(clip.Cut(9, 9, 2, 2), f.brass(clip))
	f.stud(clip.Mid(), 4)

	left, right, title := slip.X+16, slip.X+slip.W-16, "FIELD ORDERS"
	if f.compact {
		left, right, title = slip.X+8, slip.X+slip.W-8, "ORDERS"
	}
	f.Text(title, ink.P(left, slip.Y+43), f.typed(23).Spaced(3))
	f.Rect(ink.B(left, slip.Y+heading-4, right-left, 2), ink.Flat(f.theme.Danger))
	switch state, at := f.m.Showdown, ink.P(right-45, slip.Y+34); state.Now {
	case engine.ShowdownPlanning:
		f.stamp("HOLD", at, f.theme.Ally, state.Changed)
	case engine.ShowdownExecuting:
		f.stamp("GO", at, f.theme.Danger, state.Changed)
	}
	for i := range shown {
		f.orderRow(&shown[i], ink.B(left, slip.Y+heading+pitch*float32(i), right-left, pitch))
	}
	note, at := f.typed(22).In(f.theme.Muted).Centred(), ink.P(slip.Mid().X, slip.Y+heading+pitch*float32(len(shown))+27)
	if len(commands) == 0 {
		f.Text("Standing by", at, note)
	} else if more := len(commands) - len(shown); more > 0 {
		f.Text(fmt.Sprintf("and %d more", more), at.By(0, f.by(6, 0)), note)
	}
}

func (f *frame) orderRow(c *hud.Command, row ink.Box) {
	f.Rect(ink.B(row.X, row.Y+row.H-1, row.W, 1), ink.Flat(f.theme.Ally.Fade(0.3)))
	shown := f.since(c.Given, 0.35)
	f.Within(ink.P(14*(1-shown), 0), 1, shown, func() {
		badge, box := row.At(0, 0.5).By(f.by(21, 16), 0), row.At(1, 0.5).By(-12, 0)
		f.medal(badge, f.by(21, 17), f.tint(c.Member))
		f.orderIcon(cmp.Or(c.Icon, c.Verb), badge, f.by(27, 22), f.theme.Text)
		room, x := row.W-f.by(86, 60), row.X+f.by(52, 37)
		name := f.Text(caps(f.m.Party[c.Member].Name), ink.P(x, row.Y+24), f.typed(22).Fit(room*0.45))
		f.Text(cmp.Or(c.Title, c.Verb), ink.P(x+name+f.by(12, 8), row.Y+24), f.typed(22).In(f.theme.Danger).Fit(room-name-f.by(12, 8)))
		detail := "under way"
		switch {
		case c.Target != "":
			detail = "on " + c.Target
		case c.Title != "":
			detail = "at the mark"
		case c.Waiting:
			detail = "waiting"
		}
		if !f.compact {
			f.Text(detail, ink.P(x, row.Y+47), f.typed(21).In(f.theme.Muted.Mix(f.theme.Text, 0.4)).Fit(room))
		}
		switch {
		case c.Done:
			f.Icon("check", box, 24, ink.Flat(f.theme.Good))
		case c.Waiting:
			f.Loop(ink.B(box.X-8, box.Y-8, 16, 16).Cut(0), 2, ink.Flat(f.theme.Text))
		default:
			f.Fill(ink.Dart(box, fullTurn/4, 10), ink.Flat(f.theme.Danger))
		}
	})
}

// orderPins drops a pin, in its member's colour, on what each order is aimed at.
func orderPins(f *frame) {
	const radius = 25
	pinned := make([]geom.Vec, 0, 2*hud.MaxParty)
	for i, c := range f.m.Commands[:min(len(f.m.Commands), 2*hud.MaxParty)] {
		if c.Over == (geom.Vec{}) || c.Done || (c.Title == "" && f.m.Showdown.Now == engine.ShowdownOff) {
			continue
		}
		if next := f.view.Next.Commands; i < len(next) {
			c.Over = f.between(c.Over, next[i].Over)
		}
		down := f.since(c.Given, 0.35)
		var stacked float32 // over a guard's own mark
		for _, w := range f.m.Suspicion.Watchers {
			if f.headOf(w).Sub(c.Over).Ground() < 0.6 {
				stacked = max(stacked, f.tween(w.Shown))
			}
		}
		for _, earlier := range pinned { // and over other orders for the same place
			if earlier.Sub(c.Over).Length() < 0.6 {
				stacked += 1.2
			}
		}
		pinned = append(pinned, c.Over)
		at, shows := f.spot(c.Over, 46+40*(1-down)+58*stacked, 46)
		f.Within(at, 1, shows*down, func() {
			f.Fill([]ink.Pt{{X: -12, Y: radius - 6}, {X: 12, Y: radius - 6}, {Y: radius + 17}}, ink.Flat(lighter(f.theme.Accent, 0.2)))
			f.medal(ink.Pt{}, radius, f.tint(c.Member))
			f.orderIcon(cmp.Or(c.Icon, c.Verb), ink.Pt{}, 33, f.theme.Text)
		})
	}
}
