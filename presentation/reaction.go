package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// reaction is an entry of the reactions section: what is seen and heard when the engine reports an event.
type reaction struct {
	content.Entry
	When    *yamldoc.Node `key:"when,required" holds:"trigger" help:"The event, written as for a step's when."`
	Unless  *yamldoc.Node `key:"unless" holds:"trigger" help:"Events to pass over, written the same way."`
	Cells   []string      `key:"cells" ref:"cells" help:"It applies only in these cells."`
	Player  string        `key:"player" oneof:"actor|target|by" help:"It applies only if the player is this party to the event."`
	Speaker string        `key:"speaker" oneof:"actor|target|by|player" default:"actor" help:"Which party speaks the line, and is meant by body, kinds, team, below and witness."`
	Body    string        `key:"body" oneof:"person|machine" help:"It applies only if the speaker's figure is one."`
	Kinds   []string      `key:"kinds" ref:"kinds" help:"It applies only if the speaker is of one of these."`
	Team    string        `key:"team" oneof:"ours|theirs" help:"It applies only if the speaker is on the player's team, or on another."`
	Below   float64       `key:"below" range:"0..1" help:"It applies only if the speaker lives, with less than this share of its health."`
	Chance  float64       `key:"chance" default:"1" range:"0..1" help:"The share of such events that it applies to."`
	After   units.Time    `key:"after" range:"0s..10s" help:"The world time from the event to what follows."`
	Sound   string        `key:"sound" ref:"sounds" help:"A sound to play."`
	Instead []string      `key:"instead" ref:"reactions" help:"Reactions that make no sound for an event that this one applies to. The rest of what they do stands."`
	Placed  bool          `key:"placed" default:"true" help:"Whether the sound comes from where the event happened."`
	effect
	remark
	Slowmo *slowmoStep `key:"slowmo" help:"A slow motion to start, with the fields of the step."`
	scoring
	Enabled bool `key:"enabled" default:"true" help:"False switches off a built-in reaction."`

	when, unless trace.Pattern
}

// delayed is a reaction that waits for its tick.
type delayed struct {
	reaction *reaction
	event    trace.Entry
	due      units.Tick
}

