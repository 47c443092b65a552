package mesh

import (
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

func box(at, size [3]float32) art.Part {
	return art.Part{Shape: "box", At: at, Size: size, Repeat: [2]int{1, 1}, Keep: 1}
}

func surface(s *Shape) (sum float32) {
	for _, f := range s.Faces {
		var polygon []geom.Vec
		for _, c := range f.Corners {
			polygon = append(polygon, s.Corners[c])
		}
		sum += area(polygon).Length() / 2
	}
	return sum
}

func TestWeldingLeavesWhatShows(t *testing.T) {
	tower := box([3]float32{}, [3]float32{4, 4, 4})
	for _, c := range []struct {
		name string
		part art.Part
		want float32 // square metres
	}{
		{"a bar through it keeps two ends, 0.5 m long", box([3]float32{}, [3]float32{5, 1, 1}), 2 + 8*0.502},
		{"a stud loses its inner half", box([3]float32{2, 0, 0}, [3]float32{1, 1, 1}), 1 + 4*0.502},
		{"what is apart is whole", box([3]float32{3, 0, 0}, [3]float32{1, 1, 1}), 6},
		{"what is buried goes", box([3]float32{}, [3]float32{1, 1, 1}), 0},
	} {
		m := Build(&art.Model{Parts: []art.Part{tower, c.part}}, 0)
		var got float32
		for _, s := range m.Welded()[1:] {
			got += surface(&s.Shape)
		}
		if geom.Abs(got-c.want) > 1e-3 || surface(&m.Welded()[0].Shape) != 96 || len(m.Solids[1].Faces) != 6 {
			t.Errorf("%s: %g is left, want %g, with the tower and the unwelded solid whole", c.name, got, c.want)
		}
	}
}

func TestACoarseShapeKeepsItsSection(t *testing.T) {
	pillar := box([3]float32{}, [3]float32{2, 2, 3})
	pillar.Shape, pillar.Sides = "prism", 12 // a dodecagon of radius 1 has an area of 3
	s := Build(&art.Model{Parts: []art.Part{pillar}}, 0).Solids[0]
	if want := 2*3 + 4*3*geom.Sqrt(3); len(s.Coarse.Faces) != 6 || geom.Abs(surface(s.Coarse)-want) > 1e-3 {
		t.Errorf("it has %d faces of %g square metres, want 6 of %g", len(s.Coarse.Faces), surface(s.Coarse), want)
	}
}
