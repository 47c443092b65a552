package presentation

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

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
