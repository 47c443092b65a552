package presentation

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// direction is a step that addresses the presentation.
type direction interface {
	script.Action
	direct(m *moment, step *script.Step)
}

func directions() []script.Action {
	return []script.Action{&soundStep{}, &barkStep{}, &musicStep{}, &cueStep{}, &slowmoStep{}, &cameraStep{}, &stopStep{}, &markStep{}}
}

// bindDirections checks what a step's own fields cannot show.
func (s *Scene) bindDirections(src *content.Source) {
	src.Define("marks", "mark")
	stoppable, music := map[string]bool{}, map[string]string{}
	for _, step := range s.Script.Steps {
		switch d := step.Action.(type) {
		case *soundStep, *barkStep, *cueStep:
			stoppable[step.Name] = true
		case *markStep:
			src.Define("marks", "mark", d.Name)
		case *musicStep:
			stoppable[step.Name], music[step.Name] = true, d.ID
			d.bind(&src.Decoder, s.sounds.Layers(d.ID))
		}
	}
	for _, step := range s.Script.Steps {
		if d, ok := step.Action.(*stopStep); ok && d.Name != "" {
			if !stoppable[d.Name] {
				src.Errorf(d.Where("name"), "%q names no sound, bark, music or cue; to stop an actor, use halt", d.Name)
			}
			d.music = music[d.Name]
		}
	}
}

// place is where a sound or an effect happens.
type place struct {
	yamldoc.Origin
	Pos   stage.Point `key:"pos" help:"Where it happens; on the floor if z is left out."`
	Actor string      `key:"actor" ref:"actors" help:"Who it happens at."`
}

// Check implements yamldoc.Checker.
func (p *place) Check(d *yamldoc.Decoder) {
	if p.Gives("pos") && p.Gives("actor") {
		d.Errorf(p.Where("actor"), "give pos or actor, not both")
	}
}

type soundStep struct {
	ID string `key:"id,required" ref:"sounds" help:"Which sound."`
	place
	Volume float64 `key:"volume" default:"1" range:"0..16" help:"Scales its level."`
}

func (*soundStep) Verb() (name, help string) {
	return "sound", "Plays a sound: at a point, following an actor, or with neither at its own level."
}

func (d *soundStep) direct(m *moment, step *script.Step) {
	m.play(audio.Request{
		ID: d.ID, Actor: d.Actor, Name: step.Name, Volume: d.Volume, Source: step.Source(),
		Pos: m.scene.Stage.Place(d.Pos, 0), Placed: d.Pos.Given,
	})
}

type barkStep struct {
	ID    string `key:"id,required" ref:"barks" help:"Which bark."`
	Actor string `key:"actor" ref:"actors" help:"Who says it; without one it is heard at its own level."`
}

func (*barkStep) Verb() (name, help string) {
	return "bark", "Speaks a line with its subtitle, unless it is cooling down."
}

func (d *barkStep) direct(m *moment, step *script.Step) {
	m.sound.Bark(m.audioNow(), audio.Request{ID: d.ID, Actor: d.Actor, Name: step.Name, Volume: 1, Source: step.Source()})
}

type musicStep struct {
	yamldoc.Origin
	ID     string      `key:"id,required" ref:"music" help:"Which music."`
	Layers []string    `key:"layers" help:"The layers that are now active: all of them if left out, and [] stops it."`
	Fade   *units.Time `key:"fade" help:"The show time that the change takes, if not the music's transition."`
	Sync   string      `key:"sync" oneof:"now|beat|bar" default:"now" help:"What the change waits for."`
}

func (*musicStep) Verb() (name, help string) { return "music", "Starts music, or changes its layers." }

func (d *musicStep) bind(dec *yamldoc.Decoder, layers []string) {
	if !d.Gives("layers") || layers == nil {
		d.Layers = layers
	}
	for i, name := range d.Layers {
		var found bool
		if d.Layers[i], found = yamldoc.Find(name, layers); !found {
			dec.Errorf(d.Where("layers"), "the music %s has no layer %q; %s", d.ID, name, yamldoc.Suggest(name, layers))
		}
	}
}

func (d *musicStep) direct(m *moment, step *script.Step) {
	m.sound.Music(m.audioNow(), audio.MusicRequest{ID: d.ID, Layers: d.Layers, Fade: d.Fade, Sync: d.Sync, Source: step.Source()})
}

type cueStep struct {
	ID string `key:"id,required" ref:"cues" help:"Which effect."`
	place
	Toward stage.Point `key:"toward" help:"A point that it is aimed at; straight up if left out."`
}

func (*cueStep) Verb() (name, help string) {
	return "cue", "Asks the gate for an effect, at a point or at an actor's chest."
}

// Check implements yamldoc.Checker.
func (d *cueStep) Check(dec *yamldoc.Decoder) {
	if d.place.Check(dec); !d.Gives("pos") && !d.Gives("actor") {
		dec.Errorf(d.Where(""), "cue needs pos or actor, to say where it happens")
	}
}

