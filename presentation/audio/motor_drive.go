package audio

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Driver is a living actor whose kind has an engine.
type Driver struct {
	Actor, Vehicle string
	Distance       units.MM // from the listener
}

// nearestDrivers returns as many of each vehicle's drivers as are heard at once, by vehicle and then by distance.
func (s *State) nearestDrivers(drivers iter.Seq[Driver]) []Driver {
	type shortlist struct {
		*Vehicle
		drivers []Driver
	}
	lists, i := make([]shortlist, 0, 4), -1
	for d := range drivers {
		if i < 0 || lists[i].ID != d.Vehicle { // most follow another of their kind
			i = slices.IndexFunc(lists, func(l shortlist) bool { return l.ID == d.Vehicle })
		}
		if i < 0 {
			vehicle := s.library.vehicles.Get(d.Vehicle)
			i, lists = len(lists), append(lists, shortlist{vehicle, make([]Driver, 0, vehicle.Crowd+1)})
		}
		l, toBeat := &lists[i], lists[i].Radius
		if n := len(l.drivers); n > 0 && n == l.Crowd {
			toBeat = l.drivers[n-1].Distance
		}
		// One that is heard already counts as nearer, so that two at one distance do not take turns.
		if favoured := d.Distance * 4 / 5; favoured < toBeat && s.motor(motorKey{vehicle: l.Vehicle, actor: d.Actor}) != nil {
			d.Distance = favoured
		}
		if d.Distance < toBeat {
			at := sort.Search(len(l.drivers), func(i int) bool { return l.drivers[i].Distance > d.Distance })
			l.drivers = slices.Insert(l.drivers, at, d)[:min(len(l.drivers)+1, l.Crowd)]
		}
	}
	slices.SortFunc(lists, func(a, b shortlist) int { return cmp.Compare(a.ID, b.ID) })
	nearest := make([]Driver, 0, len(s.motors))
	for _, l := range lists {
		nearest = append(nearest, l.drivers...)
	}
	return nearest
}

// Drive runs the engines of the nearest drivers in hearing, and stops those of all others.
func (s *State) Drive(now Now, drivers iter.Seq[Driver]) {
	nearest := s.nearestDrivers(drivers)
	heard := make([]motorKey, 0, len(nearest))
	for _, d := range nearest {
		k := motorKey{vehicle: s.library.vehicles.Get(d.Vehicle), actor: d.Actor}
		if heard = append(heard, k); s.motor(k) == nil && len(s.voices) < maxVoices {
			s.startMotor(now, k, seed.Seed(now.Tick).Named(d.Actor))
			now.verdict(k.logEntry(k.vehicle.Where("")), "started",
				fmt.Sprintf("%.3g m away, it is among the nearest %d within %.3g m", d.Distance.Float(), k.vehicle.Crowd, k.vehicle.Radius.Float()))
		}
	}
	s.stopMotors(now, engineFade, yamldoc.Pos{}, "its actor is dead, out of hearing or no longer among the nearest",
		func(m motor) bool { return !m.scripted && !slices.Contains(heard, m.motorKey) })
}
