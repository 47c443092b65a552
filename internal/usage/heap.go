package usage

import "runtime"

// LiveMB collects garbage, and returns what is left on the heap, in units of 2^20 bytes.
func LiveMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // a sync.Pool lets go only at the second
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}
