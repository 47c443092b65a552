package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type fireVerb struct {
	subject
	Target string      `key:"target" ref:"actors|lights" help:"The actor, or the light, to shoot."`
	Pos    stage.Point `key:"pos" help:"A point to shoot; at chest height if z is left out."`
	Shots  int         `key:"shots" default:"1" range:"1..100000" help:"How many times. It stops early if the target dies."`
	Aim    units.Time  `key:"aim" help:"How long to aim before the first shot, if longer than turning and raising the weapon takes."`
}

func (*fireVerb) Verb() (name, help string) {
	return "fire", "Turns, raises the weapon and shoots, reloading if need be. A bullet stops at the first thing in its way."
}

func (v *fireVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "target", "pos")
	v.notItself(b, v.Target)
}

func (v *fireVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.To, o.Target, o.count, o.pause = w.Scene.Stage.Place(v.Pos, 1200), w.indexOf(v.Target), v.Shots, v.Aim.Ticks()
	if v.Target != "" && o.Target < 0 {
		o.light = w.Scene.lightIndex(v.Target)
		o.To = w.Scene.Stage.Lights[o.light].Pos
	}
	v.give(w, o)
}

func (w *World) fire(a *Actor) (done bool) {
	o := &a.Order
	if !o.started {
		o.until = max(o.until, w.Tick+o.pause)
	}
	if o.Target >= 0 {
		target := &w.Actors[o.Target]
		if o.To = target.Chest(); !target.Alive() {
			return o.started || w.abandon(a, "%s is already dead", target.ID)
		}
		if !w.Clear(a.shoulder(), o.To) && w.Clear(a.shoulder(), target.Head()) {
			o.To = target.Head() // all that shows over its cover
		}
	}
	switch {
	case a.Weapon == nil:
		return w.abandon(a, "%s has no weapon", a.ID)
	case a.Action == Reloading:
		return false
	case a.Ammo == 0 && a.Reserve == 0:
		w.emit(trace.Entry{Event: "empty", Actor: a.ID, ID: a.Weapon.ID, At: a.Chest()})
		return w.abandon(a, "%s has no ammunition for its %s", a.ID, a.Weapon.ID)
	case a.Ammo == 0:
		w.startReload(a)
		return false
	}
	a.aiming, a.Aim = true, o.To
	heading := a.bearing(o.To)
	a.turn(heading)
	if a.Facing.Apart(heading) > 4*units.Degree || a.Raise < units.One || w.Tick < o.until || (w.Tick-a.FiredAt).Time() < a.Weapon.Interval {
		return false
	}
	w.shoot(a)
	o.count--
	return o.count == 0
}

func (a *Actor) shoulder() units.Vec { return a.Pos.Raised(a.Eyes - 130) }

// Muzzle returns the end of the actor's raised weapon.
func (a *Actor) Muzzle() units.Vec {
	shoulder, reach := a.shoulder(), units.MM(520)
	if a.Weapon.Long {
		reach = 260
	}
	d := a.Aim.Sub(shoulder)
	return shoulder.Add(d.Part(int64(reach+a.Weapon.Length), int64(max(d.Length(), 1))))
}

