package render

import (
	"bytes"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation"
)

func TestTheBudgetMarksARefusalInPlaceWithoutTheHUDAndWhateverCameBefore(t *testing.T) {
	v := view(t, `
cell: stealth
duration: 4s
settings: {budget: true}
actors: [{id: a, pos: [9, 9], facing: 0}]
cues: {c: {cooldown: 9s}}
script: [{at: 0.5s, every: 0.5s, times: 2, do: cue, id: c, pos: [15, 9, 3]}]`, 480)
	o, place := Options{Scale: 1, HideHUD: true}, geom.V(15, 9, 3)
	v.Seek(presentation.Second)
	refused := v.Frame()
	shown := v.picture(refused, o)
	v.Seek(3 * presentation.Second)
	if v.picture(v.Frame(), o); !bytes.Equal(shown.Pix, v.picture(refused, o).Pix) {
		t.Error("the picture depends on the one before")
	}
	o.ToggleBudget = true
	if hidden := v.picture(refused, o); v.brightness(shown, place) < v.brightness(hidden, place)+30 {
		t.Errorf("the place is at %.0f with the overlay and %.0f without", v.brightness(shown, place), v.brightness(hidden, place))
	}
}
