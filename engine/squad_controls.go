package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// abilityControls names the control of each slot.
func abilityControls() [MaxAbilities]string { return [...]string{"ability1", "ability2"} }

func squadControls() []Control {
	const numbered = 5
	var all []Control
	for n := range numbered {
		all = append(all, Control{Name: fmt.Sprint("specialist", n+1), Help: "Specialist", press: func(w *World, _ *Actor) {
			if party := w.Party(nil, numbered); n < len(party) {
				w.pick(party[n])
			}
		}})
	}
	for slot, name := range abilityControls() {
		all = append(all, Control{Name: name, Help: "Ability (hold to aim)", release: func(w *World, _ *Actor) { w.useAtPointer(slot) }})
	}
	return append(all,
		Control{Name: "next", Help: "Next specialist", press: func(w *World, _ *Actor) { w.pickNext(numbered) }},
		Control{Name: "duck", Help: "Crouch", press: (*World).duck},
		Control{Name: "showdown", Help: "Showdown", press: func(w *World, _ *Actor) {
			if w.Showdown.State == ShowdownPlanning {
				w.closePlan(ShowdownOff, yamldoc.Pos{})
			} else {
				w.setShowdown(ShowdownPlanning)
			}
		}},
		Control{Name: "execute", Help: "Execute", press: func(w *World, _ *Actor) { w.closePlan(ShowdownExecuting, yamldoc.Pos{}) }},
	)
}

// Party appends the player and then its team, dead or alive, in the scene's order, up to a number in all.
func (w *World) Party(dst []*Actor, most int) []*Actor {
	player := w.Player()
	if player == nil {
		return dst
	}
	most += len(dst)
	dst = append(dst, player)
	for i := 0; i < len(w.Actors) && len(dst) < most; i++ {
		if a := &w.Actors[i]; a != player && a.Team == player.Team {
			dst = append(dst, a)
		}
	}
	return dst
}

func (w *World) pick(a *Actor) {
	if a.Alive() {
		w.choose(false, func(b *Actor) bool { return b == a })
	}
}

// pickNext selects the living member of the party after the last one that is selected.
func (w *World) pickNext(most int) {
	party, last := w.Party(nil, most), -1
	for i, a := range party {
		if a.Selected {
			last = i
		}
	}
	for i := range party {
		if a := party[(last+1+i)%len(party)]; a.Alive() {
			w.pick(a)
			return
		}
	}
}

// inHand reports whether the squad's controls act for an actor.
func (w *World) inHand(a *Actor) bool {
	return a.Alive() && (w.steered(a) || (w.Hands.Mode == ByPointer && a.Selected))
}

// duck has those in hand crouch, or stand if all of them are low already.
func (w *World) duck(*Actor) {
	stance, those := Stand, w.those(func(a *Actor) bool { return w.inHand(a) && a.Kind.person() })
	for _, a := range those {
		if !a.Stance.low() {
			stance = Crouch
		}
	}
	for _, a := range those {
		if a.Action == Using {
			a.Deed.after = stance
		} else {
			a.Stance = stance
		}
	}
}

// Intent is an ability that the player is pointing, and has not yet let go.
type Intent struct {
	Actor   *Actor
	Ability *Ability
	Target  int       // an index into Actors, or -1
	To      units.Vec // the floor under the target, or under the pointer
}

// Intent returns what would be ordered if the player let go of an ability's control now. Its Actor is nil if none is held.
func (w *World) Intent() Intent {
	for slot, name := range abilityControls() {
		if w.Hands.Holds(name) {
			return w.intent(slot)
		}
	}
	return Intent{}
}

// intent aims a slot of the first specialist in hand at the nearest fit target within a stride or two of the pointer.
// What is meant for a friend falls to the specialist itself if there is none.
func (w *World) intent(slot int) Intent {
	in := Intent{Target: -1, To: w.onFloor(w.Hands.Point)}
	for i := 0; i < len(w.Actors) && in.Actor == nil; i++ {
		if a := &w.Actors[i]; w.inHand(a) && slot < len(a.Kind.Abilities) {
			in.Actor, in.Ability = a, w.Scene.Abilities.Get(a.Kind.Abilities[slot])
		}
	}
	if in.Actor == nil || in.Ability.On == AtGround {
		return in
	}
	if in.Ability.On == AtFriend {
		in.Target = in.Actor.index
	}
	nearest := units.MM(1800)
	for i := range w.Actors {
		b := &w.Actors[i]
		if gap := b.Pos.Sub(w.Hands.Point).Ground() - b.Kind.Girth; gap < nearest && b.Alive() && (b.Team == in.Actor.Team) == (in.Ability.On == AtFriend) {
			in.Target, nearest = i, gap
		}
	}
	if in.Target >= 0 {
		in.To = w.Actors[in.Target].footing()
	}
	return in
}

func (w *World) useAtPointer(slot int) {
	in := w.intent(slot)
	if in.Actor == nil {
		return
	}
	o := newOrder("ability")
	o.id, o.Target, o.To = in.Ability.ID, in.Target, in.To
	switch why := w.hindrance(in.Actor, &o); {
	case in.Target < 0 && in.Ability.On == AtEnemy:
		w.refuse(in.Actor, o.Verb, o.source, "%s is used on an enemy, and none is under the pointer", o.id)
	case why != "":
		w.refuse(in.Actor, o.Verb, o.source, "%s", why)
	default:
		w.give(in.Actor, o, w.Hands.Holds("queue"))
	}
}
