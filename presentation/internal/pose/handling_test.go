package pose

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func rifleman(edit func(*engine.Actor)) Handling {
	view := engine.View{Sight: [3]units.MM{30, 0, 140}, Guard: [3]units.MM{330, 0, 65}, Well: [3]units.MM{125, 0, -70}}
	a := engine.Actor{Health: 1, Raise: units.One, FiredAt: engine.LongAgo, HitAt: engine.LongAgo, Weapon: &engine.Weapon{Zoom: 2000, View: view}}
	edit(&a)
	b := Between(&a, &a, 100, 0)
	return Handle(&b)
}

func TestTheSightsCentreTheOptic(t *testing.T) {
	h := rifleman(func(a *engine.Actor) { a.Sights = units.One })
	if optic := h.Weapon.Point(geom.V(0.03, 0, 0.14)); optic.Sub(geom.V(0.3, 0, 0)).Length() > 0.0005 {
		t.Errorf("the optic is at %v from the eye", optic)
	}
}

func TestTheMagazineLeavesThePictureAndReturns(t *testing.T) {
	for percent, out := range map[units.Tick]bool{15: false, 41: true, 65: false} {
		h := rifleman(func(a *engine.Actor) { a.Action, a.ActionFrom, a.ActionTo = engine.Reloading, 100-percent, 200-percent })
		top, gap := h.Magazine.Point(geom.V(0.125, 0, 0.03)), h.Magazine.Origin.Sub(h.Weapon.Origin).Length()
		if below := -top.Z > top.X*0.5; below != out || (gap > 0.001) != out {
			t.Errorf("%d%% through, the magazine is at %v, %g m from its place", percent, top, gap)
		}
	}
}
