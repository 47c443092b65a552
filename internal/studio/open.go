package studio

import (
	"cmp"
	"context"

	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const (
	loadingScreen = "loading"

	// paintLag is how many frames after a picture is painted it is sure to have been drawn, since the driver runs behind.
	paintLag = 2
)

// phase is how far an opening has got.
type phase int

const (
	loading  phase = iota // in the background; whatever was open is still there to go back to
	mounting              // that is closed, and the Deck is turning to the new show
	painting              // the viewer is up, beneath the loading screen
	opened
)

// opening is a scene on its way from a name to playing. The window's goroutine owns it.
type opening struct {
	phase    phase
	name     string
	options  presentation.Options
	start    presentation.Time
	screen   *front.Loading
	resume   bool   // the scene that was open was playing
	greeting string // said when it has opened

	wanted  context.Context // ends when it is given up, or its scene is closed
	abandon context.CancelFunc
	drawn   chan struct{} // is closed when the picture is up
	decoded chan struct{} // and this when decode is done
	vacated bool          // its scene has been closed, and taken off the Deck

	version session.Version
	show    *presentation.Show
	paints  int           // the App's, when the viewer went up
	frames  int           // since the first paint after that
	moved   chan struct{} // tells preloadClips that the playhead may have
}

// Opening reports whether a scene has been asked for and is not yet playing.
func (a *App) Opening() bool { return a.opening != nil && a.opening.phase != opened }

// open loads a scene in the background, unless it is given, in place of any that is on its way.
func (a *App) open(name string, options presentation.Options, scene *presentation.Scene, start presentation.Time) {
	sh, o := a.Shell, &opening{name: name, options: options, start: start, drawn: make(chan struct{}), decoded: make(chan struct{})}
	o.wanted, o.abandon = context.WithCancel(sh.Context)
	if last := a.opening; a.Opening() {
		o.resume = last.resume
		last.abandon()
		if last.phase != loading { // what was open before it is gone, and it is not worth going back to
			a.home()
		}
		a.options.Exit = false
	}
	if s := sh.Session; s != nil {
		// Nobody is handed the controls unawares, so a scene that was being played by hand stays paused.
		o.resume = o.resume || (!s.Deck.View().Paused && !s.Deck.Steered())
		s.Deck.Pause()
	}
	a.options.Scene = nil // so that it is freed once it is closed
	if a.opening != nil {
		o.moved = a.opening.moved
	}
	a.opening, sh.Library.Greeted, o.screen = o, true, front.NewLoading(sh, name, func() { a.giveUp(o) })
	sh.Remove(front.RefusalScreen)
	sh.Remove(loadingScreen)
	sh.Push(loadingScreen, shell.Page, o.screen)
	if !o.screen.Clips { // which shows them all
		sh.Library.Shrink(o.screen.Cell)
	}
	a.collectSeldom()
	go a.load(o, scene)
}

// tell has something done on the window's goroutine, unless the opening has been given up by then.
func (a *App) tell(o *opening, do func()) {
	a.Shell.Post(func() {
		if a.opening == o && o.phase != opened {
			do()
		}
	})
}

// load runs in the background.
func (a *App) load(o *opening, scene *presentation.Scene) {
	var err error
	var renderer *render.Renderer
	given := scene != nil
	if !given {
		scene, err = presentation.Load(o.name, o.options)
	}
	if err == nil {
		a.tell(o, func() {
			l := o.screen
			l.Title, l.Cell, l.Clips, l.Done[front.Reading] = cmp.Or(scene.Title, l.Title), scene.Cell, len(scene.Sources()) > 0, true
		})
		go a.decode(o, scene)
		renderer, err = render.New(scene)
	}
	if err != nil {
		a.tell(o, func() {
			a.giveUp(o)
			front.Refuse(a.Shell, o.name, err)
		})
		return
	}
	show := presentation.NewShow(scene)
	show.Seek(o.start)
	a.tell(o, func() {
		o.version, o.show = session.Version{Scene: scene, Renderer: renderer}, show
		a.bake(o)
	})
	if err := scene.Divergence(); err != nil {
		warn := a.Shell.Warn
		if given { // and whoever loaded it has printed that
			warn = a.Shell.Say
		}
		a.Shell.Post(func() {
			if a.opening == o {
				warn(err.Error())
			}
		})
	}
}

// bake builds the stage in the background, for the picture that this window will draw.
func (a *App) bake(o *opening) {
	if !a.windowed {
		o.screen.Done[front.Building] = true
		return
	}
	renderer, frame, options := o.version.Renderer, o.show.Frame(), render.Options{Scale: a.Shell.Easel.Scale()}
	go func() {
		renderer.Bake(frame, options)
		a.tell(o, func() { o.screen.Done[front.Building] = true })
	}()
}

// giveUp goes back to how things were, or home if the scene that was open has been closed already.
func (a *App) giveUp(o *opening) {
	a.Shell.Remove(loadingScreen)
	o.abandon()
	if s := a.Shell.Session; o.phase != loading {
		a.home()
	} else if s != nil && o.resume {
		s.Deck.Play()
	}
	a.options.Exit = a.options.Exit && a.Shell.Session != nil
	a.opening = &opening{phase: opened, moved: o.moved}
	a.collectAfter()
}
