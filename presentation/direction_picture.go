package presentation

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/vfx"
)

type cueStep struct {
	ID string `key:"id,required" ref:"cues" help:"Which effect."`
	place
	Toward stage.Point `key:"toward" help:"A point that it is aimed at; straight up if left out."`
	Socket vfx.Socket  `key:"socket" oneof:"feet|hips|chest|head|overhead|hand|off_hand|muzzle|fx_weapon" help:"Where on the actor it is attached, if not where the cue says."`
	For    units.Time  `key:"for" range:"0s..7200s" help:"How long it runs, if not for its own life. Its emitters repeat to fill that."`
}

func (*cueStep) Verb() (name, help string) {
	return "cue", "Asks the gate for an effect, at a point, at an actor's chest or on a socket."
}

// Check implements yamldoc.Checker.
func (d *cueStep) Check(dec *yamldoc.Decoder) {
	if d.place.Check(dec); !d.Gives("pos") && !d.Gives("actor") {
		dec.Errorf(d.Where(""), "cue needs pos or actor, to say where it happens")
	}
	if d.Socket != "" && d.Actor == "" {
		dec.Errorf(d.Where("socket"), "a socket is on an actor; give actor")
	}
}

func (d *cueStep) direct(m *moment, step *script.Step) {
	r := vfx.Request{ID: d.ID, Actor: d.Actor, Name: step.Name, For: d.For, Source: step.Source()}
	if r.Pos = m.scene.Stage.Place(d.Pos, 0); d.Actor != "" {
		r.Pos, r.Anchor = m.world.Actor(d.Actor).Chest(), m.anchorOf(d.ID, d.Actor, d.Socket)
	}
	if d.Toward.Given {
		r.Aim = m.scene.Stage.Place(d.Toward, 0).Sub(r.Pos)
	}
	m.spawn(r)
}

type cameraStep struct {
	ID    string      `key:"id" ref:"cameras" help:"Which rig; the cell's own if left out."`
	Actor string      `key:"actor" ref:"actors" help:"Who it follows; the player if left out."`
	Pos   stage.Point `key:"pos" help:"A place for a fixed rig to look at, instead of the actor."`
	Style string      `key:"style" ref:"styles" help:"The style that it films in; none if left out."`
	Blend units.Time  `key:"blend" help:"The show time that it takes to get there; a cut if left out."`
}

func (*cameraStep) Verb() (name, help string) {
	return "camera", "Changes the camera's rig, its style, or who it follows."
}

func (d *cameraStep) direct(m *moment, step *script.Step) {
	id, subject, how := cmp.Or(d.ID, m.scene.Cell.Camera), m.scene.Player, "cuts to it"
	if m.scene.fixedRig != nil {
		m.record(trace.Entry{Event: "camera", ID: id, Actor: d.Actor, Result: "overruled", Why: "the camera setting is " + m.scene.fixedRig.ID, Source: step.Source()})
		return
	}
	if m.world.Hands.Mode != "" {
		m.record(trace.Entry{Event: "camera", ID: id, Actor: d.Actor, Result: "overruled", Why: "the player has the controls", Source: step.Source()})
		return
	}
	if i := m.world.IndexOf(d.Actor); i >= 0 {
		subject = i
	}
	if d.Blend > 0 {
		how = "moves to it over " + d.Blend.String()
	}
	m.slow.lent = false
	m.operator.Use(m.scene.rigs.Get(id), subject, m.time(), d.Blend)
	m.operator.Restyle(cmp.Or(m.scene.fixedStyle, m.scene.styles.Get(d.Style)), m.time(), d.Blend)
	if d.Pos.Given {
		m.operator.LookAt(m.scene.Stage.Place(d.Pos, 0))
	}
	m.record(trace.Entry{Event: "camera", ID: id, Actor: d.Actor, Result: "changed", Why: how, Source: step.Source()})
}
