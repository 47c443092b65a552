package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// bodyLies is how long one of a horde lies dead before its place in Actors is used again.
const bodyLies units.Tick = 6 * units.TicksPerSecond

// recruit brings the wave's next enemy through a gate, and reports whether there was room among the actors.
// Pointers into Actors do not outlive it.
func (w *World) recruit() bool {
	h, v, index := &w.Horde, w.Scene.Variant, w.vacancy()
	if index < 0 {
		return false
	}
	n, m := h.Spawned, &h.Muster
	luck := seed.Seed(w.Scene.Seed).Named("horde").With(h.Wave).With(n)
	r := Recruit{Wave: h.Wave, Elite: chosen(n, m.Elites, m.Count), Raider: chosen((n+m.Count/2)%m.Count, m.Raiders, m.Count)}
	kind, rank := w.Scene.Kinds.Get(v.Kinds[luck.Below(len(v.Kinds))]), "regular"
	if r.Elite && len(v.Elites) > 0 {
		kind = w.Scene.Kinds.Get(v.Elites[among(n, m.Elites, m.Count)%len(v.Elites)])
	}
	at := w.entrance(kind, luck.With(1))
	a := w.install(&Role{
		ID: fmt.Sprintf("horde#%d", index+1), Name: cmp.Or(kind.Name, kind.ID), Team: kind.Team, Heading: w.Player().Pos.Sub(at).Heading(),
		KindID: kind.ID, Kind: kind, Begins: Stand, Recruit: r, home: at, index: index,
	})
	if h.Spawned, h.Living = n+1, h.Living+1; r.Elite {
		h.LivingElites, rank = h.LivingElites+1, "elite"
	}
	w.emit(trace.Entry{Event: "spawned", Actor: a.ID, ID: kind.ID, Result: rank, At: a.Pos, Extra: []trace.Field{
		{Name: "wave", Value: trace.Int(r.Wave)}, {Name: "raider", Value: trace.Bool(r.Raider)},
	}})
	if r.Elite {
		w.bestow(a, a, w.Scene.Buffs.Get(v.EliteBuff), units.One, 0)
	}
	return true
}

// vacancy returns the place in Actors for a recruit: that of the one who has been dead longest, if that has lain its time
// or the world is full; else a new one; or -1. A body that somebody has moved stays where it was put.
func (w *World) vacancy() int {
	oldest := -1
	for i := len(w.Scene.Roles); i < len(w.Actors); i++ {
		if a := &w.Actors[i]; !a.Alive() && a.Recruit.Wave > 0 && a.DiedAt < w.Tick && !a.Remains.Moved() && (oldest < 0 || a.DiedAt < w.Actors[oldest].DiedAt) {
			oldest = i
		}
	}
	if full := len(w.Actors)+len(w.Sites) >= maxActors; full || (oldest >= 0 && w.Tick-w.Actors[oldest].DiedAt >= bodyLies) {
		return oldest
	}
	return len(w.Actors)
}

// entrance returns where the next of a kind appears: about the next of the gates that are open.
func (w *World) entrance(kind *Kind, luck seed.Seed) units.Vec {
	open := slices.DeleteFunc(slices.Clone(w.Scene.Horde.Gates), func(g Gate) bool { return g.From > w.Horde.Wave })
	g, s := &open[w.Horde.Spawned%len(open)], w.Scene.Stage
	off := units.Angle(luck.Below(int(2 * units.HalfTurn))).Reach(units.MM(luck.With(0).Below(int(g.Spread) + 1)))
	switch along, about := g.At.Add(units.Vec{X: off.X}), w.onFloor(g.At.Add(off)); {
	case s.Side && kind.flies():
		return units.Vec{X: along.X, Y: stage.Lane, Z: g.air}
	case s.Side && s.Support(kind.box(along)).Top == g.At.Z && w.Scene.leads(along, along):
		return along
	case !s.Side && w.open(g.At, about):
		return about
	}
	return g.At
}

// install begins a recruit's one life, awake, at its role's place in Actors.
func (w *World) install(r *Role) *Actor {
	if r.index == len(w.Actors) {
		w.add(r)
	} else {
		w.forgetDead(r.index)
		w.Actors[r.index] = newActor(r, w.Scene)
		w.enrolTeam(r.Team)
	}
	a := &w.Actors[r.index]
	a.Lives, a.walkedAt, a.Unseen = 1, w.Tick, w.hides(a)
	a.Dormant, a.ghostUntil, a.wokeAt = false, 0, w.Tick
	if a.vainPeeks = patience; w.Scene.Evading() { // it goes looking, and takes no cover until it has seen someone
		a.Ammo, a.Reserve, a.Grenades = 0, 0, 0
	}
	return a
}

// forgetDead drops what others still hold against a dead actor, so that none of it passes to the next in its place.
func (w *World) forgetDead(index int) {
	if i := slices.Index(w.bodies, index); i >= 0 {
		w.bodies = slices.Delete(slices.Clone(w.bodies), i, i+1)
	}
	for i := range w.Actors {
		if b := &w.Actors[i].Bout; b.Foe == index {
			b.Foe = -1
		}
	}
}

// vanish takes a recruit off the stage, with no death and no body.
func (w *World) vanish(a *Actor) {
	w.loseBuffs(a)
	a.Health, a.Lives, a.Speed, a.Wrecked, a.Unseen, a.DiedAt = 0, 0, 0, true, true, w.Tick-bodyLies
	a.Order, a.Queue, a.Path, a.Action = Order{}, nil, nil, ""
	a.Mind.State, a.Mind.Suspicion, a.Mind.Sees = Calm, 0, false
	for i := range w.Actors {
		if w.Actors[i].Lock == a.index {
			w.Actors[i].Lock = -1
		}
	}
}
