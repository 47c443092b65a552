package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// autofire is a trigger that the script holds down.
type autofire struct {
	until  units.Tick
	aim    string
	target int         // an index into Actors, counted from 1
	source yamldoc.Pos `hash:"-"`
}

type autofireVerb struct {
	yamldoc.Origin
	Actor  string     `key:"actor,required" ref:"actors" help:"Who fires."`
	For    units.Time `key:"for,required" range:"0s..7200s" help:"How long; 0s lets go of the trigger."`
	Aim    string     `key:"aim" oneof:"ahead|up-ahead|up|down-ahead|down" help:"Which way, from the way that it faces."`
	Target string     `key:"target" ref:"actors" help:"An actor to fire at while it lives, in the nearest of the eight directions."`
}

func (*autofireVerb) Verb() (name, help string) {
	return "autofire", "On a stage seen from the side, holds the trigger while the actor goes on running and jumping. " +
		"With no aim or target it fires whenever an enemy lines up, ahead or above."
}

func (v *autofireVerb) doer() string { return v.Actor }

func (v *autofireVerb) bind(b binder) {
	switch k := b.kind(v.Actor); {
	case !b.scene.Stage.Side:
		b.Errorf(v.Where("actor"), "autofire needs a stage seen from the side; give it plane: side, or use fire")
	case k != nil && k.Weapon == "" && (!b.scene.armsAtLarge || b.scene.index[v.Actor] != b.scene.Player):
		b.Errorf(v.Where("actor"), "%s cannot fire: the kind %s has no weapon", v.Actor, k.ID)
	case v.Gives("aim") && v.Gives("target"):
		b.Errorf(v.Where("target"), "autofire takes aim or target, not both")
	}
	notItself(b, v.Origin, v.Actor, v.Target)
}

func (v *autofireVerb) apply(w *World, step *script.Step) {
	o := subject{}.order(step)
	o.Target = w.IndexOf(v.Target)
	if a := w.living(v.Actor, step); a != nil && !w.refusesDead(a, &o) {
		a.autofire = autofire{w.Tick + v.For.Ticks(), v.Aim, o.Target + 1, o.source}
	}
}

// aimPoint returns a far point in one of eight directions, each given as -1, 0 or 1. With neither it is straight ahead.
func (a *Actor) aimPoint(right, up units.MM) units.Vec {
	const far, lean = 10 * units.Metre, 20 // the lean tells the pose which way is forward
	if right == 0 && up == 0 {
		right = a.way()
	}
	return a.shoulder().Add(units.Vec{X: right*far + a.way()*lean, Z: up * far})
}

// stickAim returns the point that the player's stick aims at. On the ground, straight down is a duck.
func (w *World) stickAim(a *Actor) units.Vec {
	if !w.Scene.Stage.Side {
		return a.shoulder().Add(a.Facing.Reach(10 * units.Metre))
	}
	right, up := w.Hands.stick()
	if up < 0 && right == 0 && !a.Leap.Aloft {
		up = 0
	}
	return w.assistedFromSide(a, a.aimPoint(right, up))
}

// fireFromSide is the player's trigger, which never stops the player running.
func (w *World) fireFromSide(a *Actor) {
	h := &w.Hands
	if h.Mode == FromSide && h.Holds("fire") && a.Weapon != nil && !a.Occupied() && (a.Weapon.Automatic || !slices.Contains(h.Was.Held, "fire")) {
		w.discharge(a, w.stickAim(a), -1)
	}
}

// octant returns the nearest of the eight directions to another actor, and whether a shot that way would pass near it.
func (a *Actor) octant(e *Actor) (right, up units.MM, inLine bool) {
	const slack = 450
	d := e.Pos.Raised(e.Top() / 2).Sub(a.shoulder())
	across, rise := magnitude(d.X), magnitude(d.Z)
	right, up = min(max(d.X, -1), 1), min(max(d.Z, -1), 1)
	switch {
	case rise <= e.Top()/2+slack/3:
		return right, 0, true
	case rise*12 < across*5: // the tangent of 22.5 degrees
		return right, 0, false
	case across*12 < rise*5:
		return 0, up, across <= e.Kind.Girth+slack
	}
	return right, up, magnitude(across-rise) <= e.Kind.Girth+e.Top()/2+slack
}

// scriptedAim returns the direction of an actor's autofire, and whether it should shoot now.
func (w *World) scriptedAim(a *Actor) (right, up units.MM, shoot bool) {
	const sight = 11 * units.Metre
	switch t := a.autofire; {
	case t.target > 0:
		if target := &w.Actors[t.target-1]; target.Alive() {
			right, up, _ = a.octant(target)
			return right, up, true
		}
		return 0, 0, false
	case t.aim != "":
		way := a.way()
		switch t.aim {
		case "up-ahead":
			return way, 1, true
		case "up":
			return 0, 1, true
		case "down-ahead":
			return way, -1, true
		case "down":
			return 0, -1, true
		}
		return way, 0, true
	}
	nearest := sight + 1
	for e := range w.enemiesNear(a, sight) {
		r, u, inLine := a.octant(e)
		if gap := e.Pos.Sub(a.Pos).Ground(); inLine && !e.Dormant && r != -a.way() && gap < nearest {
			right, up, nearest = r, u, gap
		}
	}
	return right, up, nearest <= sight
}

// brandish keeps the weapon of an actor in the lane up and trained, and fires it if the script holds the trigger.
func (w *World) brandish(a *Actor) {
	if a.aiming && !w.steered(a) { // on an order's target
		return
	}
	a.aiming = a.Weapon != nil
	switch p := w.quarry(a); {
	case w.steered(a):
		a.Aim = w.stickAim(a)
	case w.Tick < a.autofire.until && a.Weapon != nil:
		right, up, shoot := w.scriptedAim(a)
		if right != 0 {
			a.Facing = units.Vec{X: right}.Heading()
		}
		if a.Aim = a.aimPoint(right, up); shoot && a.spent() && (w.Tick-a.FiredAt).Time() >= a.Weapon.Interval {
			a.autofire.until = w.Tick
			w.refuse(a, "autofire", a.autofire.source, "%s", w.dryFire(a))
		} else if shoot {
			w.discharge(a, a.Aim, -1)
		}
	case p != nil && !a.Dormant && len(a.Kind.Barrage) > 0:
		a.Aim, a.aiming = p.Chest(), true
	default:
		a.Aim, a.aiming = a.aimPoint(0, 0), a.aiming && a.index == w.Scene.Player
	}
}
