package hud

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

const maxHoles = 24

// WeaponRange is the card of the weapon range. Its arrays are in the order of engine.RangeZones.
type WeaponRange struct {
	Score       Counter
	Shots       int
	Hits        [4]Value[int]
	Multipliers [4]units.Milli
	Holes       []Hole // the latest, oldest first
}

// Hole is a hit on a target.
type Hole struct {
	Zone           engine.Zone
	Points         int
	Pos            geom.Vec
	Across, Height float32 // as shares of the target's girth and of its height
	When           Moment
}

// Accuracy returns the share of the shots that hit.
func (r *WeaponRange) Accuracy() float64 {
	card := engine.RangeCard{Shots: r.Shots}
	for i, hits := range r.Hits {
		card.Hits[i] = hits.Now
	}
	return card.Accuracy().Float()
}

func (r *WeaponRange) update(t tick, rules *engine.WeaponRange) {
	card, total := &t.w.RangeCard, 0
	r.Score.set(card.Score, t.now)
	r.Shots = card.Shots
	for i, zone := range engine.RangeZones() {
		r.Hits[i].Set(card.Hits[i], t.now)
		r.Multipliers[i], total = rules.Multiplier(zone), total+card.Hits[i]
	}
	for i := range t.w.Events {
		if e := &t.w.Events[i]; e.Event == "scored" && e.Result == "hit" {
			r.Holes = append(slices.Clip(r.Holes), holeOf(e, t.w.Actor(e.Target), t.now))
		}
	}
	r.Holes = r.Holes[max(len(r.Holes)-min(total, maxHoles), 0):] // a card that is started afresh has none
}

func holeOf(e *trace.Entry, target *engine.Actor, now units.Time) Hole {
	return Hole{
		Zone: engine.Zone(e.Get("zone").Text), Points: int(e.Get("points").Number), Pos: geom.Of(e.At), When: momentAt(now),
		Across: float32(e.Get("across").Number / target.Kind.Girth.Float()), Height: float32(e.Get("height").Number / target.Top().Float()),
	}
}

func weaponRangeBindings() []binding {
	const most = 99_999
	all := []binding{
		whole("weapon_range.score", "The points scored on the weapon range.", mostWhole, func(m *Model) int { return m.WeaponRange.Score.Now },
			func(m *Model, n int, at units.Time) { m.WeaponRange.Score.set(n, at) }),
		whole("weapon_range.shots", "The shots fired there; each pellet is one.", most, func(m *Model) int { return m.WeaponRange.Shots },
			func(m *Model, n int, _ units.Time) { m.WeaponRange.Shots = n }),
		number("weapon_range.accuracy", "The share of them that hit a target, from 0 to 1.", 1, func(m *Model) float64 { return m.WeaponRange.Accuracy() }, nil),
		whole("weapon_range.points", "The points of the latest hit.", most, func(m *Model) int { return last(m.WeaponRange.Holes).Points }, nil),
	}
	for i, zone := range engine.RangeZones() {
		all = append(all, whole("weapon_range."+string(zone), "The hits on the "+string(zone)+".", most, func(m *Model) int { return m.WeaponRange.Hits[i].Now },
			func(m *Model, n int, at units.Time) { m.WeaponRange.Hits[i].Set(n, at) }))
	}
	return all
}

// Recoil is the study of the trainee's weapon, and the last burst that was long enough to set against it.
type Recoil struct {
	Study engine.RecoilStudy
	Spray engine.Spray
	Began Moment // when that became long enough
	Fired Moment // its latest shot

	weapon *engine.Weapon
}

func (r *Recoil) update(t tick, rules *engine.WeaponRange) {
	a, spray := t.w.Actor(rules.Actor), &t.w.Spray
	if a.Weapon != r.weapon {
		if *r = (Recoil{weapon: a.Weapon}); a.Weapon != nil && !a.Weapon.Melee {
			r.Study = a.Weapon.Study(rules.Studied(a.Weapon))
		}
	}
	switch {
	case spray.Weapon != r.weapon:
		r.Spray = engine.Spray{}
	case len(spray.Shots) >= engine.LeastSpray:
		if spray.Open && !r.Spray.Open {
			r.Began = momentAt(t.now)
		}
		if r.Spray = *spray; a.FiredAt == t.w.Tick {
			r.Fired = momentAt(t.now)
		}
	}
}

func recoilBindings() []binding {
	return []binding{
		whole("recoil.shots", "How many shots the recoil study follows.", 100, func(m *Model) int { return len(m.Recoil.Study.Shots) }, nil),
		number("recoil.seconds", "When the last of them leaves: shot i is at i x the weapon's interval, from 0.", 6000, func(m *Model) float64 { return last(m.Recoil.Study.Shots).At.Seconds() }, nil),
		number("recoil.climb", "Their total climb, in degrees.", 15, func(m *Model) float64 { return m.Recoil.Study.Climb.Float() }, nil),
		number("recoil.drift", "Their greatest drift to either side, in degrees.", 15, func(m *Model) float64 { return m.Recoil.Study.Drift.Float() }, nil),
		whole("recoil.fired", "How many of them the last burst of 3 or more had.", 100, func(m *Model) int { return len(m.Recoil.Spray.Shots) }, nil),
		number("recoil.control", "The share of its recoil that was held down, from 0 to 1.", 1, func(m *Model) float64 { return m.Recoil.Spray.Control.Float() }, nil),
	}
}
