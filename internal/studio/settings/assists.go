package settings

import (
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// assistCaveat says what the open scene makes of a row of assists, or returns "".
func (s *screen) assistCaveat(r *row) string {
	session := s.shell.Session
	if off := s.achievementsOff(r); off != "" || session == nil {
		return off
	}
	switch world, _ := session.View.Frame.Worlds(); {
	case session.View.Scene.Overrules(r.Key):
		return "The replay keeps its own, until you take the controls"
	case r.Key == "aim_assist" && world.Assistance.AimRefused():
		return "Refused: this ranked match has opted out of it"
	}
	return ""
}

// achievementsOff says why, if the row is the difficulty and they are. It goes before any other caveat.
func (s *screen) achievementsOff(r *row) string {
	if r.Key != "difficulty" {
		return ""
	}
	levels, forfeit := s.difficulties, ""
	if session := s.shell.Session; session != nil {
		world, _ := session.View.Frame.Worlds()
		levels, forfeit = world.Scene.Difficulties, world.Assistance.Forfeit
	}
	id, _ := yamldoc.Find(s.store.Value(r.Setting), levels.IDs)
	switch level := levels.Get(id); {
	case level != nil && !level.Achievements:
		return "Achievements are off on " + id
	case forfeit != "":
		return "Achievements are off in this scene, since " + forfeit + " is or was in force"
	}
	return ""
}

const achievementsOn = "Achievements can be earned"

func achievementsCount(r *row) string {
	if r.Key != "difficulty" {
		return ""
	}
	return achievementsOn
}
