package framebench

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/usage"
)

func TestSummarise(t *testing.T) {
	// 200 frames 20 ms apart, but for three gaps of 50 ms. Frame i takes i+1 tenths of a millisecond.
	samples, at := make([]sample, 200), time.Now()
	for i := range samples {
		if at = at.Add(20 * time.Millisecond); i%60 == 59 {
			at = at.Add(30 * time.Millisecond)
		}
		samples[i] = sample{at: at, own: time.Duration(i+1) * 100 * time.Microsecond, process: time.Duration(i) * 7 * time.Millisecond, calls: 10, triangles: i, world: image.Pt(i+1, 90)}
	}
	samples[17].calls = 41
	for i := range 4 {
		samples[i].panels = 5 * time.Millisecond
	}
	want := Result{
		CPUP99: 19.8, CPUMedian: 10, FPS: 48.89, FrameMedian: 20, FrameP99: 50, // 199 gaps in 4.07 s
		Panels: 0.1, PanelsP99: 5, Calls: 41, CallsMedian: 10, Triangles: 199, Process: 7, Frames: 200, WorldWidth: 100, WorldHeight: 90,
	}
	if diff := cmp.Diff(want, summarise(samples)); diff != "" {
		t.Error(diff)
	}
}

func TestPeakMemoryRemembersWhatWasFreed(t *testing.T) {
	const size = 96 << 20
	block := make([]byte, size)
	for i := 0; i < size; i += 4096 {
		block[i] = 1
	}
	runtime.KeepAlive(block)
	runtime.GC()
	if got := usage.PeakMemory(); got < size || got > 16*size {
		t.Errorf("after holding %d bytes, the peak is %d", size, got)
	}
}
