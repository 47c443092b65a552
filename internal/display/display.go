// Package display runs Ebitengine's loop, and says plainly what is missing where it cannot.
// Call it from the main goroutine, and run at most one loop in a process.
package display

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Absent reports whether there is no display, so that With would start one.
func Absent() bool { return runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" }

// Check reports whether a window can open.
func Check() error {
	switch {
	case Absent():
		return errors.New("there is no display to open a window on (DISPLAY is not set); shot and record work without one")
	case ebiten.Monitor() == nil:
		return fmt.Errorf("there is no display: nothing answers at DISPLAY=%s, or libX11 is not installed", os.Getenv("DISPLAY"))
	}
	return nil
}

// Run runs a game until it ends. Check must have passed.
func Run(game ebiten.Game) error {
	preferGLX()
	err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{
		X11ClassName: "v4preview", X11InstanceName: "v4preview", InitUnfocused: !ebiten.IsWindowVisible(),
	})
	if err != nil && runtime.GOOS == "linux" {
		return fmt.Errorf("cannot draw: %w\nOn Debian or Ubuntu, OpenGL comes with: apt install libgl1 libgl1-mesa-dri", err)
	}
	return err
}

// With calls use where a window of a size can open. On Linux with no display, it runs a private Xvfb for as long as that takes.
func With(size image.Point, use func() error) error {
	if Absent() {
		stop, err := startXvfb(size)
		if err != nil {
			return err
		}
		defer stop()
	}
	if err := Check(); err != nil {
		return fmt.Errorf("%w; with DISPLAY unset, a private Xvfb is used", err)
	}
	return use()
}

// Offscreen calls draw where it can draw to images and read their pixels, with no window shown.
func Offscreen(draw func() error) error {
	return Repeat(func() (bool, error) { return true, draw() })
}

// Repeat is Offscreen for long work: it calls step until that is done or fails.
func Repeat(step func() (done bool, err error)) error {
	const side = 64
	return With(image.Pt(side, side), func() error {
		ebiten.SetWindowSize(side, side)
		ebiten.SetWindowVisible(false)
		ebiten.SetVsyncEnabled(false)
		ebiten.SetTPS(ebiten.SyncWithFPS) // else a slow pass is followed by several Updates in one
		game := &steps{step: step}
		err := Run(game)
		return errors.Join(err, game.err)
	})
}

// passLength is how long one Update goes on stepping. A hidden window is held to 60 passes a second, which one step
// each would not fill; and Ebitengine frees its buffers only between passes, so one pass cannot do it all.
const passLength = 100 * time.Millisecond

// steps is a game that shows nothing.
type steps struct {
	step  func() (done bool, err error)
	err   error
	reset uniformReset
}

func (g *steps) Update() error {
	if g.err = g.reset.draw(); g.err != nil {
		return ebiten.Termination
	}
	for began := time.Now(); time.Since(began) < passLength; {
		var done bool
		if done, g.err = g.step(); done || g.err != nil {
			return ebiten.Termination
		}
	}
	return nil
}

func (*steps) Draw(*ebiten.Image) {}

func (*steps) Layout(w, h int) (int, int) { return w, h }
