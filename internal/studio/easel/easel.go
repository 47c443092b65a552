// Package easel draws the show's pictures in the window, as well as the machine has time for.
package easel

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// sharpenAfter is how long a picture and the user's hands stay still before even a slow machine draws it at full resolution.
const sharpenAfter = 400 * time.Millisecond

// Picture is a Frame in a part of the window, and all else that its pixels depend on.
type Picture struct {
	Renderer *render.Renderer
	Frame    presentation.Frame
	Area     image.Rectangle
	Resting  bool // the show is not playing
	HideHUD  bool
	Budget   bool   // the scene's budget setting is reversed
	SkipKey  string // for a cinematic's prompt
	Hands    Hands  // nil unless a player has the controls
}

// Hands is what a HUD shows of a player's keys. See render.Options.
type Hands interface {
	Key(control string) string
	Holds(control string) bool
}

// view is Pictures at a scale of the world.
type view struct {
	pictures []Picture
	scale    float64
}

// canvas holds a Picture, so that it need not be drawn again when only the panels change.
type canvas struct {
	pixels *ebiten.Image
	of     Picture
	scale  float64
}

// Easel takes Pictures anew in each pass, to go beneath the controls. The window's goroutine owns it.
type Easel struct {
	Timings Timings

	hung, shown view
	kept        []canvas
	prepared    []*render.Renderer // those of the Pictures last shown
	governor    governor
	stirredAt   time.Time
	movedAt     time.Time // when the last frame was composed, if it was one of a moving picture
}

// Lean keeps moving pictures to the renderer's lean form, for a machine with no graphics card.
func (e *Easel) Lean() { e.governor = governor{rung: bottomRung, lean: true} }

// Clear begins a pass.
func (e *Easel) Clear() { e.hung.pictures = e.hung.pictures[:0] }

// Hang adds a Picture. The screen must cover the rest of the window itself.
func (e *Easel) Hang(p Picture) {
	if !p.Area.Empty() {
		e.hung.pictures = append(e.hung.pictures, p)
	}
}

// Stir notes that the user is at work, who should not wait for a picture to be sharpened.
func (e *Easel) Stir(now time.Time) { e.stirredAt = now }

// Compose ends a frame's passes, and reports whether the pictures have changed.
func (e *Easel) Compose(now time.Time) (changed bool) {
	if changed = !slices.Equal(e.hung.pictures, e.shown.pictures); changed {
		e.stirredAt = now
	}
	if len(e.hung.pictures) > 0 {
		first := &e.hung.pictures[0]
		size, moving := first.Area.Size(), changed && !first.Resting
		if e.governor.fit(size); moving && !e.movedAt.IsZero() {
			e.governor.record(now.Sub(e.movedAt))
		}
		if e.movedAt = (time.Time{}); moving {
			e.movedAt = now
		}
		e.hung.scale = min(e.governor.scale(), float64(ebiten.MaxImageSize())/float64(max(size.X, size.Y)))
		if first.Resting && (now.Sub(e.stirredAt) > sharpenAfter || (!changed && e.shown.scale >= 1)) {
			e.hung.scale = max(e.hung.scale, 1)
		}
	}
	changed = changed || e.hung.scale != e.shown.scale
	e.shown = view{append(e.shown.pictures[:0], e.hung.pictures...), e.hung.scale}
	return changed
}

// Pictures returns those that were last composed.
func (e *Easel) Pictures() []Picture { return e.shown.pictures }

// Paint draws them on the window.
func (e *Easel) Paint(dst *ebiten.Image) {
	var prepared []*render.Renderer
	for i, p := range e.shown.pictures {
		options := render.Options{Scale: e.shown.scale, HideHUD: p.HideHUD, ToggleBudget: p.Budget, SkipKey: p.SkipKey}
		if p.Hands != nil {
			options.Key, options.Holds = p.Hands.Key, p.Hands.Holds
		}
		if prepared = append(prepared, p.Renderer); !slices.Contains(e.prepared, p.Renderer) {
			p.Renderer.Prepare(p.Frame, options)
		}
		if !p.Resting && p.Area == dst.Bounds() { // a slow machine would take a quarter of a frame to copy it
			p.Renderer.Draw(dst, p.Frame, options)
			continue
		}
		if i >= len(e.kept) {
			e.kept = append(e.kept, make([]canvas, i+1-len(e.kept))...)
		}
		place := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		place.GeoM.Translate(float64(p.Area.Min.X), float64(p.Area.Min.Y))
		dst.DrawImage(e.kept[i].hold(p, options), place)
	}
	e.prepared = prepared
}

func (c *canvas) hold(p Picture, o render.Options) *ebiten.Image {
	if c.pixels == nil || c.pixels.Bounds().Size() != p.Area.Size() {
		if c.pixels != nil {
			c.pixels.Deallocate()
		}
		*c = canvas{pixels: ebiten.NewImageWithOptions(image.Rectangle{Max: p.Area.Size()}, &ebiten.NewImageOptions{Unmanaged: true})}
	}
	if c.of != p || c.scale != o.Scale {
		c.of, c.scale = p, o.Scale
		p.Renderer.Draw(c.pixels, p.Frame, o)
	}
	return c.pixels
}
