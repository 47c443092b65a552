package presentation

import (
	"slices"
	"testing"
)

func TestTheGalleryShowsAndLabelsEveryCue(t *testing.T) {
	s := open(t, "vfx-gallery")
	spawned, labelled := map[string]bool{}, map[string]bool{}
	for e := range s.Log() {
		switch {
		case e.Event == "cue" && e.Result == "spawned":
			spawned[e.ID] = true
		case e.Event == "label":
			labelled[e.Get("text").Text] = true
		}
	}
	for _, id := range s.source.IDs("cues") {
		if !spawned[id] || !labelled[id] || s.effects.Cue(id).Family == "" {
			t.Errorf("%s: spawned %t, labelled %t, of the family %q", id, spawned[id], labelled[id], s.effects.Cue(id).Family)
		}
	}
}

// coreCues are the game's own 22, by family.
var coreCues = map[string][]string{
	"muzzle":      {"muzzle.flash", "muzzle.suppressed", "muzzle.bolt-rifle"},
	"blood":       {"blood.hit", "blood.pool"},
	"debris":      {"debris.sparks", "debris.dust", "debris.splinters", "debris.splash", "debris.glass"},
	"weather":     {"weather.lightning", "weather.gust"},
	"environment": {"explosion.frag", "environment.blaze"},
	"staff":       {"staff.hit", "staff.parry", "staff.break"},
	"rts":         {"war.wake.rocket", "war.shellburst", "war.beam"},
	"arcade":      {"arcade.pop", "arcade.spark"},
}

func TestTheCoreCuesFollowFromGameplayInTheShowcases(t *testing.T) {
	var s *screening
	var played []string
	for _, name := range cells() {
		s = screened(t, name)
		scripted := map[string]bool{}
		for _, step := range s.Script.Steps {
			scripted[step.Source().String()] = true
		}
		for _, e := range s.log {
			if e.Event == "cue" && e.Result == "spawned" && !scripted[e.Source.String()] {
				played = append(played, e.ID)
			}
		}
	}
	for family, ids := range coreCues {
		for _, id := range ids {
			if c := s.effects.Cue(id); c.Family != family || !slices.Contains(played, id) {
				t.Errorf("%s is of the family %s, and followed from gameplay: %t", id, c.Family, slices.Contains(played, id))
			}
		}
	}
	for _, id := range s.source.IDs("cues") {
		c := s.effects.Cue(id)
		if want := map[string]Time{"muzzle": Second / 25, "weather": Second}[c.Family]; want > 0 && c.Cooldown != want {
			t.Errorf("%s has a cooldown of %v, and %s cues have %v", id, c.Cooldown, c.Family, want)
		}
	}
}
