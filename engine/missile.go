package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Missile is an entry of the missiles section: anything that takes time to fly.
type Missile struct {
	content.Entry
	Speed   units.MM    `key:"speed" default:"15" range:"0.1..200" help:"Metres a second."`
	Gravity units.MM    `key:"gravity" range:"0..100" help:"Metres a second squared. With any, it is lobbed to come down on its aim."`
	Bounce  units.Milli `key:"bounce" range:"0..0.9" help:"The share of its speed that it keeps on striking the stage. With any, it passes actors and bursts only when its life ends."`
	Life    units.Time  `key:"life" default:"3s" range:"1t..60s" help:"How long it flies."`
	Homing  bool        `key:"homing" help:"It follows the actor that it was aimed at."`
	Phasing bool        `key:"phasing" help:"It passes through the stage."`
	Girth   units.MM    `key:"girth" default:"0.1" range:"0..5" help:"Its radius in metres."`
	Damage  int         `key:"damage" range:"0..999999999" help:"The hit points that it takes, if not its weapon's."`
	Blast   units.MM    `key:"blast" range:"0..50" help:"Its burst hurts enemies in line of sight within so many metres: fully up to half that, then less and less."`
	Noise   units.MM    `key:"noise" range:"0..500" help:"How far guards hear its burst, in metres."`

	Model string      `key:"model" ref:"models" help:"How it looks, flying along +x."`
	Spin  units.Angle `key:"spin" range:"-7200..7200" help:"Degrees a second that the model tumbles."`
	Color units.Color `key:"color" help:"The colour of its glow and its trail; none if left out."`
	Glow  units.MM    `key:"glow" range:"0..10" help:"The radius of its glow, in metres."`
	Trail units.MM    `key:"trail" range:"0..50" help:"The length of its trail, in metres."`
	Sound string      `key:"sound" ref:"sounds" help:"The sound of its burst."`
	Cue   string      `key:"cue" ref:"cues" help:"The effect of its burst."`
	Wake  string      `key:"wake" ref:"cues" help:"An effect that flies with it."`
}

// Flight is a missile in the air.
type Flight struct {
	Kind          *Missile
	Serial        int // counts launches, so it tells a flight from tick to tick
	Owner         int // an index into Actors
	From, Pos     units.Vec
	Velocity      units.Vec // a second
	Since         units.Tick
	target, force int
	cause         string
}

// maxFlights bounds the work of a tick. A launch past it takes the place of the oldest.
const maxFlights = 4000

func ballistics() family {
	return family{
		events: []trace.Spec{
			event("burst", "The actor's missile struck something, or went off.", actorField(), refField("id", "missiles")),
			event("bounced", "The actor's missile bounced off the stage.", actorField(), refField("id", "missiles")),
		},
		load: func(src *content.Source, s *Scene) { s.Missiles = content.Section[Missile](src, "missiles") },
		tick: (*World).flyMissiles,
	}
}

// launch sends a missile from one point toward another, where target is an actor's index or -1. weapon may be nil.
func (w *World) launch(by *Actor, m *Missile, weapon *Weapon, from, to units.Vec, target int) {
	f := Flight{Kind: m, Serial: w.launches, Owner: by.index, From: from, Pos: from, Since: w.Tick, target: target, force: m.Damage, cause: m.ID}
	if weapon != nil {
		f.force, f.cause = cmp.Or(m.Damage, weapon.Damage), weapon.ID
	}
	f.Velocity, w.launches = m.velocity(to.Sub(from)), w.launches+1
	w.Flights = append(w.Flights[max(len(w.Flights)+1-maxFlights, 0):], f)
}

// velocity returns what carries the missile over an offset, allowing for its fall.
func (m *Missile) velocity(over units.Vec) units.Vec {
	distance := int64(max(over.Length(), 1))
	return over.Part(int64(m.Speed), distance).Raised(units.MM(min(int64(m.Gravity)*distance/int64(2*m.Speed), 200_000)))
}

// flightTime returns the ticks from a launch until the missile bursts, some way off. With no missile that is at once.
func (m *Missile) flightTime(way units.MM) units.Tick {
	switch {
	case m == nil:
		return 0
	case m.Bounce > 0:
		return m.Life.TicksUp()
	}
	return min(units.Tick(int64(max(way, 0))*units.TicksPerSecond/int64(m.Speed)), m.Life.TicksUp())
}

func (w *World) flyMissiles() {
	for i := range w.Flights {
		if w.fly(&w.Flights[i]) {
			w.Flights[i].Kind = nil
		}
	}
	w.Flights = slices.DeleteFunc(w.Flights, func(f Flight) bool { return f.Kind == nil })
}

