// Package darkroom draws a show's Frames into memory, for whatever needs pictures but no window.
package darkroom

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/v4preview/v4preview/internal/display"
)

// Room is where drawing can be done, for any number of goroutines in turn.
// The zero Room draws on its caller's goroutine, which suits one that is in the game loop already, as a test is.
type Room struct {
	jobs chan job
	turn sync.Mutex
}

type job struct {
	draw func() error
	done chan<- error
}

// idle is how long a pass of the game loop waits for a job. Ebitengine frees its buffers only between passes.
const idle = 20 * time.Millisecond

// Run calls work on another goroutine, and lends it this one, which must be the main one, as a Room.
// No display is opened until something is drawn.
func Run(work func(*Room)) {
	room := &Room{jobs: make(chan job)}
	go func() {
		defer close(room.jobs)
		work(room)
	}()
	next, pending := <-room.jobs
	if !pending {
		return
	}
	err := display.Repeat(func() (done bool, _ error) {
		if pending {
			pending = false
			next.done <- guarded(next.draw)
		}
		select {
		case next, pending = <-room.jobs:
			return !pending, nil
		case <-time.After(idle):
			return false, nil
		}
	})
	if err == nil { // the loop was told to end from outside
		err = errors.New("the display has closed")
	}
	if pending {
		next.done <- err
	}
	for refused := range room.jobs {
		refused.done <- err
	}
}

// Do calls draw where Ebitengine can draw and read pixels, and returns its error, or why there is no such place.
func (r *Room) Do(draw func() error) error {
	if r.jobs == nil {
		r.turn.Lock()
		defer r.turn.Unlock()
		return draw()
	}
	done := make(chan error)
	r.jobs <- job{draw, done}
	return <-done
}

// guarded keeps a fault in one scene's picture from ending the others' work.
func guarded(draw func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in v4preview, while drawing: %v\n%s", fault, debug.Stack())
		}
	}()
	return draw()
}
