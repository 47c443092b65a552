package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// reaction is an entry of the reactions section: what is seen and heard when the engine reports an event.
type reaction struct {
	content.Entry
	When    *yamldoc.Node `key:"when,required" help:"The event, written as for a step's when."`
	Unless  *yamldoc.Node `key:"unless" help:"Events to pass over, written the same way."`
	Player  string        `key:"player" oneof:"actor|target" help:"It applies only if the player is this party to the event."`
	Sound   string        `key:"sound" ref:"sounds" help:"A sound to play."`
	Placed  bool          `key:"placed" default:"true" help:"Whether the sound comes from where the event happened."`
	Cue     string        `key:"cue" ref:"cues" help:"An effect to spawn there."`
	Line    string        `key:"line" help:"A bark for the speaker, if it is alive and its kind has a voice: heard says guard.heard."`
	Speaker string        `key:"speaker" oneof:"actor|target" default:"actor" help:"Which party speaks the line, and is meant by body and kinds."`
	Body    string        `key:"body" oneof:"person|machine" help:"It applies only if the speaker's figure is one."`
	Kinds   []string      `key:"kinds" ref:"kinds" help:"It applies only if the speaker is of one of these."`
	Slowmo  *slowmoStep   `key:"slowmo" help:"A slow motion to start, with the fields of the step."`
	Enabled bool          `key:"enabled" default:"true" help:"False switches off a built-in reaction."`

	when, unless trace.Pattern
}

func (s *Scene) loadReactions(src *content.Source) {
	table := content.Section[reaction](src, "reactions")
	s.reactions = map[string][]*reaction{}
	for _, id := range table.IDs {
		r := table.Get(id)
		if r.Unless != nil {
			r.unless = trace.DecodeTrigger(&src.Decoder, r.Unless, engine.Events())
		}
		if r.When != nil {
			if r.when = trace.DecodeTrigger(&src.Decoder, r.When, engine.Events()); r.Enabled {
				s.reactions[r.when.Event] = append(s.reactions[r.when.Event], r)
			}
		}
	}
}

// react logs an engine event, and then whatever follows from it.
func (m *moment) react(e *trace.Entry) {
	m.record(*e)
	switch e.Event {
	case "footstep":
		surface := m.scene.Stage.Surfaces.Get(e.Get("surface").Text)
		m.show(e, surface.Step, e.Get("volume").Number, "", surface.Where(""))
	case "impact":
		surface := m.scene.Stage.Surfaces.Get(e.Get("surface").Text)
		m.show(e, surface.Impact, 1, surface.Debris, surface.Where(""))
	case "fired":
		weapon := m.scene.Weapons.Get(e.ID)
		m.show(e, weapon.Sound, 1, weapon.Flash, weapon.Where(""))
	case "reload":
		if weapon := m.scene.Weapons.Get(e.ID); e.Result == "started" {
			m.show(e, weapon.Handling, 1, "", weapon.Where(""))
		}
	case "burst":
		missile := m.scene.Missiles.Get(e.ID)
		m.show(e, missile.Sound, 1, missile.Cue, missile.Where(""))
	}
	for _, r := range m.scene.reactions[e.Event] {
		if r.when.Matches(e) && !r.unless.Matches(e) && (r.Player == "" || m.isPlayer(e.Get(r.Player).Text)) && r.suits(m, e) {
			r.apply(m, e)
		}
	}
}

// suits reports whether an event's speaker is of the body and kinds that the reaction is for.
func (r *reaction) suits(m *moment, e *trace.Entry) bool {
	if r.Body == "" && len(r.Kinds) == 0 {
		return true
	}
	a := m.world.Actor(e.Get(r.Speaker).Text)
	return a != nil && (len(r.Kinds) == 0 || slices.Contains(r.Kinds, a.Kind.ID)) &&
		(r.Body == "" || m.scene.Art.Figures.Get(a.Kind.Figure).Mechanical == (r.Body == "machine"))
}

func (m *moment) isPlayer(id string) bool {
	p := m.world.Player()
	return p != nil && p.ID == id
}

// show plays a sound and spawns a cue where an event happened. Either may be "".
func (m *moment) show(e *trace.Entry, sound string, volume float64, cue string, source yamldoc.Pos) {
	if sound != "" {
		m.play(audio.Request{ID: sound, By: e.Actor, Pos: e.At, Placed: true, Volume: volume, Source: source})
	}
	if cue != "" {
		r := vfx.Request{ID: cue, Actor: e.Actor, Pos: e.At, Source: source}
		if e.Toward != (units.Vec{}) {
			r.Aim = e.Toward.Sub(e.At)
		}
		m.spawn(r)
	}
}

func (r *reaction) apply(m *moment, e *trace.Entry) {
	if r.Slowmo != nil {
		r.Slowmo.start(m, unnamedSlowmo, r.Where(""))
	}
	sound := r.Sound
	if sound != "" && !r.Placed {
		m.play(audio.Request{ID: sound, By: e.Actor, Volume: 1, Source: r.Where("")})
		sound = ""
	}
	m.show(e, sound, 1, r.Cue, r.Where(""))
	if a := m.world.Actor(e.Get(r.Speaker).Text); r.Line != "" && a != nil && a.Alive() && a.Kind.Voice != "" {
		m.sound.Bark(m.audioNow(), audio.Request{ID: a.Kind.Voice + "." + r.Line, Actor: a.ID, Volume: 1, Source: r.Where("")})
	}
}
