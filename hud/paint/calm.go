package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// dying is 1 at a moment and dies away over some seconds.
func (f *frame) dying(m hud.Moment, seconds float32) float32 { return 1 - f.since(m, seconds) }

// flash is dying, for a sudden brightness. Under less_flash it is a third as bright, and lasts a second at the least.
func (f *frame) flash(m hud.Moment, seconds float32) float32 {
	if f.view.Access.LessFlash {
		return f.dying(m, max(seconds, 1)) / 3
	}
	return f.dying(m, seconds)
}

// beat swells between 0 and 1. Under less_flash it swings a third as far, at half the rate.
func (f *frame) beat(period units.Time) float32 {
	swing := float32(0.5)
	if f.view.Access.LessFlash {
		swing, period = swing/3, 2*period
	}
	return 0.5 + swing*geom.Cos(fullTurn*f.phase(period))
}

// kick is dying, for a sudden movement. Under less_shake there is none.
func (f *frame) kick(m hud.Moment, seconds float32) float32 { return f.shaking(f.dying(m, seconds)) }

// shaking returns an amount of movement as less_shake leaves it.
func (f *frame) shaking(amount float32) float32 {
	if f.view.Access.LessShake {
		return 0
	}
	return amount
}
