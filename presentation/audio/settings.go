package audio

// Settings are the conditions that a show is mixed under.
type Settings struct {
	Ducks string `key:"ducks" default:"default" help:"The set of ducks that applies."`
}
