package cockpit

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/units"
)

func TestKeysWorkACinematicUnlessTheyAreMeantForTheGame(t *testing.T) {
	jumps := &controls.Scheme{Bindings: []controls.Binding{{Keys: []string{"PadA"}}}}
	for _, c := range []struct {
		key         string
		state       engine.PlaybackState
		scheme      *controls.Scheme
		tick        units.Tick
		interactive bool
		want        engine.Transport
	}{
		{"P", engine.Playing, nil, 0, false, engine.Pause},
		{"PadX", engine.Paused, nil, 0, false, engine.Resume},
		{"Enter", engine.Finished, nil, 0, false, ""},
		{"Enter", engine.Playing, jumps, 0, true, engine.Skip},
		{"PadA", engine.Playing, jumps, grace - 1, false, ""},
		{"PadA", engine.Playing, jumps, grace, false, engine.Skip},
		{"PadA", engine.Playing, jumps, grace, true, ""},
	} {
		w := &engine.World{Tick: c.tick, Playback: engine.Playback{State: c.state, Sequence: &sequence.Sequence{Interactive: c.interactive}}}
		if c.scheme != nil {
			w.Hands.Mode = engine.FromSide
		}
		if got := transportOf([]string{c.key}, w, c.scheme); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}
