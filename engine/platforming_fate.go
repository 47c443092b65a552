package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	blastEvery   units.Tick = 10
	thrownFor    units.Tick = 16   // before a body that is thrown back blows up
	thrownRise   units.MM   = 150  // a tick
	thrownPace   units.MM   = 3000 // a second
	respawnDrop             = 4 * units.Metre
	clearAfter   units.Tick = 90 // from the last of the last boss
	bonusForLife            = 5000
)

// struck is what follows a blow: a spell of mercy, a wound to the whole that it is part of, or a death.
func (w *World) struck(b *blow) {
	a := b.victim
	if a.whole > 0 {
		if whole := &w.Actors[a.whole-1]; whole.Alive() {
			whole.Health = max(whole.Health-b.damage, 1) // only a blow to itself can end it
		}
	}
	if a.Alive() {
		if a.Kind.Mercy > 0 {
			w.spare(a, a.Kind.Mercy)
		}
		return
	}
	if pickup := w.Scene.Pickups.Get(a.Kind.Drops); pickup != nil {
		w.drop(pickup, a)
	}
	if w.Scene.Stage.Side && !a.Kind.flies() && a.Kind.Speed > 0 {
		if l := &a.Leap; b.cause == causeFall {
			l.pace = 0
		} else {
			l.Thrown, l.Aloft, l.Rise, l.pace = true, true, thrownRise, b.heading.Reach(thrownPace).X
		}
	}
	for _, i := range w.Scene.arcadeCast {
		if part := &w.Actors[i]; part.whole == a.index+1 && part.Alive() {
			part.Health = 0
			w.kill(part, b.by, b.cause)
		}
	}
}

func (w *World) spare(a *Actor, length units.Time) {
	a.BlinkUntil = w.Tick + length.Ticks()
	a.ghostUntil = max(a.ghostUntil, a.BlinkUntil)
}

func (w *World) sink(a *Actor, into stage.Span) {
	at := units.Vec{X: a.Pos.X, Y: a.Pos.Y, Z: into.Top}
	w.emit(trace.Entry{Event: "sank", Actor: a.ID, At: at, Extra: []trace.Field{{Name: "surface", Value: trace.Text(into.Surface.ID)}}})
}

// decay moves a dead actor's body, and blows it up.
func (w *World) decay(a *Actor) {
	const sunk = 3 * units.Metre
	k, age := a.Kind, w.Tick-a.DiedAt
	if a.Boss && age == 1 {
		w.Flights = slices.DeleteFunc(w.Flights, func(f Flight) bool { return w.Actors[f.Owner].Team == a.Team })
	}
	if a.Boss && k.Blasts > 0 && age == units.Tick(k.Blasts)*blastEvery+clearAfter && !w.bossLives() {
		w.clearStage()
	}
	if a.Wrecked {
		return
	}
	fuse := units.Tick(1)
	if l := &a.Leap; l.Aloft {
		m := a.motion()
		if m.step(w.Scene.Stage, w.share(l.pace)); m.doomed() && a.Pos.Z > m.floor.Top {
			w.sink(a, m.floor)
		}
		a.Pos, l.Rise, l.Aloft, fuse = m.Feet, m.rise, m.aloft, thrownFor
		a.Wrecked = m.floor.Deadly && m.Feet.Z < m.floor.Top-sunk
	}
	blast := trace.Entry{Event: "exploded", Actor: a.ID, At: a.Pos.Raised(a.Top() / 2)}
	switch {
	case k.Blasts == 1 && age >= fuse:
		blast.Result, a.Wrecked = "single", true
	case k.Blasts < 2 || age%blastEvery != 1:
		return
	case int(age/blastEvery) < k.Blasts-1:
		luck := w.Scene.LuckOf(a.Role).With(int(age))
		stray := func(n int, most units.MM) units.MM { return units.MM(luck.With(n).Below(int(2*most+1))) - most }
		blast.Result, blast.At = "chain", blast.At.Add(units.Vec{X: stray(0, k.Girth), Y: k.Girth, Z: stray(1, a.Top()/2)})
	default:
		blast.Result, a.Wrecked = "last", true
	}
	w.emit(blast)
}

func (w *World) bossLives() bool {
	return slices.ContainsFunc(w.Scene.Roles, func(r Role) bool { return r.Boss && w.Actors[r.index].Alive() })
}

// clearStage gives a player who has any lives left a bonus for each, once.
func (w *World) clearStage() {
	if p := w.Player(); w.clearedAt == LongAgo && p.Lives > 0 {
		w.clearedAt = w.Tick
		w.Team(p.Team).Score += p.Lives * bonusForLife
		w.emit(trace.Entry{Event: "cleared", Actor: p.ID, At: p.Pos.Raised(p.Top() + units.Metre), Extra: []trace.Field{{Name: "points", Value: trace.Int(p.Lives * bonusForLife)}}})
	}
}

// passSpots notes the checkpoint or goal that the player is at. From the side, being above it counts.
func (w *World) passSpots(p *Actor) {
	for i, spot := range w.Scene.Stage.Spots {
		if !p.Pos.Sub(spot.Pos).Within(units.Metre/2) || p.Pos.Z < spot.Pos.Z-units.Metre {
			continue
		}
		if spot.Checkpoint && w.Checkpoint != i+1 {
			w.Checkpoint = i + 1
			w.emit(trace.Entry{Event: "checkpoint", Actor: p.ID, At: spot.Pos})
		}
		if spot.Goal {
			w.clearStage()
		}
	}
}

// reenter brings in an actor that has just begun another life: the player at its checkpoint, and from above.
func (w *World) reenter(a *Actor) {
	s := w.Scene.Stage
	if a.index == w.Scene.Player && w.Checkpoint > 0 {
		a.Pos = s.Spots[w.Checkpoint-1].Pos
	}
	if b := a.Kind.box(a.Pos); s.Side && !a.Kind.flies() {
		a.Pos.Z = max(min(a.Pos.Z+respawnDrop, s.Overhead(b)-b.Height), a.Pos.Z)
		a.Leap.Aloft, a.Leap.Sprung, a.Leap.LeftAt = true, true, w.Tick
	}
	a.floor, a.berth = a.Pos.Z, a.Pos
	if a.Kind.Mercy > 0 {
		w.spare(a, 2*a.Kind.Mercy)
	}
}
