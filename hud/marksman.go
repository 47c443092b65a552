package hud

import "slices"

func marksmanPanel() panel {
	return panel{
		widgets: []Widget{
			widget("range_points", 0, 0, "The points of each hit on the weapon range, rising from where it landed.", "weapon_range"),
			widget("recoil_ghost", 0, 0, "During a burst, the weapon's own pattern over what it was aimed at, and the shots that were really fired.", "recoil"),
			widget("cone_measures", 0, 0, "The cone range's distance and angle, on the lines that they measure.", "cone_range"),
			widget("range_card", 400, 330, "A target with the latest hits on it, the hits in each zone, the score and the accuracy.", "weapon_range").compact(250, 120),
			widget("recoil_card", 400, 330, "The ghost trace of the weapon's recoil under the last burst, with its climb, its drift and the share held down.", "recoil").compact(250, 120),
			widget("cone_card", 400, 330, "The cone with the trainee's place in it, the visibility, and the two factors that make that up.", "cone_range").compact(250, 120),
		},
		bindings: slices.Concat(weaponRangeBindings(), recoilBindings(), coneRangeBindings()),
	}
}

// marksmanView is its part of a Model.
type marksmanView struct {
	WeaponRange WeaponRange
	Recoil      Recoil
	ConeRange   ConeRange
}

func (m *Model) updateMarksman(t tick) {
	if rules := t.w.Scene.Trainers.WeaponRange; rules != nil {
		m.WeaponRange.update(t, rules)
		m.Recoil.update(t, rules)
	}
	if rules := t.w.Scene.Trainers.ConeRange; rules != nil {
		m.ConeRange.update(t, rules)
	}
}
