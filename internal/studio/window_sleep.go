package studio

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The system ends a sleep for a key or the mouse, but not for a gamepad or a Deck, so those are looked at: often while a
// gamepad is connected or something has just happened, and otherwise seldom.
const (
	glanceOften  = 25 * time.Millisecond
	glanceSeldom = 250 * time.Millisecond
	dozeFor      = time.Second
)

// sleeper has the loop wait for an event between frames. Ebitengine deprecates that mode in favour of drawing nothing,
// which the window does too, but which leaves the loop turning 60 times a second.
type sleeper struct {
	since time.Time // zero while it is awake
	alarm *time.Timer
}

// sleep ends a frame. The next comes by a time, if that is not zero.
//
//nolint:staticcheck // see above
func (s *sleeper) sleep(due time.Time) {
	if s.since.IsZero() {
		s.since, s.alarm = time.Now(), time.AfterFunc(glanceOften, ebiten.ScheduleFrame)
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	}
	length := glanceSeldom
	if time.Since(s.since) < dozeFor || (len(ebiten.AppendGamepadIDs(nil)) > 0 && ebiten.IsFocused()) {
		length = glanceOften
	}
	if !due.IsZero() {
		length = min(length, time.Until(due))
	}
	s.alarm.Reset(length)
}

func (s *sleeper) wake(vsync bool) {
	if !s.since.IsZero() {
		s.alarm.Stop()
		*s = sleeper{}
		ebiten.SetVsyncEnabled(vsync)
	}
}
