package compare_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/studio/easel"
)

func TestEachSideHasItsOwnPaletteAndSimulation(t *testing.T) {
	r := open(t)
	for _, label := range []string{"Simulate: as played", "deuteranopia", "Palette: as played", "tritanopia"} {
		r.Click(label)
	}
	r.Press("C")
	r.Press("C")
	r.match()
	a, b := r.pictures()[0].Colours, r.pictures()[1].Colours
	if a == (easel.Colours{}) {
		a, b = b, a
	}
	if a != (easel.Colours{Palette: "tritanopia", Simulate: "deuteranopia"}) || b != (easel.Colours{}) || !r.Says("seen with deuteranopia") {
		t.Errorf("the sides have %v and %v", a, b)
	}
}
