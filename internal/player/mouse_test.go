package player

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/presentation"
)

func TestMain(m *testing.M) { gputest.Main(m) }

// The playhead is the only pure white on the timeline's row, so this ties barIn to what paint draws.
func TestAClickOnThePlayheadMeansItsTime(t *testing.T) {
	gputest.Need(t)
	painter, err := paint.New()
	if err != nil {
		t.Fatal(err)
	}
	const duration = 50 * presentation.Second
	for _, size := range []image.Point{{1280, 720}, {2560, 720}, {900, 1200}} {
		for _, at := range []presentation.Time{0, duration / 3, duration} {
			screen, bar := ebiten.NewImage(size.X, size.Y), barIn(size)
			painter.DrawTransport(screen, paint.Transport{Show: at, World: at, Duration: duration, Opacity: 1})
			pixels := image.NewRGBA(image.Rectangle{Max: size})
			screen.ReadPixels(pixels.Pix)
			var head image.Rectangle
			area := bar.timeline.Inset(-bar.slack / 2).Intersect(pixels.Rect)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					if pixels.RGBAAt(x, y).B == 255 {
						head = head.Union(image.Rect(x, y, x+1, y+1))
					}
				}
			}
			got := bar.timeAt((head.Min.X+head.Max.X)/2, duration)
			if head.Empty() || max(got-at, at-got) > duration/150 {
				t.Errorf("at %v, the playhead for %v is drawn at %v, where a click means %v", size, at, head, got)
			}
		}
	}
}
