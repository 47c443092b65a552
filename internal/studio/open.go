package studio

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/speaker"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const (
	loadingScreen = "loading"
	mostRecent    = 20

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
	phase   phase
	name    string
	options presentation.Options
	start   presentation.Time
	screen  *front.Loading
	resume  bool // the scene that was open was playing

	version session.Version
	show    *presentation.Show
	paints  int           // the App's, when the viewer went up
	frames  int           // since the first paint after that
	moved   chan struct{} // tells preloadClips that the playhead may have
}

// Opening reports whether a scene has been asked for and is not yet playing.
func (a *App) Opening() bool { return a.opening != nil && a.opening.phase != opened }

// open loads a scene in the background, unless it is given, in place of any that is on its way.
func (a *App) open(name string, scene *presentation.Scene, start presentation.Time) {
	sh, o := a.Shell, &opening{name: name, options: a.Shell.Flags, start: start}
	if last := a.opening; a.Opening() {
		o.resume = last.resume
		if last.phase == painting {
			o.resume = !last.screen.Paused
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
		go func() {
			scene.PreloadNear(o.start)
			a.tell(o, func() { o.screen.Done[front.Sounding] = true })
		}()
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
	if s := a.Shell.Session; o.phase != loading {
		a.home()
	} else if s != nil && o.resume {
		s.Deck.Play()
	}
	a.options.Exit = a.options.Exit && a.Shell.Session != nil
	a.opening = &opening{phase: opened, moved: o.moved}
}

// advanceOpening takes an opening to its next phase, if it is ready for that. The first picture is slow, since it compiles
// the shaders, so the show waits for that as it does for its sound.
func (a *App) advanceOpening() {
	o, sh := a.opening, a.Shell
	if o == nil {
		return
	}
	switch o.phase {
	case loading:
		// With no scene to go back to, the first picture need not wait for the sound.
		if done := &o.screen.Done; done[front.Building] && (done[front.Sounding] || sh.Session == nil) {
			a.mount(o)
		}
	case mounting:
		if view := a.deck.Load().View(); view.Scene.Scene == o.version.Scene.Scene && !view.Seeking {
			a.view(o)
		}
	case painting:
		if sh.Easel.Stir(time.Now()); a.paints > o.paints || sh.Top() != loadingScreen { // to sharpen it would only delay the start
			o.frames++
		}
		done := &o.screen.Done
		if done[front.Drawing] = !a.windowed || o.frames > paintLag; done[front.Drawing] && done[front.Sounding] {
			if sh.Remove(loadingScreen); sh.Top() == viewer.Name && !o.screen.Paused {
				sh.Session.Deck.Play()
			}
			o.phase, o.version = opened, session.Version{}
		}
	case opened:
		select {
		case o.moved <- struct{}{}:
		default:
		}
	}
}

// mount closes what was open, and gives the show to the Deck, which the first one starts.
func (a *App) mount(o *opening) {
	show := o.show
	o.phase, o.show = mounting, nil
	a.home()
	a.Shell.Push(loadingScreen, shell.Page, o.screen)
	if d := a.deck.Load(); d != nil {
		a.options.Exit = false // which was asked of the first scene
		d.Load(show, o.start)
		return
	}
	d := deck.New(show, o.start, a.warnOfSilence)
	a.deck.Store(d)
	go d.Run(a.Shell.Context)
	if a.options.Silent {
		d.Lose(nil)
	} else {
		go speaker.Connect(a.Shell.Context, d, cmp.Or(a.options.Latency, speaker.UsualLatency))
	}
}

// view puts the viewer up. The loading screen keeps the keys until the show starts, so none can be undone by that.
func (a *App) view(o *opening) {
	sh, d := a.Shell, a.deck.Load()
	a.home()
	sh.Session = session.New(sh.Context, o.name, o.options, o.version, d)
	sh.Push(viewer.Name, shell.Workspace, viewer.New(sh))
	sh.Push(loadingScreen, shell.Dialog, o.screen)
	o.phase, o.paints, o.screen.Sheer, o.moved = painting, a.paints, true, make(chan struct{}, 1)
	go preloadClips(sh.Session.Context, d, o.moved)

	name := library.Locate(o.name)
	recent := append([]string{name}, slices.DeleteFunc(slices.Clone(sh.Prefs.Recent), func(other string) bool { return other == name })...)
	sh.Prefs.Recent = recent[:min(len(recent), mostRecent)]
}

func (a *App) warnOfSilence(cause error) {
	if cause == nil {
		return
	}
	summary, detail, explained := strings.Cut(cause.Error(), "\n")
	if explained {
		detail = " (" + strings.ReplaceAll(detail, "\n", "; ") + ")"
	}
	a.Shell.Warn(summary + ", so the picture goes on in silence" + detail)
}

// preloadClips decodes the sound of a scene's clips shortly before each is heard, until ctx ends. To decode it all
// first would delay the start by seconds. An idle window runs no frames, and so never wakes it.
func preloadClips(ctx context.Context, d *deck.Deck, moved <-chan struct{}) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-moved:
			if view := d.View(); len(view.Scene.Sources()) > 0 {
				view.Scene.PreloadNear(view.Frame.Time())
			}
			time.Sleep(200 * time.Millisecond)
		}
	}
}
