package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The actions of a breach.
const (
	Planting Action = "planting" // a charge on a door
	Kicking  Action = "kicking"  // a door in
	Dazed    Action = "dazed"    // by a breach
)

// The timing and the reach of a breach.
const (
	plantTicks units.Tick = 60
	fuseTicks  units.Tick = 120
	kickTicks  units.Tick = 48
	kickLands  units.Tick = 22
	burstTicks units.Tick = 10 // that the door takes to fly open, at most

	chargeDazes units.Tick = 3 * units.TicksPerSecond
	kickDazes   units.Tick = 3 * units.TicksPerSecond / 2
	dazeReach              = 8 * units.Metre
)

// Breach is a door that is about to burst open, or just has.
type Breach struct {
	Pos    units.Vec   // on the floor, in the middle of the doorway
	Inward units.Angle // away from whoever began it
	Due    units.Tick
	Charge bool // or else a kick
	By     int  // an index into Actors
	door   int
}

type breachVerb struct {
	subject
	Door  string   `key:"door,required" ref:"doors" help:"Which door; it may be locked."`
	By    string   `key:"by" oneof:"kick|charge" help:"How; with a charge if the actor has one left."`
	Stack []string `key:"stack" ref:"actors" help:"Who line up along the wall, on the far side of the door from the actor."`
	index int
}

func (*breachVerb) Verb() (name, help string) {
	return "breach", "Walks to a door and kicks it in, or plants a charge and stands aside. Enemies behind it are dazed."
}

func (v *breachVerb) bind(b binder) {
	v.index = b.scene.doorIndex(v.Door)
	if v.index < 0 && v.Door != "" && b.scene.Stage.Width > 0 {
		b.Errorf(v.Where("door"), "the door %q is in the legend, but its character is nowhere on the map", v.Door)
	}
	v.needs(b, "move", aMover())
	if k := b.kind(v.Actor); k != nil && v.By == "charge" && k.Charges == 0 {
		b.Errorf(v.Where("by"), "%s cannot breach by charge: the kind %s has no charges", v.Actor, k.ID)
	}
	for _, id := range v.Stack {
		if k := b.kind(id); id == v.Actor || (k != nil && k.Speed == 0) {
			b.Errorf(v.Where("stack"), "%s cannot join the stack: it must be another actor, that can move", id)
		}
	}
}

func (v *breachVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.count, o.id = v.index, v.By
	v.give(w, o)
	door := w.doorway(v.index, w.Actor(v.Actor))
	for i, id := range v.Stack {
		if mate := w.Actor(id); mate.Alive() && !w.Controlled(mate) {
			move, face := newOrder("move"), newOrder("face")
			move.To = w.onFloor(door.beside(-1500 - 800*units.MM(i)))
			move.route, move.stance, move.pace, move.name, move.source = []units.Vec{move.To}, Stand, 1500, o.name, o.source
			face.heading = door.Inward + 90*units.Degree
			w.give(mate, move, v.Queue)
			w.give(mate, face, true)
		}
	}
}

// doorway returns a door as an actor would breach it from its side.
func (w *World) doorway(door int, a *Actor) Breach {
	leaves := w.Scene.Stage.Doors[door].Leaves
	b := Breach{Inward: leaves[0].Facing + 90*units.Degree, door: door, By: a.index}
	for _, leaf := range leaves {
		b.Pos = b.Pos.Add(leaf.Hinge.Add(leaf.Facing.Reach(500)).Part(1, int64(len(leaves))))
	}
	if along(a.Pos.Sub(b.Pos), b.Inward.Reach(units.Metre)) > 0 {
		b.Inward += units.HalfTurn
	}
	b.Inward = b.Inward.Wrapped()
	return b
}

// beside returns a point against the outside of the wall, some way to the right of the door.
func (b *Breach) beside(right units.MM) units.Vec {
	return b.Pos.Sub(b.Inward.Reach(950)).Add((b.Inward + 90*units.Degree).Reach(right))
}

// The legs of a breach.
const (
	walkingToDoor = iota
	standingAside
)

func (w *World) breach(a *Actor) (done bool) {
	o := &a.Order
	door, id := w.doorway(o.count, a), w.Scene.Stage.Doors[o.count].ID
	if o.leg == standingAside {
		a.aiming, a.Aim = a.Weapon != nil, door.Pos.Raised(1200)
		a.Facing = (a.Facing + glide((a.bearing(door.Pos) - a.Facing).Wrapped())).Wrapped()
		w.strafe(a)
		return w.Tick > o.until
	}
	if why := w.cannotBreach(a, &door, o.id); why != "" {
		return w.abandon(a, "%s", why)
	}
	if !o.started {
		a.training, o.To = training{}, w.onFloor(door.beside(0))
		if !w.plot(a, o.To) {
			return w.noPath(a, "the door "+id)
		}
	}
	near := o.To.Sub(a.Pos).Within(2 * units.Metre)
	if near {
		a.Facing = (a.Facing + glide((a.bearing(door.Pos) - a.Facing).Wrapped())).Wrapped()
	}
	if arrived, barred := w.travel(a, near); barred {
		return w.abandon(a, "a locked door bars the way at %s", w.spell(a.Pos))
	} else if !arrived || a.Facing.Apart(a.bearing(door.Pos)) > 3*units.Degree || a.Action != "" {
		return false
	}
	o.leg, o.until = standingAside, w.forceDoor(a, door, o.id != "kick" && a.Charges > 0)
	if aside := w.onFloor(door.beside(1200).Sub(door.Inward.Reach(1100))); a.Action == Planting {
		w.plot(a, aside) // with no room there, it stays where it is
	}
	return false
}

