package hud

import (
	"cmp"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Palette is an entry of the palettes section: what the colours that carry meaning become, for one kind of colour blindness.
// A nil Palette changes none.
type Palette struct {
	content.Entry
	Bright     Signals                `key:"bright" help:"For any theme with a dark panel, and for the world."`
	Ink        Signals                `key:"ink" help:"For any theme with a light panel."`
	Themes     map[string]Signals     `key:"themes" help:"Over those, for a theme by its id."`
	Livery     units.Color            `key:"livery" help:"What enemies wear as their team's colour, which has to stand out from the ground; danger if left out."`
	Calm       units.Color            `key:"calm" help:"The cone of a guard who suspects nothing. Cones keep their look's alpha."`
	Wary       units.Color            `key:"wary" help:"What fills a cone as suspicion rises."`
	Alert      units.Color            `key:"alert" help:"The cone of a guard who is certain."`
	Party      []units.Color          `key:"party" help:"In place of the tints of a party's members, in order."`
	Elements   map[string]units.Color `key:"elements" help:"The damage numbers of an element, by its id."`
	Saturation float32                `key:"saturation" default:"1" range:"0..1" help:"Of the HUD's other colours: 0 is grey."`
}

// Signals is colours in place of a theme's. One that is left out stays as it is.
type Signals struct {
	Accent  units.Color `key:"accent" help:"In place of the theme's."`
	Muted   units.Color `key:"muted" help:"Likewise."`
	Ally    units.Color `key:"ally" help:"Likewise, and of a general widget's own blue."`
	Good    units.Color `key:"good" help:"Likewise, and of its green."`
	Warning units.Color `key:"warning" help:"Likewise, and of its amber or yellow."`
	Danger  units.Color `key:"danger" help:"Likewise, and of its red."`
}

// Palettes is the palettes section.
type Palettes = content.Table[Palette]

// LoadPalettes reads it, reporting errors to the source.
func LoadPalettes(src *content.Source) Palettes {
	all := content.Section[Palette](src, "palettes")
	nodes := content.Section[*yamldoc.Node](src, "palettes")
	var kinds []string
	for _, d := range vision.Deficiencies() {
		kinds = append(kinds, string(d))
	}
	for _, id := range all.IDs {
		if !slices.Contains(kinds, id) {
			src.Errorf(all.Get(id).Where(""), "no setting chooses a palette called %q; %s", id, src.Suggest(id, kinds))
		}
		for _, table := range [...]string{"themes", "elements"} {
			if n := (*nodes.Get(id)).Get(table); n != nil {
				for _, p := range n.Pairs {
					if ids := src.IDs(table); !slices.Contains(ids, p.Key.Text) {
						src.Errorf(p.Key.Pos, "%q is not among the %s; %s", p.Key.Text, table, src.Suggest(p.Key.Text, ids))
					}
				}
			}
		}
	}
	return all
}

// Over returns a theme in the Palette's colours: those for its panel, and then those for its id.
func (p *Palette) Over(t *Theme) *Theme {
	if p == nil {
		return t
	}
	return p.recolour(t, t.light(), true)
}

// InWorld is Over for what the world takes from a theme. Inks would be lost there, so it is bright whatever the panel.
func (p *Palette) InWorld(t *Theme) *Theme {
	if p == nil {
		return t
	}
	return p.recolour(t, false, !t.light())
}

func (t *Theme) light() bool { return vision.Of(t.Panel).Luminance() > 0.18 }

func (p *Palette) recolour(t *Theme, inked, byID bool) *Theme {
	c, general, own := *t, p.Bright, Signals{}
	if inked {
		general = p.Ink
	}
	if byID {
		own = p.Themes[t.ID]
	}
	c.Text, c.Panel = p.Other(t.Text), p.Other(t.Panel)
	c.Accent, c.Muted = cmp.Or(own.Accent, general.Accent, p.Other(t.Accent)), cmp.Or(own.Muted, general.Muted, p.Other(t.Muted))
	c.Ally, c.Good = cmp.Or(own.Ally, general.Ally, t.Ally), cmp.Or(own.Good, general.Good, t.Good)
	c.Warning, c.Danger = cmp.Or(own.Warning, general.Warning, t.Warning), cmp.Or(own.Danger, general.Danger, t.Danger)
	return &c
}

// Other returns a colour that means nothing by itself, at the Palette's saturation. Its luminance is kept.
func (p *Palette) Other(c units.Color) units.Color {
	if p == nil || p.Saturation == 1 {
		return c
	}
	return vision.Monochrome.See(vision.Of(c)).Color().Fade(c.A).Mix(c, p.Saturation)
}

// Signal returns a widget's own colour as that of a recoloured theme which says the same: danger for a red, and so on.
func (p *Palette) Signal(c units.Color, t *Theme) units.Color {
	if p == nil {
		return c
	}
	switch hue, saturation, _ := (colorful.Color{R: float64(c.R), G: float64(c.G), B: float64(c.B)}).Hsv(); {
	case saturation < 0.35:
	case hue < 20 || hue >= 330:
		return t.Danger.Fade(c.A)
	case hue < 70:
		return t.Warning.Fade(c.A)
	case hue < 170:
		return t.Good.Fade(c.A)
	case hue < 260:
		return t.Ally.Fade(c.A)
	}
	return p.Other(c)
}

// Tint returns the colour of a party's member, given its own.
func (p *Palette) Tint(member int, own units.Color) units.Color {
	if p == nil || member < 0 || member >= len(p.Party) {
		return p.Other(own)
	}
	return p.Party[member]
}

// Element returns the colour of an element's numbers, given its own.
func (p *Palette) Element(id string, own units.Color) units.Color {
	if p == nil {
		return own
	}
	return cmp.Or(p.Elements[id], p.Other(own))
}

// Under is In for a theme that a Palette has recoloured.
func (p Paint) Under(palette *Palette, t *Theme, otherwise units.Color) units.Color {
	if p.given && p.name == "" {
		return palette.Signal(p.color, t)
	}
	return p.In(t, otherwise)
}

// Written returns the Paint as a pack writes it, or "" for the zero Paint.
func (p Paint) Written() string {
	if p.given && p.name == "" {
		return vision.Of(p.color).Hex()
	}
	return p.name
}
