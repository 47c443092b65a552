package studio

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/studio/deck"
)

// garbagePercent keeps the heap near what is in use. Most of that is sound, which the collector does not read, so
// collecting often costs little.
const garbagePercent = 8

// collects reports whether the collector is the App's to set: it has a window, and the user has not said otherwise.
func (a *App) collects() bool { return a.windowed && os.Getenv("GOGC") == "" }

// collectUsually has Go keep to garbagePercent.
func (a *App) collectUsually() {
	if a.collects() {
		debug.SetGCPercent(garbagePercent)
	}
}

// collectSeldom suits the collector to loading a scene, in which the heap grows several times over. At garbagePercent,
// that would be a third of the work. The first scene can have the room that the graphics driver will later take.
func (a *App) collectSeldom() {
	percent := 25
	if a.deck.Load() == nil {
		percent = 60
	}
	if a.collects() {
		debug.SetGCPercent(percent)
	}
}

// collectAfter undoes that, and gives back to the system what the opening left, and the last scene.
func (a *App) collectAfter() {
	if a.collectUsually(); a.collects() {
		go giveBack()
	}
}

// returnReadPages gives back what an opening read from files of code, once its sound has been decoded.
func (a *App) returnReadPages(decoded <-chan struct{}) {
	if a.windowed {
		go func() {
			<-decoded
			display.ReturnReadPages()
		}()
	}
}

// collectVacated gives back what a scene held, once the Deck has turned from it and the window has freed its images.
func (a *App) collectVacated(d *deck.Deck) {
	const settling = 300 * time.Millisecond
	if !a.collects() {
		return
	}
	go func() {
		for range 2 {
			time.Sleep(settling)
			d.View() // which moves on from the last reel that was seen
			giveBack()
			a.Shell.Post(func() {})
		}
	}()
}

func giveBack() {
	debug.FreeOSMemory()
	display.ReturnFreedMemory()
}

// hurried reports whether no goroutine has time to help the collector: a player steers, or a large horde is playing, each tick
// of which leaves megabytes behind.
func (a *App) hurried() bool {
	const large = 100
	d := a.deck.Load()
	if d == nil || a.steered() {
		return d != nil
	}
	v := d.View()
	return v.Scene != nil && v.Scene.Horde != nil && v.Scene.Horde.Cap > large && !v.Paused && !v.Ended
}

// collectAside starts each collection itself while the App is hurried, from each signal on and until ctx ends. Go would have the goroutine that
// allocates most start it, and with so little room to spare do much of the work too; that is the one that the sound is
// waiting for. It costs some memory, and most scripts have no need of it.
func collectAside(ctx context.Context, steering <-chan struct{}, hurried func() bool) {
	const backstop = 200 // percent, which is far enough off that no goroutine is made to help
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	for tick := time.Tick(40 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-steering:
		}
		for debug.SetGCPercent(backstop); hurried() && ctx.Err() == nil; <-tick {
			if metrics.Read(heap); heap[0].Value.Uint64() > heap[1].Value.Uint64()*(100+garbagePercent)/100 {
				runtime.GC()
			}
		}
		debug.SetGCPercent(garbagePercent)
	}
}
