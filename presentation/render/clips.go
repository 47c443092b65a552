package render

import (
	"image/color"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/presentation"
)

// clips is what draws a scene that is made of others.
type clips struct {
	sources   []*presentation.Scene
	heirs     map[*presentation.Scene]*presentation.Scene // the sources that need no baking, since Succeed will bring their stages
	renderers map[*presentation.Scene]*Renderer           // by source, each made when it is first needed
	last      *Renderer                                   // the one that has the scratch images
	incoming  target
	cold      []presentation.ClipFrame // to be drawn unseen, once the picture's size is known
}

// setUpClips readies a Renderer for its scene's clips, if it has any.
func (r *Renderer) setUpClips() {
	if len(r.scene.Sources()) > 0 {
		r.clips = &clips{sources: r.scene.Sources(), renderers: map[*presentation.Scene]*Renderer{}}
	}
}

// drawClips paints a Frame's clips. Each lays the Frame's letterbox and titles between its own HUD and subtitles, unless
// the Frame has words of its own, which then take the place of those.
func (r *Renderer) drawClips(dst *ebiten.Image, f presentation.Frame, o Options) {
	for _, c := range r.clips.cold {
		c.HUD = true
		r.drawClip(dst, c, o)
	}
	r.clips.cold = nil
	if !o.HideSubtitles && (!o.HideHUD || o.KeepSubtitles) {
		o.callouts = slices.Concat(o.callouts, f.Callouts())
	}
	layers, inner := f.Clips(), o
	model, _ := f.HUD()
	worded := len(model.Captions) > 0 || len(f.Tags()) > 0
	if inner.over = f.Overlay().Under(o.over); worded {
		inner.over, inner.HideSubtitles = titling.Overlay{Veiled: inner.over.Veiled, Bars: inner.over.Bars}, o.HideSubtitles || len(model.Captions) > 0
	}
	if len(layers) > 0 && layers[0].Opacity == 1 {
		r.drawClip(dst, layers[0], inner.showing(layers, 0))
		layers = layers[1:]
	} else if r.blank(dst, o); !worded {
		r.drawHUD(dst, f, o)
	}
	for i, c := range layers {
		incoming := r.clips.incoming.fit(dst.Bounds().Size())
		if r.drawClip(incoming, c, inner.showing(layers, i)); !o.dry {
			dissolve(dst, incoming, c.Opacity, o.HUDOnly)
		}
	}
	if worded {
		if all := f.Clips(); len(all) > 0 { // those have drawn them, clear of their own widgets
			top := all[len(all)-1]
			if o.sounds, o.callouts = nil, nil; top.HUD && !o.HideHUD && top.Frame.Overlay().Veiled < 0.5 {
				o.beneath = top.Frame.Layout()
			}
		}
		r.drawHUD(dst, f, o)
	}
}

func (r *Renderer) blank(dst *ebiten.Image, o Options) {
	switch {
	case o.dry:
	case o.HUDOnly:
		r.passes.clear(dst)
	default:
		dst.Fill(color.Black)
	}
}

func (r *Renderer) drawClip(dst *ebiten.Image, c presentation.ClipFrame, o Options) {
	if o.HideSubtitles = o.HideSubtitles || !c.Subtitles; !c.HUD && !o.HideHUD {
		o.HideHUD, o.KeepSubtitles = true, true
	}
	if r.scene.Settings.Titles {
		o.callouts = slices.Concat(o.callouts, c.Slate)
	}
	r.turnTo(c).Draw(dst, c.Frame, o)
}

// rendererOf returns that of a clip's source. All share one painter, and any shaders that are the same.
func (r *Renderer) rendererOf(c presentation.ClipFrame) *Renderer {
	if r.clips.renderers[c.Source] == nil {
		r.adopt(c.Source, newRenderer(c.Source, r.hud))
	}
	return r.clips.renderers[c.Source]
}

func (r *Renderer) adopt(source *presentation.Scene, child *Renderer) {
	child.passes.programs.bySource = r.passes.programs.bySource
	r.clips.renderers[source] = child
}

// turnTo readies a clip's renderer, and hands it the images that are as large as the picture, so that there is one set.
func (r *Renderer) turnTo(c presentation.ClipFrame) *Renderer {
	next := r.rendererOf(c)
	if last := r.clips.last; last != nil && last != next && next.terrain.Look.Pixels == 0 {
		from, to := last.scratch(), next.scratch()
		for i := range from {
			*from[i], *to[i] = *to[i], *from[i]
		}
	}
	if next.scene = c.Scene; next.terrain.Look.Pixels == 0 { // one with large pixels keeps its own small ones
		r.clips.last = next
	}
	return next
}

func (r *Renderer) scratch() [4]*target {
	return [...]*target{&r.passes.marks, &r.passes.depth, &r.passes.world, &r.passes.graded}
}

// bakeClips bakes the stages that have no Renderer yet, side by side, and returns the first clip of every stage.
func (r *Renderer) bakeClips(o Options) (firsts []presentation.ClipFrame) {
	for _, c := range r.scene.Openings() {
		if r.clips.heirs[c.Source] == nil && !slices.ContainsFunc(firsts, func(first presentation.ClipFrame) bool { return first.Source == c.Source }) {
			firsts = append(firsts, c)
		}
	}
	children := make([]*Renderer, len(firsts))
	var baking sync.WaitGroup
	for i, c := range firsts {
		if children[i] = r.clips.renderers[c.Source]; children[i] == nil {
			baking.Go(func() {
				children[i] = newRenderer(c.Source, r.hud)
				children[i].Bake(c.Frame, o)
			})
		}
	}
	baking.Wait()
	for i, c := range firsts {
		r.adopt(c.Source, children[i])
	}
	return firsts
}

// prepareClips readies each stage, and has the next Draw begin with a clip of each, for its images and its type.
func (r *Renderer) prepareClips(o Options) {
	r.clips.cold = r.bakeClips(o)
	for _, c := range r.clips.cold {
		r.turnTo(c).Prepare(c.Frame, o)
	}
}
