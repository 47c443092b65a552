package presentation

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/testfile"
)

const everythingAtOnce = `cell: tactical
duration: 7s
stage: {map: "............\n............\n............"}
actors: [{id: a, kind: assaulter, pos: [0.5, 1.5], player: true}]
director: {level: 1}
horde: {waves: 2, rate: 2, spawning: 1s, lasts: 1.5s, breather: 0.5s, gates: [{pos: [11, 1.5]}]}
trainers: {weapon: {}}
script:
  - {at: 0s, do: objective, text: Out, pos: [2.5, 1.5], radius: 0.5}
  - {at: 0s, do: move, actor: a, to: [2.5, 1.5]}
  - {at: 2s, do: repel, actor: a}
  - {at: 4s, do: retune, by: 3}
theatre:
  feeds: [{rig: game}, {rig: follow}, {rig: rail}, {rig: objective}]
  spectator: {}
`

func TestAGhostAHordeFeedsAndADirectorTogetherAreTheSameSoughtAsPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	testfile.Write(t, "all.yaml", everythingAtOnce)
	against := func(ghost string) *Scene {
		s, err := Load("all.yaml", Options{Ghost: ghost})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	keepAsGhost(t, against("none"), "ghost.yaml")
	s := against("ghost.yaml")
	for _, key := range []string{"telemetry", "director_panel", "wave_card", "range_card", "race_clock"} {
		if !slices.ContainsFunc(s.HUD.Widgets, func(w hud.Placed) bool { return w.Key == key }) {
			t.Errorf("a spectator has no %s", key)
		}
	}
	var played []Frame
	for player := NewShow(s); !player.Ended(); player.Advance(nil) {
		played = append(played, player.Frame())
	}
	if last := played[len(played)-1].now; last.world.Horde.Wave == 0 || !last.run.Finished {
		t.Fatalf("too little has happened: %+v, %+v", last.world.Horde, last.run)
	}
	seeker := NewShow(s)
	for _, tenths := range []int{9, 2, 7, 0, 5, 1, 6} {
		want := played[len(played)*tenths/10]
		seeker.Seek(want.Time())
		got := seeker.Frame()
		if diff := cmp.Diff(valuesOf(want), valuesOf(got)); diff != "" {
			t.Errorf("values at %v (-played +sought):\n%s", want.Time(), diff)
		}
		if want.now.world.Hash() != got.now.world.Hash() || !reflect.DeepEqual(want.now.hud, got.now.hud) ||
			!reflect.DeepEqual(want.now.run, got.now.run) {
			t.Errorf("the world, the HUD or the race differs at %v", want.Time())
		}
		for _, of := range want.Lineup().Feeds {
			if want.Feed(of, 1.5).Frame.Camera() != got.Feed(of, 1.5).Frame.Camera() {
				t.Errorf("the feed %+v differs at %v", of, want.Time())
			}
		}
	}
}
