// Package art holds the content that says how things look: looks, materials, models, figures, gestures, auras and overlays.
// It needs no display, so that every command can check it.
package art

import (
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/kage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Library is a show's art. It never changes.
type Library struct {
	Looks     content.Table[Look]
	Materials content.Table[Material]
	Models    content.Table[Model]
	Figures   content.Table[Figure]
	Auras     content.Table[Aura]
	Overlays  content.Table[Overlay]
	Gestures  content.Table[Gesture]
	// Staging covers all that the stage and its set are made from. Two scenes with the same can be drawn from one baking.
	Staging yamldoc.Digest
	Shaders kage.Sources
}

// Load reads the art sections of src, and reports their errors to it.
func Load(src *content.Source) *Library {
	return &Library{
		content.Shared[Look](src, "looks"), content.Shared[Material](src, "materials"),
		content.Shared[Model](src, "models"), content.Shared[Figure](src, "figures"),
		content.Shared[Aura](src, "auras"), content.Shared[Overlay](src, "overlays"),
		content.Shared[Gesture](src, "gestures"),
		src.Digest("cells", "surfaces", "props", "looks", "materials", "models").With(src.Scene.Get("cell").Digest()).With(src.Scene.Get("stage").Digest()),
		kage.Sources{},
	}
}

// Linear converts a colour to linear light, as X, Y and Z for red, green and blue.
func Linear(c units.Color) geom.Vec {
	linear := func(v float32) float32 { return float32(math.Pow(float64(v), 2.2)) }
	return geom.V(linear(c.R), linear(c.G), linear(c.B))
}

// Material is an entry of the materials section: how the face of a tile looks.
type Material struct {
	content.Entry
	Color   units.Color `key:"color" default:"#808080" help:"Its colour under white light."`
	Cell    [2]float32  `key:"cell" default:"1" range:"0.04..7.9" help:"The width and height, in metres, of one slab, brick, plank, rib or facet."`
	Stagger float32     `key:"stagger" range:"0..1" help:"The share of a cell by which each row is shifted."`
	Seam    float32     `key:"seam" range:"0..1" help:"How dark the joints between cells are."`
	Vary    float32     `key:"vary" range:"0..1" help:"How much cells differ in tone."`
	Facets  bool        `key:"facets" help:"Its cells are irregular triangles, as for turf, snow or rock."`
	Ribs    float32     `key:"ribs" range:"0..1" help:"How deeply each cell is corrugated."`
	Stain   float32     `key:"stain" default:"0.2" range:"0..1" help:"How blotched it is."`
	Trim    float32     `key:"trim" range:"0..1" help:"How strongly the top of a wall is edged."`
	Gloss   float32     `key:"gloss" range:"0..1" help:"How much a floor of it mirrors in dry weather."`
	Litter  string      `key:"litter" ref:"models" help:"A small model strewn over a floor of it."`
	Density float32     `key:"density" default:"0.3" range:"0..4" help:"How many of those lie on a square metre."`
}
