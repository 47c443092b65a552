package render

import (
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
)

// The door hangs at x = 6.5, and the back wall of its room is at x = 9.
const breached = `
cell: tactical
duration: 9s
stage:
  map: "......####\n......#..#\n......D..#\n......#..#\n......####"
  legend: {D: {door: front, model: street.door}}
actors: [{id: reyes, kind: assaulter, pos: [5, 2.5], player: true}]
script:
  - {at: 0s, do: breach, actor: reyes, door: front, by: charge}
  - {at: 8s, do: door, id: front, state: closed}`

func TestABlownDoorLiesInPiecesUntilItIsClosed(t *testing.T) {
	v := view(t, breached, 128)
	if v.at(7); v.now.Doors[0].Blown.At == 0 {
		t.Fatal("the door is whole after its charge")
	}
	leaf := v.scene.Stage.Doors[0].Leaves[0]
	shut := placement(leaf.Hinge, leaf.Facing)
	for i, piece := range v.model(splinters).Solids {
		after := func(age float32) geom.Frame { return v.flung(shut, piece.Centre, geom.V(1, 0, 0), seed.Seed(i), age) }
		if off := after(0).Point(piece.Centre).Sub(shut.Point(piece.Centre)).Length(); off > 0.001 {
			t.Errorf("piece %d starts %.3f m from its place in the door", i, off)
		}
		if at, face := after(3).Point(piece.Centre), after(3).Y; geom.Abs(at.Z-0.04) > 0.001 || geom.Abs(face.Z) < 0.999 || at.X > 9 {
			t.Errorf("piece %d rests at %v, facing %v; want it flat on the floor, this side of the wall", i, at, face)
		}
	}
	if v.at(8.1); v.now.Doors[0].Blown.At != 0 {
		t.Error("the door is still in pieces once closed")
	}
}
