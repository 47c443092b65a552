package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	flat "github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// fed is how feeds change the HUD.
type fed struct {
	layout *hud.Layout   // in place of the cell's, if the show's own camera does not have the whole picture
	camera cinema.Camera // the one that has; for a grid, one that sees nothing
}

// describe returns what is drawn over a feed's picture.
func (r *Renderer) describe(of feed.Feed, seen presentation.FeedFrame, area image.Rectangle) paint.Feed {
	d := paint.Feed{Area: area, Rig: feed.Game, Health: -1, Source: of.Where("")}
	if seen.Preset != nil {
		d.Rig, d.Name = seen.Preset.Rig, seen.Preset.Name()
	}
	if seen.Actor >= 0 && seen.Actor < len(r.now.Actors) {
		a := &r.now.Actors[seen.Actor]
		d.Name, d.Color, d.Enemy = nameOf(a), r.sideColor(a), r.opposes(a)
		d.Health = geom.Clamp(float32(a.Health) / float32(a.Kind.Health))
		d.Hurt = geom.Smooth(0.6, 0, r.secondsSince(a.HitAt)) * float32(flag(a.HitAt > 0))
	} else if d.Rig == feed.Objective && r.now.Objective.Set {
		d.Name = cmp.Or(r.now.Objective.Text, d.Name)
	}
	if d.Name = cmp.Or(of.Label, d.Name); d.Rig != feed.Map && d.Rig != feed.Objective {
		return d
	}
	lens := newLens(seen.Frame.Camera(), area.Size())
	place := func(p geom.Vec) (flat.Pt, bool) {
		x, y, ahead := lens.project(p)
		at := flat.P(x/float32(area.Dx()), y/float32(area.Dy()))
		return at, ahead && flat.B(0, 0, 1, 1).Holds(at)
	}
	if o := &r.now.Objective; o.Set {
		if at, shows := place(geom.Of(o.Pos).Raised(2.4 * float32(flag(d.Rig == feed.Objective)))); shows {
			d.Goal = &paint.Goal{At: at, Done: o.Done}
		}
	}
	tracks := r.scene.Feeds().Tracks
	for i := 0; i < len(r.now.Actors) && d.Rig == feed.Map; i++ {
		a := &r.now.Actors[i]
		at, shows := place(r.feet(i).Raised(1))
		if !shows || a.Kind.Ore > 0 {
			continue
		}
		if tracked := slices.Contains(tracks, a.ID); a.Alive() || tracked && r.secondsSince(a.DiedAt) < 8 {
			b := paint.Blip{At: at, Facing: float32(a.Facing.Radians()), Color: r.sideColor(a), Enemy: r.opposes(a), Dead: !a.Alive(), Built: a.Kind.Structure(), Player: a == r.now.Player()}
			if tracked {
				b.Name = nameOf(a)
			}
			d.Blips = append(d.Blips, b)
		}
	}
	return d
}

func nameOf(a *engine.Actor) string { return cmp.Or(a.Name, a.ID) }

func (r *Renderer) opposes(a *engine.Actor) bool { return a.Team != r.now.Player().Team }

// sideColor is teamColor for a mark that is no part of a figure. It is as bright as its hue can be, to stand against a dark plate.
func (r *Renderer) sideColor(a *engine.Actor) units.Color {
	c := r.signals.theme.Ally
	if r.opposes(a) {
		c = r.signals.livery
	}
	most := max(c.R, c.G, c.B, 0.01)
	return units.Color{R: c.R / most, G: c.G / most, B: c.B / most, A: 1}
}
