package paint

import (
	"image"
	"strconv"

	"github.com/v4preview/v4preview/hud"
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
	scale := min(float32(size.Y)/canvasHeight, float32(size.X)/narrowestCanvas)
	screen := ink.B(0, 0, float32(size.X)/scale, float32(size.Y)/scale)
	safe, corner := screen.At(titleSafe, titleSafe), screen.At((1-titleSafe)/2, (1-titleSafe)/2)
	consoles := map[string]func(*hud.Model, ink.Box, ink.Pt) Hotspot{"map_console": mapHotspot, "group_console": groupHotspot, "build_console": buildHotspot}
	for i := range layout.Widgets {
		w := &layout.Widgets[i]
		if consoles[w.Name] == nil || m.GaugeOf(w).Shown.To == 0 {
			continue
		}
		zoom, box := min(w.Scale, safe.X/w.Width, safe.Y/w.Height), ink.B(0, 0, w.Width, w.Height)
		left, top := w.Corner(w.Width*zoom, w.Height*zoom, safe.X, safe.Y)
		if at := ink.P(x, y).Mul(1 / scale).Sub(corner.By(left, top)).Mul(1 / zoom); box.Depth(at) >= 0 {
			return consoles[w.Name](m, box, at)
		}
	}
	return Hotspot{}
}

func mapHotspot(m *hud.Model, console ink.Box, at ink.Pt) Hotspot {
	view, chart := sectorView(console, m.Relief)
	if m.Relief == nil || view.Depth(at) < 0 {
		return Hotspot{Covered: true}
	}
	tile := chart.Focus.Add(at.Sub(chart.At).Mul(1 / chart.Zoom))
	place := geom.V(min(max(tile.X, 0.5), float32(m.Relief.Width)-0.5), min(max(tile.Y, 0.5), float32(m.Relief.Depth)-0.5), 0)
	return Hotspot{Covered: true, Control: "look", OnMap: true, Place: place}
}

func groupHotspot(m *hud.Model, console ink.Box, at ink.Pt) Hotspot {
	for i := range m.Groups {
		if groupTab(console, i).Depth(at) >= 0 {
			return Hotspot{Covered: true, Control: "group" + strconv.Itoa(i+1)}
		}
	}
	return Hotspot{Covered: true}
}

func buildHotspot(m *hud.Model, console ink.Box, at ink.Pt) Hotspot {
	for i, b := range m.Builds {
		if buildButton(console, i).Depth(at) >= 0 {
			return Hotspot{Covered: true, Control: "build" + strconv.Itoa(i+1), Places: b.Placed}
		}
	}
	return Hotspot{Covered: true}
}
