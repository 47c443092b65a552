package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// ParryBonus is the frames that the option of that name adds to the player's window.
const ParryBonus units.Tick = 4

// The ids of assists, in verdicts and in a Match's OptOut.
const (
	aimAssist  = "aim_assist"
	parryBonus = "parry_bonus"
)

// Assists is the help that a player asks for. The zero Assists is none.
type Assists struct {
	Aim        units.Milli // the strength of aim assist, up to One
	Parry      units.Tick  // frames added to the parry window
	Difficulty string      // the id of one; "" for NormalDifficulty
	NoDirector bool        // the player has opted out of it
}

// Assistance is what has come of the Assists so far.
type Assistance struct {
	Asked   Assists
	Aim     units.Milli // the strength that was granted
	Forfeit string      // the difficulty that turned achievements off; they stay off for the rest of the scene

	// Aim assist has turned the look by so much from the Input's, since the player took the controls.
	Yaw, Pitch units.Angle
	Target     int // that it is acting on: an index into Actors, counted from 1
}

// AimRefused reports whether aim assist is asked for, and the match does not allow it.
func (a *Assistance) AimRefused() bool { return a.Aim != a.Asked.Aim }

// assistance is the help that a player is given, and the difficulty.
func assistance() family {
	why := trace.FieldSpec{Name: "why"}
	return family{
		events: []trace.Spec{
			event("assist", "An assist was turned on, changed or turned off, or the match refused it.", wordField("id", aimAssist, parryBonus), wordField("result", "on", "off", "refused"), why),
			event("difficulty", "The difficulty changed. A scene begins on normal.", refField("id", "difficulties"), why),
			event("achievements", "Whether achievements count, after each change to the difficulty in id.", refField("id", "difficulties"), wordField("result", "on", "off"), why),
		},
		load: func(src *content.Source, s *Scene) { s.Difficulties = content.Section[Difficulty](src, "difficulties") },
		ward: (*World).scaleBlow,
	}
}

// grant takes a tick's Assists, and gives a verdict on each that has changed.
func (w *World) grant(asked Assists) {
	was := w.Assistance.Asked
	if w.Assistance.Asked = asked; asked.Aim != was.Aim {
		w.grantAim(asked.Aim)
	}
	if asked.Parry != was.Parry {
		w.emit(assistVerdict(parryBonus, asked.Parry > 0, "the player's parry window is longer by "+frameCount(asked.Parry)))
	}
	w.settleDirector()
	if asked.Difficulty != was.Difficulty || (w.Tick == 0 && !w.Difficulty().Achievements) {
		w.changeDifficulty()
	}
}

func (w *World) grantAim(strength units.Milli) {
	e := assistVerdict(aimAssist, strength > 0, fmt.Sprintf("its strength is %g%%", float64(strength)/10))
	if match := &w.Scene.Match; strength > 0 && w.Scene.Contest == (PvP{Ranked: true}) && match.optsOut(aimAssist) {
		e.Result, e.Why, e.Source = "refused", "this is a ranked PvP match that has opted out of aim assist", match.Where("opt_out")
		strength = 0
	}
	w.Assistance.Aim = strength
	w.emit(e)
}

func assistVerdict(id string, on bool, why string) trace.Entry {
	if !on {
		return trace.Entry{Event: "assist", ID: id, Result: "off"}
	}
	return trace.Entry{Event: "assist", ID: id, Result: "on", Why: why}
}

// ParryWindow returns an actor's in frames, with the Director's change and the bonus if it is the player. It is 0 for one who cannot parry.
func (w *World) ParryWindow(a *Actor) units.Tick {
	if a.Kind.Parry > 0 && a.index == w.Scene.Player {
		return w.directedParry(a.Kind.Parry) + w.Assistance.Asked.Parry
	}
	return a.Kind.Parry
}
