package input

import (
	"testing"

	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAStickAtRestIsStill(t *testing.T) {
	for tilt, want := range map[float32]units.Milli{0.18: 0, 0.59: 500, 1.2: 1000} {
		if got := units.Milli(deadened(ink.P(0, tilt)).Y*1000 + 0.5); got != want {
			t.Errorf("a tilt of %v gives %v, want %v", tilt, got, want)
		}
	}
}

func TestEveryKeyThatCanBeBoundIsOnOneDevice(t *testing.T) {
	d := NewDevices()
	if got, want := len(d.keys)+len(d.buttons)+len(d.pad), len(controls.Keys()); got != want {
		t.Errorf("%d of %d keys are known", got, want)
	}
}
