package presentation

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

const (
	// slowClaim is the name that a kind's snapshot is held under.
	slowClaim = "the slow motion's mix"
	// quickestDressing keeps a grade and a loop from snapping when the speed does.
	quickestDressing = 150 * units.Millisecond
)

// slowing is what a kind of slow motion has brought. It is a plain value.
type slowing struct {
	kind         *slowKind // nil once it has begun to come back
	source       yamldoc.Pos
	returns, out Time // when it begins to come back, and how long that takes
	grade        gradeFade

	lent   bool            // the moment's operator is working the kind's camera
	waits  cinema.Operator // the one that has it back, which follows the world meanwhile
	backAt Time
}

func (s *slowing) kindID() string {
	if s.kind == nil {
		return ""
	}
	return s.kind.ID
}

// gradeFade is the share of a grade: up from where it was, held, and down. Its times are show time.
type gradeFade struct {
	id                     string
	from                   float32
	start, in, leaves, out Time
}

func (g gradeFade) at(t Time) float32 {
	if g.id == "" {
		return 0
	}
	up := geom.Mix(g.from, 1, geom.Clamp(float32(min(t, g.leaves)-g.start)/float32(g.in)))
	return up * geom.Clamp(1-float32(t-g.leaves)/float32(g.out))
}

// slowGrade returns the id of the grade that slow motion has brought and how far it has come in, from 0 to 1; or "".
func (f Frame) slowGrade() (id string, share float32) {
	g := f.now.slow.grade
	if share = g.at(f.time); share == 0 {
		return "", 0
	}
	return g.id, share
}

// dressSlowMotion changes to a kind, or to none for nil. One that follows its own kind only prolongs it.
func (m *moment) dressSlowMotion(kind *slowKind, c cinema.SlowMotion, r slowRequest) {
	s, now := &m.slow, m.time()
	in, again := max(c.In, quickestDressing), kind != nil && kind == s.kind
	if !again {
		m.undress(in)
		s.backAt = min(s.backAt, now+c.In)
	}
	if g := &s.grade; kind != nil && kind.Grade != "" {
		*g = gradeFade{kind.Grade, g.at(now), now, in, now + c.In + c.Hold, max(c.Out, quickestDressing)}
	} else if now < g.leaves {
		g.leaves, g.out = now, in
	}
	if kind == nil {
		return
	}
	s.kind, s.source, s.returns, s.out = kind, r.source, now+c.In+c.Hold, c.Out
	if kind.Camera != "" {
		m.lendCamera(m.scene.rigs.Get(kind.Camera), r)
	}
	if again {
		return
	}
	m.playSlowSound(audio.Request{ID: kind.Enter})
	m.playSlowSound(audio.Request{ID: kind.Loop, Lane: audio.SlowMotionLane, FadeIn: in})
	m.sound.Snapshot(m.audioNow(), audio.Claim{ID: kind.Snapshot, Name: slowClaim, Source: r.source})
}

func (m *moment) playSlowSound(r audio.Request) {
	if r.Volume, r.Source = 1, m.slow.source; r.ID != "" {
		m.play(r)
	}
}

// undress ends the sound of the kind in progress, if there is one.
func (m *moment) undress(fade Time) {
	if kind := m.slow.kind; kind != nil {
		m.sound.End(m.audioNow(), audio.Ending{Lane: audio.SlowMotionLane, Fade: fade, Cause: "the end of " + kind.ID})
		m.sound.Release(m.audioNow(), slowClaim, 0, m.slow.source)
		m.playSlowSound(audio.Request{ID: kind.Exit})
		m.slow.kind = nil
	}
}

// lendCamera cuts to a rig on the request's actor, turned so that whoever caused the event is beyond it.
func (m *moment) lendCamera(rig *cinema.Rig, r slowRequest) {
	s, w, subject := &m.slow, m.world, m.scene.Player
	if i := m.world.IndexOf(r.actor); i >= 0 {
		subject = i
	}
	if by := w.Actor(r.by); by != nil && subject >= 0 && by != &w.Actors[subject] {
		turned, a := *rig, &w.Actors[subject]
		heading := geom.Of(by.Pos.Sub(a.Pos)).Heading()
		if rig.Rig == "follow" {
			heading -= float32(a.Facing.Radians())
		}
		turned.Heading += heading / geom.Degree
		rig = &turned
	}
	if !s.lent {
		s.lent, s.waits = true, m.operator
	}
	s.backAt = m.clock.SlowUntil()
	m.operator.Use(rig, subject, m.time(), 0)
}

func (m *moment) stepSlowMotion() {
	s, w := &m.slow, m.world
	if m.time() >= s.returns {
		m.undress(max(s.out, quickestDressing))
	}
	switch {
	case !s.lent:
	case w.Hands.Mode != "" && w.Hands.Was.Mode == "": // the operator has gone to the player's rig
		s.lent = false
	case m.time() >= s.backAt:
		s.lent, m.operator = false, s.waits
	default:
		s.waits.Step(w, m.time())
	}
}
