package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
)

// sectorMap is a picture of the stage's relief under the fog of war, a pixel a tile, as ink.Chart reads it.
type sectorMap struct {
	relief *hud.Relief
	shroud engine.Shroud
	pixels []byte
	image  *ebiten.Image
}

// picture returns the map, which it redraws only if the relief or the fog differs from the last call's.
func (s *sectorMap) picture(relief *hud.Relief, shroud *engine.Shroud) *ebiten.Image {
	if relief != s.relief {
		s.pixels = make([]byte, 4*len(relief.Heights))
		s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, relief.Width, relief.Depth), &ebiten.NewImageOptions{Unmanaged: true})
	} else if shroud.Now == s.shroud.Now {
		return s.image
	}
	s.relief, s.shroud = relief, *shroud
	for i, height := range relief.Heights {
		const unexplored, explored = 26, 110 // of 255
		seen, known := shroud.Over(i%relief.Width, i/relief.Width)
		light := unexplored + (known*(explored-unexplored)+seen*(255-explored))/255
		high, edge := int(height)*light/255, 0
		if relief.Edges[i] {
			high, edge = 0, light
		}
		s.pixels[4*i], s.pixels[4*i+1], s.pixels[4*i+3] = byte(edge), byte(high), byte(light)
	}
	s.image.WritePixels(s.pixels)
	return s.image
}
