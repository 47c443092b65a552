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
	States bool // whether it walks through its HUD's states, which a showcase does not
	Scene  *presentation.Scene
	Frames []presentation.Frame
}

// Films returns each showcase every 3 s, each hud-states scene every 0.9 s, and a rhythm scene every 1.9 s.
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
		if name == "rhythm-avenue" {
			film.States, step = true, 1900*units.Millisecond
		} else if film.States {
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
