package render

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
)

// overhead looks straight down on a bare, dim floor, at [16, 16].
const overhead = `
cell: stealth
duration: 12s
looks: {night: {rain: 0, wet: 0}}
cameras: {above: {rig: fixed, pitch: 89, heading: -90, distance: 20, fov: 50, cutaway: false}}
stage: {ambient: 0.1, props: [%s]}
actors: [%s]
script: [{at: 0s, do: camera, id: above, pos: [16, 16]}, %s]
%s`

func TestARingStopsAtTheRadiusOfItsNoiseAndAtWalls(t *testing.T) {
	const wall = "props: {screen: {model: lamp.none, solid: [0.1, 4, 3]}}"
	v := view(t, fmt.Sprintf(overhead, "{id: screen, pos: [14, 16]}", "{id: p, pos: [16, 16]}", "{at: 1s, do: fire, actor: p, pos: [16, 40]}", wall), 960)
	quiet := v.at(0.5)
	for len(v.now.Ripples) == 0 {
		v.Advance(nil)
		v.now, _ = v.Frame().Worlds()
	}
	spread := v.at(v.Frame().Time().Seconds() + 0.78)
	for _, c := range []struct {
		x     float32
		drawn bool
	}{{18.96, true}, {19.2, false}, {18, false}, {13.04, false}} {
		at := geom.V(c.x, 16, decalLift)
		if gain := v.brightness(spread, at) - v.brightness(quiet, at); (gain > 3) != c.drawn {
			t.Errorf("at x = %g the floor brightens by %.1f; a ring there: %v", c.x, gain, c.drawn)
		}
	}
}

func TestABeamCoversTheConeUntilItsCameraIsOff(t *testing.T) {
	v := view(t, fmt.Sprintf(overhead, "", "{id: p, pos: [9, 19]}, {id: c, kind: security-camera, pos: [12, 16], mount: 3, panel: [9.5, 19]}",
		"{at: 1s, do: switch, actor: p, target: c}", "kinds: {security-camera: {sweep: 0}}"), 640)
	on, off := v.at(0.5), v.at(4)
	for at, covered := range map[geom.Vec]bool{{X: 19.6, Y: 16}: true, {X: 20.4, Y: 16}: false, {X: 18, Y: 17.6}: true, {X: 18, Y: 18.4}: false} {
		if gain := v.brightness(on, at) - v.brightness(off, at); (gain > 6) != covered {
			t.Errorf("the beam brightens %v by %.1f; it is covered: %v", at, gain, covered)
		}
	}
}

func TestAHiddenBodyIsNotDrawn(t *testing.T) {
	// The prop has no model, so nothing but being hidden can take the body from view.
	v := view(t, fmt.Sprintf(overhead, "{id: void, pos: [19, 16], facing: 180}", "{id: p, pos: [13, 16]}, {id: g, kind: guard, pos: [14, 16]}",
		"{at: 0s, do: takedown, actor: p, target: g}, {at: 2s, do: carry, actor: p, target: g}, {at: 2s, do: hide, actor: p, queue: true}",
		"props: {void: {model: lamp.none, solid: [2, 2, 1], clear: true, holds: 1}}\nreactions: {body-hidden: {enabled: false}}"), 640)
	bin := geom.V(19, 16, 0.3)
	empty := v.brightness(v.at(0), bin)
	for v.now.Actor("g").Remains.Haul != "stowed" {
		v.Advance(nil)
		v.now, _ = v.Frame().Worlds()
	}
	began := v.Frame().Time().Seconds()
	if going, gone := v.brightness(v.at(began+1.2), bin), v.brightness(v.at(began+1.4), bin); going == empty || geom.Abs(float32(gone-empty)) > 0.5 {
		t.Errorf("the prop's place is %.1f bright when empty, %.1f as the body goes in and %.1f once it is hidden", empty, going, gone)
	}
}
