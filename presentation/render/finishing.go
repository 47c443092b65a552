package render

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/presentation"
)

// drawDissolved paints the world, and over it what is left of a shot that is being dissolved from.
func (r *Renderer) drawDissolved(dst *ebiten.Image, f presentation.Frame, o Options) {
	shoot := func(dst *ebiten.Image, f presentation.Frame) {
		if r.terrain.Look.Pixels > 0 {
			r.drawPixels(dst, f, o.lean())
		} else {
			r.drawWorld(dst, f, o.Scale)
		}
	}
	from, share := f.Dissolve()
	if share <= 0 {
		r.cabinet.outgoing.free()
		shoot(dst, f)
		return
	}
	outgoing := r.cabinet.outgoing.fit(dst.Bounds().Size())
	shoot(outgoing, from)
	shoot(dst, f)
	dissolve(dst, outgoing, share, false)
}

// dissolve mixes a share of one picture into another.
func dissolve(dst, incoming *ebiten.Image, share float32, transparent bool) {
	var over ebiten.DrawImageOptions
	over.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	if over.ColorScale.ScaleAlpha(share); transparent { // what is beneath must also fade where nothing covers it
		var veil colorm.ColorM
		veil.Scale(0, 0, 0, 0)
		veil.Translate(0, 0, 0, float64(share))
		colorm.DrawImage(dst, incoming, veil, &colorm.DrawImageOptions{GeoM: over.GeoM, Blend: ebiten.BlendDestinationOut})
		over.Blend = ebiten.BlendLighter
	}
	dst.DrawImage(incoming, &over)
}

// defocus draws a finished picture with its depth blur, from 0 to 1, about what is some metres ahead.
func (p *passes) defocus(dst, sharp *ebiten.Image, ahead, blur float32) {
	const lines, widest = 360, 0.018 // the largest radius, as a share of the height
	size := sharp.Bounds().Size()
	n := min(lines, size.Y)
	small := image.Pt(n*size.X/size.Y, n)
	shrunk, defocused := p.shrunk.fit(small), p.defocused.fit(small)
	u := uniforms{"Sharp": ahead, "Radius": blur * widest * float32(n), "Footprint": float32(size.Y) / float32(n)}
	p.cover(shrunk, "focus_shrink", u, sharp, p.depth.Image)
	p.cover(defocused, "focus_spread", u, shrunk)
	p.cover(dst, "focus_join", u, sharp, p.depth.Image, shrunk, defocused)
}

// sharpAt returns the metres ahead that are in focus.
func (r *Renderer) sharpAt() float32 { return cmp.Or(r.camera.Sharp, r.lens.Local(r.camera.Focus).X) }

// drawHUD paints over dst the HUD, then the letterbox, fade and titles, and then the subtitles.
func (r *Renderer) drawHUD(dst *ebiten.Image, f presentation.Frame, o Options) {
	if l := f.Lineup(); o.fed == nil && !l.Plain() {
		r.drawFedHUD(dst, f, l, o)
		return
	}
	overlay := f.Overlay().Under(o.over)
	if o.HideHUD {
		if overlay.Skip, overlay.Commentary = 0, 0; overlay.Empty() && !o.KeepSubtitles && o.callouts == nil {
			return
		}
		overlay.Veiled = 1
	}
	now, next := f.HUD()
	camera, layout := f.Camera().Fitted(dst.Bounds().Size()), *f.Layout()
	if camera.Clean {
		layout.Widgets = nil
	}
	if scheme := f.Controls(); o.Key == nil && scheme != nil {
		o.Key = func(control string) string { return scheme.Key(control, false) }
	}
	var sounds []captions.Shown
	if o.sounds != nil && (!o.HideHUD || o.KeepSubtitles) {
		sounds = *o.sounds
	}
	if o.fed != nil && o.fed.layout != nil {
		layout, camera, overlay.Bars = *o.fed.layout, o.fed.camera, titling.Bars{}
	}
	lens := newLens(camera, dst.Bounds().Size())
	r.hud.Draw(dst, &layout, now, paint.View{
		Time: f.Time(), Holds: o.Holds, Alpha: float32(f.Alpha()), Next: next, Project: lens.project, Heading: camera.Heading, Footprint: footprint(&lens, camera.Focus.Z-1), Key: o.Key,
		Tags: f.Tags(), Sounds: sounds, Callouts: o.callouts, Beneath: o.beneath, Budget: r.showsBudget(o), Access: &r.scene.Settings.Options, Watch: o.Watch,
		Palette: r.palette(), Swatch: o.Swatch,
		Overlay: overlay, Transparent: o.HUDOnly, NoSubtitles: o.HideHUD && !o.KeepSubtitles || o.HideSubtitles, SkipKey: o.SkipKey,
	})
}

// drawHUDAlone is drawHUD on a transparent picture.
func (r *Renderer) drawHUDAlone(dst *ebiten.Image, f presentation.Frame, o Options) {
	flat := r.cabinet.flat.fit(dst.Bounds().Size())
	r.passes.clear(flat)
	r.drawHUD(flat, f, o)
	r.passes.cover(dst, "post_matte", nil, flat)
}
