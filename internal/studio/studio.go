// Package studio is the window: the front end, and the viewer in which scenes play and are looked into.
package studio

import (
	"context"
	"image"
	"io"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/speaker"
	"github.com/v4preview/v4preview/presentation"
)

// Options say how the studio starts.
type Options struct {
	Scene    *presentation.Scene  // to play at once; nil for the front end
	Name     string               // what it was loaded by
	Bundle   *bundle.Unpacked     // that it came from, if any
	Flags    presentation.Options // what it was loaded with, as any other will be
	Start    presentation.Time    // show time
	Paused   bool
	Exit     bool         // quit once its end has been heard
	Feed     io.Reader    // of script steps; may be nil
	Prefs    *prefs.Store // nil for the defaults, kept nowhere
	Size     image.Point  // of the window, in device-independent pixels; zero leaves it to the settings
	HideHUD  bool
	Replays  string            // the folder that replays and photos are saved in; "" leaves it to the settings
	Latency  presentation.Time // how much sound is buffered while a player has the controls; 0 leaves it to the settings
	Silent   bool              // the sound device is left alone
	Warnings io.Writer
	Quit     <-chan struct{}        // closes the window when it is closed; may be nil
	Wrap     func(Game) ebiten.Game // if set, what it returns is run in the window's place, to measure it

	wake func() // the Shell's
}

// leastThreads leaves the sound a thread while drawing and the collector have theirs. The system's scheduler
// favours a thread that seldom runs; Go's would make it wait its turn. The collector fills every thread that is
// idle, so any more would only crowd the processors.
const leastThreads = 4

// Run opens a window, and returns when it closes. Call it from the main goroutine, once in a process.
func Run(o Options) error {
	if err := display.Check(); err != nil {
		return err
	}
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), leastThreads))
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	o.wake = ebiten.ScheduleFrame //nolint:staticcheck // see sleeper
	app, err := NewApp(ctx, o)
	if err != nil {
		return err
	}
	defer app.Close()
	defer func() { speaker.WarnOfUnderruns(o.Warnings, app.Underruns(), app.inForce.latency) }()
	go func() {
		select {
		case <-o.Quit:
			app.Shell.Post(func() { app.Shell.Quitting = true })
		case <-ctx.Done():
		}
	}()
	w := &window{App: app, devices: input.NewDevices()}
	if !app.Opening() {
		app.collectUsually()
	}
	if app.collects() {
		w.steering = make(chan struct{})
		go collectAside(ctx, w.steering, app.hurried)
	}

	ebiten.SetWindowTitle(app.title())
	w.openAt(app.startSize())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if o.Wrap != nil {
		return display.Run(o.Wrap(w))
	}
	return display.Run(w)
}
