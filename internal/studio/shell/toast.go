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
	warningStay = 8 * time.Second
	toastFade   = 160 * time.Millisecond
)

type toast struct {
	text    string
	warning bool
	onLedge bool      // and so goes when that does
	follows bool      // another, and so need not fade in
	since   time.Time // zero until it has been shown
}

// until returns when it goes, which leaves time to read it.
func (t *toast) until() time.Time {
	if t.warning {
		return t.since.Add(warningStay)
	}
	return t.since.Add(min(2*time.Second+time.Duration(len(t.text))*45*time.Millisecond, warningStay))
}

// Say shows a passing message, in place of the last.
func (s *Shell) Say(text string) {
	s.Post(func() {
		said := toast{text: text}
		if i := slices.IndexFunc(s.toasts, func(t toast) bool { return !t.warning }); i >= 0 {
			s.toasts, said.follows = slices.Delete(s.toasts, i, i+1), true
		}
		s.toasts = append(s.toasts, said)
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

// drawToasts stacks them down from the top of the Stage, or else up from the foot of the window.
func (s *Shell) drawToasts(u *ui.Context) {
	now, room, take := u.In.Now, s.Stage.Pad(ui.Margin, ui.Margin), (*ink.Box).TakeTop
	if s.Stage.W <= 0 {
		room, take = u.Screen.Pad(ui.Margin, 56), (*ink.Box).TakeBottom
	}
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool {
		return (!t.since.IsZero() && !now.Before(t.until())) || (t.onLedge && s.Ledge.W <= 0)
	})
	for i := range s.toasts {
		t := &s.toasts[i]
		if t.since.IsZero() {
			if t.since = now; t.follows {
				t.since = now.Add(-toastFade)
			}
		}
		left := t.until().Sub(now)
		opacity := float32(min(now.Sub(t.since)+toastFade/4, left)) / float32(toastFade)
		if u.WakeIn(max(left-toastFade, 0)); opacity < 1 {
			u.WakeIn(0)
		}
		lines, w, h := t.layOut(u, room.W)
		if t.onLedge = !t.warning && len(lines) == 1 && w <= s.Ledge.W; t.onLedge {
			u.Rect(s.Ledge, ink.Flat(u.Panel))
			u.Within(ink.Pt{}, 1, opacity, func() { t.draw(u, s.Ledge.Centre(w, s.Ledge.H), lines) })
		} else if h <= room.H {
			b := take(&room, h).Centre(w, h)
			u.Within(ink.Pt{}, 1, opacity, func() { t.draw(u, b, lines) })
			take(&room, ui.Gap)
		}
	}
}

const toastMargin, toastGlyph = 14, 24

func (t *toast) layOut(u *ui.Context, room float32) (lines []string, w, h float32) {
	const widest, mostLines = 560, 4
	lines = u.Wrap(t.text, min(widest, room-2*toastMargin-toastGlyph), u.Body)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], lines[mostLines-1]+" …")
	}
	for _, line := range lines {
		w = max(w, u.Measure(line, u.Body)+1)
	}
	if w += 2 * toastMargin; t.warning {
		w += toastGlyph
	}
	return lines, w, float32(len(lines))*ui.Leading(u.Body) + 14
}

func (t *toast) draw(u *ui.Context, b ink.Box, lines []string) {
	edge := u.Accent.Fade(0.45)
	if t.warning {
		edge = u.Bad.Fade(0.55)
	}
	u.Fill(b.Round(8), ink.Flat(u.Raised))
	u.Loop(b.Inset(0.5).Round(8), 1, ink.Flat(edge))
	if b = b.Centre(b.W-2*toastMargin, float32(len(lines))*ui.Leading(u.Body)); t.warning {
		u.Glyph(ui.Warning, b.TakeLeft(toastGlyph).At(0.3, 0).By(0, 9), 16, u.Bad)
	}
	for _, line := range lines {
		u.Label(b.TakeTop(ui.Leading(u.Body)), line, u.Body)
	}
}
