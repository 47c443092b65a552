package art

import "github.com/v4preview/v4preview/internal/units"

// cabinetLook is the part of a Look that belongs to an arcade cabinet.
type cabinetLook struct {
	Pixels   int              `key:"pixels" range:"0..1080" help:"With any, the world is drawn in about so many lines, and enlarged by a whole factor with hard edges."`
	Shades   int              `key:"shades" default:"32" range:"2..256" help:"With pixels, the levels of each of red, green and blue; those between are dithered."`
	Outline  units.Color      `key:"outline" default:"#00000000" help:"With pixels, the line around whatever is about as far off as the subject."`
	Parallax map[string]Layer `key:"parallax" help:"What stands behind and before a stage seen from the side, in place of scenery, by any name."`
}

// Layer is an endless row of models along a stage seen from the side.
type Layer struct {
	Models []string    `key:"models,required" ref:"models" help:"What stands in the row, each picked at random and mirrored at random."`
	Behind float32     `key:"behind,required" range:"-100..1000" help:"Metres behind the lane; negative for the foreground."`
	Every  float32     `key:"every" default:"8" range:"0.5..1000" help:"Metres from one to the next."`
	Stray  float32     `key:"stray" default:"0.5" range:"0..1" help:"The share of that by which each may be out of step."`
	Shift  float32     `key:"shift" range:"-1000..1000" help:"Moves the whole row along, in metres."`
	Height [2]float32  `key:"height" range:"-200..500" help:"The lowest and the highest that each stands, from the bottom of the map."`
	Scale  [2]float32  `key:"scale" default:"1" range:"0.01..200" help:"The least and the most that each is enlarged."`
	Tint   units.Color `key:"tint" default:"#ffffff" help:"Multiplies the daylight on it."`
	Drift  float32     `key:"drift" range:"-100..100" help:"Metres a second that the row moves along, as clouds do."`
	Sway   float32     `key:"sway" range:"0..45" help:"Degrees that each rocks about its origin."`
	Stream string      `key:"stream" ref:"models" help:"A second model on each, whose parts run down to height 0 and start again from its top: falling water."`
	Flow   float32     `key:"flow" default:"6" range:"0..100" help:"How fast they do, in metres a second."`
}