func (s *Scene) loadReactions(src *content.Source) {
	table, events := content.Section[reaction](src, "reactions"), engine.Events()
	s.reactions = map[string][]*reaction{}
	for _, id := range table.IDs {
		r := table.Get(id)
		if r.Slowmo != nil {
			s.checkSlowMotion(&src.Decoder, r.Slowmo.SlowMotion, r.Slowmo.Origin)
		}
		if r.Unless != nil {
			r.unless = trace.DecodeTrigger(&src.Decoder, r.Unless, events)
		}
		if r.When != nil {
			r.when = trace.DecodeTrigger(&src.Decoder, r.When, events)
			if r.Enabled && (len(r.Cells) == 0 || slices.Contains(r.Cells, s.Cell.ID)) {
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
		if surface := m.scene.Stage.Surfaces.Get(e.Get("surface").Text); surface.Step != "" {
			m.play(audio.Request{
				ID: surface.Step, By: e.Actor, Pos: e.At, Placed: true, Source: surface.Where(""),
				Volume: e.Get("volume").Number, VolumeTerms: footstepTerms(e, surface),
			})
		}
	case "impact":
		m.showImpact(e)
	case "fired":
		weapon := m.scene.Weapons.Get(e.ID)
		m.show(e, weapon.Sound, weapon.Flash, weapon.Where(""))
	case "reload":
		if weapon := m.scene.Weapons.Get(e.ID); e.Result == "started" {
			m.show(e, weapon.Handling, "", weapon.Where(""))
		}
	case "equipped":
		weapon := m.scene.Weapons.Get(e.ID)
		m.show(e, weapon.DrawSound, "", weapon.Where("draw_sound"))
	case "unequipped":
		weapon := m.scene.Weapons.Get(e.ID)
		m.show(e, weapon.StowSound, "", weapon.Where("stow_sound"))
	case "trigger":
		if e.Get("skipped") == trace.Bool(true) {
			return
		}
	case "weather":
		m.hearWeather(e.Source)
	case "died":
		m.sound.Died(m.audioNow(), e.Actor)
	case "gust":
		weather := m.scene.Weathers.Get(e.ID)
		m.show(e, "", weather.Gust, weather.Where("gust"))
	case "burst":
		missile := m.scene.Missiles.Get(e.ID)
		m.show(e, missile.Sound, missile.Cue, missile.Where(""))
	}
	matched := make([]*reaction, 0, 8)
	for _, r := range m.scene.reactions[e.Event] {
		if r.matches(m, e) {
			matched = append(matched, r)
		}
	}
	for _, r := range matched {
		if slices.ContainsFunc(matched, func(other *reaction) bool { return slices.Contains(other.Instead, r.ID) }) {
			silent := *r
			silent.Sound, r = "", &silent
		}
		if wait := r.After.Ticks(); wait > 0 {
			m.delayed = append(m.delayed, delayed{r, *e, m.world.Tick + wait})
		} else {
			r.apply(m, e)
		}
	}
}

// reactLate applies the delayed reactions that are due, in the order of their events.
func (m *moment) reactLate() {
	due := func(d delayed) bool { return d.due <= m.world.Tick }
	for i := range m.delayed {
		if d := &m.delayed[i]; due(*d) {
			d.reaction.apply(m, &d.event)
		}
	}
	m.delayed = slices.DeleteFunc(m.delayed, due)
}

// matches judges a reaction's conditions, as the event happens.
func (r *reaction) matches(m *moment, e *trace.Entry) bool {
	return r.when.Matches(e) && !r.unless.Matches(e) &&
		(r.Player == "" || m.isPlayer(e.Get(r.Player).Text)) && r.suits(m, e) &&
		(r.Chance == 1 || float64(m.luck(r.ID, e.At).Named("chance").Unit()) < r.Chance)
}

// suits reports whether an event's speaker is of the body, kinds, team and health that the reaction is for.
func (r *reaction) suits(m *moment, e *trace.Entry) bool {
	if r.Body == "" && len(r.Kinds) == 0 && r.Team == "" && r.Below == 0 {
		return true
	}
	a, player := r.speaker(m, e), m.world.Player()
	return a != nil && (len(r.Kinds) == 0 || slices.Contains(r.Kinds, a.Kind.ID)) &&
		(r.Body == "" || m.scene.Art.Figures.Get(a.Kind.Figure).Mechanical == (r.Body == "machine")) &&
		(r.Below == 0 || (a.Alive() && float64(a.Health)/float64(a.Kind.Health) < r.Below)) &&
		(r.Team == "" || (player != nil && a.Team == player.Team) == (r.Team == "ours"))
}

// speaker returns nil if the event has no such party.
func (r *reaction) speaker(m *moment, e *trace.Entry) *engine.Actor {
	if r.Speaker == "player" {
		return m.world.Player()
	}
	return m.world.Actor(e.Get(r.Speaker).Text)
}

func (m *moment) isPlayer(id string) bool {
	p := m.world.Player()
	return p != nil && p.ID == id
}

// show plays a sound and spawns a cue where an event happened. Either may be "".
func (m *moment) show(e *trace.Entry, sound, cue string, source yamldoc.Pos) {
	if sound != "" {
		m.play(audio.Request{ID: sound, By: e.Actor, Pos: e.At, Placed: true, Volume: 1, Source: source})
	}
	(&effect{Cue: cue}).spawn(m, e, source)
}

func (r *reaction) apply(m *moment, e *trace.Entry) {
	if r.Slowmo != nil {
		m.slowDown(slowRequest{SlowMotion: r.Slowmo.SlowMotion, actor: e.Actor, by: e.Get("by").Text, source: r.Where("")})
	}
	sound := r.Sound
	if m.sound.ScoreHas(r.Stinger) {
		sound = ""
	}
	if sound != "" && !r.Placed {
		m.play(audio.Request{ID: sound, By: e.Actor, Volume: 1, Source: r.Where("")})
		sound = ""
	}
	m.show(e, sound, "", r.Where(""))
	r.spawn(m, e, r.Where(""))
	r.scoring.apply(m, e, r.Where(""))
	r.speak(m, e)
}
