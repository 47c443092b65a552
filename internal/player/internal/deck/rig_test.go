package deck

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	ms          = units.Millisecond
	fiveSeconds = 5 * units.Second
	hertz       = 441
	latency     = 150 * ms // of the fake device
	lump        = 20 * ms  // how much it takes at a time

	// The scene's 6 s take 7.5 s to show: from 3 s, half a second of the world takes 2 s.
	length = 7500 * ms
	scene  = `
cell: stealth
duration: 6s
actors: [{id: a, pos: [9, 9]}]
sounds: {tone: {file: tone.wav, bus: music, loop: true}}
script:
  - {at: 0s, do: sound, id: tone}
  - {at: 3s, do: slowmo, to: 0.25, hold: 2s}
`
)

func load(t *testing.T) *presentation.Scene {
	t.Helper()
	dir := t.TempDir()
	if err := testtone.Write(filepath.Join(dir, "tone.wav"), hertz, units.Second); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "scene.yaml"), []byte(scene), 0o666); err != nil {
		t.Fatal(err)
	}
	s, err := presentation.Load(filepath.Join(dir, "scene.yaml"), presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// slowShow takes time over its work.
type slowShow struct {
	*presentation.Show
	stall    atomic.Int64 // nanoseconds, for the next Advance alone
	seekTime time.Duration
}

func (s *slowShow) Advance(dst []float32) []float32 {
	time.Sleep(time.Duration(s.stall.Swap(0)))
	return s.Show.Advance(dst)
}

func (s *slowShow) Seek(t units.Time) {
	time.Sleep(s.seekTime)
	s.Show.Seek(t)
}

// rig is a Deck with a fake device and a fake window, under a fake clock.
type rig struct {
	*Deck
	t        *testing.T
	show     *slowShow
	warnings atomic.Int32

	unplugged bool
	rate      float64 // of the device's clock, against the machine's
	owed      float64 // sample frames that it has played and not replaced
	taken     []float32
	seen      []units.Time // each millisecond's picture
}

func play(t *testing.T, start units.Time, test func(r *rig)) {
	t.Helper()
	s := load(t)
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, show: &slowShow{Show: presentation.NewShow(s), seekTime: time.Millisecond}, rate: 1, owed: float64(lump)}
		r.Deck = New(r.show, start, func(error) { r.warnings.Add(1) })
		ctx, cancel := context.WithCancel(t.Context())
		stopped := make(chan struct{})
		go func() {
			r.Run(ctx)
			close(stopped)
		}()
		defer func() {
			cancel()
			<-stopped
		}()
		synctest.Wait()
		r.Play()
		test(r)
	})
}

// pass lets time go by, and returns the picture's time after it.
func (r *rig) pass(length units.Time) units.Time {
	for range length / ms {
		if !r.unplugged {
			if r.owed >= float64(lump) {
				samples := make([]float32, 2*lump)
				r.Fill(samples, latency)
				r.taken, r.owed = append(r.taken, samples...), r.owed-float64(lump)
			}
			r.owed += r.rate * float64(ms)
		}
		time.Sleep(time.Millisecond)
		r.seen = append(r.seen, r.View().Frame.Time())
	}
	return r.seen[len(r.seen)-1]
}

func (r *rig) tick() units.Tick {
	now, _ := r.View().Frame.Worlds()
	return now.Tick
}

func (r *rig) near(what string, got, want, within units.Time) {
	r.t.Helper()
	if max(got-want, want-got) > within {
		r.t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

// noClicks allows nothing sharper than two fades at once, between the tone's own start and end.
func (r *rig) noClicks() {
	r.t.Helper()
	if got := testtone.Roughness(r.taken[2*fade:], hertz); got > 2.1/float64(fade) {
		r.t.Errorf("the sound has a step of %.3f of its level", got)
	}
}

// steady wants the picture to have moved by about a millisecond in each since the one given.
func (r *rig) steady(since units.Time) {
	r.t.Helper()
	for i := int(since/ms) + 1; i < len(r.seen); i++ {
		if step := r.seen[i] - r.seen[i-1]; step < ms/2 || step > 3*ms/2 {
			r.t.Fatalf("in millisecond %d the picture went from %v to %v", i, r.seen[i-1], r.seen[i])
		}
	}
}
