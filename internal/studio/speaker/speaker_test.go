package speaker

import (
	"context"
	"encoding/binary"
	"math"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// fakeQueue stands in for oto's buffer.
type fakeQueue struct {
	held, size int
	gulpedAt   time.Time
}

const gulpEvery = 9 * time.Millisecond

func (q *fakeQueue) BufferedSize() int {
	for ; time.Since(q.gulpedAt) >= gulpEvery; q.gulpedAt = q.gulpedAt.Add(gulpEvery) {
		q.held = max(q.held-9*int(units.Millisecond)*bytesPerFrame, 0)
	}
	return q.held
}

func (q *fakeQueue) SetBufferSize(bytes int) { q.size = bytes }

// The show stops once it has run ahead, so the speaker plays that, waits in vain for more, and fades out.
func TestTheSpeakerAllocatesNothing(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "s.yaml")
	if err := testtone.Write(filepath.Join(dir, "tone.wav"), 440, 2*units.Second); err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, name, "{cell: stealth, duration: 2s, sounds: {tone: {file: tone.wav}}, script: [{at: 0s, do: sound, id: tone}]}")
	scene, err := presentation.Load(name, presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// What Go keeps for waiting is each processor's own, and a collection drops it.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	runtime.GC()
	synctest.Test(t, func(t *testing.T) {
		d := deck.New(presentation.NewShow(scene), 0, nil)
		ctx, cancel := context.WithCancel(t.Context())
		go d.Run(ctx)
		synctest.Wait()
		cancel()
		synctest.Wait()
		d.Play()

		s, _ := newSpeaker(d, UsualLatency)
		q, p, heard := &fakeQueue{size: 1, gulpedAt: time.Now()}, make([]byte, 1<<16), make([]float32, 0, 8*units.Second)
		s.queue = q
		for range 2 {
			s.feed.Await() // the first wait makes what Go keeps for all later ones
		}
		allocations := testing.AllocsPerRun(1, func() {
			for range 100 {
				for time.Sleep(gulpEvery); q.BufferedSize() < q.size; {
					n, _ := s.Read(p)
					for i := 0; i < n; i += 4 {
						heard = append(heard, math.Float32frombits(binary.LittleEndian.Uint32(p[i:])))
					}
					q.held += n
				}
			}
		})
		if bursts := testtone.Bursts(heard); allocations != 0 || d.Underruns() != (deck.Underruns{Show: 1}) || len(bursts) != 1 || bursts[0].Length() < units.Second {
			t.Errorf("there were %v allocations and the underruns %+v, and the sound was %v", allocations, d.Underruns(), bursts)
		}
	})
}

func TestUnderrunsAreReportedWithARemedy(t *testing.T) {
	for _, c := range []struct {
		count   deck.Underruns
		latency units.Time
		want    string
	}{
		{deck.Underruns{}, UsualLatency, ""},
		{deck.Underruns{Show: 2, Device: 1}, UsualLatency, "(show late: 2, device served late: 1); close other programs, or try --latency 128ms\n"},
		{deck.Underruns{Show: 1}, 200 * units.Millisecond, "(show late: 1, device served late: 0); close other programs, or try --latency 300ms\n"},
		{deck.Underruns{Device: 1}, MostLatency, "(show late: 0, device served late: 1); close other programs\n"},
	} {
		var said strings.Builder
		WarnOfUnderruns(&said, c.count, c.latency)
		if got := strings.TrimPrefix(said.String(), "v4preview: warning: the sound had underruns "); got != c.want {
			t.Errorf("%+v at %v: %q, want %q", c.count, c.latency, got, c.want)
		}
	}
}
