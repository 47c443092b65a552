package studio

import (
	"image"
	"image/color"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/shell"
)

// afterglow is how many frames are run after the last in which anything happened. Ebitengine presents that many anyway.
const afterglow = 4

// window is the ebiten.Game. It only reads Frames, so however slowly it draws, the sound is fed.
type window struct {
	*App
	devices  *input.Devices
	size     image.Point // in pixels
	changed  bool
	calm     int // frames in which nothing has happened
	sleeper  sleeper
	heeded   *deck.Deck
	nudged   atomic.Bool   // by that
	steering chan struct{} // to the collector, if there is one

	// As the system was last told.
	titled     string
	mouse      shell.Mouse
	fullscreen bool
	dragged    image.Point // its size when it is not fullscreen, in device-independent pixels

	opened   bool
	software bool      // the processor draws, and no display paces it
	due      time.Time // of the next frame, if so
}

func (w *window) Update() error {
	w.pace()
	in := w.devices.Read(time.Now())
	if w.size != w.App.size && w.fullscreen == w.Shell.Fullscreen { // the system has its own ways in and out
		w.fullscreen = ebiten.IsFullscreen()
		w.Shell.Fullscreen = w.fullscreen
		w.noteSize()
	}
	// With no compositor, a window that has been uncovered is blank until it is drawn again.
	if w.changed = w.changed || in.Unfocused != w.UI.In.Unfocused; w.nudged.Swap(false) || w.changed || w.Busy(in, w.size) {
		w.calm = 0
	}
	if w.calm++; w.calm > afterglow {
		w.Shell.Prefs.Keep()
		w.sleeper.sleep(w.Due())
		return nil
	}
	w.sleeper.wake(!w.software)
	if w.Step(in, w.size) {
		w.changed, w.calm = true, 0
	}
	w.tellSystem()
	if d := w.deck.Load(); d != w.heeded {
		w.heeded = d
		d.OnChange(func() {
			w.nudged.Store(true)
			w.Shell.Wake()
		})
	}
	if w.hurried() {
		select {
		case w.steering <- struct{}{}:
		default:
		}
	}
	if w.Shell.Quitting {
		return ebiten.Termination
	}
	return nil
}

// openAt sizes the window before it is shown. A remembered size may be from a larger monitor.
func (w *window) openAt(size image.Point, remembered bool) {
	if remembered {
		if monitor := ebiten.Monitor(); monitor != nil {
			width, height := monitor.Size()
			size = image.Pt(min(size.X, width), min(size.Y, height))
		}
	}
	w.dragged = size
	ebiten.SetWindowSize(size.X, size.Y)
}

// noteSize remembers one that the user has given the window.
func (w *window) noteSize() {
	size := image.Pt(ebiten.WindowSize())
	if size != w.dragged && !w.fullscreen && !ebiten.IsWindowMaximized() && min(size.X, size.Y) > 0 && profile.Size(size).Fits(1) {
		w.dragged, w.Shell.Prefs.Size = size, profile.Size(size)
	}
}

func (w *window) tellSystem() {
	if title := w.title(); title != w.titled {
		w.titled = title
		ebiten.SetWindowTitle(title)
	}
	if mouse := w.Shell.Mouse; mouse != w.mouse {
		w.mouse = mouse
		ebiten.SetCursorMode(mouse.Mode)
		ebiten.SetCursorShape(mouse.Shape)
	}
	if w.Shell.Fullscreen != w.fullscreen {
		w.fullscreen = w.Shell.Fullscreen
		ebiten.SetFullscreen(w.fullscreen)
	}
}

// pace holds a software rasteriser to about a display's rate. The first call, in the loop, finds out if there is one.
func (w *window) pace() {
	if !w.opened {
		if w.opened, w.software = true, display.Software(); w.software {
			w.Shell.Easel.Lean()
			display.KeepFreedMemory()
			display.FavourSound()
			ebiten.SetVsyncEnabled(false) // which lets one frame be gathered while the last is drawn
		}
	}
	if w.software {
		time.Sleep(time.Until(w.due))
		w.due = time.Now().Add(time.Second / 64)
	}
}

// Draw leaves the work to DrawFinalScreen, since a slow machine would take a quarter of a frame to copy Ebitengine's own image.
func (w *window) Draw(offscreen *ebiten.Image) {
	if w.changed {
		w.changed = false
		offscreen.Set(0, 0, color.Black) // Ebitengine presents only if this has changed
	}
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (w *window) DrawFinalScreen(final ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	if image, plain := final.(*ebiten.Image); plain && fit == (ebiten.GeoM{}) && image.Bounds() == offscreen.Bounds() {
		if w.software {
			display.SkipFill() // the screens cover it all
		}
		w.Paint(image)
		return
	}
	w.Paint(offscreen)
	ebiten.DefaultDrawFinalScreen(final, offscreen, fit)
}

// LayoutF draws at the monitor's own resolution.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	width, height = max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)
	w.size = image.Pt(int(width), int(height))
	return width, height
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
