package engine

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// gunControls act from the eyes and the shoulder. In the other modes they are for other families to read.
func gunControls() []Control {
	return []Control{
		{Name: "aim", Help: "Aim", hold: sighted((*World).holdAim)},
		{Name: "fire", Help: "Fire", press: sighted((*World).pressTrigger), hold: sighted((*World).holdTrigger)},
		{Name: "reload", Help: "Reload", press: sighted((*World).pressReload)},
		{Name: "grenade", Help: "Grenade", press: sighted((*World).pressGrenade)},
		{Name: "breach", Help: "Breach", press: sighted((*World).pressBreach)},
	}
}

// sighted limits a control to the modes that have a sightline, and to an actor with its hands free.
func sighted(act func(*World, *Actor)) func(*World, *Actor) {
	return func(w *World, a *Actor) {
		if (w.Hands.Mode == FromEyes || w.Hands.Mode == FromShoulder) && !a.Occupied() {
			act(w, a)
		}
	}
}

// train raises the player's weapon along the sightline, which ends a sprint.
func (w *World) train(a *Actor) {
	if a.Stance == Sprint {
		a.Stance = Stand
	}
	a.aiming, a.Aim = a.Action != Reloading, w.sightline(a)
}

func (w *World) holdAim(a *Actor) {
	if a.Weapon != nil {
		w.train(a)
		a.sighting = true
	}
}

func (w *World) pressTrigger(a *Actor) {
	const patience = units.TicksPerSecond / 2
	switch {
	case a.Weapon == nil:
		w.refuse(a, "fire", yamldoc.Pos{}, "%s has no weapon", a.ID)
	case a.spent():
		w.refuse(a, "fire", yamldoc.Pos{}, "%s", w.dryFire(a))
	case a.Action != Reloading:
		a.trigger = w.Tick + patience
		w.train(a)
	}
}

func (w *World) holdTrigger(a *Actor) {
	if a.Weapon == nil {
		return
	}
	if w.train(a); a.Weapon.Automatic {
		a.trigger = max(a.trigger, w.Tick+1)
	}
}

// pullTrigger fires the shot that the player has asked for. Seen from behind, the actor first turns and raises its
// weapon; from its eyes there is no wait.
func (w *World) pullTrigger() {
	a := w.Player()
	if a == nil || w.Tick >= a.trigger || !w.steered(a) || !a.Alive() || a.Occupied() {
		return
	}
	at := a.Aim
	if w.Hands.Mode == FromEyes {
		at, a.Raise = w.sightline(a), units.One
	} else if a.Ammo > 0 && (a.Raise < units.One || a.Facing.Apart(a.bearing(at)) > 15*units.Degree) {
		return
	}
	if w.discharge(a, at, -1) || a.Action == Reloading {
		a.trigger = 0
	}
}

func (w *World) pressReload(a *Actor) { w.tryReload(a, &Order{}) }
