package presentation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// unnamedSlowmo is the id in the log of a slow motion that has neither a name nor a kind.
const unnamedSlowmo = "slowmo"

// slowKind is an entry of the slowmos section: a slow motion with a look and a sound of its own.
type slowKind struct {
	content.Entry
	To       float64    `key:"to,required" help:"The world's speed, clamped to 0.05..1."`
	In       units.Time `key:"in" range:"0s..7200s" help:"The show time that it takes to get there."`
	Hold     units.Time `key:"hold" range:"0s..7200s" help:"The show time that it stays."`
	Out      units.Time `key:"out" range:"0s..7200s" help:"The show time that it takes to come back."`
	Grade    string     `key:"grade,removable" ref:"grades" help:"The grade that comes and goes with it."`
	Enter    string     `key:"enter,removable" ref:"sounds" help:"A sound to play as it starts."`
	Loop     string     `key:"loop,removable" ref:"sounds" help:"A sound to fade in as it starts, and out as it comes back."`
	Exit     string     `key:"exit,removable" ref:"sounds" help:"A sound to play as it begins to come back."`
	Snapshot string     `key:"snapshot,removable" ref:"snapshots" help:"A snapshot to hold until it begins to come back."`
	Camera   string     `key:"camera,removable" ref:"cameras" help:"A rig to cut to until it is over. It is on the actor of a reaction's event, with its heading taken from the way to whoever caused that; else on the player."`
}

type slowmoStep struct {
	yamldoc.Origin
	sequence.SlowMotion
}

func (*slowmoStep) Verb() (name, help string) {
	return "slowmo", "Slows the world and its sounds, but not music or speech."
}

func (d *slowmoStep) direct(m *moment, step *script.Step) {
	m.slowDown(slowRequest{SlowMotion: d.SlowMotion, name: step.Name, source: step.Source()})
}

// course lays what was asked for over its kind, which is nil if it has none.
func (s *Scene) course(asked sequence.SlowMotion) (cinema.SlowMotion, *slowKind) {
	kind := s.slowKinds.Get(asked.ID)
	usual := cmp.Or(kind, &slowKind{To: 1})
	return cinema.SlowMotion{
		To: *cmp.Or(asked.To, &usual.To), In: *cmp.Or(asked.In, &usual.In), Hold: *cmp.Or(asked.Hold, &usual.Hold), Out: *cmp.Or(asked.Out, &usual.Out),
	}, kind
}

func (s *Scene) checkSlowMotion(d *yamldoc.Decoder, asked sequence.SlowMotion, at yamldoc.Origin) {
	switch c, kind := s.course(asked); {
	case !at.Gives("id") && !at.Gives("to"):
		d.Errorf(at.Where(""), `slowmo needs "to", the world's speed, or "id", a kind such as showdown`)
	case asked.ID != "" && kind == nil:
		d.Errorf(at.Where("id"), "%q names a step, not a kind of slow motion; %s", asked.ID, yamldoc.Suggest(asked.ID, s.slowKinds.IDs))
	case c.To < 1 && c.In+c.Hold+c.Out == 0:
		d.Errorf(at.Where(""), "this slow motion would last no time; give it in, hold or out, like hold: 1s")
	}
}

// slowRequest is a slow motion that is asked for now.
type slowRequest struct {
	sequence.SlowMotion
	name      string // its step's
	actor, by string // of its reaction's event
	source    yamldoc.Pos
}

func (m *moment) slowDown(r slowRequest) {
	c, kind := m.scene.course(r.SlowMotion)
	why := fmt.Sprintf("goes from %.3g to %.3g over %v, holds for %v and returns over %v",
		m.clock.Dilation(m.time()), min(max(c.To, cinema.Slowest), 1), c.In, c.Hold, c.Out)
	m.clock = m.clock.Slowed(m.world.Tick, c)
	m.slowedBy = &trace.Entry{Event: "slowmo", ID: cmp.Or(r.name, r.ID, unnamedSlowmo), Result: "started", Why: why, Source: r.source}
	m.record(*m.slowedBy)
	m.dressSlowMotion(kind, c, r)
}

// cutSlowMotion brings the world back to speed, if it was slowed by a cinematic that has been cut short.
func (m *moment) cutSlowMotion(c *sequence.Sequence) {
	if by := m.slowedBy; by != nil && slices.ContainsFunc(c.Slowmo, func(s sequence.Slowmo) bool { return s.Where("") == by.Source }) {
		to, in := 1.0, min(usualFadeOut, m.clock.SlowUntil()-m.time())
		m.slowDown(slowRequest{SlowMotion: sequence.SlowMotion{To: &to, In: &in}, source: by.Source})
	}
}

func (m *moment) expireSlowMotion() {
	if end := m.clock.SlowUntil(); m.slowedBy != nil && m.time() >= end {
		m.record(trace.Entry{Event: "slowmo", ID: m.slowedBy.ID, Result: "stopped", Why: fmt.Sprintf("back at full speed since %v", end), Source: m.slowedBy.Source})
		m.slowedBy = nil
	}
}
