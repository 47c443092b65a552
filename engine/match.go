package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Match is the kind of game that a scene stands for, as its file has it. It becomes the scene's Contest, which no setting or input can change.
// The zero Match is solo.
type Match struct {
	yamldoc.Origin
	Kind     string   `key:"kind" oneof:"solo|coop|pvp" default:"solo" help:"One player, several against the game, or players against each other."`
	Ranked   bool     `key:"ranked" help:"It counts toward a ranking. Only pvp can."`
	Campaign bool     `key:"campaign" help:"It is part of a campaign, which a band of the Director may require. No pvp match is."`
	OptOut   []string `key:"opt_out" oneof:"aim_assist|director" help:"What its players have opted out of. A ranked match refuses aim assist, whatever the settings ask, and any match turns the Director off."`
}

// Check implements yamldoc.Checker.
func (m *Match) Check(d *yamldoc.Decoder) {
	if m.Ranked && m.Kind != "pvp" {
		d.Errorf(m.Where("ranked"), "only a match of players against each other can be ranked; give it kind: pvp")
	}
	if m.Campaign && m.Kind == "pvp" {
		d.Errorf(m.Where("campaign"), "a match of players against each other cannot be part of a campaign")
	}
}

// contest returns the match as the type of its kind.
func (m *Match) contest() Contest {
	if m.Kind == "pvp" {
		return PvP{Ranked: m.Ranked}
	}
	return PvE{Coop: m.Kind == "coop", Campaign: m.Campaign}
}

func (m *Match) optsOut(id string) bool { return slices.Contains(m.OptOut, id) }
