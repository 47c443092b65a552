package display

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/gputest"
)

func TestMain(m *testing.M) { gputest.Main(m) }

func TestQueuedCountsMergedDraws(t *testing.T) {
	gputest.Need(t)
	var images [3]*ebiten.Image
	for i := range images {
		images[i] = ebiten.NewImageWithOptions(image.Rect(0, 0, 8, 8), &ebiten.NewImageOptions{Unmanaged: true})
		images[i].Clear()
	}
	images[0].At(0, 0)
	if calls, triangles := Queued(); calls != 0 || triangles != 0 {
		t.Errorf("after reading pixels, %d calls of %d triangles are queued", calls, triangles)
	}
	for _, source := range []int{1, 1, 1, 2, 1} {
		images[0].DrawImage(images[source], nil)
	}
	if calls, triangles := Queued(); calls != 3 || triangles != 10 {
		t.Errorf("five squares in three runs are %d calls of %d triangles", calls, triangles)
	}
}

func TestSkipFillCancelsOnlyOneRectangle(t *testing.T) {
	gputest.Need(t)
	red, green, blue := color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}
	picture := ebiten.NewImageWithOptions(image.Rect(0, 0, 8, 8), &ebiten.NewImageOptions{Unmanaged: true})
	picture.Fill(red)
	if picture.At(4, 4); SkipFill() {
		t.Error("it cancelled something in an empty queue")
	}
	picture.Fill(green)
	if skipped := SkipFill(); !skipped || picture.At(4, 4) != red {
		t.Errorf("a fill was skipped: %t, and left %v", skipped, picture.At(4, 4))
	}
	picture.Fill(green)
	picture.Fill(blue) // merged with the one before
	if skipped := SkipFill(); skipped || picture.At(4, 4) != blue {
		t.Errorf("two fills were skipped: %t, and left %v", skipped, picture.At(4, 4))
	}
}