func (d *cueStep) direct(m *moment, step *script.Step) {
	r := vfx.Request{ID: d.ID, Actor: d.Actor, Name: step.Name, Pos: m.scene.Stage.Place(d.Pos, 0), Source: step.Source()}
	if d.Actor != "" {
		r.Pos = m.world.Actor(d.Actor).Chest()
	}
	if d.Toward.Given {
		r.Aim = m.scene.Stage.Place(d.Toward, 0).Sub(r.Pos)
	}
	m.spawn(r)
}

type slowmoStep struct {
	To   float64    `key:"to,required" help:"The world's speed, clamped to 0.05..1."`
	In   units.Time `key:"in" range:"0s..7200s" help:"The show time that it takes to get there."`
	Hold units.Time `key:"hold" range:"0s..7200s" help:"The show time that it stays."`
	Out  units.Time `key:"out" range:"0s..7200s" help:"The show time that it takes to come back."`
}

func (*slowmoStep) Verb() (name, help string) {
	return "slowmo", "Slows the world and its sounds, but not music or speech."
}

func (d *slowmoStep) direct(m *moment, step *script.Step) {
	why := fmt.Sprintf("goes from %.3g to %.3g over %v, holds for %v and returns over %v",
		m.clock.Dilation(m.time()), min(max(d.To, cinema.Slowest), 1), d.In, d.Hold, d.Out)
	m.clock, m.slowedBy = m.clock.Slowed(m.world.Tick, cinema.SlowMotion(*d)), step
	m.record(trace.Entry{Event: "slowmo", ID: cmp.Or(step.Name, "slowmo"), Result: "started", Why: why, Source: step.Source()})
}

func (m *moment) expireSlowMotion() {
	if end := m.clock.SlowUntil(); m.slowedBy != nil && m.time() >= end {
		id := cmp.Or(m.slowedBy.Name, "slowmo")
		m.record(trace.Entry{Event: "slowmo", ID: id, Result: "stopped", Why: fmt.Sprintf("back at full speed since %v", end), Source: m.slowedBy.Source()})
		m.slowedBy = nil
	}
}

type cameraStep struct {
	ID    string     `key:"id" ref:"cameras" help:"Which rig; the cell's own if left out."`
	Actor string     `key:"actor" ref:"actors" help:"Who it follows; the player if left out."`
	Blend units.Time `key:"blend" help:"The show time that it takes to get there; a cut if left out."`
}

func (*cameraStep) Verb() (name, help string) {
	return "camera", "Changes the camera's rig, or who it follows."
}

func (d *cameraStep) direct(m *moment, step *script.Step) {
	id, subject, how := cmp.Or(d.ID, m.scene.Cell.Camera), m.scene.Player, "cuts to it"
	for i := range m.scene.Roles {
		if m.scene.Roles[i].ID == d.Actor {
			subject = i
		}
	}
	if d.Blend > 0 {
		how = "moves to it over " + d.Blend.String()
	}
	m.operator.Use(m.scene.rigs.Get(id), subject, m.time(), d.Blend)
	m.record(trace.Entry{Event: "camera", ID: id, Actor: d.Actor, Result: "changed", Why: how, Source: step.Source()})
}

type stopStep struct {
	yamldoc.Origin
	Name  string     `key:"name,required" ref:"names" help:"The name that a step gave with as."`
	Fade  units.Time `key:"fade" help:"How long it takes: show time for a sound, world time for a cue."`
	music string
}

func (*stopStep) Verb() (name, help string) {
	return "stop", "Ends the sound, bark, music or cue that was started under a name."
}

func (d *stopStep) direct(m *moment, step *script.Step) {
	m.sound.Stop(m.audioNow(), d.Name, d.Fade, step.Source())
	m.effects.Stop(m.world.Tick.Time(), d.Name, d.Fade)
	if d.music != "" {
		m.sound.Music(m.audioNow(), audio.MusicRequest{ID: d.music, Fade: &d.Fade, Source: step.Source()})
	}
}

type markStep struct {
	yamldoc.Origin
	Name string `key:"name,required" help:"What the timeline shows, and what --at takes."`
}

func (*markStep) Verb() (name, help string) { return "mark", "Labels a moment." }

// Check implements yamldoc.Checker.
func (d *markStep) Check(dec *yamldoc.Decoder) {
	var t Time
	if strings.TrimSpace(d.Name) == "" || t.UnmarshalText([]byte(d.Name)) == nil {
		dec.Errorf(d.Where("name"), "--at could not tell the mark %q from a time; use a word", d.Name)
	}
}

func (d *markStep) direct(m *moment, step *script.Step) {
	m.record(trace.Entry{Event: "mark", ID: d.Name, Source: step.Source(), Extra: []trace.Field{{Name: "name", Value: trace.Text(d.Name)}}})
}
