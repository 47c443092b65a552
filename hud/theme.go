package hud

import (
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Theme is an entry of the themes section: a HUD's type and colours.
type Theme struct {
	content.Entry
	Font    string      `key:"font" ref:"fonts" default:"sans" help:"The type of its labels and numbers."`
	Frame   string      `key:"frame" oneof:"glass|fade|paper|gilt|steel|pixel|none" default:"glass" help:"The manner of the plates behind label, bar, ring and picture."`
	Text    units.Color `key:"text" default:"#ffffff" help:"Words, numbers and icons."`
	Accent  units.Color `key:"accent" default:"#ffd25e" help:"Frames, headings and speakers' names."`
	Panel   units.Color `key:"panel" default:"#0a0d10" help:"What lies behind the words."`
	Muted   units.Color `key:"muted" default:"#8fa3bd" help:"What is idle or spent, and the bow-tie in the dark."`
	Ally    units.Color `key:"ally" default:"#62b8ff" help:"The player's team, and will."`
	Good    units.Color `key:"good" default:"#78e6a0" help:"Health in a roster, stamina, and whatever is done."`
	Warning units.Color `key:"warning" default:"#ffb02e" help:"Suspicion, low ammunition, and the bow-tie in dim light."`
	Danger  units.Color `key:"danger" default:"#ff4d40" help:"Enemies, alarms and wounds."`

	Contrast Contrast `key:"high_contrast" help:"Its colours under the high_contrast setting. Those left out are made from the usual ones."`
}

// Paint is one of a theme's colours by its name, or a colour of its own. The zero Paint is neither.
type Paint struct {
	name  string
	color units.Color
	given bool
}

// DecodeYAML implements yamldoc.Custom.
func (p *Paint) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	if n.Kind != yamldoc.Scalar || strings.HasPrefix(n.Text, "#") {
		p.given = d.Decode(n, "color", &p.color)
		return
	}
	p.name = d.Keyword(n, "colour", []string{"text", "accent", "panel", "muted", "ally", "good", "warning", "danger"})
	p.given = p.name != ""
}

// In returns the colour in a theme, or another for the zero Paint.
func (p Paint) In(t *Theme, otherwise units.Color) units.Color {
	switch p.name {
	case "text":
		return t.Text
	case "accent":
		return t.Accent
	case "panel":
		return t.Panel
	case "muted":
		return t.Muted
	case "ally":
		return t.Ally
	case "good":
		return t.Good
	case "warning":
		return t.Warning
	case "danger":
		return t.Danger
	}
	if p.given {
		return p.color
	}
	return otherwise
}
