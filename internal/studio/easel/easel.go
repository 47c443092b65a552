// Package easel draws the show's pictures in the window, as well as the machine has time for.
package easel

import (
	"image"
	"math"
	"slices"
	"time"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// How long a picture and the user's hands stay still before even a slow machine draws it in full. With no graphics card
// that holds up the window for a good part of a second, so it waits for more than a gap between two clicks.
const (
	sharpenAfter     = 400 * time.Millisecond
	sharpenLeanAfter = 1500 * time.Millisecond
)

// largestLean is as sharp as the renderer's lean picture gets.
const largestLean = 0.99

// Picture is a Frame in a part of the window, and all else that its pixels depend on.
type Picture struct {
	Renderer *render.Renderer
	Frame    presentation.Frame
	Area     image.Rectangle
	Wiped    int  // the pixels at the left of its Area that are left to what was hung before it
	Resting  bool // the show is not playing
	HideHUD  bool
	Budget   bool   // the scene's budget setting is reversed
	SkipKey  string // for a cinematic's prompt
	Colours  Colours
	Hands    Hands // nil unless a player has the controls
}

// Colours is a palette and a simulation in place of the scene's. See render.Options.
type Colours struct{ Palette, Simulate vision.Deficiency }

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

// Detail is how a moving picture is drawn. Any but these leaves that to the time that frames take.
type Detail string

// The Details that a user may insist on.
const (
	AlwaysLean Detail = "lean"
	AlwaysFull Detail = "full"
)

// Easel takes Pictures anew in each pass, to go beneath the controls. The window's goroutine owns it.
type Easel struct {
	Timings Timings
	Detail  Detail

	hung, shown view
	kept        []canvas
	prepared    []weak.Pointer[render.Renderer]
	governor    governor
	veiled      bool
	stirredAt   time.Time
	movedAt     time.Time // when the last frame was composed, if it was one of a moving picture
}

// Lean keeps moving pictures to the renderer's lean form, for a machine with no graphics card.
func (e *Easel) Lean() { e.governor = governor{rung: bottomRung, lean: true} }

// Clear begins a pass. Pictures that will be veiled by a dialog are not worth sharpening.
func (e *Easel) Clear(veiled bool) {
	clear(e.hung.pictures)
	e.hung.pictures, e.veiled = e.hung.pictures[:0], veiled
}

// Hang adds a Picture. The screen must cover the rest of the window itself.
func (e *Easel) Hang(p Picture) {
	if !p.Area.Empty() {
		e.hung.pictures = append(e.hung.pictures, p)
	}
}

// Stir notes that the user is at work, who should not wait for a picture to be sharpened.
func (e *Easel) Stir(now time.Time) { e.stirredAt = now }

// Compose ends a frame's passes in a window of a size, and reports whether the pictures have changed.
func (e *Easel) Compose(now time.Time, window image.Point) (changed bool) {
	if changed = !slices.Equal(e.hung.pictures, e.shown.pictures); changed {
		e.stirredAt = now
	}
	moving := changed && len(e.hung.pictures) > 0 && !e.hung.pictures[0].Resting
	if e.governor.fit(window); moving && !e.movedAt.IsZero() {
		e.governor.record(now.Sub(e.movedAt))
	}
	if e.movedAt = (time.Time{}); moving {
		e.movedAt = now
	}
	if e.hung.scale = e.Scale(); len(e.hung.pictures) > 0 && e.hung.pictures[0].Resting {
		if (!e.veiled && !now.Before(e.sharpensAt())) || (!changed && e.shown.scale >= 1) {
			e.hung.scale = max(e.hung.scale, 1)
		}
	}
	changed = changed || e.hung.scale != e.shown.scale
	clear(e.shown.pictures)
	e.shown = view{append(e.shown.pictures[:0], e.hung.pictures...), e.hung.scale}
	for i := range e.kept {
		if i >= len(e.shown.pictures) {
			e.kept[i].free()
		}
	}
	return changed
}

// Scale returns that of the world in a moving picture. The governor's choice is for one that fills the window; lean
// pictures that fill less of it share the same number of pixels.
func (e *Easel) Scale() float64 {
	window := e.governor.size
	scale, pixels := e.governor.scale(), 0
	for _, p := range e.hung.pictures {
		pixels += p.Area.Dx() * p.Area.Dy()
	}
	switch {
	case e.Detail == AlwaysFull:
		return max(scale, 1)
	case scale >= 1 && !e.governor.lean && e.Detail != AlwaysLean:
		return scale
	}
	if pixels > 0 {
		scale *= math.Sqrt(float64(window.X*window.Y) / float64(pixels))
	}
	return min(scale, largestLean)
}

func (e *Easel) sharpensAt() time.Time {
	if e.governor.lean {
		return e.stirredAt.Add(sharpenLeanAfter)
	}
	return e.stirredAt.Add(sharpenAfter)
}

// Due returns when the pictures should be composed again though nothing else happens, or zero.
func (e *Easel) Due() time.Time {
	if len(e.shown.pictures) == 0 || !e.shown.pictures[0].Resting || e.shown.scale >= 1 || e.veiled {
		return time.Time{}
	}
	return e.sharpensAt()
}

// Pictures returns those that were last composed.
func (e *Easel) Pictures() []Picture { return e.shown.pictures }

// Paint draws them on the window.
func (e *Easel) Paint(dst *ebiten.Image) {
	for i, p := range e.shown.pictures {
		largest := float64(ebiten.MaxImageSize()) / float64(max(p.Area.Dx(), p.Area.Dy()))
		options := render.Options{Scale: min(e.shown.scale, largest), HideHUD: p.HideHUD, ToggleBudget: p.Budget, SkipKey: p.SkipKey, Palette: p.Colours.Palette, Simulate: p.Colours.Simulate}
		if p.Hands != nil {
			options.Key, options.Holds = p.Hands.Key, p.Hands.Holds
		}
		if e.meet(p.Renderer) {
			p.Renderer.Prepare(p.Frame, options)
		}
		if i == len(e.kept) {
			e.kept = append(e.kept, canvas{})
		}
		if !p.Resting && p.Wiped == 0 && p.Area == dst.Bounds() { // a slow machine would take a quarter of a frame to copy it
			e.kept[i].free()
			p.Renderer.Draw(dst, p.Frame, options)
			continue
		}
		place := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		place.GeoM.Translate(float64(p.Area.Min.X+p.Wiped), float64(p.Area.Min.Y))
		dst.DrawImage(e.kept[i].hold(p, options).SubImage(image.Rect(p.Wiped, 0, p.Area.Dx(), p.Area.Dy())).(*ebiten.Image), place)
	}
}

// meet reports whether a Renderer is new. It keeps none from being collected.
func (e *Easel) meet(r *render.Renderer) bool {
	if slices.ContainsFunc(e.prepared, func(known weak.Pointer[render.Renderer]) bool { return known.Value() == r }) {
		return false
	}
	e.prepared = append(slices.DeleteFunc(e.prepared, func(known weak.Pointer[render.Renderer]) bool { return known.Value() == nil }), weak.Make(r))
	return true
}

func (c *canvas) free() {
	if c.pixels != nil {
		c.pixels.Deallocate()
	}
	*c = canvas{}
}

func (c *canvas) hold(p Picture, o render.Options) *ebiten.Image {
	if c.pixels == nil || c.pixels.Bounds().Size() != p.Area.Size() {
		c.free()
		c.pixels = ebiten.NewImageWithOptions(image.Rectangle{Max: p.Area.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if p.Wiped = 0; c.of != p || c.scale != o.Scale {
		c.of, c.scale = p, o.Scale
		p.Renderer.Draw(c.pixels, p.Frame, o)
	}
	return c.pixels
}
