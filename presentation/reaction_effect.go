package presentation

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// effect is the cue that follows from an event, and where it goes.
type effect struct {
	Cue    string     `key:"cue" ref:"cues" help:"An effect to spawn there."`
	CueAt  string     `key:"cue_at" oneof:"actor|target|by" help:"Puts the cue at this party's chest instead, or on its socket. An event with no such party has no cue."`
	Socket vfx.Socket `key:"socket" oneof:"feet|hips|chest|head|overhead|hand|off_hand|muzzle|fx_weapon" help:"Where the cue is attached, if not where it says: on the party in cue_at, or else on the actor."`
	Single bool       `key:"single" help:"An attached cue is not asked for again while it is running on the same socket."`
}

// Check implements yamldoc.Checker.
func (r *reaction) Check(d *yamldoc.Decoder) {
	for _, key := range []string{"cue_at", "socket", "single"} {
		if r.Gives(key) && !r.Gives("cue") {
			d.Errorf(r.Where(key), "%s says where a cue goes, and reaction %q has none; give cue", key, r.ID)
		}
	}
}

// spawn asks the gate for the cue, if there is one. Unless it is attached, it is aimed as the event is.
func (f *effect) spawn(m *moment, e *trace.Entry, source yamldoc.Pos) {
	if f.Cue == "" {
		return
	}
	r := vfx.Request{ID: f.Cue, Actor: e.Actor, Place: vfx.Place{Pos: e.At}, Source: source}
	if e.Event == "casting" {
		r.Name = m.windUpOf(e).name()
	}
	if f.CueAt != "" {
		a := m.world.Actor(e.Get(f.CueAt).Text)
		if a == nil {
			return
		}
		r.Actor, r.Pos = a.ID, a.Chest()
	}
	if e.Toward != (units.Vec{}) {
		r.Aim = e.Toward.Sub(e.At)
	}
	r.Anchor = m.anchorOf(f.Cue, r.Actor, f.Socket)
	if !f.Single || !m.effects.Carries(r.Anchor, f.Cue) {
		m.spawn(r)
	}
}
