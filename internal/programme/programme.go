// Package programme is what the game offers a player across its cells: curricula of lessons, and modes.
package programme

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Programme is the curricula and modes sections.
type Programme struct {
	Curricula content.Table[Curriculum]
	Modes     content.Table[Mode]
}

// Load reads and checks both, reporting to the source.
func Load(src *content.Source) Programme {
	p := Programme{content.Section[Curriculum](src, "curricula"), content.Section[Mode](src, "modes")}
	for _, id := range p.Curricula.IDs {
		c := p.Curricula.Get(id)
		if !c.Gives("cells") {
			c.Cells = p.Curricula.Get(p.Curricula.IDs[0]).Cells
		}
		c.check(src)
	}
	for _, id := range p.Modes.IDs {
		m := p.Modes.Get(id)
		m.Title = cmp.Or(m.Title, id)
		m.find(src, m.Origin)
	}
	return p
}

// Venue is where a lesson or a mode is played.
type Venue struct {
	Cell  string `key:"cell,required" ref:"cells" help:"The cell that it is played in."`
	Scene string `key:"scene" help:"A scene of that cell which shows it: a file, or a built-in scene. Leave it out if there is none."`

	File *yamldoc.File // of the Scene; nil for none
}

// find locates the scene, and checks its cell. The built-in pack's own are left to a test, which spares each start-up the reading of them.
func (v *Venue) find(src *content.Source, o yamldoc.Origin) {
	if v.Scene == "" {
		return
	}
	at := o.Where("scene")
	v.File = src.FindScene(&yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: v.Scene}, "scene")
	if v.File == nil || v.Cell == "" || (at.File.BuiltIn() && o.Where("cell").File.BuiltIn()) {
		return
	}
	cell := content.CellOf(v.File)
	if cell == "" {
		src.Errorf(at, "%s cannot be read as a scene with a cell; check it to see why", v.Scene)
	} else if _, same := yamldoc.Find(cell, []string{v.Cell}); !same {
		src.Errorf(at, "%s is a scene of the cell %s, and this is played in %s", v.Scene, cell, v.Cell)
	}
}
