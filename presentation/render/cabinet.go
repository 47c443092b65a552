package render

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation"
)

// cabinet is what makes a picture an arcade machine's: large pixels, a tube, and layers of parallax.
type cabinet struct {
	small, inked target // the world in large pixels, before and after it is outlined
	flat         target // all that the tube shows
	outgoing     target // the shot that a dissolve is leaving
	layers       []layer
}

// drawCabinet paints the world and then the HUD, as the look's pixels and the crt setting have them.
func (r *Renderer) drawCabinet(dst *ebiten.Image, f presentation.Frame, o Options) {
	screen, size := dst, dst.Bounds().Size()
	if r.scene.Settings.CRT && !o.Flat {
		screen = r.cabinet.flat.fit(size)
	}
	r.drawFeeds(screen, f, o)
	if r.drawHUD(screen, f, o); screen != dst {
		const plainLines = 360
		pitch := max(pixelSide(size.Y, cmp.Or(r.terrain.Look.Pixels, plainLines)), 2)
		r.passes.cover(dst, "cabinet_tube", uniforms{"Pitch": float32(pitch), "Stripe": float32(max(pitch/3, 1))}, screen)
	}
}

// pixelSide returns the whole factor that brings a picture's height nearest to a number of lines.
func pixelSide(height, lines int) int { return max((height+lines/2)/lines, 1) }

// drawPixels draws the world small, outlines it there, and enlarges it. What does not fit is cropped evenly.
func (r *Renderer) drawPixels(dst *ebiten.Image, f presentation.Frame, lean bool) {
	look, bounds := r.terrain.Look, dst.Bounds()
	side := pixelSide(bounds.Dy(), look.Pixels)
	if whole := r.feeds.lines; r.feeds.small { // it has no more lines than the whole picture would
		side = max(side, (pixelSide(whole, look.Pixels)*bounds.Dy()+whole-1)/whole)
	}
	size := bounds.Size().Add(image.Pt(side-1, side-1)).Div(side)
	small, inked := r.cabinet.small.fit(size), r.cabinet.inked.fit(size)
	r.drawWorldAt(small, f, size, lean)
	u := r.worldUniforms()
	u["Outline"], u["Steps"], u["Subject"] = append(floats(display(look.Outline)), look.Outline.A), float32(look.Shades-1), r.lens.Local(r.camera.Focus).X
	r.passes.cover(inked, "world_ink", u, small, r.passes.depth.Image)
	corner := bounds.Min.Sub(size.Mul(side).Sub(bounds.Size()).Div(2))
	place := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	place.GeoM.Scale(float64(side), float64(side))
	place.GeoM.Translate(float64(corner.X), float64(corner.Y))
	dst.DrawImage(inked, &place)
}

// snapCamera moves a camera by less than a pixel, so that what is as far off as its subject scrolls by whole ones.
func (r *Renderer) snapCamera(size image.Point) {
	if r.terrain.Look.Pixels == 0 || !r.camera.Detached {
		return
	}
	l := newLens(r.camera, size)
	pixel := max(l.Local(r.camera.Focus).X, 1) / l.focal
	for _, axis := range [...]geom.Vec{l.Y, l.Z} {
		r.camera.Pos = r.camera.Pos.Along(axis, toWhole(r.camera.Pos.Dot(axis)/pixel)*pixel)
	}
}

// snapped moves a point of the world by less than a pixel, onto the corner of one, if the look has large pixels.
func (r *Renderer) snapped(p geom.Vec) geom.Vec {
	seen := r.lens.Local(p)
	if r.terrain.Look.Pixels == 0 || seen.X < 1 {
		return p
	}
	pixel := seen.X / r.lens.focal
	return p.Along(r.lens.Y, toWhole(seen.Y/pixel)*pixel).Along(r.lens.Z, toWhole(seen.Z/pixel)*pixel)
}

// toWhole returns what must be added to a number to round it.
func toWhole(x float32) float32 { return geom.Floor(x+0.5) - x }
