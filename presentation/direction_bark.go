package presentation

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/presentation/audio"
)

type barkStep struct {
	ID    string `key:"id,required" ref:"barks" help:"Which bark."`
	Actor string `key:"actor" ref:"actors" help:"Who says it; without one it is heard at its own level."`
	Radio *bool  `key:"radio" help:"Whether it comes over the radio, if not as the bark says."`
}

func (*barkStep) Verb() (name, help string) {
	return "bark", "Speaks a line with its subtitle, unless it is cooling down or one of higher priority is being heard."
}

func (d *barkStep) direct(m *moment, step *script.Step) {
	m.bark(audio.Request{ID: d.ID, Actor: d.Actor, Name: step.Name, Radio: d.Radio, Source: step.Source()})
}

func (m *moment) bark(r audio.Request) {
	r.Volume, r.Seed, r.Distance = cmp.Or(r.Volume, 1), m.luck(r.ID, r.Pos), m.distance(r)
	m.sound.Bark(m.audioNow(), r)
}
