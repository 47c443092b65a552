package rigs

import (
	"cmp"
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/cinema"
)

const (
	north    = -math.Pi / 2 // up the map
	person   = 1.8          // metres tall
	armReach = 9            // metres within which a follow steers round walls
)

// Moment is what the rigs film from, between two ticks.
type Moment struct {
	World     *engine.World
	Now, Next *Marks
	Alpha     float32
	Seconds   float64 // world time
	Tracks    []int   // as the Marks were given them
	Rails     *Rails
}

// Shot is what a rig has made of a Moment.
type Shot struct {
	Camera   cinema.Camera // if it cuts away, that is about the ground a metre under its Focus
	Actor    int           // the index of the one that it is about, or -1
	Unroofed float32       // the metres about its Focus within which roofs are lifted
}

// job is one Shot in the making.
type job struct {
	*Moment
	*feed.Preset
	subject
	actor  int
	size   float32 // of the subject, in people
	aspect float32
}

// Shoot films a feed, for a picture of a shape. track is an index of the Tracks, or -1.
func (m *Moment) Shoot(f *feed.Feed, p *feed.Preset, track int, aspect float32) Shot {
	j := job{Moment: m, Preset: p, subject: m.Now.action.toward(&m.Next.action, m.Alpha), actor: -1, size: 1, aspect: aspect}
	if p.Rig == feed.Follow && len(m.Tracks) > 0 {
		track = max(track, 0)
	}
	if track >= 0 && track < min(len(m.Now.tracks), len(m.Next.tracks)) {
		j.subject, j.actor = m.Now.tracks[track].toward(&m.Next.tracks[track], m.Alpha), m.Tracks[track]
	}
	if p.Rig == feed.Objective {
		j.turnToGoal()
	}
	if j.actor >= 0 {
		kind := m.World.Actors[j.actor].Kind
		j.size = min(max(cmp.Or(float32(kind.Height.Float()), person), 2*float32(kind.Girth.Float()), person*0.7)/person, 6)
	}
	var s Shot
	switch {
	case p.Rig == feed.Free && len(f.Keys) > 0:
		s = j.flown(f.Keys)
	case p.Rig == feed.Rail && len(f.Ends) == 2:
		s = j.rail(rail{vec(f.Ends[0]), vec(f.Ends[1])})
	case m.World.Scene.Stage.Side:
		s = j.sideOn()
	case p.Rig == feed.Map:
		s = j.chart()
	case p.Rig == feed.Rail:
		s = j.rail(m.Rails.of(p))
	case p.Rig == feed.Follow && j.distance() <= armReach:
		s = j.arm()
	default:
		s = j.crane()
	}
	s.Actor, s.Camera.Subject, s.Camera.Unveiled, s.Camera.Clean = j.actor, -1, 1, true
	return s
}

func vec(v [3]float32) geom.Vec { return geom.V(v[0], v[1], v[2]) }

// turnToGoal makes the objective the subject, and shares the picture with whoever comes near it.
func (j *job) turnToGoal() {
	goal := j.Now.goal.toward(&j.Next.goal, j.Alpha)
	share := 0.35 * geom.Smooth(j.Distance, j.Distance/2, j.far.Sub(goal.far).Ground())
	goal.near, goal.far = goal.near.Mix(j.near, share), goal.far.Mix(j.far, share)
	if j.subject, j.actor = goal, j.Now.target; j.World.Objective.Set {
		j.actor = slices.IndexFunc(j.World.Actors, func(a engine.Actor) bool { return a.Pos == j.World.Objective.Pos && a.Team != j.World.Player().Team })
	}
}

// distance grows with the subject, though less from far off.
func (j *job) distance() float32 { return j.Distance + 3*(j.size-1) }

// bearing returns the way that the camera looks, before anything gets in its way.
func (j *job) bearing() float32 {
	turn := (j.Heading + float32(math.Mod(float64(j.Orbit)*j.Seconds, 360)) + j.Sweep*float32(math.Sin(j.Seconds*0.25))) * geom.Degree
	if j.Rig == feed.Free {
		return north + turn
	}
	return j.heading + turn
}

// widened returns the angle of a lens whose edge has a slope. A narrow picture wins back some of what its sides lose.
func (j *job) widened(slope float32) float32 {
	return 2 * geom.Atan(slope*min(max(geom.Sqrt(16.0/9/j.aspect), 1), 1.6))
}

