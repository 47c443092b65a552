package engine

import (
	"cmp"
	"fmt"
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// rankGap is the room left between troops that stand in ranks.
const rankGap units.MM = 400

// abreast returns how many of a number stand side by side, so that they are about twice as wide as deep.
func abreast(count int) int { return min(int(math.Sqrt(float64(2*count)))+1, count) }

// fieldBlocks turns each entry of actors that has a count into that many, in ranks about its place.
func (s *Scene) fieldBlocks(src *content.Source) {
	for i := range len(s.Roles) {
		first := s.Roles[i]
		if first.Count <= 1 || first.Kind == nil {
			continue
		}
		if total := len(s.Roles) + first.Count - 1; total > maxActors {
			src.Errorf(first.Where("count"), "this block brings the scene to %d actors; the limit is 2,000", total)
			return
		}
		lay := s.ranks
		if s.Stage.Side {
			lay = s.file
		}
		spots := lay(&src.Decoder, &first)
		s.Roles[i].block, s.Roles[i].home = first.ID, spots[0]
		for n, spot := range spots[1:] {
			r := s.Roles[i]
			r.ID, r.Player, r.home, r.index = fmt.Sprintf("%s#%d", first.ID, n+2), false, spot, len(s.Roles)
			s.Roles, s.index[r.ID] = append(s.Roles, r), r.index
			src.Define("actors", "actor", r.ID)
		}
	}
}

// ranks returns where each of a block stands, front rank first, and reports the first that cannot.
func (s *Scene) ranks(d *yamldoc.Decoder, r *Role) []units.Vec {
	columns, spacing := min(cmp.Or(r.Columns, abreast(r.Count)), r.Count), cmp.Or(r.Spacing, 2*r.Kind.Girth+rankGap)
	rows := (r.Count + columns - 1) / columns
	spots, reported := make([]units.Vec, r.Count), s.Stage.Width == 0
	for n := range spots {
		row := n / columns
		ahead, aside := spacing*units.MM(rows-1-2*row)/2, spacing*units.MM(2*(n%columns)+1-min(columns, r.Count-row*columns))/2
		spot := r.home.Add(r.Heading.Reach(ahead)).Add((r.Heading + 90*units.Degree).Reach(aside))
		spot.Z = s.Stage.Under(spot).Top
		if spots[n] = spot; !reported && !s.roomFor(spot) {
			d.Errorf(r.Where("count"), "number %d of the block %s would stand at %s, where there is no room; move it, or change its columns or spacing", n+1, r.ID, s.spellGround(spot))
			reported = true
		}
	}
	return spots
}

// file is ranks on a stage seen from the side, where a block stands one behind another along the lane.
func (s *Scene) file(d *yamldoc.Decoder, r *Role) []units.Vec {
	if r.Columns > 1 {
		d.Errorf(r.Where("columns"), "on a stage seen from the side a block stands in one file along the lane; leave columns out")
	}
	spacing := cmp.Or(r.Spacing, 2*r.Kind.Girth+rankGap) * (&Actor{Facing: r.Heading}).way()
	spots, reported := make([]units.Vec, r.Count), s.Stage.Width == 0 || !r.Start.Given || !s.Stage.Fits(r.Start)
	for n := range spots {
		spots[n] = s.Stage.Place(r.Start, 0).Add(units.Vec{X: spacing * units.MM(r.Count-1-2*n) / 2})
		if reported || r.Kind.flies() {
			continue
		}
		where, floor := s.Stage.Spell(spots[n]), s.Stage.Support(stage.Body{Feet: spots[n]})
		if spots[n].Z = floor.Top; floor.Deadly || s.Stage.Obstructs(r.Kind.box(spots[n])) {
			d.Errorf(r.Where("count"), "number %d of the block %s would start at %s, where there is no room or no safe floor; move it, or change its spacing", n+1, r.ID, where)
			reported = true
		}
	}
	return spots
}
