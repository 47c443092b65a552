// Package deck plays a show in real time, with no window or sound device in it.
//
// One goroutine, Run, owns the show and keeps a reel of sound and Frames ahead of the listener. The device takes
// sound off the reel with Fill, which never waits for the show, and the window asks View for the Frame being heard.
//
// Sound that the device has taken cannot be recalled. So a pause stops the picture at once, and the sound when the
// device has played what it holds; play is late by just as much, so the two meet again with nothing lost or repeated.
package deck

import (
	"sync"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Show is what a Deck needs of a presentation.Show.
type Show interface {
	Seek(t units.Time)
	Advance(dst []float32) []float32
	Frame() presentation.Frame
	Ended() bool
	Steer(in engine.Input)
	Scene() *presentation.Scene
}

// ringOut is how long after the end its sound is sure to have been heard, whatever a device adds of its own.
const ringOut = 250 * units.Millisecond

// Deck is a playhead that follows a sound device. Any goroutine may call its methods.
type Deck struct {
	show Show // only Run touches it
	warn func(error)
	wake chan struct{} // tells Run of a new goal

	mu       sync.Mutex
	paused   bool
	goal     *goal // where the playhead is going, until Run has brought it there
	reel     reel
	position units.Time // of the picture; between seeks it never falls
	out      outlet
	clock    clock
	device   device
	hands    hands
	scene    *presentation.Scene // with the input so far
}

// goal is a place to seek to: a time on either clock, and then a number of ticks on from there.
type goal struct {
	time    units.Time
	inWorld bool
	ticks   int
}

// New returns a Deck that is paused at a show time. warn is called at most once, if it has to do without the device.
func New(show Show, start units.Time, warn func(error)) *Deck {
	show.Seek(start)
	d := &Deck{show: show, warn: warn, wake: make(chan struct{}, 1), paused: true, scene: show.Scene(), clock: clock{epoch: time.Now()}}
	d.thread(show.Frame(), show.Ended())
	return d
}

// View is the state of a Deck at one instant.
type View struct {
	Frame   presentation.Frame
	Scene   *presentation.Scene // with the input so far
	Seeking bool                // the Frame is from before a jump
	Paused  bool
	Ended   bool // the Frame is the last
	Done    bool // and it has played on until the last sound was heard
}

// View returns what should be seen now.
func (d *Deck) View() View {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.follow()
	return View{
		Frame: d.reel.frameAt(d.position), Scene: d.scene, Seeking: d.goal != nil, Paused: d.paused, Ended: d.ended(),
		Done: d.ended() && !d.paused && d.heard() >= d.position+ringOut,
	}
}

// heard returns the show time of the sound at the listener's ear.
func (d *Deck) heard() units.Time { return d.reel.cursor - d.clock.lag() }

// follow brings the picture up to the sound.
func (d *Deck) follow() {
	if !d.paused && d.goal == nil {
		d.position = min(max(d.position, d.heard()+d.hands.lead), d.reel.end())
	}
}

func (d *Deck) ended() bool { return d.goal == nil && d.reel.whole && d.position == d.reel.end() }

// Play plays on from where it is, by the script.
func (d *Deck) Play() { d.control(func() { d.paused = false }) }

// Pause stops where it is.
func (d *Deck) Pause() { d.control(func() { d.paused = true }) }

// Toggle pauses or plays. At the end it plays from the start.
func (d *Deck) Toggle() {
	d.control(func() {
		if d.ended() {
			d.goal, d.paused = &goal{}, false
		} else {
			d.paused = !d.paused
		}
	})
}

// Restart plays from the start.
func (d *Deck) Restart() { d.control(func() { d.goal, d.paused = &goal{}, false }) }

// Jump moves by a length of show time, stopping at either end.
func (d *Deck) Jump(by units.Time) {
	d.control(func() {
		g := d.heading()
		g.time = max(g.time+by, 0)
		d.goal = &g
	})
}

// Step pauses, and moves to the start of the tick so many on from this one.
func (d *Deck) Step(ticks int) {
	d.control(func() {
		g := d.heading()
		g.ticks += ticks
		d.goal, d.paused = &g, true
	})
}

// SeekWorld moves to the tick that holds a world time.
func (d *Deck) SeekWorld(t units.Time) { d.control(func() { d.goal = &goal{time: t, inWorld: true} }) }

// heading returns where the playhead is or is going, so that moves add up however fast they come.
func (d *Deck) heading() goal {
	if d.goal != nil {
		return *d.goal
	}
	return goal{time: d.position}
}

// control changes the course of the show, which also takes it from a player.
func (d *Deck) control(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.follow()
	d.hands = hands{}
	change()
	d.rouse()
}

func (d *Deck) rouse() {
	select {
	case d.wake <- struct{}{}:
	default:
	}
}
