package render

import "testing"

func TestOnlySoManyPiecesAreDrawn(t *testing.T) {
	script := yard + "  - {at: 0s, do: cue, id: lone, pos: [4.5, 4.5, 2]}\n"
	for range 40 {
		script += "  - {at: 0s, do: cue, id: rings, pos: [4.5, 4.5, 1]}\n"
	}
	v := view(t, script+"  - {at: 0s, do: cue, id: lone, pos: [4.5, 4.5, 2]}\ncues: {rings: {emitters: {e: {shape: ring, count: 64}}}, lone: {emitters: {e: {shape: shell}}}}\n", 320)
	v.corners(0.1, &v.veil)
	shells := 0
	for _, p := range v.field.Pieces {
		if p.Emitter.Shape == "shell" {
			shells++
		}
	}
	if len(v.field.Pieces) != maxPieces || shells != 2 {
		t.Errorf("%d pieces are left, with %d of the nearest 2", len(v.field.Pieces), shells)
	}
}
