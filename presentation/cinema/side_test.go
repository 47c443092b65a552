package cinema

import (
	"image"
	"math"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
)

func TestASideCameraFitsAnyPictureToTheMap(t *testing.T) {
	// From 16 m away, a 16:9 picture takes in 32 m by 18 m.
	for _, c := range []struct {
		size                   image.Point
		x, left, right, bottom float32
	}{
		{image.Pt(1600, 900), 16, 0, 32, 0},
		{image.Pt(1200, 900), 16, 0, 32, 0},
		{image.Pt(2100, 900), 16, 0, 42, 0},
		{image.Pt(2100, 900), 50, 29, 71, 0},
		{image.Pt(2100, 900), 84, 58, 100, 0},
	} {
		got := Camera{Pos: geom.V(c.x, float32(stage.Lane.Float())+16, 9), FOV: math.Pi / 2, lane: 100, sideOn: 1}.Fitted(c.size)
		up := 9 * float32(math.Tan(float64(got.FOV)/2))
		across := up * float32(c.size.X) / float32(c.size.Y)
		if seen := geom.V(got.Pos.X-across, got.Pos.X+across, got.Pos.Z-up); seen.Sub(geom.V(c.left, c.right, c.bottom)).Length() > 0.01 {
			t.Errorf("%+v: the left, right and bottom are %v", c, seen)
		}
	}
}
