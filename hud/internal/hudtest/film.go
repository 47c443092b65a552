package hudtest

import (
	"strings"
	"sync"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Film is moments of a built-in scene that show its HUD.
type Film struct {
	Name   string
	States bool // whether it is a hud-states scene, and not a showcase
	Scene  *presentation.Scene
	Frames []presentation.Frame
}

// Films returns each showcase every 3 s, and each hud-states scene every 0.9 s.
func Films(t testing.TB) []Film {
	t.Helper()
	all, err := films()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

var films = sync.OnceValues(func() (all []Film, err error) {
	for _, name := range content.BuiltInScenes() {
		film, step := Film{Name: name, States: strings.HasPrefix(name, "hud-states-")}, 3*units.Second
		if film.States {
			step = 900 * units.Millisecond
		} else if Bindings()[name] == nil {
			continue
		}
		if film.Scene, err = presentation.Load(name, presentation.Options{}); err != nil {
			return nil, err
		}
		for show, at := presentation.NewShow(film.Scene), 710*units.Millisecond; !show.Ended(); at += step {
			if show.Seek(at); !show.Frame().Camera().Clean {
				film.Frames = append(film.Frames, show.Frame())
			}
		}
		all = append(all, film)
	}
	return all, nil
})
