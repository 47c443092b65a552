package ui

import (
	"time"

	"github.com/v4preview/v4preview/internal/ink"
)

// Memo is a part of a screen that is not run again while its key stays the same and the user does nothing.
// The zero Memo has yet to run.
type Memo[K comparable] struct {
	key      K
	mood     mood
	marks    ink.Recording
	controls []Control
	tip      tooltip
	wake     time.Time
}

// mood is all that the toolkit itself knows which a part of a screen may depend on.
type mood struct {
	stirred      int
	layer        layer
	hot, focus   id
	screen, view ink.Box
	scale        float32
}

// Run runs the part, or repeats its marks and controls. The key must hold all else that they depend on, its box included.
// A part that called WakeIn is run by then. It flushes before and after.
func (m *Memo[K]) Run(u *Context, key K, part func()) {
	now := mood{u.stirred, u.layer, u.hot, u.focus(), u.Screen, u.view, u.Scale}
	wake, tip := u.wake, u.tip
	if key == m.key && now == m.mood && !u.reveal && (m.wake.IsZero() || u.In.Now.Before(m.wake)) {
		u.Replay(&m.marks)
		u.controls = append(u.controls, m.controls...)
	} else {
		first := len(u.controls)
		u.wake, u.tip.text = time.Time{}, ""
		u.Record(&m.marks, part)
		m.key, m.mood, m.tip, m.wake, m.controls = key, now, u.tip, u.wake, append(m.controls[:0], u.controls[first:]...)
	}
	if u.wake, u.tip = wake, tip; m.tip.text != "" {
		u.tip.text, u.tip.beside = m.tip.text, m.tip.beside
	}
	if !m.wake.IsZero() {
		u.WakeIn(m.wake.Sub(u.In.Now))
	}
}
