package programme

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Mode is an entry of the modes section: a way of playing a cell.
type Mode struct {
	content.Entry
	Title string `key:"title" help:"Its name for people; the id if left out."`
	Venue
	Match   string   `key:"match" oneof:"solo|coop|pvp" default:"solo" help:"One player, several against the game, or players against each other."`
	Players [2]int   `key:"players" default:"1" range:"1..64" help:"The fewest and the most, or one number for both."`
	Summary string   `key:"summary,required" help:"What it is, in a sentence."`
	Rules   []string `key:"rules,required" help:"What sets it apart, a sentence each."`
}

// Check implements yamldoc.Checker.
func (m *Mode) Check(d *yamldoc.Decoder) {
	switch least, most := m.Players[0], m.Players[1]; {
	case least == 0 || most == 0: // out of range, which is an error already
	case least > most:
		d.Errorf(m.Where("players"), "players gives the fewest first: [%d, %d]", most, least)
	case m.Match == "solo" && most > 1:
		d.Errorf(m.Where("players"), "a solo mode has one player, not %s; give it match: coop or match: pvp", m.Crowd())
	case m.Match == "coop" && most < 2:
		d.Errorf(m.Where("match"), "a coop mode needs room for two; give it players, like [1, 4]")
	case m.Match == "pvp" && least < 2:
		d.Errorf(m.Where("match"), "a pvp mode needs two players at the least; give it players, like [2, 8]")
	}
	if m.Gives("rules") && len(m.Rules) == 0 {
		d.Errorf(m.Where("rules"), "a mode needs at least one rule")
	}
}

// Crowd writes how many play it, like 1 or 2-8.
func (m *Mode) Crowd() string {
	if m.Players[0] == m.Players[1] {
		return fmt.Sprint(m.Players[0])
	}
	return fmt.Sprintf("%d-%d", m.Players[0], m.Players[1])
}
