package deck

import "github.com/v4preview/v4preview/engine"

// Transport pauses, resumes or skips the cinematic, from the first tick whose sound the device has not taken.
// Whoever has the controls keeps them, and a paused Deck stays so.
func (d *Deck) Transport(do engine.Transport) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.follow()
	if s.hands != nil {
		s.hands.presses.push(do)
		return
	}
	s.goal = s.onward()
	s.goal.press = do
	d.course.Store(&s.course)
	d.rouse()
}