func (w *World) cannotBreach(a *Actor, b *Breach, by string) (why string) {
	switch id := w.Scene.Stage.Doors[b.door].ID; {
	case w.Doors[b.door].Open:
		return "the door " + id + " is already open"
	case slices.ContainsFunc(w.Breaches, func(other Breach) bool { return other.door == b.door }):
		return "the door " + id + " is already being breached"
	case by == "charge" && a.Charges == 0:
		return a.ID + " has no charges left"
	}
	return ""
}

// forceDoor has an actor who stands at a door plant a charge or kick, and returns when the door will burst.
func (w *World) forceDoor(a *Actor, b Breach, charge bool) units.Tick {
	if b.Charge, b.Due = charge, w.Tick+kickLands; charge {
		a.Charges--
		a.begin(Planting, w.Tick, plantTicks)
		b.Due = w.Tick + plantTicks + fuseTicks
		w.emit(trace.Entry{Event: "breach", Actor: a.ID, ID: w.Scene.Stage.Doors[b.door].ID, Result: "planted", At: b.Pos.Raised(1200)})
	} else {
		a.begin(Kicking, w.Tick, kickTicks)
	}
	w.Breaches = append(slices.Clip(w.Breaches), b)
	return b.Due
}

// DoorInReach returns the index of the shut door that an actor stands near enough to breach, or -1.
func (w *World) DoorInReach(a *Actor) int {
	door := w.Scene.Stage.DoorAcross(a.footing(), a.footing().Add(a.Facing.Reach(1800)), w.Doors)
	if door < 0 || w.Doors[door].Open {
		return -1
	}
	return door
}

func (w *World) pressBreach(a *Actor) {
	door, why := w.DoorInReach(a), "no shut door is within 1.8 m ahead"
	if door >= 0 {
		b := w.doorway(door, a)
		if why = w.cannotBreach(a, &b, ""); why == "" {
			w.forceDoor(a, b, a.Charges > 0)
			return
		}
	}
	w.refuse(a, "breach", yamldoc.Pos{}, "%s", why)
}

// burstDoors flings open the doors whose time has come. A kick comes to nothing if the kicker dies first.
func (w *World) burstDoors() {
	for _, b := range w.Breaches {
		if w.Tick == b.Due && (b.Charge || w.Actors[b.By].Alive()) {
			w.burstDoor(&b)
		}
		if d := &w.Doors[b.door]; w.Tick >= b.Due && d.Open {
			d.Swing, w.relit = approach(d.Swing, units.One, units.One/units.Milli(burstTicks)), true
		}
	}
	if over := func(b Breach) bool { return w.Tick >= b.Due+burstTicks }; slices.ContainsFunc(w.Breaches, over) {
		w.Breaches = slices.DeleteFunc(slices.Clone(w.Breaches), over)
	}
}

func (w *World) burstDoor(b *Breach) {
	by, result, dazes, heard := &w.Actors[b.By], "kicked", kickDazes, 12*units.Metre
	if b.Charge {
		result, dazes, heard = "blown", chargeDazes, 50*units.Metre
	}
	at, inward := b.Pos.Raised(1200), b.Inward.Reach(units.Metre)
	w.emit(trace.Entry{Event: "breach", Actor: by.ID, ID: w.Scene.Stage.Doors[b.door].ID, Result: result, At: at, Toward: at.Add(inward)})
	w.Doors[b.door].Locked = false
	if w.setDoor(b.door, true, by.ID); b.Charge {
		w.Doors[b.door].Blown = stage.Blast{At: w.Tick, Inward: b.Inward}
	}
	w.noises = append(w.noises, Noise{Maker: by.index, Cause: "burst", At: b.Pos, Radius: heard, quarry: -1})
	for e := range w.near(b.Pos, dazeReach) {
		if e.Team != by.Team && e.Kind.Height == 0 && !e.Occupied() && along(e.Pos.Sub(b.Pos), inward) > 0 && w.Clear(at.Add(inward).Raised(400), e.Head()) {
			e.begin(Dazed, w.Tick, dazes)
			w.emit(trace.Entry{Event: "dazed", Actor: by.ID, Target: e.ID, At: e.Head()})
		}
	}
}
