package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// WeaponRange is the trainer that scores an actor's shots.
type WeaponRange struct {
	Trainee
	Targets []string    `key:"targets" ref:"actors" help:"Whom it scores hits on; every enemy if left out."`
	Points  int         `key:"points" default:"100" range:"1..10000" help:"What a hit scores, before its zone's multiplier."`
	Head    units.Milli `key:"head" default:"2" range:"0..10" help:"The multiplier for a hit on the head. These change the score, and not the damage."`
	Torso   units.Milli `key:"torso" default:"1" range:"0..10" help:"That for the torso."`
	Arms    units.Milli `key:"arms" default:"0.75" range:"0..10" help:"That for the arms."`
	Legs    units.Milli `key:"legs" default:"0.65" range:"0..10" help:"That for the legs."`
	Burst   int         `key:"burst" default:"12" range:"3..100" help:"How many shots the recoil study follows, if the magazine holds so many."`
}

// RangeZones are the zones in the order that a RangeCard counts them.
func RangeZones() [4]Zone { return [...]Zone{HeadZone, TorsoZone, ArmsZone, LegsZone} }

// Multiplier returns what the points are scaled by in a zone.
func (r *WeaponRange) Multiplier(z Zone) units.Milli {
	switch z {
	case HeadZone:
		return r.Head
	case ArmsZone:
		return r.Arms
	case LegsZone:
		return r.Legs
	}
	return r.Torso
}

// RangeCard is the tally of the weapon range. Each pellet is a shot.
type RangeCard struct {
	Shots, Score int
	Hits         [4]int // by RangeZones
}

// Accuracy returns the share of the shots that hit, or 0 before the first.
func (c RangeCard) Accuracy() units.Milli {
	hits := c.Hits[0] + c.Hits[1] + c.Hits[2] + c.Hits[3]
	return min(share(int64(hits), int64(c.Shots)), units.One) // a blast can hit several
}

// share returns part / whole to the nearest thousandth, or 0 of nothing.
func share(part, whole int64) units.Milli {
	if whole == 0 {
		return 0
	}
	return units.Milli((part*1000 + whole/2) / whole)
}

func (r *WeaponRange) load(src *content.Source, s *Scene) {
	if r == nil || !r.cast(src, s, "weapon") {
		return
	}
	s.rangeTargets = map[string]bool{}
	for _, id := range r.Targets {
		if s.rangeTargets[id] = true; id == r.Actor {
			src.Errorf(r.Where("targets"), "%s is the one who shoots, and so cannot be a target", id)
		}
	}
}

func (w *World) onWeaponRange(a *Actor) bool {
	r := w.Scene.Trainers.WeaponRange
	return r != nil && a.ID == r.Actor
}

func (w *World) isRangeTarget(a, victim *Actor) bool {
	if listed := w.Scene.rangeTargets; len(listed) > 0 {
		return listed[victim.ID]
	}
	return victim.Team != a.Team
}

// scoreShot takes note of a shot along a line, before it kicks. A weapon that fires missiles has no bullets.
func (w *World) scoreShot(a *Actor, from, line, flown units.Vec, bullets []bullet) {
	w.RangeCard.Shots += a.Weapon.Pellets
	reach := line.Length()
	for _, b := range bullets {
		if reach = b.end.Sub(from).Length(); b.victim != nil && w.isRangeTarget(a, b.victim) {
			w.scoreHit(a, b.victim, b.zone, b.end)
			continue
		}
		w.emit(trace.Entry{Event: "scored", Actor: a.ID, Result: "missed", At: b.end, Extra: []trace.Field{
			{Name: "points", Value: trace.Int(0)}, {Name: "score", Value: trace.Int(w.RangeCard.Score)},
		}})
	}
	w.followSpray(a, from, line, flown, reach)
}

// scoreMissile scores a hit by a missile from a gun. As for damage, that is all torso.
func (w *World) scoreMissile(b *blow) {
	if !w.onWeaponRange(b.by) || !w.isRangeTarget(b.by, b.victim) {
		return
	}
	if gun := w.Scene.Weapons.Get(b.cause); gun != nil && gun.Missile != "" {
		w.scoreHit(b.by, b.victim, TorsoZone, b.at)
	}
}

func (w *World) scoreHit(a, victim *Actor, zone Zone, at units.Vec) {
	r, card := w.Scene.Trainers.WeaponRange, &w.RangeCard
	points := (r.Points*int(r.Multiplier(zone)) + 500) / 1000
	card.Score += points
	for i, z := range RangeZones() {
		if z == zone {
			card.Hits[i]++
		}
	}
	off, right := at.Sub(victim.Pos), (a.bearing(at) + 90*units.Degree).Reach(units.Metre)
	across := (off.X*right.X + off.Y*right.Y) / units.Metre
	w.emit(trace.Entry{Event: "scored", Actor: a.ID, Target: victim.ID, Result: "hit", At: at, Extra: []trace.Field{
		{Name: "zone", Value: trace.Text(string(zone))}, {Name: "points", Value: trace.Int(points)}, {Name: "score", Value: trace.Int(card.Score)},
		{Name: "across", Value: trace.Number(across.Float())}, {Name: "height", Value: trace.Number(off.Z.Float())},
	}})
}
