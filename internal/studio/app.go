package studio

import (
	"cmp"
	"context"
	"image"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/feed"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/studio/viewer"
)

// App is the studio with no window around it. One goroutine owns it, and only Paint needs a display.
type App struct {
	Shell *shell.Shell
	UI    *ui.Context

	options Options
	deck    atomic.Pointer[deck.Deck] // of every scene in turn; nil until the first
	viewer  *viewer.Viewer            // nil while no scene is open
	opening *opening                  // nil unless a scene is on its way to playing
	timing  easel.Timing              // of this frame so far
	movedAt time.Time                 // when the last frame began, if its picture was moving
}

// NewApp returns the studio at its first screen. Its goroutines end with ctx.
func NewApp(ctx context.Context, o Options) (*App, error) {
	u, err := ui.New()
	if err != nil {
		return nil, err
	}
	a := &App{UI: u, options: o}
	a.Shell = &shell.Shell{
		Context: ctx, Flags: o.Flags, HideHUD: o.HideHUD, Replays: cmp.Or(o.Replays, "."), Warnings: o.Warnings,
		Prefs: cmp.Or(o.Prefs, &prefs.Store{}), Home: a.home,
		Open: func(scene string) { a.open(scene, nil, 0) },
	}
	if a.home(); o.Scene != nil {
		a.open(o.Name, o.Scene, o.Start)
	}
	if o.Feed != nil {
		feed.Follow(a.Shell, o.Feed)
	}
	return a, nil
}

// Close waits for whatever is being saved.
func (a *App) Close() {
	a.Shell.Saving.Wait()
	a.Shell.Deliver()
}

func (a *App) home() {
	a.closeScene()
	a.Shell.Clear()
	a.Shell.Push("home", shell.Page, front.Home(a.Shell))
}

func (a *App) closeScene() {
	if s := a.Shell.Session; s != nil {
		s.Close()
	}
	a.Shell.Session, a.viewer = nil, nil
}

// Step takes a frame's input in a window of a size, and reports whether there is anything new to Paint.
func (a *App) Step(in input.Reading, size image.Point) (changed bool) {
	sh, began := a.Shell, time.Now()
	if len(in.Dropped) > 0 {
		front.Drop(sh, in.Dropped)
	}
	sh.Deliver()
	a.advanceOpening()
	if in.Cursor != a.UI.In.Cursor || len(in.Down) > 0 || len(in.Keys) > 0 {
		sh.Easel.Stir(in.Now)
	}
	// Each key has a pass of its own, and one more pass shows what the last did.
	for again := true; again; {
		if sh.Session != nil {
			sh.Session.Follow()
		}
		again = len(in.Keys) > 0 || len(in.Pressed) > 0 || len(in.Down) < len(a.UI.In.Down)
		changed = a.UI.Pass(in, size, func() { sh.Run(a.UI) })
		keys := in.Keys
		if in = in.After(); len(keys) > 1 {
			in.Keys = keys[1:]
		}
	}
	sh.Prefs.Keep()
	sh.Quitting = sh.Quitting || (a.options.Exit && sh.Session != nil && sh.Session.View.Done)
	changed = sh.Easel.Compose(in.Now) || changed
	a.noteTiming(began)
	return changed
}

// noteTiming closes the last frame's account, if its picture and this one's are moving, and opens this one's.
func (a *App) noteTiming(began time.Time) {
	pictures := a.Shell.Easel.Pictures()
	moving := len(pictures) > 0 && !pictures[0].Resting
	if moving && !a.movedAt.IsZero() && a.timing.Picture > 0 {
		a.timing.Gap = began.Sub(a.movedAt)
		a.Shell.Easel.Timings.Add(a.timing)
	}
	if a.timing, a.movedAt = (easel.Timing{Panels: time.Since(began)}), (time.Time{}); moving {
		a.movedAt = began
	}
}

// Paint draws over all of the window what the last Step left.
func (a *App) Paint(dst *ebiten.Image) {
	began := time.Now()
	a.Shell.Easel.Paint(dst)
	painted := time.Now()
	a.UI.Lay(dst)
	a.timing.Picture, a.timing.Panels = a.timing.Picture+painted.Sub(began), a.timing.Panels+time.Since(painted)
}

// Underruns returns the breaks in the sound so far.
func (a *App) Underruns() Underruns {
	if d := a.deck.Load(); d != nil {
		return d.Underruns()
	}
	return Underruns{}
}

func (a *App) steered() bool {
	d := a.deck.Load()
	return d != nil && d.Steered()
}

func (a *App) title() string {
	if s := a.Shell.Session; s != nil {
		return s.Title() + " - v4preview"
	}
	return "v4preview"
}
