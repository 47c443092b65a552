// Package hud holds what the HUD shows (the Model) and where (a Layout). Package paint draws it.
//
// All motion is a function of the Model and the show time, so a frame that is sought is the same as one played to.
package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Model is the view-model: everything that a widget may read. The zero Model is a scene before its first tick.
// Its slices, and what it points to, are replaced and never written to, so a plain copy is independent.
type Model struct {
	Steady bool // a widget does not come and go, or change its colour, quickly enough to flash

	Hero Hero
	stealthView
	tacticalView
	tacticsView
	arpgView
	rtsView
	arcadeView
	marksmanView
	drillView
	directorView
	hordeView
	ghostView
	spectatorView
	Gig Gig

	Plan     *Plan
	Captions []Caption // the subtitle's rows: two at most

	speech   []*speech
	gauges   []Gauge
	followed *Layout // whose gauges they are
	started  bool
}

// Clone returns an independent copy.
func (m *Model) Clone() Model { return *m }

// Update reads the tick that the world has just run, at that tick's show time. subtitles are the lines being
// spoken, oldest first. A line stays until its End, which giving it again can revise.
// Update keeps neither the world nor the slice.
func (m *Model) Update(w *engine.World, now units.Time, subtitles []Subtitle) {
	m.caption(subtitles, now)
	changed := now
	if !m.started {
		m.started, m.Plan, changed = true, planOf(w.Scene.Stage), longAgo
	}
	t := tick{w, w.Player(), now, changed}
	if m.Objective.update(w, t.hero, changed); t.hero == nil {
		return
	}
	m.Hero.update(w, t.hero, changed)
	m.updateStealth(t)
	m.updateTactical(t)
	m.updateTactics(t)
	m.updateARPG(t)
	m.updateRTS(t)
	m.updateArcade(t)
	m.updateMarksman(t)
	m.updateDrill(t)
	m.updateDirector(t)
	m.updateHorde(t)
}

// progress returns how far a tick is from one to another, from 0 to 1.
func progress(tick, from, to units.Tick) float32 {
	return min(float32(tick-from)/float32(max(to-from, 1)), 1)
}
