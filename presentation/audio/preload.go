package audio

import (
	"runtime"
	"sync"
)

// Preload decodes, in parallel, the music, sounds and barks that are wanted, so that mixing them never has to.
// Any other is decoded when it is first heard.
func (l *Library) Preload(wanted func(section, id string) bool) {
	queue := make(chan *recording)
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), runtime.NumCPU()) {
		workers.Go(func() {
			for r := range queue {
				r.preload()
			}
		})
	}
	for _, r := range l.recordings(wanted) {
		queue <- r
	}
	close(queue)
	workers.Wait()
}

// PreloadInTurn is Preload on the caller's goroutine alone. It gives up if proceed, which it asks before each recording, says so.
func (l *Library) PreloadInTurn(wanted func(section, id string) bool, proceed func() bool) {
	for _, r := range l.recordings(wanted) {
		if !proceed() {
			return
		}
		r.preload()
	}
}

func (r *recording) preload() {
	r.length()
	r.clip()
}

// recordings lists music first, since it takes longest to decode.
func (l *Library) recordings(wanted func(section, id string) bool) (all []*recording) {
	for _, id := range l.music.IDs {
		if m := l.music.Get(id); wanted("music", id) {
			all = append(all, m.recordings...)
			for _, g := range m.Stingers {
				all = append(all, g.recording)
			}
		}
	}
	for _, id := range l.sounds.IDs {
		if wanted("sounds", id) {
			all = append(all, l.sounds.Get(id).variants...)
		}
	}
	for _, id := range l.barks.IDs {
		if wanted("barks", id) {
			all = l.barks.Get(id).appendRecordings(all)
		}
	}
	return all
}
