//go:build unix

package usage

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

func clock(id int32) time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(id, &t) // it fails only for a clock that does not exist
	return time.Duration(t.Nano())
}

// ThreadTime reads a clock that runs only while this thread does, so not while a software driver has taken its core.
func ThreadTime() time.Duration { return clock(unix.CLOCK_THREAD_CPUTIME_ID) }

// ProcessTime returns the processor time of all threads.
func ProcessTime() time.Duration { return clock(unix.CLOCK_PROCESS_CPUTIME_ID) }

// PeakMemory returns the most bytes that have been resident.
func PeakMemory() int64 {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // as above
	if runtime.GOOS == "darwin" {
		return usage.Maxrss
	}
	return usage.Maxrss << 10
}