func (j *job) lens() float32 { return j.widened(geom.Tan(j.FOV * geom.Degree / 2)) }

// looking returns a camera at a place that is turned to another.
func looking(from, at geom.Vec, fov float32) cinema.Camera {
	way := at.Sub(from)
	return cinema.Camera{Pos: from, Heading: way.Heading(), Pitch: -way.Elevation(), FOV: fov, Focus: at}
}

// back returns the way from a subject to a camera that looks at it along a heading, and down by a pitch.
func back(heading, pitch float32) geom.Vec {
	return geom.Direction(heading, 0).Mul(-geom.Cos(pitch)).Raised(geom.Sin(pitch))
}

// within limits x, or returns the middle if there is no room between the limits.
func within(x, least, most float32) float32 {
	if least > most {
		return (least + most) / 2
	}
	return min(max(x, least), most)
}

// flown is a free camera on its keys. Lamps, weather and haze are chosen about the Focus, so that is where it looks.
func (j *job) flown(keys []feed.Key) Shot {
	c := cinema.Camera{FOV: j.lens()}
	c.Pos, c.Heading, c.Pitch = feed.Flown(keys, j.Seconds)
	ahead, far := c.Frame().X, float32(30)
	if j.World.Scene.Stage.Side && ahead.Y < 0 {
		far = (j.near.Y - c.Pos.Y) / ahead.Y
	} else if ahead.Z < 0 {
		far = min(far, -c.Pos.Z/ahead.Z)
	}
	c.Focus, c.Detached = c.Pos.Along(ahead, min(max(far, 3), 100)), j.World.Scene.Stage.Side || c.Pos.Z > 8
	return Shot{Camera: c}
}

// chart looks straight down with north at the top, at the whole stage if its span allows.
func (j *job) chart() Shot {
	const border = 1 // metres about the stage
	width, depth := float32(j.World.Scene.Stage.Width), float32(j.World.Scene.Stage.Depth)
	tall := min(max(depth+2*border, (width+2*border)/j.aspect), j.Span*3/4/geom.Sqrt(j.aspect))
	wide, height := tall*j.aspect, max(2.2*tall, 70)
	at := geom.V(within(j.far.X, wide/2-border, width+border-wide/2), within(j.far.Y, tall/2-border, depth+border-tall/2), 0)
	return Shot{Unroofed: math.MaxFloat32, Camera: cinema.Camera{
		Pos: at.Raised(height), Heading: north, Pitch: math.Pi / 2, FOV: 2 * geom.Atan(tall/2/height*16/9), Focus: at, Detached: true,
	}}
}

// sideOn films a stage that is built to be seen from the front: square on, or for a rail and a free camera a little askew.
func (j *job) sideOn() Shot {
	const belowMap = 1
	ground, fov := j.World.Scene.Stage, j.widened(geom.Tan(18*geom.Degree))
	distance := (j.Span + 4*(j.size-1)) / 2 / geom.Tan(18*geom.Degree)
	tall := distance * geom.Upward(fov)
	at := geom.V(geom.Mix(j.near.X, j.far.X, 0.3), j.near.Y, geom.Mix(j.near.Z, j.far.Z, 0.5)+person*j.size*0.5+tall*0.15)
	heading, pitch := float32(north), float32(0)
	switch j.Rig {
	case feed.Follow:
		at.X += j.Lead * geom.Cos(j.heading)
	case feed.Map:
		at.X, at.Z = j.far.X, within(j.far.Z, tall-2*belowMap, max(float32(ground.Height)-tall, tall-2*belowMap))
	case feed.Rail:
		heading, pitch = north+min(max(geom.Atan((j.near.X-j.far.X-j.Lead)/distance), -0.45), 0.45), 4*geom.Degree
	case feed.Free:
		heading, pitch = north+0.35*float32(math.Sin(j.Seconds*0.25)), 10*geom.Degree
	}
	wide := tall * j.aspect
	at.X, at.Z = within(at.X, wide, float32(ground.Width)-wide), max(at.Z, tall-2*belowMap)
	c := looking(at.Along(back(heading, pitch), distance), at, fov)
	c.Detached = true
	return Shot{Camera: c}
}
