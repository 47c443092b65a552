package paint

import (
	"image"
	"testing"

	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestHotspots(t *testing.T) {
	run := hudtest.Start(t, "cell: rts\nduration: 1s\nactors: [{id: k, kind: keep, pos: [9, 9]}, {id: m, kind: mule, pos: [20, 9]}]")
	m := run.To(0)
	// At 1920x1080 the title-safe area runs from (96, 54) to (1824, 1026), and the map's screen has its middle at (264, 903).
	for pixel, want := range map[image.Point]Hotspot{
		{960, 400}:  {},
		{264, 903}:  {Covered: true, Control: "look", OnMap: true, Place: geom.V(16, 16, 0)},
		{264, 765}:  {Covered: true},
		{750, 850}:  {Covered: true, Control: "group2"},
		{1500, 840}: {Covered: true, Control: "build1"},
		{1630, 840}: {Covered: true, Control: "build2", Places: true},
		{1500, 960}: {Covered: true},
	} {
		for _, zoom := range []int{1, 2} {
			got := HotspotAt(run.Layouts.Get("rts"), m, image.Pt(1920*zoom, 1080*zoom), float32(pixel.X*zoom), float32(pixel.Y*zoom))
			if got.Place.Sub(want.Place).Length() < 0.25 { // the pixel by which the safe area is drawn in
				got.Place = want.Place
			}
			if got != want {
				t.Errorf("at %v, %d times the size: %+v, want %+v", pixel, zoom, got, want)
			}
		}
	}
}

func TestHotspotsFollowTheCompactConsoles(t *testing.T) {
	run, v := hudtest.Start(t, "cell: rts\nduration: 1s\nactors: [{id: k, kind: keep, pos: [9, 9]}, {id: m, kind: mule, pos: [20, 9]}]"), View{Access: access.Usual()}
	v.Access.HUDScale = 200
	for pixel, want := range map[image.Point]string{{960, 540}: "", {300, 610}: "look", {720, 800}: "group2", {720, 880}: "", {1440, 610}: "build1", {1590, 610}: "build2"} {
		if got := v.HotspotAt(run.Layouts.Get("rts"), run.To(0), image.Pt(1920, 1080), float32(pixel.X), float32(pixel.Y)); got.Control != want {
			t.Errorf("at %v: %+v, want %q", pixel, got, want)
		}
	}
}
