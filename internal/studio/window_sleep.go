package studio

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The system ends a sleep for a key or the mouse, but not for a gamepad. So the window glances at one that is connected
// often, and seldom to see whether any is.
const (
	glanceOften  = 25 * time.Millisecond
	glanceSeldom = time.Second
)

// sleeper has the loop wait for an event between frames. Ebitengine deprecates that mode in favour of drawing nothing,
// which the window does too, but which leaves the loop turning 60 times a second.
type sleeper struct {
	alarm *time.Timer // nil while it is awake
}

// sleep ends a frame. The next comes by a time, if that is not zero.
//
//nolint:staticcheck // see above
func (s *sleeper) sleep(due time.Time) {
	if s.alarm == nil {
		s.alarm = time.AfterFunc(glanceSeldom, ebiten.ScheduleFrame)
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	}
	length := glanceSeldom
	if len(ebiten.AppendGamepadIDs(nil)) > 0 && ebiten.IsFocused() {
		length = glanceOften
	}
	if !due.IsZero() {
		length = min(length, time.Until(due))
	}
	s.alarm.Reset(length)
}

func (s *sleeper) wake(vsync bool) {
	if s.alarm != nil {
		s.alarm.Stop()
		s.alarm = nil
		ebiten.SetVsyncEnabled(vsync)
	}
}
