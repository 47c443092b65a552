package presentation

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/units"
)

// playSettings are those that alter play.
var playSettings = []string{"aim_assist", "parry_bonus", "difficulty", "director_opt_out"}

func settingName(flag string) string {
	name, _, _ := strings.Cut(flag, "=")
	return strings.ToLower(strings.TrimSpace(name))
}

func altersPlay(flag string) bool { return slices.Contains(playSettings, settingName(flag)) }

// unassisted returns the Options of a scene with clips, which are cut to their sources as those play without help.
func (o Options) unassisted() Options {
	o.Settings = slices.DeleteFunc(slices.Clone(o.Settings), altersPlay)
	return o
}

// helpUnder returns the engine's input for the settings. Those that come from the Options' Defaults are a player's own,
// and wait for that player, since they would derail a script that was timed without them.
func (s *Scene) helpUnder(o Options) replay.Help {
	assists := func(counts func(setting string) bool) (a engine.Assists) {
		if counts("aim_assist") {
			a.Aim = units.Milli(math.Round(float64(s.Settings.AimAssist) * 10))
		}
		if counts("parry_bonus") && s.Settings.ParryBonus {
			a.Parry = engine.ParryBonus
		}
		if counts("difficulty") && s.Settings.Difficulty != engine.NormalDifficulty {
			a.Difficulty = s.Settings.Difficulty
		}
		a.NoDirector = counts("director_opt_out") && s.Settings.NoDirector
		return a
	}
	stated := func(setting string) bool {
		return s.Header.Settings.Get(setting) != nil || slices.ContainsFunc(o.Settings, func(flag string) bool { return settingName(flag) == setting })
	}
	return replay.Help{Script: assists(stated), Player: assists(altersPlay)}
}

// Overrules reports whether the scene is a replay that keeps its own assists, and a setting is one of those.
func (s *Scene) Overrules(setting string) bool { return s.take.KeepsAssists() && altersPlay(setting) }

// Warnings returns what whoever loaded the scene with some Options is to be told: that it passes over the assists
// among their Settings, or that its difficulty turns achievements off.
func (s *Scene) Warnings(o Options) (all []string) {
	switch asked := strings.Join(slices.DeleteFunc(slices.Clone(o.Settings), func(flag string) bool { return !altersPlay(flag) }), ", "); {
	case asked == "":
	case s.edit != nil:
		all = append(all, "clips are cut to their scenes as those are written, so they are not changed by "+asked)
	case s.take.KeepsAssists():
		all = append(all, "a replay keeps the assists that it was played with, so it is not changed by "+asked)
	}
	for _, id := range s.take.Difficulties() {
		if d := s.Difficulties.Get(cmp.Or(id, engine.NormalDifficulty)); d != nil && !d.Achievements {
			return append(all, "achievements are off: they do not count on the difficulty "+d.ID)
		}
	}
	return all
}

// noticeFor is how long the player is told of a refused assist, or that achievements are off.
const noticeFor = 5 * units.Second

// tellOfAssists puts those on the screen as they happen, and again whenever a player takes the controls.
func (m *moment) tellOfAssists() {
	w := m.world
	refused := w.Hands.Mode != "" && w.Hands.Was.Mode == ""
	forfeited := refused
	for i := range w.Events {
		e := &w.Events[i]
		refused, forfeited = refused || (e.Event == "assist" && e.Result == "refused"), forfeited || e.Event == "achievements"
	}
	tell := func(text, detail string) {
		others := slices.DeleteFunc(slices.Clone(m.labels), func(l label) bool { return l.Text == text })
		m.labels = append(others, label{labelStep: &labelStep{Text: text, Detail: detail, For: noticeFor}, actor: -1, start: w.Tick.Time()})
	}
	if refused && w.Assistance.AimRefused() {
		tell("Aim assist is refused", "This ranked match has opted out of it")
	}
	if forfeited && w.Assistance.Forfeit != "" {
		tell("Achievements are off", "They do not count once "+w.Assistance.Forfeit+" difficulty has been used")
	}
}

// assistValues are those named assist.FIELD and match.FIELD.
func assistValues() []value {
	word := func(name, help string, words []string, read func(Frame) string) value {
		v := idValue(name, "", help, read)
		v.OneOf = words
		return v
	}
	return []value{
		word("assist.hands", "Which hands the scheme in force is for.", []string{"both", "left", "right"}, func(f Frame) string { return string(f.hands()) }),
		numberValue("assist.aim", "The strength of aim assist that is granted, from 0 to 1.", func(f Frame) float64 { return f.now.world.Assistance.Aim.Float() }),
		truthValue("assist.aim_refused", "Whether it is asked for, and the match refuses it.", func(f Frame) bool { return f.now.world.Assistance.AimRefused() }),
		idValue("assist.aim_target", "actors", "The enemy that it is acting on, or none.", func(f Frame) string {
			if w := f.now.world; w.Assistance.Target > 0 {
				return w.Actors[w.Assistance.Target-1].ID
			}
			return ""
		}),
		numberValue("assist.parry_window", "The player's in frames, with any bonus; 0 if it cannot parry.", func(f Frame) float64 {
			if w := f.now.world; w.Player() != nil {
				return float64(w.ParryWindow(w.Player()))
			}
			return 0
		}),
		idValue("assist.difficulty", "difficulties", "The difficulty in force.", func(f Frame) string { return f.now.world.Difficulty().ID }),
		truthValue("assist.achievements", "Whether achievements count.", func(f Frame) bool { return f.now.world.Assistance.Forfeit == "" }),
		word("match.kind", "Who plays against whom.", []string{"solo", "coop", "pvp"}, func(f Frame) string { return matchKind(f.now.scene.Contest) }),
		truthValue("match.ranked", "Whether the match is ranked.", func(f Frame) bool { return f.now.scene.Match.Ranked }),
	}
}