func (w *World) fly(f *Flight) (over bool) {
	m, owner := f.Kind, &w.Actors[f.Owner]
	if (w.Tick - f.Since).Time() >= m.Life {
		if m.Bounce > 0 || m.Blast > 0 {
			w.burst(f, nil)
		}
		return true
	}
	if m.Homing && f.target >= 0 && w.Actors[f.target].Alive() {
		f.Velocity = m.velocity(w.Actors[f.target].Chest().Sub(f.Pos))
	}
	fall := w.share(m.Gravity)
	to := f.Pos.Add(units.Vec{X: w.share(f.Velocity.X), Y: w.share(f.Velocity.Y), Z: w.share(f.Velocity.Z - fall/2)})
	f.Velocity.Z -= fall
	hit, struck := w.Scene.Stage.Trace(f.Pos, to, w.Doors)
	if struck = struck && !m.Phasing; struck && m.Bounce > 0 {
		w.rebound(f, to)
		return false
	} else if struck {
		to = hit.Pos.Add(f.Pos.Sub(to).Part(30, int64(max(to.Sub(f.Pos).Length(), 1)))) // so that its blast starts in the open
	}
	var victim *Actor
	if m.Bounce == 0 {
		victim, to = w.firstMet(owner, f.Pos, to, m.Girth)
	}
	if f.Pos = to; victim != nil || struck {
		w.burst(f, victim)
	}
	return victim != nil || struck
}

// firstMet returns the nearest enemy that a ball of some radius touches on a short way, and where the ball is then.
func (w *World) firstMet(owner *Actor, from, to units.Vec, radius units.MM) (victim *Actor, at units.Vec) {
	way := to.Sub(from)
	length, nearest, at := int64(max(way.Ground(), 1)), int64(-1), to
	for e := range w.enemiesAbout(from, owner, way.Ground()+radius+w.Scene.widest) {
		off := e.Pos.Sub(from)
		along := min(max((int64(off.X)*int64(way.X)+int64(off.Y)*int64(way.Y))/length, 0), length)
		if p := from.Add(way.Part(along, length)); (victim == nil || along < nearest) && e.touches(p, radius) && !e.ghostly(w.Tick) {
			victim, nearest, at = e, along, p
		}
	}
	return victim, at
}

// rebound turns a missile back along whichever axes the stage stops it on.
func (w *World) rebound(f *Flight, to units.Vec) {
	const heard = 1500 // a second
	v, stopped := &f.Velocity, func(p units.Vec) bool { return !w.Clear(f.Pos, p) }
	before := *v
	if stopped(units.Vec{X: to.X, Y: f.Pos.Y, Z: f.Pos.Z}) {
		v.X = -v.X
	}
	if stopped(units.Vec{X: f.Pos.X, Y: to.Y, Z: f.Pos.Z}) {
		v.Y = -v.Y
	}
	if stopped(units.Vec{X: f.Pos.X, Y: f.Pos.Y, Z: to.Z}) {
		v.Z = -v.Z
	}
	if *v == before { // it met a corner
		*v = units.Vec{}.Sub(before)
	}
	if before.Sub(*v).Length() >= 2*heard {
		w.emit(trace.Entry{Event: "bounced", Actor: w.Actors[f.Owner].ID, ID: f.Kind.ID, At: f.Pos})
	}
	*v = v.Part(int64(f.Kind.Bounce), 1000)
}

// burst ends a flight. Whoever it struck takes its whole force.
func (w *World) burst(f *Flight, victim *Actor) {
	m, owner := f.Kind, &w.Actors[f.Owner]
	burst := trace.Entry{Event: "burst", Actor: owner.ID, ID: m.ID, At: f.Pos}
	if m.Blast == 0 {
		burst.Toward = f.Pos.Sub(f.Velocity)
	}
	w.emit(burst)
	if m.Noise > 0 {
		w.noises = append(w.noises, Noise{Maker: f.Owner, Cause: "burst", At: f.Pos, Radius: m.Noise, quarry: -1})
	}
	if victim != nil && f.force > 0 {
		w.land(blow{victim: victim, by: owner, cause: f.cause, damage: f.force, at: f.Pos, heading: f.Velocity.Heading()})
	}
	if m.Blast == 0 {
		return
	}
	for e := range w.enemiesAbout(f.Pos, owner, m.Blast+w.Scene.widest) {
		gap := max(e.Chest().Sub(f.Pos).Length()-e.Kind.Girth, 0)
		damage := int(int64(f.force) * int64(min(2*(m.Blast-gap), m.Blast)) / int64(m.Blast))
		if e != victim && damage > 0 && w.Clear(f.Pos.Raised(200), e.Chest()) {
			w.land(blow{victim: e, by: owner, cause: f.cause, damage: damage, at: e.Chest(), heading: e.Pos.Sub(f.Pos).Heading(), blast: true})
		}
	}
}
