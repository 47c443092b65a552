package recorder

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/profile"
)

// queueLength is how many pictures there are: one being drawn, and the rest waiting or being encoded.
const queueLength = 4

// encoder stores pictures out of sight, until they are kept.
type encoder interface {
	// writers returns how many goroutines may write at once. With one, pictures come in order.
	writers() int
	write(number int, picture *image.NRGBA) error
	// finish completes the output after the last write. sound is the path of a WAV for its track, or "".
	finish(sound string) error
	// keep moves it into place under a name, and returns what to call it.
	keep(name string, frames int) (string, error)
	// discard removes what has not been kept, and makes any write in progress return.
	discard()
}

// queue carries pictures from the renderer to an encoder and back. The renderer waits when none is free.
type queue struct {
	free    chan *image.NRGBA
	full    chan numbered
	failure atomic.Pointer[error] // the first
	writing sync.WaitGroup
	drain   func() // waits until all that was put has been written; nothing more may be put
}

type numbered struct {
	number  int
	picture *image.NRGBA
}

func newQueue(e encoder, size profile.Size) *queue {
	q := &queue{free: make(chan *image.NRGBA, queueLength), full: make(chan numbered, queueLength)}
	q.drain = sync.OnceFunc(func() { close(q.full); q.writing.Wait() })
	for range queueLength {
		q.free <- newPicture(size)
	}
	for range e.writers() {
		q.writing.Go(func() {
			for n := range q.full {
				if q.err() == nil {
					if err := e.write(n.number, n.picture); err != nil {
						q.failure.CompareAndSwap(nil, &err)
					}
				}
				q.free <- n.picture
			}
		})
	}
	return q
}

func (q *queue) err() error {
	if failure := q.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

// put has draw fill a free picture, and sends that on. It returns any failure so far.
func (q *queue) put(number int, draw func(*image.NRGBA) error) error {
	picture := <-q.free
	if err := draw(picture); err != nil {
		return err
	}
	q.full <- numbered{number, picture}
	return q.err()
}
