package engine

import "github.com/v4preview/v4preview/internal/units"

// Aim assist at full strength.
const (
	assistCone     = 6 * units.Degree  // about the line of sight
	assistSideCone = 15 * units.Degree // about the stick's direction, on a stage seen from the side
	assistRange    = 40 * units.Metre
	assistSlowdown = units.One / 2     // the share of the player's turn that is lost
	assistPull     = units.Degree / 5  // a tick at most, and never more than a quarter of what is left
	assistTilt     = 10 * units.Degree // the furthest that it may leave the pitch from the Input's
)

// ray is a line of aim.
type ray struct {
	from       units.Vec
	yaw, pitch units.Angle
}

// assisted returns an input with its look as aim assist leaves it. The Input's look is absolute, so what the assist
// adds to each tick's turn is summed, and stays until the player lets go.
func (w *World) assisted(in Input) Input {
	s, h, a := &w.Assistance, &w.Hands, w.Player()
	if s.Target = 0; in.Mode != h.Mode || (in.Mode != FromEyes && in.Mode != FromShoulder) || (in.Mode == FromShoulder && a.Lock >= 0) {
		s.Yaw, s.Pitch = 0, 0
		return in
	}
	if w.Sidelined() || (s.Aim == 0 && s.Yaw == 0 && s.Pitch == 0) {
		return in
	}
	turn, tilt := (in.Yaw + s.Yaw - h.Yaw).Wrapped(), in.Pitch+s.Pitch-h.Pitch
	trained := h.Holds("aim") || h.Holds("fire")
	if s.Aim > 0 && a.Weapon != nil && a.Alive() && (trained || in.Mode == FromEyes) {
		if e, right, up := w.assistTarget(a, w.lineOfSight(a), assistCone); e != nil {
			s.Target = e.index + 1
			s.Yaw = (s.Yaw + s.nudge(turn, right, trained)).Wrapped()
			s.Pitch = min(max(s.Pitch+s.nudge(tilt, up, trained), -assistTilt), assistTilt)
		}
	}
	if s.Target == 0 { // the pitch is given back under cover of the player's own movement
		s.Pitch = approach(s.Pitch, 0, magnitude(tilt)/4)
	}
	in.Yaw, in.Pitch = (in.Yaw + s.Yaw).Wrapped(), in.Pitch+s.Pitch
	return in
}

// nudge returns what is added to a tick's turn about one axis, given how far off the target is. Only a weapon that is trained is pulled.
func (s *Assistance) nudge(turn, off units.Angle, trained bool) (by units.Angle) {
	if by = -units.Angle(assistSlowdown.Of(int32(turn))); trained {
		by += approach(0, off/4, assistPull)
	}
	return units.Angle(s.Aim.Of(int32(by)))
}

// lineOfSight returns the player's at the last tick. From the shoulder it is the camera's, which passes beside the
// actor's head on its way to the point under the sights.
func (w *World) lineOfSight(a *Actor) ray {
	h := &w.Hands
	if h.Mode == FromEyes {
		return ray{a.Head(), h.Yaw, h.Pitch}
	}
	from := h.Point.Sub(h.Yaw.Reach(h.Point.Sub(a.Pos).Ground()))
	from.Z = a.Head().Z
	return ray{from, h.Yaw, elevation(h.Point.Sub(from))}
}

// assistTarget returns the enemy nearest to a ray, of those within a cone that the actor can see, and the turns that would
// bring the ray on to it. Any height from its waist to its eyes will do, so that a shot at the head is not dragged down.
func (w *World) assistTarget(a *Actor, r ray, cone units.Angle) (target *Actor, right, up units.Angle) {
	nearest := square(cone) + 1
	for i := range w.Actors {
		e := &w.Actors[i]
		if e.Team == a.Team || !e.Pos.Sub(a.Pos).Within(w.InWeather(assistRange)) || e.Dormant || !w.fairGame(a, e) {
			continue
		}
		waist, eyes := e.Pos.Raised(e.Top()/2), e.Pos.Raised(max(min(e.Eyes, e.Top()), e.Top()/2))
		yaw := (waist.Sub(r.from).Heading() - r.yaw).Wrapped()
		pitch := min(max(r.pitch, elevation(waist.Sub(r.from))), elevation(eyes.Sub(r.from))) - r.pitch
		if off := square(yaw) + square(pitch); off < nearest && (w.Clear(a.Head(), waist) || w.Clear(a.Head(), eyes)) {
			target, right, up, nearest = e, yaw, pitch, off
		}
	}
	return target, right, up
}

func square(a units.Angle) int64 { return int64(a) * int64(a) }

// assistedFromSide bends an aim in one of the eight directions toward an enemy, by the assist's strength.
func (w *World) assistedFromSide(a *Actor, aim units.Vec) units.Vec {
	s, line := &w.Assistance, aim.Sub(a.shoulder())
	if s.Aim == 0 || a.Weapon == nil {
		return aim
	}
	r := ray{a.shoulder(), line.Heading(), elevation(line)}
	e, _, up := w.assistTarget(a, r, assistSideCone)
	if e == nil {
		return aim
	}
	s.Target = e.index + 1
	bent := (r.pitch + units.Angle(s.Aim.Of(int32(up)))).Reach(line.Length())
	return r.from.Add(r.yaw.Reach(bent.X)).Raised(bent.Y)
}
