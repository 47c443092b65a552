package cinema

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// stance is a camera as seen from its subject. Blending these, and not positions, makes a move an arc.
type stance struct {
	pivot                                     geom.Vec
	heading, pitch, roll, distance, side, fov float32
}

func (f stance) plus(g stance, k float32) stance {
	return stance{
		f.pivot.Along(g.pivot, k), f.heading + g.heading*k, f.pitch + g.pitch*k, f.roll + g.roll*k,
		f.distance + g.distance*k, f.side + g.side*k, f.fov + g.fov*k,
	}
}

// Operator works a camera, one tick at a time. It is a plain value, so a copy is a checkpoint.
type Operator struct {
	rig          *Rig
	subject      int
	since, blend units.Time // show time: when the rig took over, and how long it takes to
	last         units.Time // show time of the last Step
	fresh        bool       // the rig has not been stepped yet

	at     geom.Vec // what a fixed rig looks at, if placed
	placed bool

	eased   [2]stance // two stages of lag, so that moves both start and end gently
	carried stance    // how far the last rig's stance was from this one's
	shown   stance
	room    float32 // the share of its distance that walls leave it
	camera  Camera

	styling styling
	pinned  bool // it keeps to its rig
	heard   hearing

	steady bool
	recoil engine.Recoil // as last shown
}

// Use changes the rig and the actor that it follows (-1 for none), over a length of show time or with a cut.
func (o *Operator) Use(rig *Rig, subject int, now, blend units.Time) {
	if o.pinned {
		return
	}
	if o.camera.take == 0 || rig.Rig == "eyes" || o.rig.Rig == "eyes" {
		blend = 0 // there is no way into or out of a head
	}
	o.placed = false
	if o.rig, o.subject, o.since, o.blend, o.fresh = rig, subject, now, blend, true; blend == 0 {
		o.camera.take++
	}
}

// Pin keeps the Operator to its present rig and actor, whatever it is told afterwards.
func (o *Operator) Pin() { o.pinned = true }

// Steady takes the stride, the jolts and the sway out of the Operator's camera, and out of a Crew's that films with it.
func (o *Operator) Steady() { o.steady = true }

// Yield goes to the rig that a player plays by, unless it is there. One that points keeps to the place in view.
func (o *Operator) Yield(rig *Rig, w *engine.World, now units.Time) {
	const blend = 300 * units.Millisecond
	at, placed := o.at, o.placed && w.Hands.Mode == engine.ByPointer
	if !o.pinned && (o.rig != rig || o.subject != w.Scene.Player || o.placed != placed) {
		o.Use(rig, w.Scene.Player, now, blend)
		o.at, o.placed = at, placed
	}
}

// LookAt turns a fixed rig from its actor to a place on the ground, until the next Use.
func (o *Operator) LookAt(place units.Vec) { o.at, o.placed = geom.Of(place), true }

// Camera returns the camera as of the last Step.
func (o *Operator) Camera() Camera { return o.camera }

// Step follows the world through one tick, which is at the given show time.
func (o *Operator) Step(w *engine.World, now units.Time) {
	wanted := o.wanted(w)
	if o.fresh {
		o.eased = [2]stance{wanted, wanted}
	}
	o.ease(w, wanted)
	f, seconds := o.eased[1], float32((now - o.since).Seconds())
	f.heading += (o.rig.Orbit*seconds + o.rig.Sweep*geom.Sin(seconds*0.25)) * geom.Degree
	if o.fresh {
		o.carried = o.shown.plus(f, -1)
		o.carried.heading = geom.Turn(f.heading, o.shown.heading)
	}
	if now < o.since+o.blend {
		f = f.plus(o.carried, geom.Smooth(float32(o.blend.Seconds()), 0, seconds))
	}
	o.shown = f
	o.place(w, f, float32((now - o.last).Seconds()))
	o.styled(now, w.Tick.Time())
	o.fresh, o.last = false, now
}

func (o *Operator) wanted(w *engine.World) stance {
	r := o.rig
	f := stance{
		heading: r.Heading * geom.Degree, pitch: r.Pitch * geom.Degree, roll: r.Roll * geom.Degree,
		distance: r.Distance, side: r.Side, fov: r.FOV * geom.Degree,
	}
	if o.relens(&f); o.subject < 0 {
		width, depth := float32(w.Scene.Stage.Width), float32(w.Scene.Stage.Depth)
		f.pivot = geom.V(width/2, depth/2, 1+r.Lift)
		if r.Rig != "fixed" { // with nobody to follow, take in the stage
			f.heading, f.pitch, f.side, f.distance = -math.Pi/2, 28*geom.Degree, 0, 4+max(width, depth)*0.7
		}
		return f
	}
	a := &w.Actors[o.subject]
	switch r.Rig {
	case "fixed":
		o.fixed(w, a, &f)
	case "side":
		o.side(w, a, &f)
	case "eyes":
		o.eyes(w, a, &f)
	default:
		o.follow(w, a, &f)
	}
	return f
}

