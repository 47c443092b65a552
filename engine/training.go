package engine

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type trainVerb struct {
	yamldoc.Origin
	Actor string `key:"actor" ref:"actors" help:"Who trains them; if left out, whichever of the player's team will be free soonest."`
	ID    string `key:"id,required" ref:"kinds" help:"Which kind."`
	Count int    `key:"count" default:"1" range:"1..2000" help:"How many."`
	Group int    `key:"group" range:"1..9" help:"The control group that they join."`
}

func (*trainVerb) Verb() (name, help string) {
	return "train", "Pays for actors and queues them. They come out one at a time, and go to the trainer's rally point."
}

func (v *trainVerb) doer() string { return v.Actor }

func (v *trainVerb) bind(b binder) {
	b.offered(v.Origin, v.Actor, v.ID)
	if k := b.scene.Kinds.Get(v.ID); k != nil && k.Speed == 0 {
		b.Errorf(v.Where("id"), "%s cannot be trained, since it has no speed; use build, with a pos", v.ID)
	}
	if b.scene.Player < 0 {
		b.Errorf(v.Where(""), "train needs a trainer, and the scene has no actors")
	}
}

func (v *trainVerb) apply(w *World, step *script.Step) {
	var trainer *Actor
	count := v.Count
	if v.Actor != "" {
		if trainer = w.living(v.Actor, step); trainer == nil {
			return
		}
		count = w.apportion(trainer, wavesKnob, count)
	} else if w.refusesWhilePointing(step) {
		return
	}
	for range count {
		if !w.enrol(trainer, w.Scene.Kinds.Get(v.ID), v.Group, step.Source()) {
			return
		}
	}
}

// enrol queues one of a kind. With no trainer it takes the one of the player's team that will be free soonest.
func (w *World) enrol(trainer *Actor, kind *Kind, group int, source yamldoc.Pos) (queued bool) {
	if trainer == nil {
		if trainer = w.maker(kind, func(a *Actor) int { return int(w.freeAt(a)) }); trainer == nil {
			w.refuse(w.Player(), "train", source, "nobody of the team %s can train %s", w.Player().Team, kind.ID)
			return false
		}
	}
	return w.invest(Site{Kind: kind, Builder: trainer.index, Pos: trainer.footing(), From: w.freeAt(trainer), Trained: true, group: group}, source)
}

// maker returns the one of the player's team that can make a kind at the least cost, a selected one first; or nil.
func (w *World) maker(kind *Kind, cost func(*Actor) int) (found *Actor) {
	for _, a := range w.those(func(a *Actor) bool { return a.Team == w.Player().Team && slices.Contains(a.Kind.Builds, kind.ID) }) {
		if found == nil || (a.Selected && !found.Selected) || (a.Selected == found.Selected && cost(a) < cost(found)) {
			found = a
		}
	}
	return found
}

// freeAt returns when a trainer can start on something more.
func (w *World) freeAt(a *Actor) units.Tick {
	free := max(w.Tick, a.RisenAt)
	for _, s := range w.Sites {
		if s.Trained && s.Builder == a.index {
			free = max(free, s.To)
		}
	}
	return free
}

// turnOut brings a trained actor out on the side toward its trainer's rally point, and sends it there.
func (w *World) turnOut(s *Site) {
	from := &w.Actors[s.Builder]
	side, rally, rallied, door, sent, source := from.Facing, from.Rally, from.Rallied, from.footing(), from.sent, from.rallySource
	if from.sent++; rallied {
		side = from.bearing(rally)
	}
	for turn := range units.Angle(8) {
		if spot := w.onFloor(door.Add((side + turn*45*units.Degree).Reach(from.Kind.Girth + s.Kind.Girth))); w.open(door, spot) {
			door = spot
			break
		}
	}
	a := w.enlist(s, door, side)
	if s.Pos = door; !rallied {
		return
	}
	if !w.Scene.Stage.Side && !w.open(door, rally) && w.Scene.Stage.Path(door, rally, w.Doors) == nil {
		w.refuse(a, "rally", source, "no path leads from %s to the rally point %s", w.spell(door), w.spell(rally))
		return
	}
	o := newOrder("march")
	o.To, o.own = rally, true
	// Each takes the next place of a sunflower's seeds, so that they do not crowd one spot.
	const seeds = 30
	radius := units.MM(math.Sqrt(float64(sent%seeds)) * float64(a.Kind.Girth+rankGap))
	if spot := w.onFloor(rally.Add((units.Angle(sent%seeds) * 137_508).Reach(radius))); w.open(rally, spot) {
		o.To = spot
	}
	switch deposit := w.pickDeposit(rally, 2*units.Metre); {
	case deposit != nil && working(a.Kind):
		o.Verb = "harvest"
	case fighting(a.Kind):
		o.Verb = "assault"
	}
	a.Order = o
}

type rallyVerb struct {
	company
	To stage.Point `key:"to,required" help:"Where. Workers sent to a deposit harvest."`
	at units.Vec
}

func (*rallyVerb) Verb() (name, help string) {
	return "rally", "Sets where what some actors train will go."
}

// trains reports whether a kind makes any that move.
func (s *Scene) trains(k *Kind) bool {
	return slices.ContainsFunc(k.Builds, func(id string) bool {
		made := s.Kinds.Get(id)
		return made == nil || mobile(made) // an unknown kind has its own error
	})
}

func (v *rallyVerb) bind(b binder) {
	v.at = b.stand(v.To)
	v.check(b, need{b.scene.trains, "trains nothing"})
}

func (v *rallyVerb) apply(w *World, step *script.Step) {
	w.rally(v.muster(w, step, w.Scene.trains), v.at, step.Source())
}

func (w *World) rally(all []*Actor, at units.Vec, source yamldoc.Pos) {
	for _, a := range all {
		a.Rally, a.Rallied, a.sent, a.rallySource = at, true, 0, source
	}
	w.announce(all, "rally", at)
}
