package usage

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var kernel = windows.NewLazySystemDLL("kernel32.dll")

// ThreadTime reads the performance counter, since Windows counts a thread's own time only in steps of 16 ms.
func ThreadTime() time.Duration {
	var count, perSecond int64
	_, _, _ = kernel.NewProc("QueryPerformanceCounter").Call(uintptr(unsafe.Pointer(&count))) // neither can fail
	_, _, _ = kernel.NewProc("QueryPerformanceFrequency").Call(uintptr(unsafe.Pointer(&perSecond)))
	return time.Duration(float64(count) / float64(perSecond) * float64(time.Second))
}

// ProcessTime returns the processor time of all threads.
func ProcessTime() time.Duration {
	var created, exited, system, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &system, &user) // a process may always ask about itself
	length := func(t windows.Filetime) time.Duration {
		return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100
	}
	return length(system) + length(user)
}

// PeakMemory returns the most bytes that have been resident.
func PeakMemory() int64 {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		size, faults uint32
		peak         uintptr
		_            [7]uintptr
	}
	_, _, _ = kernel.NewProc("K32GetProcessMemoryInfo").Call(uintptr(windows.CurrentProcess()), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.peak)
}
