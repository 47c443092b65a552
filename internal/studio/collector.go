package studio

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// garbagePercent keeps the heap near what is in use. Most of that is sound, which the collector does not read, so
// collecting often costs little.
const garbagePercent = 8

// collectOften has Go keep to garbagePercent, and reports false if the user has said otherwise.
func collectOften() bool {
	if os.Getenv("GOGC") != "" {
		return false
	}
	debug.SetGCPercent(garbagePercent)
	return true
}

// collectAside starts each collection itself while a player steers, from each signal on and until ctx ends. Go would have the goroutine that
// allocates most start it, and with so little room to spare do much of the work too; that is the one that the sound is
// waiting for. It costs some memory, and the script has no need of it.
func collectAside(ctx context.Context, steering <-chan struct{}, steered func() bool) {
	const backstop = 200 // percent, which is far enough off that no goroutine is made to help
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	for tick := time.Tick(40 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-steering:
		}
		for debug.SetGCPercent(backstop); steered() && ctx.Err() == nil; <-tick {
			if metrics.Read(heap); heap[0].Value.Uint64() > heap[1].Value.Uint64()*(100+garbagePercent)/100 {
				runtime.GC()
			}
		}
		debug.SetGCPercent(garbagePercent)
	}
}
