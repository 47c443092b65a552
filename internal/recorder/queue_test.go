package recorder

import (
	"errors"
	"image"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/v4preview/v4preview/internal/profile"
)

// slowEncoder takes its time over each picture, and fails at one.
type slowEncoder struct {
	encoder
	each    time.Duration
	failsAt int
	seen    []byte
}

var errFull = errors.New("full")

func (*slowEncoder) writers() int { return 1 }

func (e *slowEncoder) write(number int, picture *image.NRGBA) error {
	if time.Sleep(e.each); number == e.failsAt {
		return errFull
	}
	e.seen = append(e.seen, picture.Pix[0])
	return nil
}

// feed draws 100 pictures at 2 s each, by a clock that takes no real time.
func feed(e *slowEncoder) (took time.Duration, drawn, buffers int, err error) {
	q, began, used := newQueue(e, profile.Size{X: 1, Y: 1}), time.Now(), map[*image.NRGBA]bool{}
	for ; drawn < 100 && err == nil; drawn++ {
		err = q.put(drawn, func(picture *image.NRGBA) error {
			time.Sleep(2 * time.Second)
			picture.Pix[0], used[picture] = byte(drawn), true
			return nil
		})
	}
	q.drain()
	return time.Since(began), drawn, len(used), err
}

func TestDrawingAndEncodingOverlapInAFewPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for each, want := range map[time.Duration]time.Duration{time.Second: 201 * time.Second, 3 * time.Second: 302 * time.Second} {
			e := &slowEncoder{each: each, failsAt: -1}
			if took, _, buffers, err := feed(e); err != nil || took != want || buffers > queueLength || len(e.seen) != 100 || !slices.IsSorted(e.seen) {
				t.Errorf("at %v a picture it took %v and %d buffers, and wrote %v (%v)", each, took, buffers, e.seen, err)
			}
		}
		if _, drawn, _, err := feed(&slowEncoder{each: time.Minute, failsAt: 10}); !errors.Is(err, errFull) || drawn > 11+queueLength {
			t.Errorf("after a failure at 10 it drew %d (%v)", drawn, err)
		}
	})
}
