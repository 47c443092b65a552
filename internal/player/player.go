// Package player plays a scene in a window and through the sound device.
package player

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/player/internal/deck"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Options say how to play a scene.
type Options struct {
	Name     string            // the scene's file, which stands in for a missing title
	Start    presentation.Time // show time
	Exit     bool              // quit once the end has been heard
	Size     image.Point       // of the window, in device-independent pixels
	HideHUD  bool
	Replays  string            // the folder that replays are saved in
	Latency  presentation.Time // how much sound is buffered while a player has the controls; 0 for UsualLatency
	Warnings io.Writer
	Wrap     func(Game) ebiten.Game // if set, what it returns is run in the window's place, to measure it
}

// leastThreads leaves the sound a thread while drawing and the collector have theirs. The system's scheduler
// favours a thread that seldom runs; Go's would make it wait its turn. The collector fills every thread that is
// idle, so any more would only crowd the processors.
const leastThreads = 4

// Play opens a window, and returns when it closes. Call it from the main goroutine, once in a process.
func Play(scene *presentation.Scene, o Options) error {
	if err := display.Check(); err != nil {
		return err
	}
	w := &window{options: o, scene: scene, title: cmp.Or(scene.Title, filepath.Base(o.Name))}
	go func() {
		scene.PreloadNear(o.Start)
		w.preloaded.Store(true)
	}()
	var err error
	if w.renderer, err = render.New(scene); err != nil {
		return err
	}
	if w.painter, err = paint.New(); err != nil {
		return err
	}
	w.cockpit.devices = newDevices()
	if err := w.cockpit.rebinder.load(); err != nil {
		fmt.Fprintf(o.Warnings, "v4preview: warning: the saved keys are left alone and not used:\n%v\n", err)
	}
	defer w.saves.Wait()
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), leastThreads))
	collecting := collectOften()

	w.deck = deck.New(presentation.NewShow(scene), o.Start, func(cause error) {
		summary, detail, explained := strings.Cut(cause.Error(), "\n")
		if explained {
			detail = " (" + strings.ReplaceAll(detail, "\n", "; ") + ")"
		}
		fmt.Fprintf(o.Warnings, "v4preview: warning: %s, so the picture goes on in silence%s\n", summary, detail)
		w.overlay.say("No sound: " + summary)
	})
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	latency := cmp.Or(o.Latency, UsualLatency)
	defer func() { warnOfUnderruns(o.Warnings, w.deck.Underruns(), latency) }()
	if collecting {
		go collectAside(ctx, w.deck.Steered)
	}
	go w.deck.Run(ctx)
	go w.preloadClips(ctx)
	go sound(ctx, w.deck, latency)
	go w.overlay.survey(scene)

	ebiten.SetWindowTitle(w.title + " - v4preview")
	ebiten.SetWindowSize(o.Size.X, o.Size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if o.Wrap != nil {
		return display.Run(o.Wrap(w))
	}
	return display.Run(w)
}
