package paint

import (
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestASpectatorSeesTheCrosshairOnlyWithThePlayer(t *testing.T) {
	e, run := newEasel(t, 320, 180), hudtest.Start(t, hudtest.Skirmish)
	m, layout := run.To(1), only(run.Layouts.Get("tactical"), "crosshair", "center")
	for followed := -1; followed < 2; followed++ {
		m.Broadcast.Update(run.World, run.Now(), followed, nil)
		if drawn, want := !inked(e.shot(layout, m, run.Now())).Empty(), followed == run.World.Scene.Player; drawn != want {
			t.Errorf("with the camera on actor %d, the crosshair is drawn: %t", followed, drawn)
		}
	}
}
