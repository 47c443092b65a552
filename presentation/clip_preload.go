package presentation

import (
	"context"
	"runtime"
	"sync"
)

// preloadAhead is how long before it is heard a clip's audio is decoded, for real time.
const preloadAhead = 6 * Second

// PreloadNear is Preload for playing on from a time. Of a scene's clips it decodes only those of the next few seconds,
// so call it again as the playhead moves; what is done is not done twice.
func (s *Scene) PreloadNear(t Time) {
	if s.edit == nil {
		s.Preload()
		return
	}
	s.edit.preloaded.Do(s.preloadOwn)
	s.edit.preload(span{t, t + preloadAhead}, 1)
}

// Preload decodes the audio that the scene can reach, so that playing it in real time never has to.
func (s *Scene) Preload() {
	if s.preloadOwn(); s.edit != nil {
		s.edit.preload(span{0, s.End.Time()}, runtime.NumCPU())
	}
}

// preload decodes the clips that sound in a span, so many at a time.
func (e *edit) preload(within span, workers int) {
	var all sync.WaitGroup
	busy := make(chan struct{}, workers)
	for _, c := range e.heard {
		if c.rise.start < within.end && c.fall.end > within.start {
			busy <- struct{}{}
			all.Go(func() {
				c.preloaded.Do(c.preload)
				<-busy
			})
		}
	}
	all.Wait()
}

// preload decodes what the clip plays and no more, which is known since nobody can take its controls, and measures its cell.
func (c *clipEntry) preload() {
	defer c.matchingGain()
	s := c.needs()
	for m := c.open(s.start); m.time() <= s.end && !m.world.Ended(); c.step(m) {
		m.sound.Preload()
	}
	if e := c.scene.edit; e != nil {
		e.preload(s, 1)
	}
}

// scoutClips decodes the clips in order, beside the mixing, until ctx ends. It returns a function that waits for that.
func (s *Scene) scoutClips(ctx context.Context) (wait func()) {
	var scout sync.WaitGroup
	if s.edit != nil {
		scout.Go(func() {
			for _, c := range s.edit.heard {
				if ctx.Err() == nil {
					c.preloaded.Do(c.preload)
				}
			}
		})
	}
	return scout.Wait
}