// poise returns the height of an actor's eyes, how far its weapon is up, and the angle by which that lifts its gaze.
func poise(w *engine.World, a *engine.Actor) (eyes, raise, rise float32) {
	eyes, raise = float32(a.Eyes.Float()), float32(a.Raise.Float())
	if !a.Alive() {
		eyes, raise = geom.Mix(eyes, 0.35, geom.Smooth(0, 40, float32(w.Tick-a.DiedAt))), 0
	}
	aim := geom.Of(a.Aim.Sub(a.Head()))
	return eyes, raise, aim.Elevation() * raise
}

// ease moves both stages of lag one tick on. A following camera keeps much closer to its actor's place than to
// its turns, and one in the actor's head does not trail its place at all.
func (o *Operator) ease(w *engine.World, wanted stance) {
	lag := float32(o.rig.Lag.Seconds())
	placeLag := lag
	switch o.rig.Rig {
	case "eyes":
		lag, placeLag = lag/4, 0
	case "follow":
		placeLag = lag / 4
	}
	turnLag := lag
	switch locked := o.rig.Lock && o.subject >= 0 && w.Actors[o.subject].Lock >= 0; { // what the player's hand moves must not trail it
	case w.Hands.Mode == engine.ByPointer:
		placeLag = min(placeLag, 0.15)
	case w.Hands.Mode != "" && !locked:
		turnLag = 0
	}
	share := func(lag float32) float32 { return 1 - geom.Exp(-2/max(lag*units.TicksPerSecond, 1e-3)) }
	for i := range o.eased {
		e := &o.eased[i]
		pivot := e.pivot.Mix(wanted.pivot, share(placeLag))
		wanted.heading = e.heading + geom.Turn(e.heading, wanted.heading)
		heading, pitch := geom.Mix(e.heading, wanted.heading, share(turnLag)), geom.Mix(e.pitch, wanted.pitch, share(turnLag))
		*e = e.plus(wanted.plus(*e, -1), share(lag))
		e.pivot, e.heading, e.pitch = pivot, heading, pitch
		wanted = *e
	}
}

func (o *Operator) place(w *engine.World, f stance, seconds float32) {
	c := &o.camera
	c.Heading, c.Pitch, c.Roll, c.FOV, c.Subject, c.Focus = f.heading, f.pitch, f.roll, f.fov, o.subject, f.pivot
	c.Eyes, c.Detached = o.rig.Rig == "eyes" && o.subject >= 0, o.rig.Rig == "fixed" || o.rig.Rig == "side" || o.subject < 0
	c.Cutaway, c.Clean = c.Detached && o.rig.Cutaway && o.subject >= 0 && !w.Scene.Stage.Side, !o.rig.HUD
	if c.lane, c.sideOn = 0, 0; o.rig.Rig == "side" && o.subject >= 0 && w.Scene.Stage.Side {
		c.lane, c.sideOn = float32(w.Scene.Stage.Width), 1
	}
	if c.loose, c.aside = 1-c.sideOn, 0; c.Eyes {
		c.loose = 0
	}
	arm := c.Frame().Vector(geom.V(-f.distance, f.side, 0))
	if c.Pos = f.pivot.Add(arm); o.subject < 0 {
		return
	}
	a := &w.Actors[o.subject]
	if o.placed {
		c.Cutaway, o.room = false, 1
		return
	}
	if c.Focus = geom.Of(a.Chest()); o.rig.Rig != "follow" {
		o.room = 1
		return
	}
	// The pivot trails the actor and may cut a corner, so the arm runs from the actor itself.
	head := geom.Of(a.Head())
	arm = c.Pos.Sub(head)
	now := clearance(w, head, arm)
	// It starts in before the actor rounds a corner, so that it seldom has to jump; and backs out slowly.
	soon, rate := now, float32(2.5)
	for _, seconds := range [...]float32{0.2, 0.4, 0.6} {
		soon = min(soon, clearance(w, head.Add(onward(a, seconds)), arm))
	}
	if soon < o.room {
		rate = 6
	}
	if o.room = min(now, geom.Mix(soon, o.room, geom.Exp(-rate*seconds))); o.fresh && o.blend == 0 {
		o.room = soon
	}
	c.Pos, c.aside = head.Along(arm, o.room), f.side*o.room
}

// onward returns how far an actor's path will have taken it in some seconds.
func onward(a *engine.Actor, seconds float32) geom.Vec {
	at, left := geom.Of(a.Pos), seconds*float32(a.Speed.Float())
	for _, corner := range a.Path {
		leg := geom.Of(corner).Sub(at)
		if at = at.Along(leg.Unit(), min(left, leg.Length())); left <= leg.Length() {
			break
		}
		left -= leg.Length()
	}
	return at.Sub(geom.Of(a.Pos))
}

// clearance returns the share of an arm from the pivot that keeps the lens clear of everything solid.
func clearance(w *engine.World, pivot, arm geom.Vec) float32 {
	const margin = 0.28
	length := max(arm.Length(), 0.05)
	free := length
	for _, aside := range []float32{0, -margin, margin} {
		end := pivot.Along(arm, 1+margin/length).Along(geom.V(-arm.Y, arm.X, 0), aside/length)
		if hit, found := w.Scene.Stage.Trace(pivot.World(), end.World(), w.Doors); found {
			free = min(free, geom.Of(hit.Pos).Sub(pivot).Length()-margin)
		}
	}
	return max(free, 0.05) / length
}
