package paint

import (
	"cmp"
	"image"
	"strconv"
	"sync/atomic"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/seating"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// Hotspot is what a pointer is on. The zero Hotspot is the world.
type Hotspot struct {
	Covered bool     // a console hides the world there
	Control string   // what a click there works, if anything
	Places  bool     // the control is for a building, so it wants a place in the world next
	OnMap   bool     // it is the minimap
	Place   geom.Vec // the point of the stage that the minimap shows there, at no height
}

// HotspotAt returns what is at a pixel of a picture of some size that shows a layout. It needs no display.
func HotspotAt(layout *hud.Layout, m *hud.Model, size image.Point, x, y float32) Hotspot {
	return View{}.HotspotAt(layout, m, size, x, y)
}

// HotspotAt is the function of that name for a picture that is drawn with the View's options.
func (v View) HotspotAt(layout *hud.Layout, m *hud.Model, size image.Point, x, y float32) Hotspot {
	screen, scale := canvasOf(size)
	options := cmp.Or(v.Access, access.Usual())
	safe := safeArea(screen, scale, options)
	consoles := map[string]func(*hud.Model, ink.Box, bool, ink.Pt) Hotspot{"map_console": mapHotspot, "group_console": groupHotspot, "build_console": buildHotspot}
	for _, s := range pointedAt(layout, roomIn(safe, options)).Widgets {
		if consoles[s.Name] == nil || m.GaugeOf(s.Placed).Shown.To == 0 {
			continue
		}
		box := ink.B(0, 0, s.Size().X, s.Size().Y)
		if at := ink.P(x, y).Mul(1 / scale).Sub(safe.At(0, 0).By(s.X, s.Y)).Mul(1 / s.Scale); box.Depth(at) >= 0 {
			return consoles[s.Name](m, box, s.Spare, at)
		}
	}
	return Hotspot{}
}

type keyedPlan struct {
	key  seatingKey
	plan *seating.Plan
}

// lastPointed saves working out an enlarged plan, which takes milliseconds, in every frame that has a pointer.
var lastPointed atomic.Pointer[keyedPlan]

func pointedAt(layout *hud.Layout, room seating.Room) *seating.Plan {
	last, key := lastPointed.Load(), keyOf(layout, room)
	if last == nil || last.key != key {
		last = &keyedPlan{key, seating.Of(layout, room)}
		lastPointed.Store(last)
	}
	return last.plan
}

func mapHotspot(m *hud.Model, console ink.Box, compact bool, at ink.Pt) Hotspot {
	view, chart := sectorView(console, compact, m.Relief)
	if m.Relief == nil || view.Depth(at) < 0 {
		return Hotspot{Covered: true}
	}
	tile := chart.Focus.Add(at.Sub(chart.At).Mul(1 / chart.Zoom))
	place := geom.V(min(max(tile.X, 0.5), float32(m.Relief.Width)-0.5), min(max(tile.Y, 0.5), float32(m.Relief.Depth)-0.5), 0)
	return Hotspot{Covered: true, Control: "look", OnMap: true, Place: place}
}

func groupHotspot(m *hud.Model, console ink.Box, compact bool, at ink.Pt) Hotspot {
	for i := range m.Groups {
		if groupTab(console, compact, i).Depth(at) >= 0 {
			return Hotspot{Covered: true, Control: "group" + strconv.Itoa(i+1)}
		}
	}
	return Hotspot{Covered: true}
}

func buildHotspot(m *hud.Model, console ink.Box, compact bool, at ink.Pt) Hotspot {
	for i, b := range m.Builds {
		if buildButton(console, compact, i).Depth(at) >= 0 {
			return Hotspot{Covered: true, Control: "build" + strconv.Itoa(i+1), Places: b.Placed}
		}
	}
	return Hotspot{Covered: true}
}
