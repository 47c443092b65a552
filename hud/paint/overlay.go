package paint

import (
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/units"
)

// barClearance is the room between a bar and a title or a panel, whose glow and ornaments reach past its box.
const barClearance = 28

// between returns the part of a box that is further than some height from the top and the bottom of the screen.
func between(b, screen ink.Box, height float32) ink.Box {
	if cut := height - b.Y; cut > 0 {
		return ink.B(b.X, height, b.W, screen.H-2*height)
	}
	return b
}

// overlay draws a cinematic's fade, titles and bars, and its prompts.
func (f *frame) overlay(screen ink.Box) {
	o, shape := &f.view.Overlay, screen.W/screen.H
	if c := o.Fade; c.A > 0 && !f.view.Transparent {
		f.Rect(screen, ink.Flat(units.Color{R: c.R / c.A, G: c.G / c.A, B: c.B / c.A, A: c.A}))
	}
	// Titles do not move as the bars slide, or as subtitles come and go.
	area := between(f.safe, screen, titling.Bars{Aspect: o.Bars.Aspect, Share: 1}.Height(shape)*screen.H+barClearance)
	theme := f.theme
	for i := range o.Titles {
		title := &o.Titles[i]
		f.watched(finding.Owner{Kind: "title", ID: title.ID, Source: title.Source}, false, func() { f.title(title, screen, area) })
	}
	if f.theme = f.worn(theme); !f.view.Transparent {
		f.bars(screen, o.Bars.Height(shape)*screen.H)
	}
	if f.view.SkipKey != "" {
		f.watched(finding.Owner{Kind: "prompt", ID: "skip"}, false, func() { f.Within(f.safe.At(1, 0), 1, o.Skip, func() { f.contrasted(false, f.skipPrompt) }) })
	}
	f.watched(finding.Owner{Kind: "badge", ID: "commentary"}, false, func() {
		f.Within(f.safe.At(0.5, 0), 1, o.Commentary, func() { f.contrasted(false, f.commentaryBadge) })
	})
	f.Flush()
}

// bars draws a letterbox, on whole pixels and the same above as below.
func (f *frame) bars(screen ink.Box, height float32) {
	height = geom.Floor(height*f.Scale+0.5) / f.Scale
	f.Rect(ink.B(0, 0, screen.W, height), ink.Flat(black(1)))
	f.Rect(ink.B(0, screen.H-height, screen.W, height), ink.Flat(black(1)))
}

// skipPrompt hangs from its top right corner.
func (f *frame) skipPrompt() {
	words := ink.Type{Font: "condensed", Size: 24, Tracking: 2, Color: white(0.85), Shadow: black(0.8)}.Right()
	left := -f.Text("SKIP", ink.P(0, 26), words) - 12
	key := caps(f.view.SkipKey)
	width := f.Measure(key, words) + 20
	keycap := ink.B(left-width, 1, width, 34).Round(6)
	f.Fill(keycap, ink.Flat(black(0.5)))
	f.Loop(keycap, 1.5, ink.Flat(white(0.7)))
	f.Text(key, ink.P(left-10, 26), words)
}

// commentaryBadge hangs from the middle of its top: a moving level meter, and a word.
func (f *frame) commentaryBadge() {
	const word, height, meter = "COMMENTARY", 38, 44
	words := ink.Type{Font: "condensed", Size: 24, Tracking: 3, Color: white(0.95)}
	width := f.Measure(word, words) + meter + 32
	b := ink.B(-width/2, 0, width, height)
	f.Fill(b.Round(height/2), ink.Flat(black(0.72)))
	for i := range 4 {
		level := 5 + 15*f.beat(units.Second*units.Time(5+(i*3)%4)/13)
		f.Rect(ink.B(b.X+19+float32(i)*6.5, (height-level)/2, 3.5, level), ink.Flat(lighter(f.theme.Accent, 0.2)))
	}
	f.Text(word, b.At(0, 0).By(meter+10, 27), words)
}
