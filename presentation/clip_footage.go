package presentation

import (
	"iter"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/units"
)

// footage is a source under one set of settings, run once as far as its clips reach. Those clips share its checkpoints,
// in any number of shows. It changes only while its edit loads.
type footage struct {
	scene       *Scene
	checkpoints []*moment

	head   *moment // the last tick that has been run
	stamps []stamp // a tick each
	wanted []span
}

// stamp is a tick on the show's clock, with the names that a time can be given by there.
type stamp struct {
	tick        units.Tick
	time, until Time
	names       []string
}

func (m *moment) stamp() stamp {
	s := stamp{tick: m.world.Tick, time: m.time(), until: m.until(), names: m.scene.appendMarkers(nil, m.world.Tick)}
	for i := range m.log {
		if e := &m.log[i]; e.Event == "mark" || (e.Event == "clip" && e.Result != "black") {
			s.names = append(s.names, e.ID)
		}
	}
	return s
}

// timing runs the scene from its start.
func (s *Scene) timing() iter.Seq[stamp] {
	return func(yield func(stamp) bool) {
		for m := range s.moments() {
			if !yield(m.stamp()) {
				return
			}
		}
	}
}

// timing is its scene's, but runs no tick twice.
func (f *footage) timing() iter.Seq[stamp] {
	return func(yield func(stamp) bool) {
		for i := 0; i < len(f.stamps) || f.run(); i++ {
			if !yield(f.stamps[i]) {
				return
			}
		}
	}
}

// run adds a tick, unless the scene has ended.
func (f *footage) run() bool {
	switch {
	case f.head == nil:
		f.head = f.scene.begin()
	case f.head.world.Ended():
		return false
	default:
		if f.head.step(f.scene.take); f.head.world.Tick%f.spacing() == 0 {
			f.checkpoints = append(f.checkpoints, f.head.clone())
		}
	}
	f.stamps = append(f.stamps, f.head.stamp())
	return true
}

// spacing returns that of its checkpoints. They are close, since a seek in a dissolve opens four of them and few are kept.
func (f *footage) spacing() units.Tick { return max(units.TicksPerSecond/2, f.scene.End/300) }

// reaches reports whether the source lasts until a show time, give or take the rounding of a message.
func (f *footage) reaches(t Time) bool {
	for f.head == nil || f.head.until() < t {
		if !f.run() {
			return t <= f.head.until()+units.Millisecond/2
		}
	}
	return true
}

// end returns the source's length.
func (f *footage) end() Time {
	f.reaches(units.Never)
	return f.head.until()
}

// tickAt returns the tick that holds a show time, or the last.
func (f *footage) tickAt(t Time) units.Tick {
	f.reaches(t + 1)
	return units.Tick(sort.Search(len(f.stamps)-1, func(i int) bool { return f.stamps[i].until > t }))
}

func (f *footage) want(s span) { f.wanted = append(f.wanted, s) }

// thin lets go of all but the checkpoints that lead into what is wanted.
func (f *footage) thin() {
	if f.wanted == nil {
		return
	}
	var kept []*moment
	for i, m := range f.checkpoints {
		last := i+1 == len(f.checkpoints)
		if slices.ContainsFunc(f.wanted, func(s span) bool { return m.time() <= s.end && (last || f.checkpoints[i+1].time() > s.start) }) {
			kept = append(kept, m)
		}
	}
	*f = footage{scene: f.scene, checkpoints: kept}
}

// open returns a new moment of the clip's source: the tick that holds a show time, or the nearer end.
func (c *clipEntry) open(t Time) *moment {
	all, shot := c.footage.checkpoints, c.scene.reshoot
	i := sort.Search(len(all), func(i int) bool { return all[i].time() > t || (shot != nil && all[i].world.Tick >= shot.Began) })
	var reshot *checkpoint
	if c.reshot != nil {
		reshot = c.reshot.last(func(m *moment) bool { return m.time() <= t })
	}
	var m *moment
	switch {
	case reshot != nil:
		m = reshot.open()
	case i == 0:
		m = c.scene.begin()
	default:
		m = all[i-1].clone()
		m.scene = c.scene
	}
	for !m.world.Ended() && m.until() <= t {
		c.step(m)
	}
	return m
}

// step runs a moment of the clip's source on by a tick.
func (c *clipEntry) step(m *moment) {
	if m.step(c.scene.take); c.reshot != nil && m.world.Tick >= c.scene.reshoot.Began {
		c.reshot.keep(m)
	}
}
