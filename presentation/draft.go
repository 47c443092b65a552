package presentation

import (
	"reflect"

	"github.com/v4preview/v4preview/internal/units"
)

// runUp is how long before its playhead a draft's content takes over.
const runUp = 2 * units.TicksPerSecond

// dressing lists the sections that a draft takes from the new version. No world depends on them.
func dressing() []string {
	return []string{
		"sounds", "barks", "buses", "ducks", "snapshots", "reverbs", "cues", "envelopes", "tiers", "reactions",
		"huds", "themes", "icons", "fonts",
	}
}

// Draft is for the studio, which shows it while a scene that has just been loaded is run as far as the playhead. It is an
// older version, with its input and its checkpoints, in this one's sounds, cues and HUD; so a Show of it seeks at once.
// Those take over shortly before a Frame of the older one. What was decided until then stands.
//
// It is nil if the two differ in anything else, or if the Frame is so early that nothing would be saved.
func (s *Scene) Draft(old *Scene, seen Frame) *Scene {
	tick := seen.now.world.Tick
	if tick < 2*runUp || s.edit != nil || old.edit != nil || !reflect.DeepEqual(s.Settings, old.Settings) ||
		s.source.DigestBut(dressing()...) != old.source.DigestBut(dressing()...) {
		return nil
	}
	if _, dropped := s.Carrying(old); len(dropped) > 0 { // the older input names what is no longer there
		return nil
	}
	d := old.played(old.take)
	d.Scene = new(*old.Scene) // which tells its moments from those that it inherits
	d.sounds, d.effects, d.reactions, d.HUD = s.sounds.Continuing(old.sounds), s.effects, s.reactions, s.HUD
	d.source, d.values = s.source, s.values
	d.adopt(old.checkpoints().without(tick-runUp, tick))
	return d
}

// redress makes a moment of an older version one of its draft.
func (m *moment) redress(draft *Scene) {
	m.scene, m.world.Scene = draft, draft.Scene
	m.sound.Restock(draft.sounds)
	m.effects.Restock(draft.effects)
}
