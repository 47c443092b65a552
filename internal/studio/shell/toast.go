package shell

import (
	"fmt"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	mostToasts  = 4
	toastStays  = 3 * time.Second
	warningStay = 8 * time.Second
)

type toast struct {
	text    string
	warning bool
	until   time.Time // zero until it has been shown
}

// Say shows a passing message, in place of the last.
func (s *Shell) Say(text string) {
	s.Post(func() {
		s.toasts = append(slices.DeleteFunc(s.toasts, func(t toast) bool { return !t.warning }), toast{text: text})
	})
}

// Warn shows one for longer, beside any others, and prints it as a warning.
func (s *Shell) Warn(text string) {
	s.Post(func() {
		fmt.Fprintln(s.Warnings, "v4preview: warning:", text)
		s.toasts = append(slices.DeleteFunc(s.toasts, func(t toast) bool { return t.text == text }), toast{text: text, warning: true})
		s.toasts = s.toasts[max(len(s.toasts)-mostToasts, 0):]
	})
}

func (s *Shell) drawToasts(u *ui.Context) {
	const widest, mostLines = 560, 4
	now, top := u.In.Now, float32(56)
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return !t.until.IsZero() && !now.Before(t.until) })
	for i := range s.toasts {
		t, stays, width := &s.toasts[i], toastStays, float32(0)
		if t.warning {
			stays = warningStay
		}
		if t.until.IsZero() {
			t.until = now.Add(stays)
		}
		u.WakeIn(t.until.Sub(now))
		lines := u.Wrap(t.text, widest, u.Body)
		lines = lines[:min(len(lines), mostLines)]
		for _, line := range lines {
			width = max(width, u.Measure(line, u.Body)+1)
		}
		if width += 32; t.warning {
			width += 24
		}
		b := ink.B((u.Screen.W-width)/2, top, width, float32(len(lines))*ui.Leading(u.Body)+16)
		top += b.H + ui.Gap
		u.Fill(b.Round(8), ink.Flat(u.Raised))
		u.Loop(b.Round(8), 1, ink.Flat(u.Bright.Fade(0.16)))
		if b = b.Pad(16, 8); t.warning {
			u.Glyph(ui.Warning, b.TakeLeft(24).At(0.3, 0.5), 16, u.Bad)
		}
		for _, line := range lines {
			u.Label(b.TakeTop(ui.Leading(u.Body)), line, u.Body)
		}
	}
}
