// Package deck plays a show in real time, with no window or sound device in it.
//
// Three parties share a Deck, and none holds a lock that another needs. The window sets a course, and asks View for the
// Frame being heard. Run owns the show, and winds its sound and Frames onto a reel. The device takes the sound off the
// reel through a Feed. While the script plays, Run stays far ahead; while a player steers, it mixes only what the
// device is about to take; and while the show is being amended, a little more than that.
//
// Sound that the device has taken cannot be recalled. So a pause stops the picture at once, and the sound when the
// device has played what it holds; play is late by just as much, so the two meet again with nothing lost or repeated.
package deck

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Show is what a Deck needs of a presentation.Show.
type Show interface {
	SeekUnless(t units.Time, abandon func() bool) bool
	Time() units.Time
	Read(dst []float32) int
	Frame() presentation.Frame
	Ended() bool
	Steer(in engine.Input) units.Tick
	Tap(lane int, heard units.Time)
	Transport(do engine.Transport)
	SetQuality(tier string, tick units.Tick) ([]presentation.Frame, error)
	Scene() *presentation.Scene
	CatchUp(old *presentation.Scene)
}

// ringOut is how long after the end its sound is sure to have been heard, whatever a device adds of its own.
const ringOut = 250 * units.Millisecond

// Deck is a playhead that follows a sound device. Any goroutine may call its methods.
type Deck struct {
	warn   func(error)
	wake   chan struct{} // tells Run that there may be work
	epoch  time.Time
	winder *winder // only Run touches it

	course       atomic.Pointer[course]
	chosen       atomic.Pointer[choice] // nil once Run has it
	reel         atomic.Pointer[reel]
	rationed     atomic.Pointer[goal] // the only one that may be played from; nil if any may
	attendsUntil atomic.Int64
	onChange     atomic.Pointer[func()]
	device       device

	mu       sync.Mutex // among those who view and control; Run and the Feed never take it
	shown    *reel
	position units.Time // of the picture, on that reel; it never falls
}

// New returns a Deck that is paused at a show time. warn is called at most once, if it has to do without the device.
func New(show Show, start units.Time, warn func(error)) *Deck {
	show.SeekUnless(start, nil)
	d := &Deck{warn: warn, wake: make(chan struct{}, 1), epoch: time.Now()}
	d.device.stocked, d.device.stirred = make(chan struct{}, 1), make(chan struct{}, 1)
	d.device.grains.slots = make([]stereo, grainRoom)
	c := &course{goal: &goal{time: start}, paused: true, rate: 1, latest: &change{}}
	d.course.Store(c)
	d.winder = &winder{deck: d, tape: tape{show: show}, capstan: newCapstan(), made: c.latest}
	d.winder.begin(c)
	return d
}

func (d *Deck) now() units.Time { return units.FromSeconds(time.Since(d.epoch).Seconds()) }

// heard returns the time of a reel's sound at the listener's ear.
func (d *Deck) heard(r *reel) units.Time { return d.now() + units.Time(r.origin.Load()) }

// View is the state of a Deck at one instant.
type View struct {
	Frame      presentation.Frame  // the one being heard
	Scene      *presentation.Scene // with the input so far
	Seeking    bool                // the Frame is from before a jump
	Paused     bool
	Rate       float64
	Loop       Span
	ScrubSound bool
	Edge       units.Time // the latest that a spectator may see, which is below 0 until the feed begins; Never for anyone else
	Ended      bool       // the Frame is the last, and there is no loop to go back to
	Done       bool       // and it has played on until the last sound was heard
}

// View returns what should be seen now.
func (d *Deck) View() View {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.follow()
	was := s.course
	edge := d.keepBehind(&s)
	if s.course != was {
		d.course.Store(new(s.course))
		d.rouse()
	}
	return View{
		Frame: s.frame(), Scene: s.film.scene, Seeking: s.seeking(), Paused: s.paused,
		Rate: s.rate, Loop: s.loop, ScrubSound: s.scrubSound, Edge: edge, Ended: s.ended(),
		Done: s.ended() && !s.paused && d.heard(s.reel) >= s.position+ringOut,
	}
}

// standing is a course, and where the picture is on it.
type standing struct {
	course
	reel     *reel
	film     *film
	position units.Time
}

// follow brings the picture up to the sound. The caller holds mu.
func (d *Deck) follow() standing {
	s := standing{course: *d.course.Load(), reel: d.reel.Load()}
	if s.film = s.reel.film.Load(); s.reel != d.shown {
		d.shown, d.position = s.reel, s.reel.start
	}
	if !s.paused && !s.seeking() {
		d.position = max(d.position, min(d.heard(s.reel), s.film.end))
	}
	s.position = d.position
	return s
}

func (s *standing) seeking() bool { return s.reel.goal != s.goal }

func (s *standing) frame() presentation.Frame { return s.film.frameAt(s.position) }

func (s *standing) ended() bool { return !s.seeking() && s.film.whole && s.position >= s.film.end }

// spent reports whether the device has taken the last of the show's sound, or is about to.
func (s *standing) spent() bool { return s.film.whole && s.reel.ready() < spliceGuard }

// heading returns a new goal for where the playhead is or is going, so that moves add up however fast they come.
func (s *standing) heading() *goal {
	if s.seeking() {
		return &goal{time: s.goal.time, inWorld: s.goal.inWorld, ticks: s.goal.ticks}
	}
	return &goal{time: s.frame().Time()}
}
