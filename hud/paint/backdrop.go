package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"github.com/v4preview/v4preview/hud"
)

// backdrop is a screenshot, and that as it was last fitted to a target.
type backdrop struct {
	of     *hud.Backdrop
	whole  *ebiten.Image // at 1/2^halved of its size
	halved int
	fitted *ebiten.Image
}

// DrawBackdrop covers dst with a layout's backdrop, which must have a picture.
func (p *Painter) DrawBackdrop(dst *ebiten.Image, of *hud.Backdrop) {
	b, bounds := &p.backdrop, dst.Bounds()
	if b.of != of || b.fitted.Bounds().Size() != bounds.Size() {
		b.fit(of, bounds.Size())
	}
	o := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	o.GeoM.Translate(float64(bounds.Min.X), float64(bounds.Min.Y))
	dst.DrawImage(b.fitted, &o)
}

func (b *backdrop) fit(of *hud.Backdrop, size image.Point) {
	full := of.Picture.Size
	across, down := float64(size.X)/float64(full.X), float64(size.Y)/float64(full.Y)
	switch of.Fit {
	case "cover":
		across, down = max(across, down), max(across, down)
	case "contain":
		across, down = min(across, down), min(across, down)
	}
	halved := 0 // until a linear filter passes over none of its pixels
	for max(across, down)*float64(int(2)<<halved) <= 1 && min(full.X, full.Y)>>halved > 1 {
		halved++
	}
	if b.of == nil || b.of.Picture != of.Picture || b.halved != halved {
		b.load(of, halved)
	}
	if b.of = of; b.fitted != nil {
		b.fitted.Deallocate()
	}
	b.fitted = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	b.fitted.Fill(color.Black)
	width, height, kept := across*float64(full.X), down*float64(full.Y), b.whole.Bounds().Size()
	o := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	o.GeoM.Scale(width/float64(kept.X), height/float64(kept.Y))
	o.GeoM.Translate(math.Round((float64(size.X)-width)/2), math.Round((float64(size.Y)-height)/2))
	b.fitted.DrawImage(b.whole, &o)
}

func (b *backdrop) load(of *hud.Backdrop, halved int) {
	pixels := of.Picture.Pixels()
	for range halved {
		half := image.NewRGBA(image.Rectangle{Max: pixels.Rect.Max.Div(2)})
		draw.ApproxBiLinear.Scale(half, half.Rect, pixels, pixels.Rect, draw.Src, nil)
		pixels = half
	}
	if b.whole != nil {
		b.whole.Deallocate()
	}
	b.of, b.halved, b.whole = of, halved, ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
}
