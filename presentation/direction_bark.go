package presentation

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/presentation/audio"
)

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
