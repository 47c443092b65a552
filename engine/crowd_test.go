package engine

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestBlocksFindTheSameOverlapsAsTryingEveryone(t *testing.T) {
	w := start(t, `
actors:
  - {id: a, kind: lancer, pos: [12, 16], count: 40, columns: 8, spacing: 0.5}
  - {id: b, kind: skitter, pos: [14, 16], count: 40, columns: 8, spacing: 0.5}`).to(0.2).Clone()
	w.gather()
	var discs []disc
	for i, a := range w.Actors {
		discs = append(discs, disc{a.Pos.X, a.Pos.Y, a.Kind.Girth, i%7 != 0})
	}
	const margin = 300
	pairs := 0
	for i, a := range w.Actors {
		var want []int
		for j, b := range w.Actors {
			if j != i && discs[j].solid && (units.Vec{X: a.Pos.X - b.Pos.X, Y: a.Pos.Y - b.Pos.Y}).Within(a.Kind.Girth+b.Kind.Girth+margin) {
				want = append(want, j)
			}
		}
		got := w.overlapping(nil, discs, i, margin, w.Scene.widestTroop)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("%s overlaps %v, want %v", a.ID, got, want)
		}
		pairs += len(want)
	}
	if pairs < len(w.Actors) {
		t.Errorf("only %d pairs overlap, which tries too little", pairs)
	}
}
