// Package stage is the fixed ground of a scene: tiles of solid spans, with props, doors and lights on them.
// It answers what stands between two points and how to walk from one to the other, in integers.
package stage

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// Heights that decide where an actor can walk.
const (
	Bedrock    units.MM = -100 * units.Metre // the bottom of every tile's ground
	Sky        units.MM = 1000 * units.Metre // the ceiling of open air
	StepHeight units.MM = 550
	Headroom   units.MM = 1800
	DoorHeight units.MM = 2200
)

// Surface is an entry of the surfaces section: what a tile or a prop is made of.
type Surface struct {
	content.Entry
	Volume   units.Milli `key:"volume" default:"1" range:"0..4" help:"How loud a footstep on it is, to guards and in the mix."`
	Conceals bool        `key:"conceals" help:"Guards do not see someone crouched or prone on it, as in tall grass."`
	Step     string      `key:"step" ref:"sounds" help:"The sound of a footstep."`
	Impact   string      `key:"impact" ref:"sounds" help:"The sound of a bullet striking it."`
	Debris   []string    `key:"debris" ref:"cues" help:"The effects of a bullet striking it, aimed straight out of the face."`
	Material string      `key:"material" ref:"materials" default:"concrete" help:"How its top looks."`
	Side     string      `key:"side" ref:"materials" help:"How its sides look, if not like its top."`
	Fringe   string      `key:"fringe" ref:"models" help:"On a stage seen from the side, a model a metre wide that hangs from the front edge of its top."`
	Inlay    string      `key:"inlay" ref:"models" help:"On such a stage, a model set here and there into its front."`
}

// PropKind is an entry of the props section.
type PropKind struct {
	content.Entry
	Model    string      `key:"model,required" ref:"models" help:"How it looks."`
	Solid    [3]units.MM `key:"solid" range:"0..32" help:"The length, width and height of the box that stops walkers, sight, light and bullets; none if left out."`
	Clear    bool        `key:"clear" help:"The box stops only walkers, as a fence does."`
	Surface  string      `key:"surface" ref:"surfaces" default:"wood" help:"What bullets strike."`
	Conceals units.MM    `key:"conceals" range:"0..16" help:"Guards do not see someone crouched or prone within this many metres of its middle, as in a bush."`
	Holds    int         `key:"holds" range:"0..99" help:"How many bodies can be hidden in it."`
	Lid      string      `key:"lid" ref:"models" help:"A lid that opens while a body goes in: built along +x from its hinge, which is the top back edge of the box."`
	Beacon   bool        `key:"beacon" help:"During an alarm, a red light turns at its position."`
}

// Span is a solid stretch of a tile's column.
type Span struct {
	Bottom, Top units.MM
	Surface     *Surface
	Ledge       bool // it stops only feet that come down on it
	Deadly      bool
}

// Spot is a place on the map that means something to a player who gets there.
type Spot struct {
	Pos              units.Vec
	Pickup           string
	Checkpoint, Goal bool
}

// Box is something solid that need not fill a tile: a prop, or a door while it is shut.
type Box struct {
	Min, Max units.Vec
	Surface  *Surface
	Clear    bool
	Door     int // an index into Stage.Doors, or -1
}

// Tile is one square metre of the stage.
type Tile struct {
	Spans []Span // from the ground up, with air between them
	Boxes []Box
	Wall  bool     // never stood on
	plain bool     // it and its neighbours are bare, level ground
	top   units.MM // nothing in the tile is higher
}

// Prop is a piece of set dressing in its place.
type Prop struct {
	Kind   *PropKind
	Pos    units.Vec
	Facing units.Angle
}

// Door is one or more leaves that open together.
type Door struct {
	ID           string
	Model        string
	Open, Locked bool // at the start
	Leaves       []Leaf
}

// Leaf is a metre of door. Shut, it runs from Hinge along Facing; it opens by turning through Swing.
type Leaf struct {
	Hinge         units.Vec
	Facing, Swing units.Angle
}

// Stage is not changed after Build.
type Stage struct {
	Width, Depth int  // in tiles
	Side         bool // the map is seen from the side, and actors keep to Lane
	Height       int  // the map's rows, if it is
	Spots        []Spot
	Ambient      units.Milli
	Lights       []Light
	Props        []Prop
	Doors        []Door
	Surfaces     content.Table[Surface]
	Floor        *Surface // of '.'
	tiles        []Tile
	lit          [][]int32 // for each block of tiles, the lights that reach into it
}

// Tile returns the tile at a column and row, or nil off the stage.
func (s *Stage) Tile(x, y int) *Tile {
	if x < 0 || y < 0 || x >= s.Width || y >= s.Depth {
		return nil
	}
	return &s.tiles[y*s.Width+x]
}

// TileOf returns the column and row that hold p.
func TileOf(p units.Vec) (x, y int) {
	const shift = 1 << 20 // keeps the division rounding down for points off the stage
	return (int(p.X)+shift*1000)/1000 - shift, (int(p.Y)+shift*1000)/1000 - shift
}

// Under returns the span that someone at p stands on: the highest that is at most a step above p.
// Off the stage it is level floor.
func (s *Stage) Under(p units.Vec) Span {
	t := s.Tile(TileOf(p))
	if t == nil {
		return Span{Bottom: Bedrock, Surface: s.Floor}
	}
	return t.Spans[t.level(p.Z)]
}

func (t *Tile) level(z units.MM) int {
	level := 0
	for level+1 < len(t.Spans) && t.Spans[level+1].Top <= z+StepHeight {
		level++
	}
	return level
}

// Ceiling returns where the air above a span ends.
func (t *Tile) Ceiling(level int) units.MM {
	if level+1 < len(t.Spans) {
		return t.Spans[level+1].Bottom
	}
	return Sky
}
