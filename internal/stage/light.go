package stage

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	maxLights   = 4096
	lightHeight = 2600
	blockSide   = 4 // tiles
)

// Light is a lamp on the stage.
type Light struct {
	yamldoc.Origin
	ID      string      `key:"id" help:"Its name in steps, events and values."`
	At      Point       `key:"pos,required" help:"Where it hangs; 2.6 m above the floor if z is left out."`
	Radius  units.MM    `key:"radius" default:"6" range:"0.1..64" help:"The ground distance at which its light has fallen to nothing, in metres."`
	Lux     units.Milli `key:"lux" default:"1" range:"0..100" help:"The light directly beneath it."`
	Color   units.Color `key:"color" help:"The colour of its light; the look's own if left out."`
	On      bool        `key:"on" default:"true" help:"Whether it starts switched on."`
	Fixture string      `key:"fixture" ref:"models" default:"lamp.post" help:"The model drawn around it."`
	Facing  units.Angle `key:"facing" help:"The way the fixture faces, in degrees: 0 is +x and 90 is +y."`
	Pos     units.Vec
}

// Reach returns the share of the light's lux that its distance from p leaves.
func (l *Light) Reach(p units.Vec) units.Milli {
	d := p.Sub(l.Pos)
	if !d.Within(l.Radius) {
		return 0
	}
	return units.One - units.Milli(int64(d.Ground())*1000/int64(l.Radius))
}

// LightsNear returns the indices of the lights that may reach p.
func (s *Stage) LightsNear(p units.Vec) []int32 {
	x, y := s.block(p)
	return s.lit[y*(s.Width/blockSide+1)+x]
}

// block returns the block of tiles that holds p, or the nearest one.
func (s *Stage) block(p units.Vec) (x, y int) {
	x, y = TileOf(p)
	return min(max(x, 0), s.Width) / blockSide, min(max(y, 0), s.Depth) / blockSide
}

func (b *builder) addLights(plan *Plan) {
	b.Ambient, b.Lights = units.One, plan.Lights
	if len(b.Lights) > 0 {
		b.Ambient = 100
	}
	if plan.Ambient != nil {
		b.Ambient = *plan.Ambient
	}
	if len(b.Lights) > maxLights {
		b.src.Errorf(plan.Where("lights"), "the stage has %d lights; the limit is 4,096", len(b.Lights))
		return
	}
	b.lit = make([][]int32, (b.Width/blockSide+1)*(b.Depth/blockSide+1))
	seen := map[string]bool{}
	for i := range b.Lights {
		l := &b.Lights[i]
		l.ID, l.Pos = cmp.Or(l.ID, fmt.Sprintf("light#%d", i+1)), b.Place(l.At, lightHeight)
		if seen[l.ID] {
			b.src.Errorf(l.Where("id"), "two lights have the id %q", l.ID)
		}
		seen[l.ID] = true
		if t := b.Tile(TileOf(l.Pos)); l.At.Given && t != nil && t.buries(l.Pos) {
			b.src.Errorf(l.At.Pos, "the light at %s is inside something solid, where it lights nothing; move it or give it a z", b.Spell(l.Pos))
		}
		b.index(i)
	}
}

func (b *builder) index(light int) {
	l := &b.Lights[light]
	x0, y0 := b.block(l.Pos.Sub(units.Vec{X: l.Radius, Y: l.Radius}))
	x1, y1 := b.block(l.Pos.Add(units.Vec{X: l.Radius, Y: l.Radius}))
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			i := y*(b.Width/blockSide+1) + x
			b.lit[i] = append(b.lit[i], int32(light))
		}
	}
}

// buries reports whether a point in the tile is inside a span, or a prop that stops light.
func (t *Tile) buries(p units.Vec) bool {
	for i := range t.Boxes {
		if b := &t.Boxes[i]; b.Door < 0 && !b.Clear && b.gap(p) < 0 && b.Min.Z < p.Z && p.Z < b.Max.Z {
			return true
		}
	}
	return t.fills(p.Z, p.Z) != nil
}
