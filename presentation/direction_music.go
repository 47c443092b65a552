package presentation

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

type musicStep struct {
	yamldoc.Origin
	ID     string      `key:"id,required" ref:"music" help:"Which music."`
	Layers []string    `key:"layers" help:"The layers that are now active: all of them if left out, and [] stops it."`
	Fade   *units.Time `key:"fade" help:"The show time that the change takes, if not the music's transition."`
	Sync   string      `key:"sync" oneof:"now|beat|bar" default:"now" help:"What the change waits for."`
}

func (*musicStep) Verb() (name, help string) { return "music", "Starts music, or changes its layers." }

func (d *musicStep) bind(dec *yamldoc.Decoder, sounds *audio.Library) {
	if all := sounds.Layers(d.ID); !d.Gives("layers") || all == nil {
		d.Layers = all
	}
	d.Layers = sounds.SpellLayers(dec, d.Where("layers"), d.ID, d.Layers)
}

func (d *musicStep) direct(m *moment, step *script.Step) {
	m.sound.Music(m.audioNow(), audio.MusicRequest{ID: d.ID, Layers: d.Layers, Fade: d.Fade, Sync: d.Sync, Source: step.Source()})
}

type scoreStep struct {
	yamldoc.Origin
	ID string `key:"id" ref:"music" help:"Which music, if not the cell's."`
}

func (*scoreStep) Verb() (name, help string) {
	return "score", "Starts music whose layers, stingers and snapshots follow the action, until a music step takes over."
}

func (d *scoreStep) bind(dec *yamldoc.Decoder, s *Scene) {
	if !d.Gives("id") {
		if d.ID = s.Cell.Music; d.ID == "" && s.Cell.ID != "" {
			dec.Errorf(d.Where(""), "the cell %s has no music; give this step an id", s.Cell.ID)
		}
	}
	if d.ID != "" && !s.sounds.HasStates(d.ID) {
		dec.Errorf(d.Where("id"), "the music %s has no states to follow the action with; give it some, like states: {exploration: [bed]}", d.ID)
	}
}

func (d *scoreStep) direct(m *moment, step *script.Step) {
	m.sound.Score(m.audioNow(), d.ID, step.Name, step.Source())
}

type stateStep struct {
	ID  string      `key:"id,required" ref:"states" help:"Which music state."`
	For *units.Time `key:"for" help:"The show time that it holds: the state's own hold if left out, or with none until it is stopped. 0s ends it."`
}

func (*stateStep) Verb() (name, help string) {
	return "state", "Trips a music state, which the score goes to unless a higher one holds."
}

func (d *stateStep) direct(m *moment, step *script.Step) {
	if d.For != nil && *d.For == 0 {
		m.sound.Calm(d.ID)
	}
	m.sound.Trip(m.audioNow(), audio.Claim{ID: d.ID, For: d.For, Name: step.Name, Cause: "the script", Source: step.Source()})
}

type stingerStep struct {
	yamldoc.Origin
	ID string `key:"id,required" help:"Its name in the music's stingers."`
}

func (*stingerStep) Verb() (name, help string) {
	return "stinger", "Plays a stinger of the music that is playing."
}

func (d *stingerStep) direct(m *moment, step *script.Step) {
	m.sound.Stinger(m.audioNow(), d.ID, step.Source())
}
