package presentation

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/units"
)

// eachShowcase runs a test on the scene named after each built-in cell.
func eachShowcase(t *testing.T, test func(t *testing.T, s *screening)) {
	if testing.Short() {
		t.Skip("plays every showcase through")
	}
	for _, cell := range showcase(t).Cells.IDs {
		t.Run(cell, func(t *testing.T) {
			t.Parallel()
			test(t, screened(t, cell))
		})
	}
}

func TestInEachShowcaseTheWorldChangesAllThatTheHUDShows(t *testing.T) {
	required := map[string]string{
		"tactical": "health ammo minimap killfeed", "stealth": "light_gauge suspicion disguise objective",
		"tactics": "party command_queue showdown", "arpg": "health stamina will posture charms lock_on boss_health",
		"rts": "resources build_menu minimap groups", "arcade": "score lives weapon boss_health",
	}
	eachShowcase(t, func(t *testing.T, s *screening) {
		if s.length < 40*Second || s.length > 60*Second || s.Controls == nil {
			t.Errorf("it lasts %v, with the controls %q", s.length, s.Cell.Controls)
		}
		open(t, "hud-states-"+s.CellID)
		if s.pinned != "" {
			t.Fatalf("%s is pinned", s.pinned)
		}
		moves := func(binding string) bool { return s.changed["hud."+binding] }
		for _, w := range s.HUD.Widgets {
			if len(w.Bindings) > 0 && !slices.ContainsFunc(w.Bindings, moves) {
				t.Errorf("nothing changes the widget %s, which shows %v", w.Name, w.Bindings)
			}
		}
		if still := slices.DeleteFunc(strings.Fields(required[s.CellID]), moves); len(still) > 0 {
			t.Errorf("nothing changes %v", still)
		}
	})
}

func TestNoShowcasePutsItsCameraInAWall(t *testing.T) {
	eachShowcase(t, func(t *testing.T, s *screening) {
		if m := s.walled; m != nil {
			t.Errorf("at tick %d the camera is inside something, at %v", m.world.Tick, m.camera().Pos)
		}
	})
}

func TestEveryTemplateIsPlayedThroughBySomeShowcase(t *testing.T) {
	if testing.Short() {
		t.Skip("plays every showcase through")
	}
	pack, played := showcase(t), map[string]bool{"spine": true} // which is only the default beats
	for _, cell := range pack.Cells.IDs {
		s, shots := screened(t, cell), map[string]int{}
		for _, e := range s.log {
			if e.Event == "shot" && e.Get("kind").Text != "gameplay" {
				shots[e.ID]++
			} else if c := s.Cinematics.Get(e.ID); e.Event == "cinematic" && e.Result == "finished" && shots[e.ID] == len(c.Shots) {
				played[c.Template] = true
			}
		}
	}
	for _, id := range pack.source.IDs("templates") {
		if !played[id] {
			t.Errorf("no showcase plays every shot of a %s", id)
		}
	}
}

func TestNoShowcaseMakesAPlayerWait(t *testing.T) {
	eachShowcase(t, func(t *testing.T, s *screening) {
		for _, e := range s.log {
			if e.Event == "cinematic" && !s.Cinematics.Get(e.ID).Interactive {
				t.Errorf("%s is not interactive", e.ID)
			}
		}
		show := NewShow(s.Scene)
		drive(show, Second/2, 50, 0)
		if o := show.Frame().Overlay(); !o.Empty() {
			t.Errorf("the opening is still over the picture of a player who took the controls: %+v", o)
		}
	})
}

func TestEachShowcaseIsTheSameSoughtAsPlayed(t *testing.T) {
	eachShowcase(t, func(t *testing.T, s *screening) {
		sought := NewShow(s.Scene)
		sought.Seek(units.Never)
		for _, m := range s.samples {
			sought.Seek(m.time())
			got, played := sought.Frame(), Frame{now: m, next: m, time: m.time()}
			if got.now.world.Hash() != m.world.Hash() || got.now.crew.Picture != m.crew.Picture || !maps.Equal(valuesOf(played), valuesOf(got)) {
				t.Fatalf("tick %d differs: %s", m.world.Tick, cmp.Diff(valuesOf(played), valuesOf(got)))
			}
		}
	})
}
