package studio

import (
	"context"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/speaker"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/presentation"
)

// advanceOpening takes an opening to its next phase, if it is ready for that. The first picture is slow, since it compiles
// the shaders, so the show waits for that as it does for its sound.
func (a *App) advanceOpening() {
	o, sh := a.opening, a.Shell
	if o == nil {
		return
	}
	switch o.phase {
	case loading:
		if o.screen.Done[front.Building] {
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
		if !done[front.Drawing] && (!a.windowed || o.frames > paintLag) {
			done[front.Drawing] = true
			close(o.drawn)
		}
		if done[front.Sounding] = o.sounds(sh.Session.Deck); done[front.Drawing] && done[front.Sounding] {
			a.begin(o)
		}
	case opened:
		a.vacate(o)
		select {
		case o.moved <- struct{}{}:
		default:
		}
	}
}

// begin takes the loading screen away, starts the show, and lets go what has been waiting for that.
func (a *App) begin(o *opening) {
	sh, s := a.Shell, a.Shell.Session
	o.phase, o.version, s.Opening = opened, session.Version{}, false
	o.ration(s.Deck)
	if sh.Remove(loadingScreen); sh.Top() == viewer.Name {
		if !o.screen.Paused {
			s.Deck.Play()
		}
		a.typeAhead(o.screen.Struck)
	}
	if o.screen = nil; o.greeting != "" {
		sh.Say(o.greeting)
	}
	context.AfterFunc(s.Context, o.abandon)
	go preloadClips(s.Context, s.Deck, o.moved)
	a.collectAfter()
	a.returnReadPages(o.decoded)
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
		go speaker.Connect(a.Shell.Context, d, a.inForce.latency)
	}
}

// view puts the viewer up. The loading screen holds back the keys until the show starts, so none can be undone by that.
func (a *App) view(o *opening) {
	sh, d := a.Shell, a.deck.Load()
	a.home()
	sh.Session = session.New(sh.Context, o.name, o.options, o.version, d)
	sh.Session.Opening = true
	sh.Library.Shrink(nil)
	a.collectUsually()
	sh.Push(viewer.Name, shell.Workspace, viewer.New(sh))
	sh.Push(loadingScreen, shell.Dialog, o.screen)
	o.phase, o.paints, o.screen.Sheer, o.moved = painting, a.paints, true, make(chan struct{}, 1)
	sh.Remember(o.name)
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

// typeAhead gives the viewer the keys that were struck at its picture, before it could take them.
func (a *App) typeAhead(keys []input.Key) {
	for _, key := range keys {
		in := a.UI.In.After()
		in.Keys = []input.Key{key}
		a.pass(in)
	}
}

// vacate has the Deck let go of the last show, once no scene is open or on its way.
func (a *App) vacate(o *opening) {
	d := a.deck.Load()
	if o.vacated || d == nil || a.Shell.Session != nil {
		return
	}
	o.vacated = true
	go func() {
		blank, err := presentation.Blank()
		if err != nil {
			a.Shell.Warn(err.Error())
			return
		}
		show := presentation.NewShow(blank)
		a.Shell.Post(func() {
			if a.opening == o {
				d.Load(show, 0)
				a.collectVacated(d)
			}
		})
	}()
}
