package studio

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"io"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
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

	options  Options
	inForce  inForce
	windowed bool // Run paints it
	paints   int
	size     image.Point               // of the window at the last Step
	deck     atomic.Pointer[deck.Deck] // of every scene in turn; nil until the first
	opening  *opening                  // nil unless a scene is on its way to playing
	timing   easel.Timing              // of this frame so far
	movedAt  time.Time                 // when the last frame began, if its picture was moving

	layThrough func(draw func()) // see Game
}

// NewApp returns the studio at its first screen. Its goroutines end with ctx.
func NewApp(ctx context.Context, o Options) (*App, error) {
	u, err := ui.New()
	if err != nil {
		return nil, err
	}
	a := &App{UI: u, options: o, windowed: o.wake != nil, layThrough: func(draw func()) { draw() }}
	a.Shell = &shell.Shell{
		Context: ctx, Flags: o.Flags,
		Prefs: cmp.Or(o.Prefs, &prefs.Store{}), Home: a.home, Wake: o.wake,
		Open: a.openAny, Screenshot: a.screenshot,
	}
	a.Shell.Warnings = io.MultiWriter(&a.Shell.Journal, o.Warnings)
	a.adoptSettings()
	if o.Exit { // it is being watched, and not worked
		a.Shell.First(viewer.Hint)
	}
	if a.home(); o.Bundle != nil {
		a.openBundle(o.Bundle, o.Scene, o.Start)
	} else if o.Scene != nil {
		a.open(o.Name, a.Shell.Flags, o.Scene, o.Start)
	}
	if o.Paused && a.Opening() {
		a.opening.screen.Paused = true
	}
	if o.Feed != nil {
		feed.Follow(a.Shell, o.Feed)
	}
	return a, nil
}

// Close waits for whatever is being saved.
func (a *App) Close() {
	a.closeScene()
	a.Shell.Prefs.Close()
	a.windowed = false // so a bundle that was asked for in the last frame has no screenshot
	a.Shell.Deliver()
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
	a.Shell.Session = nil
}

// Step takes a frame's input in a window of a size, and reports whether there is anything new to Paint.
func (a *App) Step(in input.Reading, size image.Point) (changed bool) {
	sh, began := a.Shell, time.Now()
	if len(in.Dropped) > 0 {
		front.Drop(sh, in.Dropped)
	}
	sh.Deliver()
	a.advanceOpening()
	if a.size = size; a.stirs(&in) {
		sh.Easel.Stir(in.Now)
	}
	for keys := in.Keys; ; in = in.After() { // each key has passes of its own
		n := min(len(keys), 1)
		in.Keys, keys = keys[:n], keys[n:]
		if changed = a.pass(in); len(keys) == 0 {
			break
		}
	}
	a.followSettings(in.Holds("MouseLeft"))
	sh.Prefs.Keep()
	sh.Quitting = sh.Quitting || (a.options.Exit && sh.Session != nil && sh.Session.View.Done)
	changed = sh.Easel.Compose(in.Now, size) || changed
	a.noteTiming(began)
	return changed
}

// pass runs the screens, and after a press or a release runs them again to show what came of that.
func (a *App) pass(in input.Reading) (changed bool) {
	for again := true; again; in = in.After() {
		if s := a.Shell.Session; s != nil {
			s.Follow()
		}
		again = len(in.Keys) > 0 || len(in.Pressed) > 0 || len(in.Down) < len(a.UI.In.Down)
		changed = a.UI.Pass(in, a.size, func() { a.Shell.Run(a.UI) })
	}
	return changed
}

// stirs reports whether the user is doing anything. The mouse is reported wherever it is, but counts only in the window.
func (a *App) stirs(in *input.Reading) bool {
	window, was := ink.B(0, 0, float32(a.size.X), float32(a.size.Y)), a.UI.In.Cursor
	return in.Active() || (in.Cursor != was && (window.Holds(in.Cursor) || window.Holds(was)))
}

// Busy reports whether a Step might do anything.
func (a *App) Busy(in input.Reading, size image.Point) bool {
	if due := a.Due(); (!due.IsZero() && !in.Now.Before(due)) || size != a.size || a.stirs(&in) || a.Shell.Pending() || a.Opening() {
		return true
	}
	s := a.Shell.Session
	if s == nil {
		return false
	}
	v := s.Deck.View()
	return (!v.Paused && !v.Done) || v.Seeking || v.Frame != s.View.Frame || v.Scene != s.View.Scene || s.Surveying()
}

// Due returns when it will be Busy though nothing happens, or zero.
func (a *App) Due() time.Time {
	controls, pictures := a.UI.Due(), a.Shell.Easel.Due()
	if controls.IsZero() || (!pictures.IsZero() && pictures.Before(controls)) {
		return pictures
	}
	return controls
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
	a.paints++
	began := time.Now()
	a.Shell.Easel.Paint(dst)
	painted := time.Now()
	a.layThrough(func() { a.UI.Lay(dst) })
	a.timing.Picture, a.timing.Panels = a.timing.Picture+painted.Sub(began), a.timing.Panels+time.Since(painted)
}

func (a *App) screenshot() image.Image {
	if !a.windowed {
		return nil
	}
	picture := image.NewRGBA(image.Rectangle{Max: a.size})
	window := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true}) // the screen itself cannot be read
	defer window.Deallocate()
	window.Fill(color.Black)
	a.Shell.Easel.Paint(window)
	a.UI.Lay(window)
	window.ReadPixels(picture.Pix)
	return picture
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
	if s := a.Shell.Session; s != nil && !a.Opening() {
		return s.Title() + " - v4preview"
	}
	return "v4preview"
}
