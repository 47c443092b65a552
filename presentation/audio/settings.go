package audio

// Settings are the conditions that a show is mixed under.
type Settings struct {
	Ducks string   `key:"ducks" ref:"sets" default:"default" menu:"Sound/Duck set" help:"The set of ducks that applies: default, narrative or one of your own."`
	Mute  []string `key:"mute" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"Buses to silence. They duck nothing."`

	Spatial Spatial `key:"spatial" default:"stereo" oneof:"stereo|binaural" menu:"Sound/Spatial sound" help:"How sounds are placed: stereo, for loudspeakers, or binaural, for headphones."`
	Mono    bool    `key:"mono" flag:"" menu:"Hearing/Mono" help:"Whether both channels carry the whole mix, for those who hear with one ear. It wins over binaural sound."`
	Voices  int     `key:"voices" range:"1..4096" help:"How many sounds and barks are heard at once; 128, the provider's budget, if left out."`
}
