package display

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/v4preview/v4preview/internal/gputest"
)

func TestFavourSoundLowersOnlyTheRasteriser(t *testing.T) {
	if gputest.Need(t); !Software() {
		t.Skip("a graphics card is drawing")
	}
	before := map[int]int32{}
	for id := range threads() {
		if attr, err := unix.SchedGetAttr(id, 0); err == nil {
			before[id] = attr.Nice
		}
	}
	FavourSound()
	for id, rasterises := range threads() {
		want, known := before[id]
		if rasterises {
			want = min(want+5, 19)
		}
		if attr, err := unix.SchedGetAttr(id, 0); known && err == nil && attr.Nice != want {
			t.Errorf("thread %d has the niceness %d, want %d", id, attr.Nice, want)
		}
	}
}
