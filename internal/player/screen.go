package player

import (
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/presentation/render"
)

// screen is how pictures reach the window.
type screen struct {
	opened   bool
	prepared bool
	software bool      // the processor draws, and no display paces it
	due      time.Time // of the next frame, if so
}

// pace holds a software rasteriser to about a display's rate. The first call, in the loop, finds out if there is one.
func (w *window) pace() {
	s := &w.screen
	if !s.opened {
		if s.opened, s.software = true, display.Software(); s.software {
			w.governor = governor{rung: bottomRung, lean: true}
			display.KeepFreedMemory()
			display.FavourSound()
			ebiten.SetVsyncEnabled(false) // which lets one frame be gathered while the last is drawn
		}
	}
	if s.software {
		time.Sleep(time.Until(s.due))
		s.due = time.Now().Add(time.Second / 64)
	}
}

// show puts the picture that is due on the screen. A lean one skips Ebitengine's own image, since a slow machine
// would take a quarter of a frame to copy that.
func (w *window) show(offscreen *ebiten.Image) {
	if w.drawn.scale < 1 {
		offscreen.Set(0, 0, color.Black) // Ebitengine presents only if this has changed
	} else {
		w.paint(offscreen)
	}
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (w *window) DrawFinalScreen(final ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	image, plain := final.(*ebiten.Image)
	switch lean := w.drawn != (picture{}) && w.drawn.scale < 1; {
	case lean && plain && fit == (ebiten.GeoM{}) && image.Bounds() == offscreen.Bounds():
		if w.screen.software {
			display.SkipFill() // the picture covers it all
		}
		w.paint(image)
	case lean:
		w.paint(offscreen)
		fallthrough
	default:
		ebiten.DefaultDrawFinalScreen(final, offscreen, fit)
	}
}

func (w *window) paint(dst *ebiten.Image) {
	p := w.drawn
	options := render.Options{Scale: p.scale, HideHUD: w.options.HideHUD, ToggleBudget: p.budget}
	if !w.showsClips() {
		options.SkipKey = skipKeys[0]
	}
	if pilot := w.cockpit.pilot; pilot != nil {
		options.Key = func(control string) string { return pilot.scheme.Key(control, pilot.onPad) }
		options.Holds = pilot.holds
	}
	if !w.screen.prepared {
		w.screen.prepared = true
		w.renderer.Prepare(p.view.Frame, options)
	}
	w.renderer.Draw(dst, p.view.Frame, options)
	if p.opacity > 0 || p.notice != "" || p.flying {
		w.painter.DrawTransport(dst, w.transport(p))
	}
}
