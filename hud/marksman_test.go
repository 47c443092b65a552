package hud_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestTheRangesCardsFollowTheWorld(t *testing.T) {
	run := hudtest.Start(t, `
cell: tactical
duration: 9s
trainers: {weapon: {burst: 4}, cone: {watcher: board}}
weapons: {kr7: {spread: 0}}
kinds: {shot: {weapon: kr7}, board: {like: range-target, health: 999}}
actors: [{id: a, kind: shot, pos: [2, 10]}, {id: board, kind: board, pos: [8, 10], facing: 173}]
script:
  - {at: 0s, do: fire, actor: a, pos: [8, 10, 1.1], shots: 3}
  - {at: 2s, do: fire, actor: a, pos: [8, 10, 0.4]}
  - {at: 4s, do: rescore}`)
	m := run.To(3)
	want(t, m, "weapon_range.score=365", "weapon_range.torso=3", "weapon_range.legs=1", "weapon_range.points=65", "weapon_range.accuracy=1",
		"recoil.shots=4", "recoil.seconds=0.3", "recoil.climb=2", "recoil.drift=0.273", "recoil.fired=3", // a single shot leaves the last burst showing
		"cone_range.state=seen", "cone_range.distance=6", "cone_range.angle=7", "cone_range.distance_factor=0.5", "cone_range.angle_factor=0.8", "cone_range.visibility=0.65")
	if holes := len(m.WeaponRange.Holes); holes != 4 {
		t.Errorf("the target has %d holes, want 4", holes)
	}
	want(t, run.To(4), "weapon_range.score=0", "weapon_range.points=0", "recoil.fired=0", "recoil.shots=4")
}
