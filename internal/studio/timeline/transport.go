package timeline

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// rates are the stops of the slider, with 1 in the middle.
func rates() []float64 {
	return []float64{deck.SlowestRate, 0.25, 0.5, 0.75, 1, 1.5, 2, 4, deck.FastestRate}
}

func (t *Timeline) rateStop() int {
	stop, _ := slices.BinarySearch(rates(), t.session.View.Rate)
	return stop
}

func (t *Timeline) shiftRate(by int) {
	t.session.Deck.SetRate(rates()[min(max(t.rateStop()+by, 0), len(rates())-1)])
}

func (t *Timeline) jump(by units.Time) {
	t.aimAt(t.playhead() + by)
	t.session.Deck.Jump(by)
}

func (t *Timeline) step(ticks int) {
	if s := t.chart.survey; s != nil {
		t.aimAt(s.ShowTime(s.TickAt(t.playhead()) + units.Tick(ticks)))
	}
	t.session.Deck.Step(ticks)
}

// toEnd gets there even before the Survey has found where that is.
func (t *Timeline) toEnd() {
	t.aimAt(t.view.length)
	t.session.Deck.SeekWorld(t.session.View.Scene.End.Time())
}

// pressed takes a button that is only a glyph off the left of a row.
func pressed(u *ui.Context, row *ink.Box, b ui.Button) bool {
	b.Bare, b.Quiet = true, !b.Primary
	box := row.TakeLeft(ui.Row + 1)
	return box.W > ui.Row && u.Button(box.Pad(0.5, 0), b)
}

func divide(u *ui.Context, row *ink.Box) {
	u.Rect(row.TakeLeft(13).Centre(1, 16), ink.Flat(u.Hover))
}

func (t *Timeline) runTransport(u *ui.Context, b ink.Box) {
	const rateWidth = 132
	const toolsWidth = 9*(ui.Row+1) + rateWidth + 3*13 + 1
	u.Rect(b.TakeBottom(1), ink.Flat(u.Rule))
	b = b.Pad(ui.Gap/2, (b.H-ui.Row)/2)
	play := ui.Button{Label: "Play", Tip: "Play (Space)", Glyph: ui.Play, On: true}
	if t.playing() {
		play.Tip, play.Glyph = "Pause (Space)", pauseGlyph
	}
	if pressed(u, &b, ui.Button{Label: "To start", Tip: "Go to the start (Home)", Glyph: ui.ToStart}) {
		t.seek(0)
	}
	if pressed(u, &b, ui.Button{Label: "Step back", Tip: "Step a tick back (,)", Glyph: ui.ChevronLeft}) {
		t.step(-1)
	}
	if pressed(u, &b, play) {
		t.session.Deck.Toggle()
	}
	if pressed(u, &b, ui.Button{Label: "Step on", Tip: "Step a tick on (.)", Glyph: ui.ChevronRight}) {
		t.step(1)
	}
	if pressed(u, &b, ui.Button{Label: "To end", Tip: "Go to the end (End)", Glyph: endGlyph}) {
		t.toEnd()
	}
	b.TakeLeft(ui.Gap)
	tools := b.TakeRight(toolsWidth)
	t.drawClocks(u, b)
	t.runRate(u, tools.TakeLeft(rateWidth))
	divide(u, &tools)
	t.runTools(u, tools)
}

func (t *Timeline) runTools(u *ui.Context, b ink.Box) {
	if pressed(u, &b, ui.Button{Label: "Loop in", Tip: "Begin the loop at the playhead (B)", Glyph: inGlyph}) {
		t.loopIn()
	}
	if pressed(u, &b, ui.Button{Label: "Loop", Tip: "Loop on or off (L). Drag along the markers' strip to draw one.", Glyph: loopGlyph, On: t.looping(), Tint: u.Info}) {
		t.toggleLoop()
	}
	if pressed(u, &b, ui.Button{Label: "Loop out", Tip: "End the loop at the playhead (N)", Glyph: outGlyph}) {
		t.loopOut()
	}
	divide(u, &b)
	if pressed(u, &b, ui.Button{Label: "Previous refusal", Tip: "Previous refusal (;)", Glyph: earlierRefusalGlyph}) {
		t.toRefusal(-1)
	}
	if pressed(u, &b, ui.Button{Label: "Next refusal", Tip: "Next refusal (')", Glyph: laterRefusalGlyph}) {
		t.toRefusal(1)
	}
	if sounds := t.session.View.ScrubSound; pressed(u, &b, ui.Button{Label: "Scrub sound", Tip: "Hear a moment of sound at each step or drag", Glyph: ui.Speaker, On: sounds}) {
		t.session.Deck.SetScrubSound(!sounds)
	}
	divide(u, &b)
	if pressed(u, &b, ui.Button{Label: "Zoom out", Tip: "Zoom out (-, or the wheel)", Glyph: zoomOutGlyph}) {
		t.zoomAtPlayhead(0.5)
	}
	if pressed(u, &b, ui.Button{Label: "Zoom in", Tip: "Zoom in (=, or the wheel)", Glyph: zoomInGlyph}) {
		t.zoomAtPlayhead(2)
	}
	if pressed(u, &b, ui.Button{Label: "Fit", Tip: "Fit the whole scene (0)", Glyph: fitGlyph}) {
		t.view.fit()
	}
}

func (t *Timeline) runRate(u *ui.Context, b ink.Box) {
	rate, words := t.session.View.Rate, u.Code.In(u.Dim).Right()
	if rate != 1 {
		words = words.In(u.Accent)
	}
	value := b.TakeLeft(68)
	name := value
	name.TakeRight(u.Label(value, times(rate), words) + 4)
	u.Label(name, "Rate", u.Note.In(u.Faint).Right())
	u.Tip(value, u.Area("Rate's value", value), `The rate of play: [ is slower, ] faster and \ normal. It changes nothing in the show.`)
	b.TakeLeft(2)
	stop, last := float64(t.rateStop()), float64(len(rates())-1)
	if u.Slider(b, "Rate", ui.Range{Most: last, Step: 1, Usual: last / 2}, &stop) {
		t.session.Deck.SetRate(rates()[int(stop)])
	}
}

func times(factor float64) string { return strconv.FormatFloat(factor, 'g', 2, 64) + "×" }

// drawClocks writes show time and the length, and then as much of world time as there is room for.
func (t *Timeline) drawClocks(u *ui.Context, b ink.Box) {
	frame, large := t.session.View.Frame, u.Code
	world, _ := frame.Worlds()
	large.Size = 16
	word := func(text string, words ink.Type, gap float32) {
		if width := u.Measure(text, words); width <= b.W {
			u.Text(text, b.At(0, 0.5).By(0, 5), words)
			b.TakeLeft(width + gap)
		} else {
			b.W = 0
		}
	}
	word(ui.Timecode(frame.Time()), large, 6)
	word("/ "+ui.Timecode(t.view.length), u.Code.In(u.Faint), 10)
	if b.W > 180 {
		word("WORLD", u.Caption, 6)
	}
	word(ui.Timecode(units.Time(frame.WorldTime())), u.Code.In(u.Dim), 6)
	word(fmt.Sprint(world.Tick, "t"), u.Code.In(u.Faint), 6)
	if dilation := frame.Dilation(); dilation < 1 {
		word(times(dilation), u.Code.In(ui.RGB(slowColor)), 0)
	}
}
