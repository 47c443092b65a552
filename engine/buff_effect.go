package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// factor returns a multiplier of the buff at this strength, which scales how far it is from 1.
func (c Condition) factor(of func(*Buff) units.Milli) int64 {
	return max(int64(units.One)+int64(of(c.Buff)-units.One)*int64(c.Strength)/int64(units.One), 0)
}

// scaled multiplies an amount by all the actor's buffs, to at most a hundred times, and rounds it.
func (a *Actor) scaled(amount int64, of func(*Buff) units.Milli) int64 {
	const one = int64(units.One)
	product := one
	for _, c := range a.Conditions {
		product = min(product*c.factor(of)/one, 100*one)
	}
	return (amount*product + one/2) / one
}

func damageTaken(b *Buff) units.Milli { return b.DamageTaken }

// walkingSpeed is its kind's, under its buffs: no less than a tenth of that, and no more than any kind may have.
func (a *Actor) walkingSpeed() units.MM {
	const fastest = 12 * units.Metre
	if len(a.Conditions) == 0 {
		return a.Kind.Speed
	}
	speed := units.MM(a.scaled(int64(a.Kind.Speed), func(b *Buff) units.Milli { return b.Speed }))
	return min(max(speed, (a.Kind.Speed+9)/10), fastest)
}

// tempered returns damage as the dealer's buffs leave it, and then as the victim's do.
func tempered(damage int, by, victim *Actor) (dealt, taken int) {
	const most = 1 << 30
	if dealt = damage; by != victim {
		dealt = int(min(by.scaled(int64(damage), func(b *Buff) units.Milli { return b.DamageDealt }), most))
	}
	return dealt, int(min(victim.scaled(int64(dealt), damageTaken), most))
}

// temper changes a blow by the buffs on both sides, and turns it aside if that leaves nothing. A takedown or a fall kills regardless.
func (w *World) temper(b *blow) {
	if b.cause == "takedown" || b.cause == causeFall {
		return
	}
	dealt, taken := tempered(b.damage, b.by, b.victim)
	if b.turned, b.damage = taken == 0 && b.damage > 0, taken; taken >= dealt {
		return
	}
	best := slices.MinFunc(b.victim.Conditions, func(c, d Condition) int { return cmp.Compare(c.factor(damageTaken), d.factor(damageTaken)) })
	w.emit(trace.Entry{
		Event: "absorbed", Actor: b.victim.ID, ID: best.Buff.ID, At: b.at, Toward: b.at.Sub(b.heading.Reach(units.Metre)),
		Extra: []trace.Field{{Name: "damage", Value: trace.Int(dealt - taken)}},
	})
}

// pulseBuffs hurts and heals on the last tick of each half second of a buff, so that one which lasts 3 s has six pulses.
func (w *World) pulseBuffs() {
	const every = units.TicksPerSecond / 2
	for i := range w.Actors {
		a := &w.Actors[i]
		for _, c := range a.Conditions {
			age := int64(w.Tick-c.Since) + 1
			if age%every != 0 {
				continue
			}
			// Fractions of a hit point carry over from one pulse to the next.
			share := func(perSecond units.Milli) int {
				rate, n := int64(perSecond)*int64(c.Strength), age/every
				return int(rate*n/2_000_000 - rate*(n-1)/2_000_000)
			}
			if gain := min(share(c.Buff.Heal), a.Kind.Health-a.Health); gain > 0 && a.Alive() {
				a.Health += gain
				w.reportPulse(a, c, "healed", gain)
			}
			w.sap(a, c, share(c.Buff.Damage))
		}
	}
}

// sap takes hit points without a blow, so that its victim neither flinches nor is interrupted. What kills, ends a boss's phase
// or wounds a part of one is a blow after all, since much follows from those.
func (w *World) sap(a *Actor, c Condition, damage int) {
	giver := &w.Actors[c.giver]
	_, plain := tempered(damage, giver, a)
	switch taken, graze := w.scaledHarm(plain, giver, a); {
	case plain == 0 || !a.Alive() || a.ghostly(w.Tick) || w.shelters(a):
	case a.Health-taken <= w.phaseFloor(a) || a.whole > 0:
		w.hurt(a, giver, c.Buff.ID, damage, a.Chest())
	default:
		if a.Health, a.graze = a.Health-taken, graze; taken > 0 {
			w.reportPulse(a, c, "hurt", taken)
		}
	}
}

func (w *World) reportPulse(a *Actor, c Condition, result string, amount int) {
	w.emit(trace.Entry{
		Event: "pulse", Actor: a.ID, ID: c.Buff.ID, Result: result, At: a.Chest(),
		Extra: []trace.Field{{Name: "amount", Value: trace.Int(amount)}, {Name: "health", Value: trace.Int(a.Health)}},
	})
}
