package studio

import (
	"context"
	"runtime/debug"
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
		if !o.begun {
			o.begun = true
			a.collectSeldom()
		}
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
			go preloadClips(sh.Session.Context, sh.Session.Deck, o.moved)
			a.collectAfter()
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
		go speaker.Connect(a.Shell.Context, d, a.inForce.latency)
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

// preloadClips decodes the sound of a scene's clips, until ctx ends: each shortly before it is heard, and all of them
// by and by, so that any can be sought at once. To decode them first would delay the start by seconds.
// When that is done it waits to be told that the playhead may have moved, which an idle window never does.
func preloadClips(ctx context.Context, d *deck.Deck, moved <-chan struct{}) {
	const stride, rest = 2 * presentation.Second, 200 * time.Millisecond
	for ahead := presentation.Time(0); ctx.Err() == nil; time.Sleep(rest) {
		view := d.View()
		if len(view.Scene.Sources()) > 0 {
			if view.Scene.PreloadNear(view.Frame.Time()); ahead < view.Scene.End.Time() {
				ahead += stride
				view.Scene.PreloadNear(ahead)
				continue
			}
		}
		select {
		case <-ctx.Done():
		case <-moved:
		}
	}
}

// collectSeldom suits the collector to opening a scene, in which the heap grows several times over. At garbagePercent,
// that would be a third of the work.
func (a *App) collectSeldom() {
	const percent = 25
	if a.windowed && collectOften() {
		debug.SetGCPercent(percent)
	}
}

// collectAfter undoes that, and gives back to the system what the opening left, and the last scene.
func (a *App) collectAfter() {
	if a.windowed && collectOften() {
		go debug.FreeOSMemory()
	}
}
