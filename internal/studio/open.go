package studio

import (
	"cmp"
	"context"
	"strings"
	"sync/atomic"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/speaker"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const loadingScreen = "loading"

// opening is a scene on its way from a name to playing.
type opening struct {
	name      string
	options   presentation.Options
	version   session.Version // once it is loaded and the Deck has it
	viewed    bool
	preloaded atomic.Bool
}

// open loads a scene in the background, unless it is given.
func (a *App) open(name string, scene *presentation.Scene, start presentation.Time) {
	sh, o := a.Shell, &opening{name: name, options: a.Shell.Flags}
	giveUp := func() {
		a.opening = nil
		sh.Pop()
	}
	if sh.Top() == loadingScreen {
		sh.Pop()
	}
	if a.opening = o; sh.Session != nil {
		sh.Session.Deck.Pause()
	}
	sh.Push(loadingScreen, shell.Page, front.Loading(sh, name, giveUp))
	go func() {
		v, err := o.load(scene, start)
		var show *presentation.Show
		if err == nil {
			show = presentation.NewShow(v.Scene)
		}
		sh.Post(func() {
			switch {
			case a.opening != o:
			case err != nil:
				giveUp()
				front.Refuse(sh, name, err)
			default:
				a.home()
				sh.Push(loadingScreen, shell.Page, front.Loading(sh, name, giveUp))
				a.mount(show, start)
				o.version = v
			}
		})
	}()
}

func (o *opening) load(scene *presentation.Scene, start presentation.Time) (v session.Version, err error) {
	if v.Scene = scene; scene == nil {
		if v.Scene, err = presentation.Load(o.name, o.options); err != nil {
			return v, err
		}
	}
	go func(scene *presentation.Scene) {
		scene.PreloadNear(start)
		o.preloaded.Store(true)
	}(v.Scene)
	v.Renderer, err = render.New(v.Scene)
	return v, err
}

// mount gives a show to the Deck, which the first one starts.
func (a *App) mount(show *presentation.Show, start presentation.Time) {
	if d := a.deck.Load(); d != nil {
		d.Load(show, start)
		return
	}
	d := deck.New(show, start, a.warnOfSilence)
	a.deck.Store(d)
	go d.Run(a.Shell.Context)
	if a.options.Silent {
		d.Lose(nil)
	} else {
		go speaker.Connect(a.Shell.Context, d, cmp.Or(a.options.Latency, speaker.UsualLatency))
	}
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

// advanceOpening views the scene once the Deck shows it. The first picture is slow, since it compiles the shaders, so the
// show waits for that, and for its sound.
func (a *App) advanceOpening() {
	o, sh, d := a.opening, a.Shell, a.deck.Load()
	switch {
	case o == nil || o.version.Scene == nil:
	case !o.viewed && d.View().Scene.Scene == o.version.Scene.Scene:
		o.viewed, sh.Session = true, session.New(sh.Context, o.name, o.options, o.version, d)
		a.viewer = viewer.New(sh)
		sh.Pop()
		sh.Push(viewer.Name, shell.Workspace, a.viewer)
		go preloadClips(sh.Session.Context, d)
	case o.viewed && sh.Session == nil:
		a.opening = nil
	case o.viewed && o.preloaded.Load():
		a.opening = nil
		d.Play()
	}
}

// preloadClips decodes the sound of a scene's clips shortly before each is heard, until ctx ends. To decode it all
// first would delay the start by seconds.
func preloadClips(ctx context.Context, d *deck.Deck) {
	if len(d.View().Scene.Sources()) == 0 {
		return
	}
	for beat := time.Tick(200 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-beat:
			view := d.View()
			view.Scene.PreloadNear(view.Frame.Time())
		}
	}
}

// Opening reports whether a scene has been asked for and is not yet playing.
func (a *App) Opening() bool { return a.opening != nil }
