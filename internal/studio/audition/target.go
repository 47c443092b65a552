package audition

import (
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// place is a target that is worked out at the moment of firing.
type place string

const (
	unplaced place = "Unplaced"
	ahead    place = "In front of the camera"
	inSight  place = "The actor in sight"
)

// target is a place, or else an actor.
type target struct {
	place place
	actor string
}

// targets are those that a kind can be fired at, and the one that the user has chosen.
type targets struct {
	all    []target
	labels []string
	chosen int // -1 until the user has
}

// targetsOf lists a kind's places, the player, and then the other actors.
func targetsOf(k kind, scene *engine.Scene) targets {
	t := targets{chosen: -1}
	for _, p := range k.places {
		if p != inSight || scene.Player >= 0 {
			t.all, t.labels = append(t.all, target{place: p}), append(t.labels, string(p))
		}
	}
	if k.places == nil || scene.Player < 0 {
		return t
	}
	player := scene.Roles[scene.Player].ID
	t.all, t.labels = append(t.all, target{actor: player}), append(t.labels, player+", the player")
	for i := range scene.Roles {
		if id := scene.Roles[i].ID; id != player {
			t.all, t.labels = append(t.all, target{actor: id}), append(t.labels, id)
		}
	}
	return t
}

// index returns that of the target for an entry: the user's choice, else wherever it is sure to be seen or heard.
func (t *targets) index(e *entry) int {
	switch {
	case t.chosen >= 0:
		return t.chosen
	case e.Worn:
		return max(slices.Index(t.all, target{place: inSight}), 0)
	}
	return 0
}

// resolve returns the actor or the position that a target stands for in a Frame, if either.
func (t target) resolve(f presentation.Frame) (actor string, pos []string) {
	switch t.place {
	case inSight:
		return actorInSight(f), nil
	case ahead:
		world, _ := f.Worlds()
		return "", strings.Split(strings.Trim(world.Scene.Stage.Spell(pointAhead(f)), "[]"), ", ")
	default:
		return t.actor, nil
	}
}

// actorInSight returns the player if it can be seen; else whoever can, nearest the middle of the picture; else the player.
func actorInSight(f presentation.Frame) string {
	world, _ := f.Worlds()
	camera := f.Camera()
	framed := geom.Cos(camera.FOV * 0.4)
	best, straightest := world.Player(), framed
	forward := camera.Frame().X
	for i := range world.Scene.Roles {
		a := &world.Actors[i]
		straight := geom.Of(a.Chest()).Sub(camera.Pos).Unit().Dot(forward)
		switch followed := i == camera.Subject; {
		case !a.Alive() || camera.Veils(a) || (followed && camera.Eyes):
		case followed && i == world.Scene.Player && straight > framed:
			return a.ID
		case straight > straightest && (camera.Cutaway || camera.Detached || world.Clear(camera.Pos.World(), a.Chest())):
			best, straightest = a, straight
		}
	}
	return best.ID
}

// pointAhead returns a point in the middle of the picture, a little beyond whoever the camera follows and short of any
// wall, to 10 cm. It is on the floor if that is well in sight there.
func pointAhead(f presentation.Frame) units.Vec {
	const beyond, fromEyes, clearance = 2.5, 5, 0.4 // metres
	world, _ := f.Worlds()
	camera, ground := f.Camera(), world.Scene.Stage
	forward := camera.Frame().X
	near := max(camera.Focus.Sub(camera.Pos).Dot(forward), 0)
	far := near + beyond
	switch {
	case ground.Side:
		far = near
	case camera.Eyes:
		near, far = 0, fromEyes
	}
	along := func(metres float32) units.Vec { return camera.Pos.Along(forward, metres).World() }
	if hit, found := ground.Trace(along(near), along(far), world.Doors); found {
		far = max(geom.Of(hit.Pos).Sub(camera.Pos).Length()-clearance, clearance)
	}
	p := along(far)
	for _, length := range []*units.MM{&p.X, &p.Y, &p.Z} {
		*length = units.MM(math.Round(float64(*length)/100) * 100)
	}
	if ground.Side {
		p.Y, p.Z = stage.Lane, max(p.Z, 0)
	} else if floor := ground.Under(p).Top; float32((p.Z - floor).Float()) < far*geom.Tan(camera.FOV/2)*0.3 {
		p.Z = floor
	}
	return p
}
