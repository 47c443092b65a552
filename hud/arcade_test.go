package hud_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestBonusesAndTheMarqueeFollowTheGame(t *testing.T) {
	run := hudtest.Start(t, `
cell: arcade
title: Docks
duration: 10s
kinds: {commando: {lives: 1}}
stage:
  plane: side
  legend: {S: {pickup: scatter}}
  map: "............\n............\n............\n....S.......\n##########.."
actors: [{id: hero, kind: commando, pos: [1, 3]}, {id: foe, kind: raider, pos: [9, 3], passive: true}]
script:
  - {at: 0s, do: autofire, actor: hero, for: 1s}
  - {at: 3s, do: move, actor: hero, to: [5, 3]}
  - {at: 5s, do: jump, actor: hero, to: [11.5, 3]}
`)
	want(t, run.To(0.6), "marquee=start", "marquee.line=Docks", "bonuses=1", "bonuses.text=100", "score=100")
	want(t, run.To(2.5), "marquee=none", "bonuses=0")
	want(t, run.To(4), "bonuses.text=Scatter!", "score=600", "weapon=scatter-gun")
	want(t, run.To(9), "marquee=over", "lives=0")
}
