package feed

import (
	"image"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAtMostFourFeedsShowInTheRootOfThatManyColumns(t *testing.T) {
	r := image.Rect
	quarters := []image.Rectangle{r(0, 0, 80, 45), r(80, 0, 160, 45), r(0, 45, 80, 90), r(80, 45, 160, 90)}
	for _, c := range []struct {
		asked, columns int
		cells          []image.Rectangle
	}{
		{1, 1, []image.Rectangle{r(0, 0, 160, 90)}},
		{2, 2, []image.Rectangle{r(0, 0, 80, 90), r(80, 0, 160, 90)}},
		{3, 2, []image.Rectangle{quarters[0], quarters[1], r(0, 45, 160, 90)}},
		{4, 2, quarters}, {5, 2, quarters}, {64, 2, quarters},
	} {
		shown := len(Lineup{Feeds: make([]Feed, c.asked)}.Shown())
		if cells := Cells(c.asked, r(0, 0, 160, 90)); Columns(c.asked) != c.columns || shown != len(c.cells) || !slices.Equal(cells, c.cells) {
			t.Errorf("%d feeds: %d show, in %d columns, at %v; want %d columns and %v", c.asked, shown, Columns(c.asked), cells, c.columns, c.cells)
		}
	}
}

func TestAFlightPassesThroughItsKeysAndTurnsTheShortWay(t *testing.T) {
	keys := []Key{{At: units.Second, Heading: 170}, {At: 3 * units.Second, Pos: [3]float32{8, 0, 0}, Heading: -170}}
	// A quarter of the way through, an eased move has gone 3/16 - 2/64 = 5/32 of its length.
	for _, c := range []struct{ seconds, x, degrees float32 }{{0, 0, 170}, {1, 0, 170}, {1.5, 1.25, 173.125}, {2, 4, 180}, {3, 8, 190}, {9, 8, 190}} {
		pos, heading, _ := Flown(keys, float64(c.seconds))
		if geom.Abs(pos.X-c.x) > 1e-3 || geom.Abs(geom.Turn(heading, c.degrees*geom.Degree)) > 1e-3 {
			t.Errorf("at %v s it is at %v m and %v°, want %v m and %v°", c.seconds, pos.X, heading/geom.Degree, c.x, c.degrees)
		}
	}
}
