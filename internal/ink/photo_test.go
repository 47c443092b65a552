package ink

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAPhotoCoversABoxAboutItsFocus(t *testing.T) {
	p := NewPhoto(image.NewRGBA(image.Rect(0, 0, 40, 20)))
	for focus, x := range map[float32]float32{0: 10, 0.5: -40, 0.625: -65, 1: -90} {
		if got, want := p.Cover(B(10, 0, 100, 100), focus), B(x, 0, 200, 100); got != want {
			t.Errorf("at %v the frame is %v, want %v", focus, got, want)
		}
	}
}

// One white column in four is a quarter as bright from afar. Sampled without its halves, it would be black.
func TestAShrunkenPhotoIsAveragedAndKeepsToItsOutline(t *testing.T) {
	gputest.Need(t)
	c, err := New()
	if err != nil {
		t.Fatal(err)
	}
	stripes := image.NewGray(image.Rect(0, 0, 960, 160))
	for i := 0; i < len(stripes.Pix); i += 4 {
		stripes.Pix[i] = 255
	}
	dst, b := ebiten.NewImage(240, 40), B(0, 0, 240, 40)
	c.Begin(dst)
	c.Photo(b.Round(16), NewPhoto(stripes), b, Flat(units.Color{R: 1, A: 1}))
	c.Flush()
	if got := dst.At(120, 20).(color.RGBA); got.R < 60 || got.R > 68 || got.G != 0 || got.A != 255 {
		t.Errorf("the middle is %v, want a quarter of red", got)
	}
	if got := dst.At(1, 1); got != (color.RGBA{}) {
		t.Errorf("the corner is %v", got)
	}
}
