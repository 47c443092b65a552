package deck

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	ms          = units.Millisecond
	fiveSeconds = 5 * units.Second
	hertz       = 441

	// The fake device behaves as oto and a sound server do with the window's own figures.
	buffer  = 36 * ms
	queue   = 28 * ms
	lump    = 9 * ms                                // how much it takes at a time
	latency = buffer + queue + 2*scriptSlack - lump // from a Fill to the ear, while the script plays

	// The scene's 6 s take 7.5 s to show: from 3 s, half a second of the world takes 2 s.
	length = 7500 * ms
	scene  = `
cell: stealth
duration: 6s
actors: [{id: a, pos: [9, 9]}]
settings: {mute: [sfx, foley, ui]}
sounds: {tone: {file: tone.wav, bus: music, loop: true}}
script:
  - {at: 0s, do: sound, id: tone}
  - {at: 3s, do: slowmo, to: 0.25, hold: 2s}
`
)

func load(t *testing.T) *presentation.Scene {
	t.Helper()
	return loadText(t, scene)
}

func loadText(t *testing.T, scene string) *presentation.Scene {
	t.Helper()
	dir := t.TempDir()
	if err := testtone.Write(filepath.Join(dir, "tone.wav"), hertz, units.Second); err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, filepath.Join(dir, "scene.yaml"), scene)
	s, err := presentation.Load(filepath.Join(dir, "scene.yaml"), presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// slowShow takes time over its work.
type slowShow struct {
	*presentation.Show
	stall              atomic.Int64 // nanoseconds, for the next Read alone
	poisoned           atomic.Bool  // its samples are not numbers, or far too loud
	seekTime           time.Duration
	tickTime, readTime atomic.Int64 // nanoseconds for each tick of a seek, and for every Read
	tapped             chan tap
}

func (s *slowShow) Read(dst []float32) int {
	time.Sleep(time.Duration(s.stall.Swap(0) + s.readTime.Load()))
	n := s.Show.Read(dst)
	if s.poisoned.Load() {
		copy(dst, []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), 7})
	}
	return n
}

func (s *slowShow) Tap(lane int, heard units.Time) { s.tapped <- tap{lane, heard} }

func (s *slowShow) SeekUnless(t units.Time, abandon func() bool) bool {
	time.Sleep(s.seekTime)
	return s.Show.SeekUnless(t, func() bool {
		time.Sleep(time.Duration(s.tickTime.Load()))
		return abandon != nil && abandon()
	})
}

// rig is a Deck with a fake device and a fake window, under a fake clock.
type rig struct {
	*Deck
	t        *testing.T
	show     *slowShow
	warnings atomic.Int32

	feed      *Feed
	unplugged bool
	suspended atomic.Bool
	blind     bool // the window is not looking
	lump      units.Time
	queued    units.Time
	margin    units.Time // by which its buffer has been lengthened
	resized   atomic.Int64
	rigid     atomic.Bool  // it refuses that
	rate      float64      // of the device's clock, against the machine's
	owed      float64      // sample frames that it has played and not replaced
	taken     []float32    // all that was queued, and the silence that the device played for want of it
	seen      []units.Time // each millisecond's picture
}

func play(t *testing.T, start units.Time, test func(r *rig)) {
	t.Helper()
	playScene(t, load(t), start, test)
}

// playScene starts the show once the device is running.
func playScene(t *testing.T, s *presentation.Scene, start units.Time, test func(r *rig)) {
	t.Helper()
	assemble(t, s, start, func(r *rig) {
		r.pass(200 * lump)
		r.taken, r.seen = nil, nil
		r.Play()
		test(r)
	})
}

func assemble(t *testing.T, s *presentation.Scene, start units.Time, test func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, show: &slowShow{Show: presentation.NewShow(s), seekTime: time.Millisecond, tapped: make(chan tap, 9)}, rate: 1, lump: lump, owed: float64(lump)}
		r.Deck = New(r.show, start, func(error) { r.warnings.Add(1) })
		r.feed = r.Feed(buffer, queue)
		ctx, cancel := context.WithCancel(t.Context())
		go r.feed.Resize(ctx, func(margin units.Time) error {
			if r.rigid.Load() {
				return errors.ErrUnsupported
			}
			r.resized.Store(int64(margin))
			return nil
		})
		suspend := func(is bool) func() error {
			return func() error {
				r.suspended.Store(is)
				return nil
			}
		}
		go r.feed.Sleep(ctx, suspend(true), suspend(false))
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
		test(r)
	})
}

// pass lets time go by, and returns the picture's time after it.
func (r *rig) pass(length units.Time) units.Time {
	for range length / ms {
		if r.suspended.Load() {
			r.owed = min(r.owed+float64(ms), float64(buffer+r.margin-1)) // it runs dry
		} else if !r.unplugged {
			r.serve()
		}
		if time.Sleep(time.Millisecond); !r.blind {
			r.seen = append(r.seen, r.View().Frame.Time())
		}
	}
	return r.seen[len(r.seen)-1]
}

// serve is a millisecond of the device.
func (r *rig) serve() {
	margin := units.Time(r.resized.Load())
	r.owed, r.margin = r.owed+float64(margin-r.margin), margin
	for ; r.owed >= float64(r.lump); r.owed -= float64(r.lump) {
		r.taken, r.queued = append(r.taken, make([]float32, 2*max(r.lump-r.queued, 0))...), max(r.queued-r.lump, 0)
	}
	r.owed += r.rate * float64(ms)
	if room := r.feed.Depth() - r.queued; room > 0 {
		samples := make([]float32, 2*room)
		n := r.feed.Fill(samples, r.queued)
		r.taken, r.queued = append(r.taken, samples[:n]...), r.queued+units.Time(n/2)
	}
}

// freeze keeps the device from being served for a while. It then asks for what it has played, up to what it holds.
func (r *rig) freeze(length units.Time) {
	r.unplugged = true
	r.pass(length)
	r.unplugged, r.owed = false, min(r.owed+float64(length), float64(buffer+r.margin-1))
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
