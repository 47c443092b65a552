package display

import (
	"time"

	"golang.org/x/sys/unix"
)

// FavourSound lets Go's threads, any of which may be carrying the sound, cut in on a software rasteriser's. It takes no
// privilege, and costs the picture nothing unless other programs want the processors too. Call it from the game loop.
func FavourSound() {
	const (
		nicer = 5                      // a third of the share
		slice = 100 * time.Microsecond // since Linux 6.12, a thread that asks for short turns gets them sooner
	)
	for id, rasterises := range threads() {
		attr, err := unix.SchedGetAttr(id, 0)
		if err != nil || attr.Policy != unix.SCHED_NORMAL {
			continue
		}
		if rasterises {
			attr.Nice = min(attr.Nice+nicer, 19)
		} else {
			attr.Runtime = uint64(slice)
		}
		_ = unix.SchedSetAttr(id, attr, 0) // if it is refused, the sound is only less safe
	}
}
