package press

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

func TestAVertexAsWorkedOnPaper(t *testing.T) {
	s, which := Sprites{Shape: 7}, lanes.First(1)
	s.At[0][0], s.At[1][0], s.At[2][0], s.U[1][0], s.V[0][0], s.V[2][0] = 0.5, 100, 50, 4, 0.125, -3
	s.Color[0][0], s.Color[1][0], s.Color[2][0], s.Cover[0], s.Soft[0], s.Variant[0] = 0.1, 0.2, 0.3, 0.4, 5, 6
	want := ebiten.Vertex{
		DstX: 96, DstY: 44, SrcX: 5, SrcY: 6, ColorR: 0.1, ColorG: 0.2, ColorB: 0.3, ColorA: 0.4, Custom0: 0.75, Custom1: 7, Custom2: -0.75, Custom3: 1.5,
	}
	if got := s.Append(nil, &which, []Corner{At(-1, 2)}); len(got) != 1 || got[0] != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheVectorKernelGivesThePortableOnesVertices(t *testing.T) {
	if !vectors {
		t.Skip("this processor runs only the portable kernel")
	}
	rapid.Check(t, func(t *rapid.T) {
		random, s, which := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), Sprites{Shape: 6}, lanes.Mask{}
		for i := range which {
			which[i] = rapid.Uint64().Draw(t, "lanes")
		}
		for i := range lanes.Width {
			for k := range 3 {
				s.At[k][i], s.U[k][i], s.V[k][i], s.Color[k][i] = random.Float32(), random.Float32(), random.Float32(), random.Float32()
			}
			s.Cover[i], s.Soft[i], s.Variant[i] = random.Float32(), random.Float32(), random.Float32()
		}
		corners := []Corner{At(0, 2), At(-1.7, -1), At(1.7, -1), At(1, 1)}[:rapid.IntRange(1, 4).Draw(t, "corners")]
		got := make([]ebiten.Vertex, which.Len()*len(corners)+2) // the first and the last must stay as they are
		want := slices.Clone(got)
		s.Append(got[:1], &which, corners)
		if s.pressPortable(want[1:], &which, corners); !slices.Equal(got, want) {
			t.Fatalf("got\n%v, want\n%v", got, want)
		}
	})
}
