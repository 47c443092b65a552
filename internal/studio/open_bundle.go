package studio

import (
	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/presentation"
)

// openAny is the Shell's Open.
func (a *App) openAny(name string) {
	if a.options.Name != "" && name != a.options.Name { // the ghost of a flag is of the scene that came with it
		a.Shell.Flags.Ghost = ""
	}
	if !bundle.Is(name) {
		a.open(name, a.Shell.Flags, nil, 0)
		return
	}
	last := a.opening
	go func() {
		b, err := bundle.Open(name)
		a.Shell.Post(func() {
			switch {
			case a.opening != last: // something else has been asked for since
			case err != nil:
				front.Refuse(a.Shell, name, err)
			default:
				a.openBundle(b, nil, b.At())
			}
		})
	}()
}

// openBundle is open for a bundle's scene, which stays paused unless it is being watched to its end.
func (a *App) openBundle(b *bundle.Unpacked, scene *presentation.Scene, start presentation.Time) {
	a.open(b.Replay(), b.Options(a.Shell.Flags), scene, start)
	a.opening.screen.Paused, a.opening.greeting = !a.options.Exit, "A bug bundle of "+b.Origin()
}
