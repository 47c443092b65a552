// Package render draws the Frames of a show, with Ebitengine.
//
// A picture depends only on the Frame, the target's size and the Options, never on what was drawn before.
package render

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/internal/particle"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// Options says how to draw a Frame. The zero Options draws everything at the target's resolution.
type Options struct {
	// Scale is the world's resolution relative to the target's, from 0.25 to 2; 0 means 1. At 2 it is supersampled,
	// and below 1 it is also drawn more simply, for a slow machine. The HUD is always at the target's.
	Scale float64
	// HideHUD leaves out the HUD and the subtitles, but not the letterbox or the titles.
	HideHUD bool
	// HideSubtitles leaves out only those, and KeepSubtitles draws them even with HideHUD.
	HideSubtitles, KeepSubtitles bool
	// HUDOnly leaves out the world, and the letterbox and fades that cover it. The picture is transparent and premultiplied.
	HUDOnly bool
	// SkipKey names the key that skips a cinematic, for a prompt; "" for none.
	SkipKey string
	// ToggleBudget reverses the scene's budget setting: it shows the overlay if that does not, and hides it if that does.
	ToggleBudget bool
	// Holds reports whether a control's key is down this instant, before the show has received that. It may be nil.
	Holds func(control string) bool
	// Palette and Simulate stand in for the scene's settings of those names, unless they are "".
	Palette, Simulate vision.Deficiency
	// Swatch, unless it is nil, is told of each colour that is drawn to mean something.
	Swatch func(sighting.Swatch)
	// Key names the key or button of a control, for the HUD's prompts; nil for the first in the scene's scheme.
	Key func(control string) string
	// Watch, unless it is nil, is told of each thing that is drawn over the world.
	Watch func(sighting.Item)
	// Flat leaves out the tube of the crt setting, which bends the picture away from where Watch is told that things are.
	Flat bool

	fed  *fed            // nil until the feeds of a Frame that has them are being drawn
	dry  bool            // only Watch is told
	over titling.Overlay // an edit's, laid over that of the clip which is being drawn

	callouts []titling.Callout // likewise its cards, and the clip's slate
	beneath  *hud.Layout       // that of the clip which an edit's subtitles are drawn over

	guided bool              // an edit draws the guides, over its clips
	sounds *[]captions.Shown // the captions of the outermost Frame, which take in those of its clips
}

// Renderer draws one scene. Use it only while Ebitengine's game loop runs, from that loop's goroutine.
type Renderer struct {
	scene   *presentation.Scene
	terrain *terrain.Terrain
	atlas   *terrain.Atlas
	sheet   terrain.Sheet
	set     set
	passes  passes
	hud     *paint.Painter
	shot
	shroud  shroud
	cabinet cabinet
	cones   cones
	signals signals
	feeds   feeds
	clips   *clips         // nil unless its scene has them
	counted particle.Field // scratch, for the budget overlay
}

// New returns a Renderer for the Frames of a scene. If the scene has shaders of its own, the error lists their faults.
func New(scene *presentation.Scene) (*Renderer, error) {
	painter, err := paint.New()
	if err != nil {
		return nil, err
	}
	r := newRenderer(scene, painter)
	if scene.Art.Shaders.Digest == 0 {
		return r, nil
	}
	faults, _ := errors.AsType[yamldoc.Errors](painter.Reshade(scene.Art.Shaders))
	if faults = append(faults, r.passes.programs.check()...); len(faults) > 0 {
		return nil, faults
	}
	return r, nil
}

func newRenderer(scene *presentation.Scene, painter *paint.Painter) *Renderer {
	r := &Renderer{
		scene: scene, atlas: terrain.NewAtlas(), hud: painter,
		terrain: terrain.New(scene.Stage, scene.Art, scene.Art.Looks.Get(scene.Cell.Look)),
	}
	r.passes.programs = programs{bySource: map[string]*ebiten.Shader{}, sources: scene.Art.Shaders, fixed: r.fixedUniforms()}
	r.set, r.sheet.Write = newSet(r.terrain), r.writeSheet
	r.setUpClips()
	return r
}

// drawPicture is Draw without the simulation or the guides.
func (r *Renderer) drawPicture(dst *ebiten.Image, f presentation.Frame, o Options) {
	if o.sounds == nil {
		o.sounds = new(f.Captions())
	}
	if r.clips != nil {
		r.drawClips(dst, f, o)
		return
	}
	if o.dry {
		r.drawHUD(dst, f, o)
		return
	}
	if o.HUDOnly {
		r.drawHUDAlone(dst, f, o)
	} else if backdrop := &r.scene.HUD.Backdrop; backdrop.Picture != nil {
		r.hud.DrawBackdrop(dst, backdrop)
		r.drawHUD(dst, f, o)
	} else {
		r.drawCabinet(dst, f, o)
	}
	if r.showsBudget(o) {
		size := dst.Bounds().Size()
		lens := newLens(f.Camera().Fitted(size), size)
		r.hud.DrawBudget(dst, f.Effects().Budget(&r.counted), lens.project)
	}
}

func (r *Renderer) showsBudget(o Options) bool { return r.scene.Settings.Budget != o.ToggleBudget }

// WorldSize returns the pixels that the world was last drawn with, or zero if it has not been.
func (r *Renderer) WorldSize() image.Point {
	if r.clips != nil && r.clips.last != nil {
		return r.clips.last.WorldSize()
	}
	return image.Pt(int(2*r.lens.middle[0]), int(2*r.lens.middle[1]))
}

// footprint returns where the corners of a picture meet a level, or a point far off for one above the horizon.
func footprint(l *lens, level float32) (corners [4]geom.Vec) {
	for i, side := range [...][2]float32{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}} {
		ray := l.Vector(geom.V(1, side[0]*l.across, side[1]*l.upward))
		corners[i] = l.Origin.Along(ray, max(l.Origin.Z-level, 0)/max(-ray.Z, 0.05))
	}
	return corners
}
