package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// Label draws a line in a box, by the Type's alignment and cut to fit, and returns its width.
// A shape covers text only after a Flush.
func (u *Context) Label(b ink.Box, text string, t ink.Type) float32 {
	if b.W < t.Size {
		return 0
	}
	return u.Text(text, b.At(t.Align, 0.5).By(0, t.Size*0.35), t.Fit(b.W))
}

// Card draws a surface that floats over others, and shields them from the mouse.
func (u *Context) Card(name string, b ink.Box) {
	u.Flush()
	u.Area(name, b)
	u.Fill(b.By(0, 4).Round(2*Corner), ink.Flat(RGB(0).Fade(0.45)).Soft(18))
	u.Fill(b.Round(2*Corner), ink.Flat(u.Panel))
	u.Loop(b.Round(2*Corner), 1, ink.Flat(u.Hover))
}

// Dialog darkens the window, and draws a Card of a size in the middle, or as large as fits. It returns the Card, and
// whether the user has dismissed it by a click outside or by Back.
func (u *Context) Dialog(name string, w, h float32) (card ink.Box, dismissed bool) {
	u.Rect(u.Screen, ink.Flat(u.Ground.Fade(0.72)))
	outside := u.Area("Outside", u.Screen)
	card = u.Screen.Centre(min(w, u.Screen.W-2*Margin), min(h, u.Screen.H-2*Margin))
	u.Card(name, card)
	return card, outside.Pressed || u.Back()
}

// KeycapWidth returns the width of a Keycap.
func (u *Context) KeycapWidth(key string) float32 { return max(u.Measure(key, u.Note)+12, 20) }

// Keycap draws a key, taking its width off the left of a box.
func (u *Context) Keycap(b *ink.Box, key string) {
	width := u.KeycapWidth(key)
	face := b.TakeLeft(width).Centre(width, 19)
	u.Fill(face.By(0, 1.5).Round(4), ink.Flat(RGB(0)))
	u.Fill(face.Round(4), ink.Flat(u.Hover))
	words := u.Note.In(u.Bright)
	if len(key) == 1 && strings.ContainsAny(key, ",.;'-") { // which are too slight to tell apart
		words = u.Heading
	}
	u.Label(face, key, words.Centred())
}

type tooltip struct {
	text, shown string
	beside      ink.Box
	since       time.Time
}

// Tip explains a control, once the pointer or the focus has rested on it. After a click the pointer must move first,
// since what is under it may be there only because the click has rearranged the screen.
func (u *Context) Tip(b ink.Box, s State, text string) {
	if (s.Hovered && !u.keyed && !s.Held && u.Pointer != u.pressedOn) || s.Ringed {
		u.tip.text, u.tip.beside = text, b
	}
}

func (u *Context) drawTip() {
	const delay, widest = 450 * time.Millisecond, 340
	t := &u.tip
	if t.text != t.shown {
		t.shown, t.since = t.text, u.In.Now
	}
	if t.text = ""; t.shown == "" {
		return
	}
	if wait := delay - u.In.Now.Sub(t.since); wait > 0 {
		u.WakeIn(wait)
		return
	}
	words := u.Note.In(u.Bright)
	lines := u.wrap(t.shown, widest, words)
	b := ink.B(0, t.beside.Y+t.beside.H+6, 0, float32(len(lines))*Leading(words)+10)
	for _, line := range lines {
		b.W = max(b.W, u.Measure(line, words)+2*Gap+1)
	}
	if b.X = min(max(t.beside.Mid().X-b.W/2, 4), u.Screen.W-b.W-4); b.Y+b.H > u.Screen.H-4 {
		b.Y = t.beside.Y - 6 - b.H
	}
	u.Fill(b.Inset(-1).Round(Corner+1), ink.Flat(u.Ground))
	u.Fill(b.Round(Corner), ink.Flat(u.Hover))
	b = b.Pad(Gap, 5)
	for _, line := range lines {
		u.Label(b.TakeTop(Leading(words)), line, words)
	}
}

// Sentence gives a clause a capital, unless it begins with one of some names or with what can only be an id.
func Sentence(clause string, names ...string) string {
	first, _, _ := strings.Cut(clause, " ")
	first = strings.TrimSuffix(strings.TrimRight(first, ",:;"), "'s")
	if first == "" || slices.Contains(names, first) || strings.ContainsFunc(first, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return clause
	}
	return strings.ToUpper(clause[:1]) + clause[1:]
}

// Timecode writes minutes, seconds and hundredths, with hours if there are any.
func Timecode(t units.Time) string {
	hundredths := max(t, 0) / (10 * units.Millisecond)
	minutes, rest := hundredths/6000, fmt.Sprintf("%02d.%02d", hundredths/100%60, hundredths%100)
	if minutes >= 60 {
		return fmt.Sprintf("%d:%02d:%s", minutes/60, minutes%60, rest)
	}
	return fmt.Sprintf("%d:%s", minutes, rest)
}
