package presentation

import (
	"iter"

	"github.com/v4preview/v4preview/internal/trace"
)

// Frames runs the scene afresh, and yields the Frame at the start of each tick. Unlike any other, such a Frame is good only
// until the next is asked for. It leaves checkpoints as it goes, after which any Show of the scene seeks quickly.
func (s *Scene) Frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		trail := s.checkpoints()
		for m := range s.moments() {
			if trail.keep(m); !yield(m.frame()) {
				return
			}
		}
	}
}

// Log returns the events and verdicts of its tick.
func (f Frame) Log() []trace.Entry { return f.now.log }
