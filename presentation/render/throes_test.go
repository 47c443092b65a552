package render

import (
	"math"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
)

func TestABossIsDrawnWholeUntilItsLastBlast(t *testing.T) {
	v := view(t, `
cell: arcade
duration: 6s
stage: {plane: side}
cameras: {still: {like: side, rig: fixed}}
figures: {orb: {machine: {}, parts: [{at: [0, 0, 2], size: 2, color: "#ffffff"}]}}
kinds: {frail: {like: sun-idol, figure: orb, health: 1, conduct: still, barrage: []}}
actors: [{id: hero, kind: commando, pos: [8, 9], player: true}, {id: boss, kind: frail, pos: [16, 9]}]
reactions: {arcade.boom: {enabled: false}}
script:
  - {at: 0s, do: camera, id: still, pos: [12, 9]}
  - {at: 0.5s, do: autofire, actor: hero, target: boss, for: 0.2s}
`, 160)
	dying := v.at(2)
	boss := &v.now.Actors[1]
	if boss.Alive() || boss.Wrecked {
		t.Fatal("it is not in its throes")
	}
	middle := geom.Of(boss.Pos).Raised(2)
	if then, gone := v.brightness(dying, middle), v.brightness(v.at(5.5), middle); math.Abs(then-gone) < 15 {
		t.Errorf("its place has a brightness of %.0f while it dies, and %.0f once it has gone", then, gone)
	}
}
