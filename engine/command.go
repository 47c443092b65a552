package engine

import "github.com/v4preview/v4preview/internal/units"

// command sends the selection to the pointer, or against the enemy under it.
func (w *World) command(player *Actor) {
	foe, queue := w.pointedAt(), w.Hands.Holds("queue")
	for _, a := range w.selection() {
		o := newOrder("move")
		o.To = w.onFloor(w.Hands.Point)
		o.route = []units.Vec{o.To}
		switch {
		case foe != nil && foe.Team != player.Team && a.Weapon != nil:
			o = newOrder("fire")
			o.To, o.Target, o.count = foe.Chest(), foe.index, 1
		case a.Kind.Speed == 0:
			continue
		}
		w.give(a, o, queue)
	}
}