func (w *World) shoot(a *Actor) {
	o, weapon := &a.Order, a.Weapon
	from, aim := a.shoulder(), o.To
	shot := trace.Entry{Event: "fired", Actor: a.ID, ID: weapon.ID, At: a.Muzzle()}
	if o.light >= 0 {
		shot.Target = w.Scene.Stage.Lights[o.light].ID
	}
	if o.Target >= 0 {
		shot.Target = w.Actors[o.Target].ID
		if luck := seed.Seed(w.Scene.Seed).Named(a.ID).With(int(w.Tick)); units.Milli(luck.Below(1000)) >= a.Kind.Accuracy {
			wide := units.MM(450+luck.With(1).Below(500)) * units.MM(1-2*luck.With(2).Below(2))
			aim = aim.Add((a.Facing + 90*units.Degree).Reach(wide)).Raised(units.MM(luck.With(3).Below(700) - 450))
		}
	}
	a.Ammo--
	a.FiredAt = w.Tick
	shot.Extra = []trace.Field{{Name: "ammo", Value: trace.Int(a.Ammo)}}
	w.makeNoise(a, "shot", a.Pos, weapon.Noise, o.Target)
	if missile := w.Scene.Missiles.Get(weapon.Missile); missile != nil {
		shot.Toward = aim
		w.emit(shot)
		w.launch(a, missile, weapon, shot.At, aim, o.Target)
		return
	}
	line := aim.Sub(from)
	end := from.Add(line.Part(int64(weapon.Range), int64(max(line.Length(), 1))))
	hit, struck := w.Scene.Stage.Trace(from, end, w.Doors)
	if struck {
		end = hit.Pos
	}
	const bulb = 50 // so that a lamp on the face of a wall can be hit
	lamp := o.light >= 0 && end.Sub(from).Length()+bulb >= line.Length()
	if lamp {
		end = aim
	}
	victim, end := w.firstInLine(a, from, end)
	shot.Toward = end
	w.emit(shot)
	switch {
	case victim != nil:
		w.hurt(victim, a, weapon.ID, weapon.Damage, end)
	case lamp:
		w.breakLamp(o.light, a)
	case struck:
		w.emit(trace.Entry{Event: "impact", Actor: a.ID, At: end, Toward: from, Extra: []trace.Field{{Name: "surface", Value: trace.Text(hit.Surface.ID)}}})
	}
}

// firstInLine returns the nearest actor that a bullet passes through, and where the bullet then ends.
// It passes the shooter's own team, unless one of them is the target.
func (w *World) firstInLine(shooter *Actor, from, end units.Vec) (victim *Actor, at units.Vec) {
	d := end.Sub(from)
	length := int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y)
	nearest, at := length+1, end
	for i := range w.Actors {
		e := &w.Actors[i]
		off := e.Pos.Sub(from)
		along := int64(off.X)*int64(d.X) + int64(off.Y)*int64(d.Y)
		if !e.Alive() || along <= 0 || along >= nearest || (e.Team == shooter.Team && i != shooter.Order.Target) {
			continue
		}
		if p := from.Add(d.Part(along, length)); e.touches(p, 0) {
			victim, nearest, at = e, along, p
		}
	}
	return victim, at
}

type reloadVerb struct{ subject }

func (*reloadVerb) Verb() (name, help string) {
	return "reload", "Refills the magazine from the reserve."
}

func (v *reloadVerb) apply(w *World, step *script.Step) { v.give(w, v.order(step)) }

func (w *World) reload(a *Actor) (done bool) {
	switch {
	case a.Order.started, a.Action == Reloading:
	case a.Weapon == nil:
		return w.abandon(a, "%s has no weapon", a.ID)
	case a.Ammo == a.Weapon.Magazine:
		return w.abandon(a, "the magazine is full, with %d rounds", a.Ammo)
	case a.Reserve == 0:
		return w.abandon(a, "%s has no ammunition in reserve", a.ID)
	default:
		w.startReload(a)
	}
	return a.Action != Reloading
}

func (w *World) startReload(a *Actor) {
	a.begin(Reloading, w.Tick, a.Weapon.Reload.TicksUp())
	w.emit(trace.Entry{Event: "reload", Actor: a.ID, ID: a.Weapon.ID, Result: "started", At: a.Chest()})
}

type equipVerb struct {
	Actor string `key:"actor,required" ref:"actors" help:"Who takes it."`
	ID    string `key:"id,required" ref:"weapons" help:"Which weapon."`
}

func (*equipVerb) Verb() (name, help string) {
	return "equip", "Swaps the actor's weapon for another, with a full magazine and reserve."
}

func (v *equipVerb) apply(w *World, step *script.Step) {
	if a := w.living(v.Actor, step); a != nil {
		if a.equip(w.Scene.Weapons.Get(v.ID)); a.Action == Reloading {
			a.Action = ""
		}
		w.emit(trace.Entry{Event: "equipped", Actor: a.ID, ID: v.ID, At: a.Chest()})
	}
}
