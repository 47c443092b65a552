package audio

import (
	"runtime"
	"sync"
)

// Scout decodes what States play, side by side, while they are on their way to a Mixer that is in a hurry.
// It decodes nothing that is not heard, and leaves built-in sound unpacked, in three times the memory.
// The zero Scout is ready for one goroutine to use.
type Scout struct {
	workers sync.WaitGroup
	busy    chan struct{} // has a place for each core, so that what is heard first is ready first
}

// Survey starts on each recording that a settled State is the first to play.
func (c *Scout) Survey(s *State) {
	for i := range s.voices {
		if v := &s.voices[i]; v.gain > 0 && !s.muted[v.bus] {
			c.fetch(v.recording)
		}
	}
	if s.muted[musicBus] {
		return
	}
	for _, k := range s.stacks {
		for i, f := range k.faders {
			if f.later.to > 0 {
				c.fetch(k.music.recordings[i])
			}
		}
	}
	for _, g := range s.stings {
		c.fetch(g.recording)
	}
}

func (c *Scout) fetch(r *recording) {
	if !r.hasty.Load() && !r.hasty.Swap(true) {
		if c.busy == nil {
			c.busy = make(chan struct{}, runtime.GOMAXPROCS(0))
		}
		c.workers.Go(func() {
			c.busy <- struct{}{}
			r.clip()
			<-c.busy
		})
	}
}

// Wait returns once all that was started is decoded.
func (c *Scout) Wait() { c.workers.Wait() }
