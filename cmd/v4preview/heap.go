package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// postponeFirstCollection lets the heap grow to 40 MB before it is first collected. Loading any scene takes it that far,
// and Go, which starts at 4 MB, would collect eight times on the way.
func postponeFirstCollection() {
	const percent = 1000 // of those 4 MB
	if os.Getenv("GOGC") == "" {
		runtime.AddCleanup(new(*byte), func(usual int) { debug.SetGCPercent(usual) }, debug.SetGCPercent(percent))
	}
}
