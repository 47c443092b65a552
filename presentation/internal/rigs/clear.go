package rigs

import (
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
)

// No camera here remembers where it was, so none can ease round a wall. Each is placed by distances and never by
// whether a line is clear, which makes it a continuous function of its subject.

// solid is a box of the stage.
type solid struct {
	lo, hi geom.Vec
	absent float32 // metres added to its distance: a door's, as it opens
}

// solidsAbout lists what reaches above a point's knees, within some metres of it.
func (m *Moment) solidsAbout(p geom.Vec, reach float32, all []solid) []solid {
	for y := int(p.Y - reach); y <= int(p.Y+reach); y++ {
		for x := int(p.X - reach); x <= int(p.X+reach); x++ {
			tile := m.World.Scene.Stage.Tile(x, y)
			if tile == nil {
				continue
			}
			for level, span := range tile.Spans {
				s := solid{lo: geom.V(float32(x), float32(y), float32(span.Bottom.Float())), hi: geom.V(float32(x+1), float32(y+1), float32(span.Top.Float()))}
				switch last := len(all) - 1; {
				case s.hi.Z < p.Z-0.9:
				case level == len(tile.Spans)-1 && last >= 0 && all[last].lo.Y == s.lo.Y && all[last].lo.Z == s.lo.Z && all[last].hi == geom.V(s.lo.X, s.hi.Y, s.hi.Z):
					all[last].hi.X++ // more of the same wall
				default:
					all = append(all, s)
				}
			}
			for _, b := range tile.Boxes {
				if s := (solid{lo: geom.Of(b.Min), hi: geom.Of(b.Max)}); !b.Clear && s.hi.Z > p.Z-0.9 {
					if b.Door >= 0 {
						s.absent = 2 * float32(m.World.Doors[b.Door].Swing.Float())
					}
					all = append(all, s)
				}
			}
		}
	}
	return all
}

func (s *solid) distance(p geom.Vec) float32 {
	outside := func(x, lo, hi float32) float32 {
		if x < lo {
			return lo - x
		} else if x > hi {
			return x - hi
		}
		return 0
	}
	return geom.V(outside(p.X, s.lo.X, s.hi.X), outside(p.Y, s.lo.Y, s.hi.Y), outside(p.Z, s.lo.Z, s.hi.Z)).Length() + s.absent
}

// room returns the metres that an arm from a point has, of its length. It begins to shorten as a solid nears its line.
func room(solids []solid, from, way geom.Vec, length float32) float32 {
	const step, margin, shortest = 0.3, 0.4, 0.35
	free := length
	for i := range solids {
		s := &solids[i]
		for along := float32(2 * step); along < free+margin; {
			feel, gap := 0.1+0.2*along, s.distance(from.Along(way, along))
			if gap < feel {
				free = min(free, geom.Mix(along-margin, length, geom.Smooth(0.03*along, feel, gap)))
			}
			along += step * max(geom.Floor((gap-feel)/(1.2*step)), 1) // as many steps as cannot bring it within feel
		}
	}
	return max(free, shortest)
}

// arm stands close behind its subject. It leans toward whichever ways have room, and is as long as that one allows.
func (j *job) arm() Shot {
	var kept [96]solid
	root, length, heading, pitch := j.near.Raised(person*j.size*0.68), j.distance(), j.bearing(), j.Pitch*geom.Degree
	solids := j.solidsAbout(root, length*1.3+1, kept[:0])
	wanted := geom.Smooth(0.95, 0.45, room(solids, root, back(heading, pitch), length)/length) // how badly another way is
	var turn, rise float32
	if wanted > 0 {
		total := float32(0.02) + 1 - wanted
		for _, try := range [...]struct{ turn, rise, liking float32 }{{35, 6, 1}, {-35, 6, 0.6}, {75, 10, 0.4}, {-75, 10, 0.15}, {0, 22, 0.8}, {0, 45, 0.25}} {
			share := room(solids, root, back(heading+try.turn*geom.Degree, min(pitch+try.rise*geom.Degree, 80*geom.Degree)), length) / length
			weight := wanted * try.liking * share * share * share
			turn, rise, total = turn+weight*try.turn, rise+weight*try.rise, total+weight
		}
		turn, rise = turn/total*geom.Degree, rise/total*geom.Degree
	}
	way := back(heading+turn, min(pitch+rise, 80*geom.Degree))
	free := room(solids, root, way, length)
	slope := geom.Tan(j.lens()/2) * geom.Mix(1.45, 1, geom.Smooth(0.2, 0.8, free/length)) // a wider lens, close to
	return Shot{Camera: looking(root.Along(way, free), root, 2*geom.Atan(slope))}
}

// crane stands well back, and rises to see over the walls between. Roofs and whatever is too near for that are cut away.
func (j *job) crane() Shot {
	const steepest = 70 * geom.Degree
	feet := j.near.Mix(j.far, 0.4)
	if j.Rig != feed.Follow {
		feet = j.near.Mix(j.far, 0.8)
	}
	at, length, heading, usual := feet.Raised(1), j.distance(), j.bearing(), j.Pitch*geom.Degree
	ground, flat, pitch := j.World.Scene.Stage, geom.Direction(heading, 0).Mul(-1), usual
	end, spread := at.Along(flat, length+2), 1+0.5*(length+2)
	for y := max(int(min(at.Y, end.Y)-spread), 0); y <= min(int(max(at.Y, end.Y)+spread), ground.Depth-1); y++ {
		for x := max(int(min(at.X, end.X)-spread), 0); x <= min(int(max(at.X, end.X)+spread), ground.Width-1); x++ {
			off := geom.V(float32(x)+0.5, float32(y)+0.5, wallTop(ground, x, y)).Sub(at)
			if along := off.X*flat.X + off.Y*flat.Y; off.Z > 0 && along > 0 {
				aside := geom.Abs(off.X*flat.Y - off.Y*flat.X)
				share := geom.Smooth(1+0.5*along, 0.7, aside) * geom.Smooth(0.5, 3, along) * geom.Smooth(length+2, length, along) * geom.Smooth(0, 0.8, off.Z)
				if share > 0 {
					pitch = max(pitch, geom.Mix(usual, min(geom.Atan((off.Z+0.6)/max(along-0.7, 0.1)), steepest), share))
				}
			}
		}
	}
	c := looking(at.Along(back(heading, pitch), length), at, j.lens())
	x, y := stage.TileOf(c.Pos.World())
	if top := wallTop(ground, x, y) + 0.5; c.Pos.Z < top { // a tower that is taller than the crane is long
		c = looking(geom.V(c.Pos.X, c.Pos.Y, top), at, c.FOV)
	}
	c.Detached, c.Cutaway = true, true
	return Shot{Camera: c, Unroofed: 5}
}

// wallTop returns the height of what rises from the ground on a tile.
func wallTop(s *stage.Stage, x, y int) float32 {
	if tile := s.Tile(x, y); tile != nil && len(tile.Spans) > 0 {
		return float32(tile.Spans[0].Top.Float())
	}
	return 0
}
