package audio

// Settings are the conditions that a show is mixed under.
type Settings struct {
	Ducks string   `key:"ducks" ref:"sets" default:"default" help:"The set of ducks that applies: default, narrative or one of your own."`
	Mute  []string `key:"mute" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"Buses to silence. They duck nothing."`
}
