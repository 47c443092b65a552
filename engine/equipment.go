package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// statusNames is the tables that an on-hit status may come from. An element with no buff of its id is only seen.
const statusNames = "buffs|elements"

// outfitting is what an actor holds in each slot, and the statuses that it grants on a hit.
func outfitting() family {
	slot, source := wordField("slot", MainHand.String(), OffHand.String()), trace.FieldSpec{Name: "source"}
	f := family{
		verbs: []script.Action{&equipVerb{}, &unequipVerb{}},
		events: []trace.Spec{
			event("equipped", "An actor took a weapon, which it may still have to draw.", actorField(), refField("id", "weapons"), slot, source),
			event("unequipped", "An actor emptied a slot.", actorField(), refField("id", "weapons"), slot, source),
			event("afflicted", "An actor's hit carried the status in id to the target, which may be immune or have died of the hit.",
				actorField(), targetField(), refField("id", statusNames), wordField("result", "applied", "resisted", "fatal")),
		},
		load:   checkOutfits,
		spawn:  func(s *Scene, a *Actor) { a.hold(OffHand, s.Weapons.Get(a.Kind.OffHand)) },
		landed: (*World).afflict,
	}
	for _, h := range Slots() {
		f.readings = append(f.readings, trace.Reading[*Actor]{Name: h.String(), Help: "The weapon in that slot, or none.", Ref: "weapons", Read: func(a *Actor) trace.Value {
			if w := a.Equipped(h); w != nil {
				return trace.Text(w.ID)
			}
			return trace.Text(trace.None)
		}})
	}
	return f
}

// Hand is an equipment slot.
type Hand int

// The slots.
const (
	MainHand Hand = iota
	OffHand
)

// Slots lists the slots.
func Slots() [2]Hand { return [...]Hand{MainHand, OffHand} }

// String returns the name that scripts know it by.
func (h Hand) String() string { return [...]string{"main_hand", "off_hand"}[h] }

// equipmentState is its part of an Actor. A gun is the actor's Weapon.
type equipmentState struct {
	DrawnAt [2]units.Tick // by Hand: when a weapon that takes time to draw is out, or else 0
	Bare    bool          // its main hand was emptied, so its figure's own weapon is gone too

	melee [2]*Weapon // by Hand
}

// Equipped returns the weapon in a slot, drawn or not, or nil.
func (a *Actor) Equipped(h Hand) *Weapon {
	if h == MainHand && a.Weapon != nil {
		return a.Weapon
	}
	return a.melee[h]
}

// Drawn returns the weapon in a slot if it is out at a tick, or else nil.
func (a *Actor) Drawn(h Hand, now units.Tick) *Weapon {
	if now < a.DrawnAt[h] {
		return nil
	}
	return a.Equipped(h)
}

// hold puts a weapon, or nil, in a slot, ready for use. A gun comes with a full magazine and reserve.
func (a *Actor) hold(h Hand, w *Weapon) {
	gun := w
	if a.melee[h], a.DrawnAt[h] = nil, 0; w != nil && w.Melee {
		a.melee[h], gun = w, nil
	}
	if h == OffHand {
		return
	}
	if a.Weapon != nil && gun == nil {
		a.ceaseFire()
	}
	if a.Weapon, a.Ammo, a.Reserve, a.Bare = gun, 0, 0, false; gun != nil {
		a.Ammo, a.Reserve = gun.Magazine, gun.Reserve
	}
	if a.Action == Reloading {
		a.Action = ""
	}
}

// ceaseFire drops what an actor took on because it had a gun: a troop's foe, and a fight from cover.
func (a *Actor) ceaseFire() {
	if a.foe = -1; a.Order.Verb == "skirmish" {
		a.Order, a.Path = Order{}, nil
	}
}

func checkOutfits(src *content.Source, s *Scene) {
	for _, id := range s.Kinds.IDs {
		k := s.Kinds.Get(id)
		if w := s.Weapons.Get(k.OffHand); w != nil && !w.Melee {
			src.Errorf(k.Where("off_hand"), noGunInOffHand, w.ID)
		}
	}
}

const noGunInOffHand = "only a melee weapon fits the off hand, and %s is a gun"

