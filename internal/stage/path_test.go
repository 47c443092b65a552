package stage

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func TestPaths(t *testing.T) {
	dir := t.TempDir()
	for name, c := range map[string]struct {
		rows, more string
		from, to   units.Vec
		want       string
	}{
		"in the open":          {"..... ..... .....", "", at(0.4, 0.4, 0), at(4.2, 2.1, 0), "[4.2, 2.1]"},
		"round a wall":         {".#. .#. ...", "", at(0.5, 0.5, 0), at(2.5, 0.5, 0), "[0.5, 2.5][2.5, 2.5][2.5, 0.5]"},
		"round a prop":         {".c. ...", "", at(0.5, 0.5, 0), at(2.5, 0.5, 0), "[0.5, 1.5][2.5, 1.5][2.5, 0.5]"},
		"past a post":          {"... ...", "props: [{id: post, pos: [1.5, 1]}]", at(0.5, 0.5, 0), at(2.5, 0.5, 0), "[2.5, 0.5]"},
		"from beside a fence":  {".f. ...", "", at(1.2, 0.5, 0), at(1.8, 0.5, 0), "[0.5, 1.5][2.5, 1.5][1.8, 0.5]"},
		"from a wall's face":   {"#.. #..", "", at(1, 1, 0), at(2.5, 1.5, 0), "[2.5, 1.5]"},
		"through a door":       {".#. .D. .#.", "", at(0.5, 0.5, 0), at(2.5, 1.5, 0), "[0.5, 1.5][2.5, 1.5]"},
		"a locked door":        {".#. .X. .#.", "", at(0.5, 1.5, 0), at(2.5, 1.5, 0), ""},
		"into a locked door":   {".#. .X. .#.", "", at(0.5, 1.5, 0), at(1.5, 1.5, 0), ""},
		"out of a locked door": {".#. .X. .#.", "", at(1.5, 1.5, 0), at(0.5, 1.5, 0), "[0.5, 1.5]"},
		"up steps":             {".1234", "", at(0.5, 0.5, 0), at(4.5, 0.5, 2), "[4.5, 0.5, 2]"},
		"up a ledge":           {".2", "", at(0.5, 0.5, 0), at(1.5, 0.5, 1), ""},
		"down a ledge":         {".2", "", at(1.5, 0.5, 1), at(0.5, 0.5, 0), ""},
		"under a bridge":       {"#.# 4B4 #.#", "", at(1.5, 0.5, 0), at(1.5, 2.5, 0), "[1.5, 2.5]"},
		"over a bridge":        {"#.# 4B4 #.#", "", at(0.5, 1.5, 2), at(2.5, 1.5, 2), "[2.5, 1.5, 2]"},
		"from under to over":   {"..... 1234B", "", at(4.5, 1.5, 0), at(4.5, 1.5, 2.5), "[4.5, 0.5][0.5, 0.5][0.5, 1.5, 0.5][4.5, 1.5, 2.5]"},
		"under a low beam":     {".L.", "", at(0.5, 0.5, 0), at(2.5, 0.5, 0), ""},
		"between two corners":  {".# #.", "", at(0.5, 0.5, 0), at(1.5, 1.5, 0), ""},
		"off the stage":        {"..", "", at(0.5, 0.5, 0), at(2.5, 0.5, 0), ""},
	} {
		s, doors := build(t, dir, c.rows, c.more)
		var got string
		for _, corner := range s.Path(c.from, c.to, doors) {
			got += Spell(corner)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPathNeverCrossesASolid(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		const side = 8
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("..........##1122BcfD")), side, side, side), side, side).Draw(t, "rows")
		tenths := rapid.IntRange(0, side*10-1)
		point := func() units.Vec {
			return units.Vec{X: units.MM(tenths.Draw(t, "x") * 100), Y: units.MM(tenths.Draw(t, "y") * 100)}
		}
		s, doors := build(t, dir, strings.Join(rows, " "), fmt.Sprintf("props: [{id: post, pos: %s}, {id: cube, pos: %s, facing: 30}]", Spell(point()), Spell(point())))
		for i := range doors {
			doors[i] = DoorState{Open: true, Swing: units.One}
		}
		for range 20 {
			d := &yamldoc.Decoder{}
			from, to := s.Stand(d, Point{Vec: point(), Given: true}), s.Stand(d, Point{Vec: point(), Given: true})
			if d.Err() != nil {
				continue
			}
			path := s.Path(from, to, doors)
			if path != nil && path[len(path)-1] != to {
				t.Fatalf("the path from %v to %v is %v", from, to, path)
			}
			for _, corner := range path {
				p := from
				for i := range int64(201) {
					next := from.Add(corner.Sub(from).Part(i, 200))
					if p.X, p.Y = next.X, next.Y; (p.X+2)%1000 < 5 && (p.Y+2)%1000 < 5 {
						continue // where four tiles meet, the floor is any of theirs
					}
					if !s.Treads(p) {
						t.Fatalf("the path %v from %v has no floor at %v", path, from, p)
					}
					p.Z = s.Under(p).Top
					for _, b := range s.Tile(TileOf(p)).Boxes {
						if b.Door < 0 && b.trips(p.Z) && b.gap(p) < -1 {
							t.Fatalf("the path %v from %v is inside a prop at %v", path, from, p)
						}
					}
				}
				from = corner
			}
		}
	})
}

func TestEveryTileOfAMazeIsReachedJustWhenAFloodReachesIt(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		const side = 7
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("...#c")), side, side, side), side, side).Draw(t, "rows")
		rows[0] = "." + rows[0][1:]
		s, _ := build(t, dir, strings.Join(rows, " "), "")
		var wet [side][side]bool
		var flood func(x, y int)
		flood = func(x, y int) {
			if s.Tile(x, y) != nil && rows[y][x] == '.' && !wet[y][x] {
				wet[y][x] = true
				flood(x+1, y)
				flood(x-1, y)
				flood(x, y+1)
				flood(x, y-1)
			}
		}
		flood(0, 0)
		for i := range side * side {
			if x, y := i%side, i/side; (s.Path(centre(0, 0), centre(x, y), nil) != nil) != wet[y][x] {
				t.Fatalf("column %d, row %d: flooded %v", x, y, wet[y][x])
			}
		}
	})
}

func BenchmarkPathAcrossTheLargestStage(b *testing.B) {
	open := strings.Repeat(".", maxSide) + " "
	bend := open + strings.Repeat("#", maxSide-1) + ". " + open + "." + strings.Repeat("#", maxSide-1) + " "
	for _, c := range []struct{ name, rows string }{
		{"open", strings.Repeat(open, maxSide)},
		{"winding", strings.Repeat(bend, maxSide/4-1) + strings.Repeat(open, 4)},
		{"unreachable", strings.Repeat(open, maxSide-2) + strings.Repeat("#", maxSide) + " " + open},
	} {
		b.Run(c.name, func(b *testing.B) {
			s, _ := build(b, b.TempDir(), c.rows, "")
			for b.Loop() {
				s.Path(centre(0, 0), centre(maxSide-1, maxSide-1), nil)
			}
		})
	}
}
