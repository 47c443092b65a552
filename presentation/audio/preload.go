package audio

import (
	"runtime"
	"slices"
	"sync"
)

// Preload decodes, in parallel, every sound and bark and the given music entries, so that mixing them never has to.
// Of the loops of ambience, which are long, it takes only those named.
func (l *Library) Preload(music []string, ambience ...string) {
	queue := make(chan *recording)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for r := range queue {
				r.length()
				r.clip()
			}
		})
	}
	for _, r := range l.recordings(music, ambience) {
		queue <- r
	}
	close(queue)
	workers.Wait()
}

// recordings lists music first, since it takes longest to decode.
func (l *Library) recordings(music, ambience []string) (all []*recording) {
	for _, id := range music {
		if m := l.music.Get(id); m != nil {
			all = append(all, m.recordings...)
			for _, g := range m.Stingers {
				all = append(all, g.recording)
			}
		}
	}
	for _, id := range l.sounds.IDs {
		if s := l.sounds.Get(id); !s.Loop || s.Bus != "ambience" || slices.Contains(ambience, id) {
			all = append(all, s.variants...)
		}
	}
	for _, id := range l.barks.IDs {
		all = l.barks.Get(id).appendRecordings(all)
	}
	return all
}
