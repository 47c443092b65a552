package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// spawn puts a request through the gate.
func (m *moment) spawn(r vfx.Request) {
	if r.Anchor == (vfx.Anchor{}) {
		r.Place = m.grounded(r.Place)
	} else {
		r.Place, _ = m.find(r.Anchor)
	}
	r.Seed = m.luck(r.ID, r.Pos)
	m.record(m.effects.Spawn(m.world.Tick.Time(), r))
}

// anchorOf returns what a cue asked for at an actor moves with: the socket given, else the cue's own, else nothing.
func (m *moment) anchorOf(cue, actor string, socket vfx.Socket) vfx.Anchor {
	if c := m.scene.effects.Cue(cue); socket == "" && c != nil {
		socket = c.Socket
	}
	if socket == "" {
		return vfx.Anchor{}
	}
	if i := slices.IndexFunc(m.world.Actors, func(a engine.Actor) bool { return a.ID == actor }); i >= 0 {
		return vfx.Anchor{Actor: i, Socket: socket}
	}
	return vfx.Anchor{}
}

// settleEffects starts the effects that follow from how the world stands, and moves all that are anchored.
func (m *moment) settleEffects() {
	w := m.world
	for i := range w.Flights {
		if f := &w.Flights[i]; f.Since == w.Tick && f.Kind.Wake != "" {
			m.spawn(vfx.Request{ID: f.Kind.Wake, Actor: w.Actors[f.Owner].ID, Anchor: vfx.Anchor{Missile: true, Flight: f.Serial}, For: f.Kind.Life, Source: f.Kind.Where("wake")})
		}
	}
	m.settleWeather()
	m.settleElements()
	m.effects.Wear(w.Tick.Time(), m.appendElements(m.appendAuras(nil)))
	m.effects.Follow(w.Tick.Time(), m.find)
}

// find returns where an anchor is in this tick.
func (m *moment) find(a vfx.Anchor) (at vfx.Place, there bool) {
	if a.View {
		return m.view(), true
	}
	return m.locate(a)
}
