package engine

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// NormalDifficulty is the id of the one that holds unless another is asked for.
const NormalDifficulty = "normal"

// Difficulty is an entry of the difficulties section.
type Difficulty struct {
	content.Entry
	Taken        units.Milli `key:"damage_taken" default:"1" range:"0..10" help:"Scales the damage that enemies do to the player's team."`
	Dealt        units.Milli `key:"damage_dealt" default:"1" range:"0.1..10" help:"Scales the damage that the player's team does to enemies."`
	Notice       units.Milli `key:"notice" default:"1" range:"0.1..10" help:"Scales how fast the sight of the player's team raises an enemy's suspicion."`
	Achievements bool        `key:"achievements" default:"true" help:"Whether achievements count. If not, the player is told, and they stay off for the rest of the scene."`
}

// Difficulty returns the one in force: normal, if the scene lacks the one that was asked for.
func (w *World) Difficulty() *Difficulty {
	return cmp.Or(w.Scene.Difficulties.Get(w.Assistance.Asked.Difficulty), w.Scene.Difficulties.Get(NormalDifficulty))
}

func (w *World) changeDifficulty() {
	d, a := w.Difficulty(), &w.Assistance
	w.emit(trace.Entry{Event: "difficulty", ID: d.ID, Source: d.Where(""), Why: fmt.Sprintf(
		"the player's team takes %g times the damage, deals %g times, and is noticed %g times as fast", d.Taken.Float(), d.Dealt.Float(), d.Notice.Float())})
	verdict := trace.Entry{Event: "achievements", ID: d.ID, Result: "off", Source: d.Where("achievements")}
	switch {
	case !d.Achievements:
		a.Forfeit, verdict.Why = d.ID, "they do not count on the difficulty "+d.ID
	case a.Forfeit != "":
		verdict.Why = "part of the scene was played on the difficulty " + a.Forfeit
	default:
		verdict.Result, verdict.Why = "on", "they count on the difficulty "+d.ID
	}
	w.emit(verdict)
}

// scaleBlow scales a blow by the difficulty. A takedown kills on any.
func (w *World) scaleBlow(b *blow) {
	if b.cause != "takedown" {
		b.damage, b.victim.graze = w.scaledHarm(b.damage, b.by, b.victim)
	}
}

// scaledHarm scales damage between the player's team and another. Any part of a hit point is left for the victim to carry to
// its next harm, so that the scale holds even where each takes 1.
func (w *World) scaledHarm(damage int, by, victim *Actor) (taken int, graze units.Milli) {
	var scale units.Milli
	switch own := w.Player().Team; {
	case victim.Team == own && by.Team != own:
		scale = units.Milli(w.bossMight(by).Of(int32(w.Difficulty().Taken)))
	case by.Team == own && victim.Team != own:
		scale = w.Difficulty().Dealt
	default:
		return damage, victim.graze
	}
	thousandths := int64(damage)*int64(scale) + int64(victim.graze)
	return int(min(thousandths/1000, 1<<30)), units.Milli(thousandths % 1000)
}

// noticed scales the suspicion that a tick's sight of an actor raises.
func (w *World) noticed(seen *Actor, suspicion Meter) Meter {
	if seen.Team != w.Player().Team {
		return suspicion
	}
	return Meter(w.Difficulty().Notice.Of(int32(suspicion)))
}
