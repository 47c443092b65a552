package presentation

import (
	"maps"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation/audio"
)

// owners fails a test for a thing that has no sound, or has another's.
type owners map[string]string

func (o owners) claim(t *testing.T, thing, sound string) {
	t.Helper()
	if other, taken := o[sound]; sound == "" || taken {
		t.Errorf("%s has no sound of its own: it has %q, as has %q", thing, sound, other)
	}
	o[sound] = thing
}

// soundOf returns what is heard for an event, taking it to be by or to whoever the reactions ask for.
func soundOf(s *Scene, e trace.Entry) string {
	matched := slices.DeleteFunc(slices.Clone(s.reactions[e.Event]), func(r *reaction) bool {
		return !r.when.Matches(&e) || r.unless.Matches(&e) || r.Sound == ""
	})
	for _, r := range matched {
		if !slices.ContainsFunc(matched, func(other *reaction) bool { return slices.Contains(other.Instead, r.ID) }) {
			return r.Sound
		}
	}
	return ""
}

func TestEveryBuiltInWeaponAndPowerHasASoundOfItsOwn(t *testing.T) {
	s, src, own := showcase(t), content.BuiltIn(), owners{}
	for _, id := range s.Weapons.IDs {
		if w := s.Weapons.Get(id); w.Melee { // it cannot be fired, and its swings are its holder's strikes
			own.claim(t, "drawing the "+id, w.DrawSound)
		} else {
			own.claim(t, "the weapon "+id, w.Sound)
		}
	}
	for _, id := range s.Missiles.IDs {
		own.claim(t, "the missile "+id, s.Missiles.Get(id).Sound)
	}
	event := func(section string, ids []string, e trace.Entry) {
		if len(ids) == 0 {
			t.Errorf("there are no %s", section)
		}
		for _, e.ID = range ids {
			own.claim(t, e.ID+" of the "+section, soundOf(s, e))
		}
	}
	event("charms", s.Charms.IDs, trace.Entry{Event: "cast"})
	event("abilities", content.Section[engine.Ability](src, "abilities").IDs, trace.Entry{Event: "ability", Result: "started"})
	event("pickups", content.Section[engine.Pickup](src, "pickups").IDs, trace.Entry{Event: "collected"})
	strikes := content.Section[engine.Strike](src, "strikes")
	for _, id := range strikes.IDs {
		weight := trace.Field{Name: "weight", Value: trace.Text(strikes.Get(id).Weight)}
		event("strikes", []string{id}, trace.Entry{Event: "swing", Extra: []trace.Field{weight}})
	}
}

func TestEachCellHasAnInterfaceOfItsOwn(t *testing.T) {
	own := owners{}
	for _, cell := range cells() {
		s := load(t, "{duration: 1s, cell: "+cell+"}")
		for _, e := range []trace.Entry{{Event: "objective", Result: "set"}, {Event: "objective", Result: "done"}} {
			own.claim(t, cell+"'s objective "+e.Result, soundOf(s, e))
		}
		s.reactions["hit"] = slices.DeleteFunc(s.reactions["hit"], func(r *reaction) bool { return r.Below == 0 })
		own.claim(t, cell+"'s low health", soundOf(s, trace.Entry{Event: "hit"}))
	}
	for cell, kind := range map[string]string{"tactical": "assaulter", "stealth": "operative", "tactics": "long-rifle", "arpg": "monk", "rts": "lancer"} {
		s := load(t, `{duration: 1s, cell: `+cell+`, actors: [{id: me, kind: `+kind+`, pos: [1.5, 1.5], player: true}],
stage: {map: ".....#...\n.....#...\n.....#...\n"}, script: [{at: 0s, do: move, actor: me, to: [7.5, 1.5]}]}`)
		var heard []string
		for e := range s.Log() {
			if e.Event == "sound" && e.Result == "started" {
				heard = append(heard, e.ID)
			}
		}
		if len(heard) != 1 {
			t.Fatalf("in %s a refused order sounds as %v", cell, heard)
		}
		own.claim(t, cell+"'s refusal", heard[0])
	}
}

func TestOnlyEventsWithNothingToHearAreSilent(t *testing.T) {
	silent := map[string]bool{}
	for _, spec := range engine.Events() {
		silent[spec.Event] = true
	}
	for _, byEntry := range []string{"footstep", "impact", "fired", "reload", "burst"} {
		delete(silent, byEntry)
	}
	for _, cell := range showcase(t).Cells.IDs {
		for event, reactions := range load(t, "{duration: 1s, cell: "+cell+"}").reactions {
			if slices.ContainsFunc(reactions, func(r *reaction) bool { return r.Sound != "" }) {
				delete(silent, event)
			}
		}
	}
	// A guard who hears something says so, a cinematic has its own tracks, and the assists are settings.
	if got, want := slices.Sorted(maps.Keys(silent)), []string{"achievements", "arrived", "assist", "cinematic", "difficulty", "director", "heard"}; !slices.Equal(got, want) {
		t.Errorf("no sound follows %v; want only %v", got, want)
	}
}

func TestThePackHasItsSurfacesAmbiencesAndEngines(t *testing.T) {
	s, src := showcase(t), content.BuiltIn()
	steps, impacts := map[string]bool{}, map[string]bool{}
	for _, id := range s.Stage.Surfaces.IDs {
		surface := s.Stage.Surfaces.Get(id)
		if steps[surface.Step], impacts[surface.Impact] = true, true; surface.Step == "" || surface.Impact == "" {
			t.Errorf("the surface %s has the step %q and the impact %q", id, surface.Step, surface.Impact)
		}
	}
	sounds, ambiences := content.Section[audio.Sound](src, "sounds"), 0
	for _, id := range sounds.IDs {
		if sounds.Get(id).Category == "ambience" {
			ambiences++
		}
	}
	vehicles, engines := content.Section[audio.Vehicle](src, "vehicles"), map[string]bool{}
	for _, id := range vehicles.IDs {
		first := vehicles.Get(id).Layers[0]
		if engines[first.Sound] = true; first.Pitch[len(first.Pitch)-1] < 1.4*first.Pitch[0] {
			t.Errorf("the engine %s hardly rises with speed: %v", id, first.Pitch)
		}
	}
	if len(steps) < 8 || len(impacts) < 8 || ambiences < 12 || len(engines) < 12 {
		t.Errorf("there are %d steps, %d impacts, %d ambiences and %d engines", len(steps), len(impacts), ambiences, len(engines))
	}
}
