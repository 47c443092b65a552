// Package deck plays a show in real time, with no window or sound device in it.
//
// Three parties share a Deck, and none holds a lock that another needs. The window sets a course, and asks View for the
// Frame being heard. Run owns the show, and winds its sound and Frames onto a reel. The device takes the sound off the
// reel through a Feed. While the script plays, Run stays far ahead; while a player steers, it mixes only what the
// device is about to take.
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
	Seek(t units.Time)
	Read(dst []float32) int
	Frame() presentation.Frame
	Ended() bool
	Steer(in engine.Input) units.Tick
	Tap(lane int, heard units.Time)
	Transport(do engine.Transport)
	SetQuality(tier string, tick units.Tick) ([]presentation.Frame, error)
	Scene() *presentation.Scene
}

// ringOut is how long after the end its sound is sure to have been heard, whatever a device adds of its own.
const ringOut = 250 * units.Millisecond

// Deck is a playhead that follows a sound device. Any goroutine may call its methods.
type Deck struct {
	show  Show // only Run touches it
	warn  func(error)
	wake  chan struct{} // tells Run that there may be work
	epoch time.Time

	course atomic.Pointer[course]
	chosen atomic.Pointer[choice] // nil once Run has it
	reel   atomic.Pointer[reel]
	device device
	next   atomic.Pointer[Show] // to take the place of show at the next seek
	amends chan func(Show)

	mu       sync.Mutex // among those who view and control; Run and the Feed never take it
	shown    *reel
	position units.Time // of the picture, on that reel; it never falls
}

// course is what the window wants. It never changes.
type course struct {
	goal   *goal // the last seek asked for
	paused bool
	rate   float64
	loop   Span
	hands  *hands // nil while the script plays
}

// goal is a place to seek to: a time on either clock, and then a number of ticks on from there.
type goal struct {
	time    units.Time
	inWorld bool
	ticks   int
	onward  bool             // the picture plays on from time, and the sound is taken up from where the device has got to
	press   engine.Transport // what is done to the cinematic on arriving
}

// New returns a Deck that is paused at a show time. warn is called at most once, if it has to do without the device.
func New(show Show, start units.Time, warn func(error)) *Deck {
	show.Seek(start)
	d := &Deck{show: show, warn: warn, wake: make(chan struct{}, 1), epoch: time.Now(), amends: make(chan func(Show), 1024)}
	d.device.stocked = make(chan struct{}, 1)
	g, frame := &goal{time: start}, show.Frame()
	d.course.Store(&course{goal: g, paused: true, rate: 1})
	d.reel.Store(newReel(g, frame.Time(), d.filmOf([]presentation.Frame{frame})))
	return d
}

func (d *Deck) now() units.Time { return units.FromSeconds(time.Since(d.epoch).Seconds()) }

// heard returns the show time of a reel's sound at the listener's ear.
func (d *Deck) heard(r *reel) units.Time { return d.now() + units.Time(r.origin.Load()) }

// View is the state of a Deck at one instant.
type View struct {
	Frame   presentation.Frame  // the one being heard
	Scene   *presentation.Scene // with the input so far
	Seeking bool                // the Frame is from before a jump
	Paused  bool
	Rate    float64
	Loop    Span
	Ended   bool // the Frame is the last
	Done    bool // and it has played on until the last sound was heard
}

// View returns what should be seen now.
func (d *Deck) View() View {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.follow()
	return View{
		Frame: s.film.frameAt(s.position), Scene: s.film.scene, Seeking: s.seeking(), Paused: s.paused, Rate: s.rate, Loop: s.loop, Ended: s.ended(),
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
		if d.shown, d.position = s.reel, s.reel.start; s.reel.goal.onward {
			d.position = min(s.reel.goal.time, s.reel.start)
		}
	}
	if !s.paused && !s.seeking() {
		d.position = min(max(d.position, d.heard(s.reel)), s.film.end())
	}
	s.position = d.position
	return s
}

func (s *standing) seeking() bool { return s.reel.goal != s.goal }

func (s *standing) ended() bool { return !s.seeking() && s.film.whole && s.position == s.film.end() }

// heading returns a new goal for where the playhead is or is going, so that moves add up however fast they come.
func (s *standing) heading() *goal {
	if s.seeking() {
		return &goal{time: s.goal.time, inWorld: s.goal.inWorld, ticks: s.goal.ticks}
	}
	return &goal{time: s.position}
}

// Play plays on from where it is, by the script.
func (d *Deck) Play() { d.control(func(s *standing) { s.paused = false }) }

// Pause stops where it is.
func (d *Deck) Pause() { d.control(func(s *standing) { s.paused = true }) }

// Toggle pauses or plays. At the end it plays from the start.
func (d *Deck) Toggle() {
	d.control(func(s *standing) {
		if s.ended() {
			s.goal, s.paused = &goal{}, false
		} else {
			s.paused = !s.paused
		}
	})
}

// Restart plays from the start.
func (d *Deck) Restart() { d.control(func(s *standing) { s.goal, s.paused = &goal{}, false }) }

// Jump moves by a length of show time, stopping at either end.
func (d *Deck) Jump(by units.Time) {
	d.control(func(s *standing) {
		s.goal = s.heading()
		s.goal.time = max(s.goal.time+by, 0)
	})
}

// Step pauses, and moves to the start of the tick so many on from this one.
func (d *Deck) Step(ticks int) {
	d.control(func(s *standing) {
		s.goal, s.paused = s.heading(), true
		s.goal.ticks += ticks
	})
}

// SeekWorld moves to the tick that holds a world time.
func (d *Deck) SeekWorld(t units.Time) {
	d.control(func(s *standing) { s.goal = &goal{time: t, inWorld: true} })
}

// control changes the course of the show, which also takes it from a player.
func (d *Deck) control(change func(*standing)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.follow()
	change(&s)
	s.hands = nil
	d.course.Store(&s.course)
	d.rouse()
}

func (d *Deck) rouse() { nudge(d.wake) }

// nudge leaves a signal in a channel of one, and never waits.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
