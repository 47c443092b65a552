package presentation

import (
	"strings"
	"testing"
)

func TestTheSideCameraLeadsKeepsToTheStageAndFramesTheBoss(t *testing.T) {
	s := load(t, `
cell: arcade
duration: 30s
kinds: {sun-idol: {barrage: []}}
stage: {plane: side, map: "`+strings.Repeat(strings.Repeat(".", 80)+`\n`, 12)+strings.Repeat("#", 80)+`"}
actors:
  - {id: hero, kind: commando, pos: [1, 11]}
  - {id: idol, kind: sun-idol, pos: [70, 8], facing: 180, boss: true}
script:
  - {at: 2s, do: move, actor: hero, to: [30, 11]}
  - {at: 12s, do: jump, actor: hero}
  - {at: 14s, do: face, actor: hero, facing: 180}
  - {at: 18s, do: move, actor: hero, to: [58, 11]}
`)
	// The picture is 2 x 31 x tan 18° = 20.14 m wide and 11.33 m high, and reaches 1 m below the map.
	for seconds, x := range map[float64]float32{1: 10.07, 11: 30 + 2.5, 12.45: 30 + 2.5, 17.9: 30 - 2.5, 29: 70 - 5.5} {
		c := frameAt(s, seconds).Camera()
		if off := c.Pos.X - x; max(off, -off) > 0.1 {
			t.Errorf("at %g s the camera is at x = %g, want %g", seconds, c.Pos.X, x)
		}
		if off := c.Pos.Z - 4.67; seconds < 18 && max(off, -off) > 0.02 {
			t.Errorf("at %g s the camera is %g m up, want 4.67", seconds, c.Pos.Z)
		}
	}
}
