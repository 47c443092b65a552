package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type buildVerb struct {
	subject
	ID    string      `key:"id,required" ref:"kinds" help:"Which kind."`
	Pos   stage.Point `key:"pos,required" help:"Where it appears."`
	Group int         `key:"group" range:"1..9" help:"The control group that it joins."`
	at    units.Vec
}

func (*buildVerb) Verb() (name, help string) {
	return "build", "Spends the team's ore on a new actor at a place. For a building the builder first goes there, if it can move, and stays while it rises. The new id is the kind's and a number, like worker#5."
}

func (v *buildVerb) bind(b binder) {
	v.at = b.stand(v.Pos)
	if kind := b.offered(v.Origin, v.Actor, v.ID); kind != nil && kind.Structure() && v.Pos.Given && b.scene.Stage.Treads(v.at) && !b.scene.level(v.at, kind.Girth) {
		b.Errorf(v.Where("pos"), "%s needs bare, level ground for %g m about %s", kind.ID, kind.Girth.Float(), b.scene.spellGround(v.at))
	}
}

// offered returns the kind with an id if an actor can make it, and reports it if not.
func (b binder) offered(o yamldoc.Origin, actor, id string) *Kind {
	k := b.kind(actor)
	if k == nil || id == "" {
		return nil
	}
	if n := listed("builds", k.Builds, id); !n.met(k) {
		b.needs(o.Where("id"), actor, b.verb()+" "+id, n)
		return nil
	}
	return b.scene.Kinds.Get(id)
}

func (v *buildVerb) apply(w *World, step *script.Step) {
	if kind := w.Scene.Kinds.Get(v.ID); kind.Structure() {
		o := v.order(step)
		o.To, o.id, o.count = v.at, v.ID, v.Group
		v.give(w, o)
	} else if a := w.living(v.Actor, step); a != nil {
		w.invest(Site{Kind: kind, Builder: a.index, Pos: v.at, From: w.Tick, group: v.Group}, step.Source())
	}
}

// level reports whether the ground about a point is bare and all at its height.
func (s *Scene) level(p units.Vec, radius units.MM) bool {
	x0, y0 := stage.TileOf(p.Sub(units.Vec{X: radius, Y: radius}))
	x1, y1 := stage.TileOf(p.Add(units.Vec{X: radius, Y: radius}))
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			corner := units.Vec{X: units.MM(x) * units.Metre, Y: units.MM(y) * units.Metre, Z: p.Z}
			nearest := units.Vec{X: min(max(p.X, corner.X), corner.X+999), Y: min(max(p.Y, corner.Y), corner.Y+999), Z: p.Z}
			if nearest.Sub(p).Within(radius-1) && (!s.Stage.Treads(corner) || s.Stage.Under(corner).Top != p.Z || len(s.Stage.Tile(x, y).Boxes) > 0) {
				return false
			}
		}
	}
	return true
}

// obstacle says why a building cannot stand at a point, or "" if it can.
func (w *World) obstacle(kind *Kind, p units.Vec) string {
	if !w.Scene.level(p, kind.Girth) {
		return fmt.Sprintf("%s needs bare, level ground for %g m about %s", kind.ID, kind.Girth.Float(), w.Scene.spellGround(p))
	}
	for _, i := range w.structures {
		if s := &w.Actors[i]; s.Alive() && s.Pos.Sub(p).Within(s.Kind.Girth+kind.Girth) {
			return fmt.Sprintf("%s is in the way at %s", s.ID, w.Scene.spellGround(p))
		}
	}
	for _, s := range w.Sites {
		if s.Kind.Structure() && s.Pos.Sub(p).Within(s.Kind.Girth+kind.Girth) {
			return fmt.Sprintf("a new %s is in the way at %s", s.Kind.ID, w.Scene.spellGround(p))
		}
	}
	return ""
}

// Planned returns the kind of building that the actor is on its way to put up at Order.To, or nil.
func (w *World) Planned(a *Actor) *Kind {
	if a.Order.Verb != "build" || a.Order.until > 0 {
		return nil
	}
	return w.Scene.Kinds.Get(a.Order.id)
}

// construct takes a builder to its site, pays there, and works until the building stands. A worker then goes back to the ore.
func (w *World) construct(a *Actor) (done bool) {
	o := &a.Order
	kind := w.Scene.Kinds.Get(o.id)
	if o.until == 0 {
		if why := w.obstacle(kind, o.To); why != "" && (!o.started || a.reaches(o.To, kind.Girth)) {
			return w.abandon(a, "%s", why)
		}
		if a.Kind.Speed > 0 {
			if there, lost := w.callAt(a, o.To, kind.Girth); !there {
				return lost
			}
		}
		if !w.invest(Site{Kind: kind, Builder: a.index, Pos: o.To, From: w.Tick, group: o.count}, o.source) || a.Kind.Speed == 0 {
			return true
		}
		o.until = w.Tick + kind.BuildTime.TicksUp()
	}
	if a.work(o.To.Raised(units.Metre)); w.Tick < o.until {
		return false
	}
	if working(a.Kind) && len(a.Queue) == 0 {
		next := newOrder("harvest")
		next.own = true
		a.Queue = []Order{next}
	}
	return true
}

// raise stands a building up on its site with a tenth of its health, and adds the rest as the work goes on.
func (w *World) raise(s *Site) (result string) {
	grown := func(now units.Tick) int {
		first := max(s.Kind.Health/10, 1)
		return first + int(int64(s.Kind.Health-first)*int64(now-s.From)/int64(s.To-s.From))
	}
	if s.actor < 0 {
		a := w.enlist(s, s.Pos, 90*units.Degree)
		s.actor, a.RisenAt, a.Health = a.index, s.To, grown(w.Tick)
		return ""
	}
	a := &w.Actors[s.actor]
	if !a.Alive() {
		return "lost"
	}
	if a.Health += grown(w.Tick) - grown(w.Tick-1); w.Tick < s.To {
		return ""
	}
	return "finished"
}
