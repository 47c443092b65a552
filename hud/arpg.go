package hud

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

type arpgView struct {
	Charms     []Charm
	Lock, Boss Foe
	Tallies    [24]Tally // newest first; those not in use have no Kind
	Inks       []Ink     // of every element, highest first; the show sets them
	Callout    Callout

	StaminaSpent, WillSpent Tween // the share that a lagging chunk reaches to
	TallyHeld, CalloutHeld  bool  // by a pin, so that it does not fade

	stamina, will engine.Meter // as of the last tick
	cast          []Foe        // each actor as it began, for a pin to lock on to
}

func (m *Model) updateARPG(t tick) {
	m.updateCharms(t.w, t.hero, t.changed)
	m.updateFoes(t.w, t.hero, t.changed)
	m.updateTallies(t)
	lagSpending(&m.StaminaSpent, m.stamina, t.hero.Stamina, t.now)
	lagSpending(&m.WillSpent, m.will, t.hero.Will, t.now)
	m.stamina, m.will = t.hero.Stamina, t.hero.Will
}

// lagSpending leaves a chunk behind when a meter drops by a point or more at once.
func lagSpending(lag *Tween, was, is engine.Meter, now units.Time) {
	if was-is >= engine.Full/100 {
		*lag = Tween{From: max(lag.At(now), float32(was.Points()/100)), Begins: momentAt(now + 400*units.Millisecond), Seconds: 1.2}
	}
}

func arpgPanel() panel {
	return panel{
		widgets: []Widget{
			widget("lock_on", 0, 0, "A seal on the locked target, ringed by its health, which turns red when a finisher is open.", "lock_on"),
			widget("damage_numbers", 0, 0, "Damage dealt, taken and healed, what elements do in their colours, and a word on each parry and dodge.", "damage"),
			widget("vital_strokes", 500, 140, "Health, stamina and will as three brush strokes beside a seal.", "health", "stamina", "will").downTo(370, 140).compact(284, 108),
			widget("posture_bar", 280, 40, "A gilt bar that fills from the middle.", "posture").compact(184, 40),
			widget("charm_slots", 440, 156, "Each charm with its cost and cooldown.", "charms").compact(310, 100),
			widget("boss_scroll", 900, 116, "The boss's name, health, phases and posture, on a long brush stroke.", "boss_health").downTo(620, 116),
		},
		bindings: slices.Concat([]binding{
			meter("stamina", "The player's, out of 100.", func(m *Model) *engine.Meter { return &m.Hero.Stamina }),
			meter("will", "The player's, out of 100.", func(m *Model) *engine.Meter { return &m.Hero.Will }),
			meter("posture", "The player's, out of 100; hits raise it.", func(m *Model) *engine.Meter { return &m.Hero.Posture }),
		}, charmBindings(), foeBindings(), tallyBindings()),
	}
}
