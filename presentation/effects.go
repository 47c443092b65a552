package presentation

import (
	"cmp"
	"slices"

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
	if i := m.world.IndexOf(actor); i >= 0 {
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
	m.settleCasts()
	m.settleElements()
	m.effects.Wear(w.Tick.Time(), m.nearest(m.appendElements(m.appendAuras(nil))))
	m.effects.Follow(w.Tick.Time(), m.find)
}

// maxWorn is how many flourishes and weapon effects run at once. Each has its figure posed every tick and its path kept in
// every checkpoint, and has pieces that no tier counts.
const maxWorn = 256

// nearest cuts worn effects down to maxWorn: those that can be seen, and are nearest to what the camera looks at.
func (m *moment) nearest(worn []vfx.Request) []vfx.Request {
	if len(worn) <= maxWorn {
		return worn
	}
	type rank struct{ far, index int }
	ranks, focus := make([]rank, 0, len(worn)), m.camera().Focus.World()
	for i := range worn {
		if a := &m.world.Actors[worn[i].Anchor.Actor]; !a.Unseen {
			ranks = append(ranks, rank{int(a.Pos.Sub(focus).Ground()), i})
		}
	}
	slices.SortFunc(ranks, func(a, b rank) int { return cmp.Or(a.far-b.far, a.index-b.index) })
	kept := make([]vfx.Request, min(len(ranks), maxWorn))
	for i := range kept {
		kept[i] = worn[ranks[i].index]
	}
	return kept
}

// find returns where an anchor is in this tick.
func (m *moment) find(a vfx.Anchor) (at vfx.Place, there bool) {
	if a.View {
		return m.view(), true
	}
	return m.locate(a)
}
