package presentation

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
)

// cells names the built-in ones, and so their showcases.
func cells() []string { return []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} }

// screening is a built-in scene played through once, for all the tests that judge it. They must not change it.
type screening struct {
	*Scene
	log     []trace.Entry
	length  Time
	samples []*moment       // every so many ticks
	walled  *moment         // the first whose camera is inside something, or nil
	pinned  string          // a binding of the HUD that is pinned at some time, or ""
	changed map[string]bool // the readings of the HUD that change, and hud.NAME for any hud.NAME.FIELD that does
}

var screenings sync.Map // of functions that make one once, by name

func screened(t *testing.T, name string) *screening {
	t.Helper()
	once, _ := screenings.LoadOrStore(name, sync.OnceValues(func() (*screening, error) { return screen(name) }))
	s, err := once.(func() (*screening, error))()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func screen(name string) (*screening, error) {
	const sampling = 311 // ticks, a prime, so that few samples fall on a checkpoint
	scene, err := Load(name, Options{NoClips: true})
	if err != nil {
		return nil, err
	}
	s := &screening{Scene: scene, changed: map[string]bool{}}
	first, still := map[string]trace.Value{}, slices.Clone(hud.Readings())
	for m := range scene.moments() {
		if s.log, s.length = append(s.log, m.log...), m.time(); m.world.Tick%sampling == 0 {
			s.samples = append(s.samples, m.clone())
		}
		if s.walled == nil && isWalledIn(m) {
			s.walled = m.clone()
		}
		if len(m.pins) > 0 {
			s.pinned = m.pins[0].Binding
		}
		still = slices.DeleteFunc(still, func(r trace.Reading[*hud.Model]) bool {
			now := r.Read(&m.hud)
			if m.world.Tick == 0 {
				first[r.Name] = now
			} else if now != first[r.Name] {
				s.changed[r.Name], s.changed["hud."+strings.Split(r.Name, ".")[1]] = true, true
			}
			return now != first[r.Name]
		})
	}
	return s, nil
}

func isWalledIn(m *moment) bool {
	at := m.camera().Pos
	for _, d := range [...]geom.Vec{{X: 0.04}, {Y: 0.04}, {Z: 0.04}} {
		if !m.world.Clear(at.Sub(d).World(), at.Add(d).World()) {
			return true
		}
	}
	return false
}
