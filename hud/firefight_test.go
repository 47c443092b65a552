package hud_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestAFirefightShowsAndFades(t *testing.T) {
	run := hudtest.Start(t, `
cell: tactical
duration: 20s
weapons: {kr7: {spread: 0, damage: 30}}
kinds: {still: {like: irregular, sight: 0, accuracy: 1}, assaulter: {accuracy: 1}}
actors:
  - {id: p, kind: assaulter, pos: [4, 10], player: true}
  - {id: e, name: Picket, kind: still, pos: [12, 10], facing: 180}
script:
  - {at: 0s, do: fire, actor: e, target: p}
  - {at: 3s, do: grenade, actor: e, pos: [9, 14]}
  - {at: 7s, do: fire, actor: p, target: e}
  - {at: 8s, do: fire, actor: p, target: e, head: true}
  - {at: 9s, do: fire, actor: p, target: e}`)
	want(t, run.To(1), "health=93", "health.attackers=1", "minimap.pings=1", "minimap.heading=90")
	want(t, run.To(2), "health.attackers=0", "minimap.pings=1")
	want(t, run.To(3), "minimap.pings=0", "crosshair.grenades=0")
	want(t, run.To(5), "crosshair.grenades=1")
	want(t, run.To(7.4), "crosshair.grenades=0", "crosshair.marker=hit")
	want(t, run.To(7.9), "crosshair.marker=none")
	want(t, run.To(8.4), "crosshair.marker=head", "killfeed=0")
	want(t, run.To(9.4), "crosshair.marker=kill", "killfeed.victim=Picket", "minimap.pings=0")
	if run.Model.Kills[0].Head {
		t.Error("a shot in the chest is listed as a head shot")
	}
}