// handling is the part of a step that names an actor's slot.
type handling struct {
	yamldoc.Origin
	Actor string `key:"actor,required" ref:"actors" help:"Whose weapon."`
	Slot  string `key:"slot" oneof:"main_hand|off_hand" default:"main_hand" help:"Which hand. Only a melee weapon fits the off hand."`
}

func (v *handling) hand() Hand {
	if v.Slot == OffHand.String() {
		return OffHand
	}
	return MainHand
}

func (v *handling) report(w *World, event string, a *Actor, weapon *Weapon, step *script.Step) {
	w.emit(trace.Entry{
		Event: event, Actor: a.ID, ID: weapon.ID, At: a.Chest(), Source: step.Source(), Extra: []trace.Field{{Name: "slot", Value: trace.Text(v.Slot)}},
	})
}

type equipVerb struct {
	handling
	ID string `key:"id,required" ref:"weapons" help:"Which weapon."`
}

func (*equipVerb) Verb() (name, help string) {
	return "equip", "Puts a weapon in one of the actor's hands, in place of what is there. A gun has a full magazine and reserve."
}

func (v *equipVerb) bind(b binder) {
	switch w := b.scene.Weapons.Get(v.ID); {
	case w == nil:
	case w.Melee:
		b.needs(v.Where("actor"), v.Actor, "take a melee weapon", need{(*Kind).handy, "is no person, and has no strikes"})
	case v.hand() == OffHand:
		b.Errorf(v.Where("slot"), noGunInOffHand, w.ID)
	default:
		b.needs(v.Where("actor"), v.Actor, "take a weapon", need{(*Kind).wields, "is no person, and has no weapon to swap"})
	}
}

func (v *equipVerb) apply(w *World, step *script.Step) {
	a, weapon := w.living(v.Actor, step), w.Scene.Weapons.Get(v.ID)
	if a == nil {
		return
	}
	if a.hold(v.hand(), weapon); weapon.Draw > 0 {
		a.DrawnAt[v.hand()] = w.Tick + weapon.Draw.TicksUp()
	}
	v.report(w, "equipped", a, weapon, step)
}

type unequipVerb struct{ handling }

func (*unequipVerb) Verb() (name, help string) {
	return "unequip", "Empties one of the actor's hands, which ends that weapon's effects. It is refused if nothing is equipped there."
}

func (v *unequipVerb) apply(w *World, step *script.Step) {
	a, h := w.living(v.Actor, step), v.hand()
	if a == nil {
		return
	}
	weapon := a.Equipped(h)
	if weapon == nil {
		w.refuse(a, "unequip", step.Source(), "%s has no weapon equipped in its %s", a.ID, h)
		return
	}
	a.hold(h, nil)
	a.Bare = a.Bare || h == MainHand
	v.report(w, "unequipped", a, weapon, step)
}

// afflict gives a blow's victim the statuses of the gun that fired it, or for a strike those of each melee weapon that
// is out. One that two weapons grant is given once, for the longer time.
func (w *World) afflict(b *blow) {
	weapons := [2]*Weapon{w.Scene.Weapons.Get(b.cause)}
	if s := b.by.Bout.Strike; s != nil && s.ID == b.cause {
		for _, h := range Slots() {
			if weapons[h] = b.by.Drawn(h, w.Tick); weapons[h] != b.by.melee[h] {
				weapons[h] = nil
			}
		}
	}
	grants := func(weapon *Weapon, status string) units.Time {
		if weapon == nil || !slices.Contains(weapon.OnHit, status) {
			return 0
		}
		return weapon.Lingers
	}
	for i, weapon := range weapons {
		if weapon == nil {
			continue
		}
		for _, status := range weapon.OnHit {
			if i == 0 || grants(weapons[0], status) == 0 {
				w.inflict(b, status, max(grants(weapons[0], status), grants(weapons[1], status)))
			}
		}
	}
}

func (w *World) inflict(b *blow, status string, length units.Time) {
	buff, result := w.Scene.buff(status), "applied"
	if !b.victim.Alive() {
		result = "fatal"
	} else if buff != nil && w.Tick < b.victim.immuneUntil(buff) {
		result = "resisted"
	}
	w.emit(trace.Entry{
		Event: "afflicted", Actor: b.by.ID, Target: b.victim.ID, ID: status, Result: result, At: b.at, Toward: b.at.Sub(b.heading.Reach(units.Metre)),
	})
	if buff != nil {
		w.bestow(b.victim, b.by, buff, units.One, length)
	}
}
