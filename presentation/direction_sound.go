package presentation

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

type soundStep struct {
	ID string `key:"id,required" ref:"sounds" help:"Which sound."`
	place
	Volume float64    `key:"volume" default:"1" range:"0..16" help:"Scales its level."`
	Pitch  float64    `key:"pitch" default:"1" range:"0.25..2" help:"Scales its speed of play: 2 is an octave up."`
	Skip   units.Time `key:"skip" range:"0s..1800s" help:"How much of its start to leave out."`
}

func (*soundStep) Verb() (name, help string) {
	return "sound", "Plays a sound: at a point, following an actor, or with neither at its own level."
}

func (d *soundStep) direct(m *moment, step *script.Step) {
	m.play(audio.Request{
		ID: d.ID, Actor: d.Actor, Name: step.Name, Volume: d.Volume, Pitch: d.Pitch, Skip: d.Skip, Source: step.Source(),
		Pos: m.scene.Stage.Place(d.Pos, 0), Placed: d.Pos.Given,
	})
}

type engineStep struct {
	ID string `key:"id,required" ref:"vehicles" help:"Whose engine."`
	place
	Speed *units.MM  `key:"speed" range:"0..1000" help:"The speed to sound at, in metres a second; its actor's if left out."`
	Over  units.Time `key:"over" help:"The world time that it takes to get there."`
}

func (*engineStep) Verb() (name, help string) {
	return "engine", "Starts a vehicle's engine, or changes the speed of the one that runs at the same actor or place."
}

func (d *engineStep) direct(m *moment, step *script.Step) {
	r := audio.Request{ID: d.ID, Actor: d.Actor, Name: step.Name, Source: step.Source(), Pos: m.scene.Stage.Place(d.Pos, 0), Placed: d.Pos.Given}
	r.Seed = m.luck(r.ID, r.Pos)
	m.sound.Engine(m.audioNow(), r, d.Speed, d.Over)
}

// drive runs the engines that actors have by their kind.
func (m *moment) drive(stage audio.Stage) {
	ears, _ := stage.Listener()
	m.sound.Drive(m.audioNow(), func(yield func(audio.Driver) bool) {
		for i := range m.world.Actors {
			a := &m.world.Actors[i]
			if a.Kind.Engine != "" && a.Alive() && !yield(audio.Driver{Actor: a.ID, Vehicle: a.Kind.Engine, Distance: a.Pos.Sub(ears).Length()}) {
				return
			}
		}
	})
}

type snapshotStep struct {
	ID  string      `key:"id,required" ref:"snapshots" help:"Which snapshot."`
	For *units.Time `key:"for" help:"The show time that it lasts; until it is stopped, if left out."`
}

func (*snapshotStep) Verb() (name, help string) {
	return "snapshot", "Moves the mix to a snapshot, unless one of a higher priority is asked for."
}

func (d *snapshotStep) direct(m *moment, step *script.Step) {
	m.sound.Snapshot(m.audioNow(), audio.Claim{ID: d.ID, For: d.For, Name: step.Name, Source: step.Source()})
}
