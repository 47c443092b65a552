package paint

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
)

// sectorMap is a picture of the stage's relief under the fog of war, a pixel a tile, as ink.Chart reads it.
type sectorMap struct {
	relief  *hud.Relief
	shroud  engine.Shroud
	pixels  []byte
	image   *ebiten.Image
	edition uint64
}

// refresh redraws the map, but only if the relief or the fog differs from the last call's.
func (s *sectorMap) refresh(c *ink.Canvas, relief *hud.Relief, shroud *engine.Shroud) {
	if relief != s.relief {
		s.pixels = make([]byte, 4*len(relief.Heights))
		s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, relief.Width, relief.Depth), &ebiten.NewImageOptions{Unmanaged: true})
	} else if shroud.Now == s.shroud.Now {
		return
	}
	s.relief, s.shroud, s.edition = relief, *shroud, c.Serial()
	for i, height := range relief.Heights {
		const unexplored, explored = 48, 130 // of 255
		seen, known := shroud.Over(i%relief.Width, i/relief.Width)
		light := unexplored + (known*(explored-unexplored)+seen*(255-explored))/255
		high, edge := int(height)*light/255, 0
		if relief.Edges[i] {
			high, edge = 0, light
		}
		s.pixels[4*i], s.pixels[4*i+1], s.pixels[4*i+3] = byte(edge), byte(high), byte(light)
	}
	s.image.WritePixels(s.pixels)
}

// sectorView returns the screen of the map's console, and a chart with only the stage's place on it filled in.
func sectorView(console ink.Box, compact bool, relief *hud.Relief) (view ink.Box, chart ink.Chart) {
	if view = consoleRoom(console, compact); relief != nil {
		size := ink.P(float32(relief.Width), float32(relief.Depth))
		chart.Focus, chart.At, chart.Zoom = size.Mul(0.5), view.Mid(), min((view.W-6)/size.X, (view.H-6)/size.Y)
	}
	return view, chart
}

func mapConsole(f *frame) {
	t := f.theme
	if f.console(f.box, 0, f.by(24, 8), 0, 0); !f.compact {
		seconds := int(f.view.Time / units.Second)
		f.legend(ink.B(consoleRim, consoleRim-1, f.box.W-40, 0), "SECTOR", fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
	}
	view, chart := sectorView(f.box, f.compact, f.m.Relief)
	if f.screen(view, t.Accent, 0.2); f.m.Relief == nil {
		return
	}
	land := t.Muted.Mix(t.Warning, 0.3)
	sector := &f.painter.sector
	sector.refresh(f.Canvas, f.m.Relief, &f.m.Shroud)
	chart.Tiles, chart.Edition = sector.image, sector.edition
	chart.Floor, chart.Cover, chart.Wall, chart.Edge = darker(land, 0.55), darker(land, 0.05), darker(land, 0.85), darker(land, 0.85)
	inside := view.Inset(3)
	f.Chart(inside.Cut(0), &chart)
	for _, mark := range [...]func(*hud.Blip, ink.Pt, float32){f.selectionFrame, f.markWell, f.sectorMark} {
		for i := range f.m.Blips {
			b := &f.m.Blips[i]
			if b.Health == 0 || b.Unseen {
				continue
			}
			if at := chart.Place(b.Pos.X, b.Pos.Y); inside.Depth(at) > 0 {
				mark(b, at, max(min(2*b.Girth*chart.Zoom, 13), 4))
			}
		}
	}
	for _, b := range f.m.Bulletins {
		if at, age := chart.Place(b.Pos.X, b.Pos.Y), f.age(b.Since); b.Grave && !b.Pinned && age < 2.1 {
			swell := age/0.7 - geom.Floor(age/0.7)
			f.Loop(ink.Diamond(at, min(6+22*(1-swell), max(view.Depth(at), 1))), 2, ink.Flat(t.Danger.Fade(swell)))
		}
	}
	f.viewBox(inside, &chart)
}

// selectionFrame lies under the wells, which leave of it one bright line about each crowd of those selected.
func (f *frame) selectionFrame(b *hud.Blip, at ink.Pt, side float32) {
	if b.Selected && b.Ally {
		f.Rect(squareAt(at, side+8), ink.Flat(f.means("the selection", sighting.Friend, f.theme.Text)))
	}
}

// markWell darkens the map under a selected friend; and under an enemy, whose colour a palette may have made near the land's.
func (f *frame) markWell(b *hud.Blip, at ink.Pt, side float32) {
	if enemy := !b.Ally && !b.Deposit && !b.Neutral; b.Selected && b.Ally || enemy && f.view.Palette != nil {
		f.Rect(squareAt(at, side+4.5), ink.Flat(f.theme.Panel))
	}
}

func squareAt(at ink.Pt, side float32) ink.Box { return ink.B(at.X-side/2, at.Y-side/2, side, side) }

// sectorMark is a square for a friend, a triangle on its point for an enemy, and a ring for what is on neither side.
func (f *frame) sectorMark(b *hud.Blip, at ink.Pt, side float32) {
	switch {
	case b.Deposit || b.Neutral:
		f.Loop(ink.Circle(at, side/2+0.5), 1.2, ink.Flat(f.means("sides", "neutral", f.theme.Accent)))
	case !b.Ally:
		color := f.means("the selection", sighting.Enemy, f.side(false))
		f.Fill([]ink.Pt{at.By(-0.8*side, -0.55*side), at.By(0.8*side, -0.55*side), at.By(0, 0.85*side)}, ink.Flat(color))
	default:
		f.Rect(squareAt(at, side), ink.Flat(f.side(true)))
	}
}

// viewBox outlines the ground that the camera sees, as far as that lies on the map.
func (f *frame) viewBox(inside ink.Box, chart *ink.Chart) {
	var outline []ink.Pt
	for _, corner := range f.view.Footprint {
		outline = append(outline, chart.Place(corner.X, corner.Y).Sub(inside.Mid()))
	}
	for side := range 4 { // each edge in turn is brought to the top, and cuts
		outline = ink.Below(outline, -[...]float32{inside.H, inside.W}[side%2]/2+1)
		for i, p := range outline {
			outline[i] = ink.P(-p.Y, p.X)
		}
	}
	for i, p := range outline {
		outline[i] = p.Add(inside.Mid())
	}
	if len(outline) >= 3 && f.view.Footprint[0] != f.view.Footprint[2] {
		f.Loop(outline, 1.5, ink.Flat(f.theme.Text))
	}
}
