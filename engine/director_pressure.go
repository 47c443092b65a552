package engine

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// Strain is what the player has been through in the last PressureWindow.
type Strain struct {
	Damage             units.Milli // as a share of full health, up to One
	Deaths, Detections int
	Progress           units.Milli // toward the objective, up to One
}

// PressureWeights are the most that damage, deaths, detections and the objective each add to the pressure.
func PressureWeights() [4]units.Milli { return [...]units.Milli{420, 250, 200, 130} }

// Terms returns what each of those adds, to the nearest thousandth.
func (s Strain) Terms() [4]units.Milli {
	const deaths, detections = 3, 5 // that count in full
	weights := PressureWeights()
	term := func(i int, n, full units.Milli) units.Milli { return (weights[i]*min(max(n, 0), full) + full/2) / full }
	return [...]units.Milli{
		term(0, s.Damage, units.One), term(1, units.Milli(s.Deaths), deaths), term(2, units.Milli(s.Detections), detections), term(3, units.One-s.Progress, units.One),
	}
}

// Pressure returns the sum of the Terms, from 0 to One.
func (s Strain) Pressure() (sum units.Milli) {
	for _, term := range s.Terms() {
		sum += term
	}
	return sum
}

// String gives the pressure with its working.
func (s Strain) String() string {
	t := s.Terms()
	return fmt.Sprintf("the pressure of %g (damage %g + deaths %g + detections %g + objective %g)", s.Pressure().Float(), t[0].Float(), t[1].Float(), t[2].Float(), t[3].Float())
}

// hardship is what befell the player in the second from a tick. Gathering by seconds keeps the list short in any fight.
type hardship struct {
	from                       units.Tick
	damage, deaths, detections int
}

// gauge adds the tick's events to the window, and works out the Strain.
func (w *World) gauge() {
	d, p := w.Scene.Director(), &w.Pacing
	if d == nil {
		return
	}
	for len(p.recent) > 0 && w.Tick-p.recent[0].from >= PressureWindow {
		p.recent = p.recent[1:]
	}
	if now, last := w.hardship(d), len(p.recent)-1; now != (hardship{from: w.Tick}) {
		if last >= 0 && w.Tick-p.recent[last].from < units.TicksPerSecond {
			now, p.recent = p.recent[last].plus(now), p.recent[:last]
		}
		p.recent = append(slices.Clip(p.recent), now)
	}
	var all hardship
	for _, h := range p.recent {
		all = all.plus(h)
	}
	p.Strain = Strain{Damage: shareOf(all.damage, w.watchedHealth(d)), Deaths: all.deaths, Detections: all.detections, Progress: w.objectiveProgress()}
}

func (h hardship) plus(more hardship) hardship {
	return hardship{h.from, h.damage + more.damage, h.deaths + more.deaths, h.detections + more.detections}
}

// shareOf returns a part of a whole, up to One.
func shareOf[T int | units.MM](part, whole T) units.Milli {
	return units.Milli(int64(min(max(part, 0), whole)) * 1000 / int64(max(whole, 1)))
}

// hardship reads the tick's events.
func (w *World) hardship(d *Director) hardship {
	h, player := hardship{from: w.Tick}, w.Player()
	watched := func(id string) bool {
		if id == player.ID || d.Tunes.Watches == "player" {
			return id == player.ID
		}
		a := w.Actor(id)
		return a != nil && a.Team == player.Team
	}
	for i := range w.Events {
		switch e := &w.Events[i]; {
		case e.Event == "hit" && watched(e.Target):
			h.damage += int(e.Get("damage").Number)
		case e.Event == "pulse" && e.Result == "hurt" && watched(e.Actor):
			h.damage += int(e.Get("amount").Number)
		case e.Event == "died" && watched(e.Actor):
			h.deaths++
		case e.Event == "spotted" && watched(e.Target):
			h.detections++
		case e.Event == "objective" && e.Result == "set":
			w.Pacing.farthest = 0
		}
	}
	return h
}

// watchedHealth returns the full health of those whose wounds count, less any who died before the window.
func (w *World) watchedHealth(d *Director) (sum int) {
	player := w.Player()
	if d.Tunes.Watches == "player" {
		return player.Kind.Health
	}
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Team == player.Team && (a.Alive() || w.Tick-a.DiedAt < PressureWindow) {
			sum += a.Kind.Health
		}
	}
	return sum
}

// objectiveProgress is the share of its target's health that is gone, or of the way to its place that is behind.
// With no objective it is the share of a horde's waves that are cleared, or else 0.
func (w *World) objectiveProgress() units.Milli {
	switch o, p := &w.Objective, &w.Pacing; {
	case !o.Set && w.Scene.Horde != nil:
		return shareOf(w.Horde.Cleared(), w.Scene.Horde.Waves)
	case !o.Set:
		return 0
	case o.Done:
		return units.One
	case o.target >= 0:
		a := &w.Actors[o.target]
		return shareOf(a.Kind.Health-a.Health, a.Kind.Health)
	default:
		left := w.Player().Pos.Sub(o.Pos).Length() - o.radius
		p.farthest = max(p.farthest, left)
		return shareOf(p.farthest-left, p.farthest)
	}
}
