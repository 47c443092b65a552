package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Match is the kind of game that a scene stands for. It is fixed as the scene loads, and no setting or input can change it.
// The zero Match is solo.
type Match struct {
	yamldoc.Origin
	Kind   string   `key:"kind" oneof:"solo|coop|pvp" default:"solo" help:"One player, several against the game, or players against each other."`
	Ranked bool     `key:"ranked" help:"It counts toward a ranking. Only pvp can."`
	OptOut []string `key:"opt_out" oneof:"aim_assist" help:"What its players have opted out of. A ranked match refuses that, whatever the settings ask."`
}

// Check implements yamldoc.Checker.
func (m *Match) Check(d *yamldoc.Decoder) {
	if m.Ranked && m.Kind != "pvp" {
		d.Errorf(m.Where("ranked"), "only a match of players against each other can be ranked; give it kind: pvp")
	}
}

func (m *Match) refuses(assist string) bool { return m.Ranked && slices.Contains(m.OptOut, assist) }
