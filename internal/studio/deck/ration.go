package deck

// Ration is for a show whose sound is still being decoded. It may play on from where it is, at up to the usual
// rate, since Run is then far enough ahead to decode what it meets. Any other move is seen at once, but it is played
// from, and a player steers, only once lift has been called. Load lifts it too.
func (d *Deck) Ration() (lift func()) {
	g := d.course.Load().goal
	d.rationed.Store(g)
	return func() {
		d.rationed.CompareAndSwap(g, nil)
		d.rouse()
	}
}

func (d *Deck) isRationed() bool { return d.rationed.Load() != nil }

// withholds reports whether a reel must wait for the rationing to be lifted.
func (d *Deck) withholds(r *reel) bool {
	g := d.rationed.Load()
	return g != nil && g != r.goal
}

// Stocked reports whether a paused show has enough sound in hand to ride out the decoding of what comes next.
func (d *Deck) Stocked() bool {
	r := d.reel.Load()
	f := r.film.Load()
	return r.goal == d.course.Load().goal && (f.whole || r.ready() >= f.foresight())
}
