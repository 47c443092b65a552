package display

import (
	"image"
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
