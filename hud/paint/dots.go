package paint

import (
	"math"
	"strings"

	"github.com/v4preview/v4preview/hud/internal/drawing"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// dot is the side of an arcade pixel: two of the target's at 720p, three at 1080p.
const dot = 3

// Sprites are rows of dots: # is the colour, + its highlight, - its shade, o skin, a the accent and x the panel.
const (
	headSprite = `
...a.aa.aa...
..aaaaaaaaa..
..aaaaaaaaaa.
#.##########.
.###########.
#.-oooxxxxxx.
..-ooooxxoxx.
..-oooooooo..
...oooo---o..
....oooooo...`
	heartSprite = `
.###.###.
#++######
#+#######
########-
.######-.
..####-..
...##-...
....-....`
	skullSprite = `
..+++++++..
.+++++++++.
+++++++++++
++xxx+xxx++
++x#x+x#x++
++xxx+xxx++
+++++x+++++
.+++xxx+++.
..+++++++..
..+.+.+.+..
..+.+.+.+..`
)

// dotSide returns the nearest size at which dots are a whole number of the target's pixels, erring small.
func (f *frame) dotSide(size float32) float32 { return max(geom.Floor(size*f.Scale+0.3), 1) / f.Scale }

// sprite draws rows of dots of a size, with a dark outline, about a middle.
func (f *frame) sprite(rows string, middle ink.Pt, size float32, color units.Color) {
	size = f.dotSide(size)
	width, height := strings.IndexByte(rows[1:], '\n'), strings.Count(rows, "\n")
	at := f.Snap(middle.By(-float32(width)*size/2, -float32(height)*size/2))
	palette := [...]units.Color{color, lighter(color, 0.85), darker(color, 0.45), lighter(f.theme.Warning, 0.45), f.theme.Accent, f.theme.Panel}
	for _, outline := range [...]bool{true, false} {
		for y := range height {
			row := rows[1+y*(width+1):][:width]
			for x := 0; x < width; {
				run := len(row[x:]) - len(strings.TrimLeft(row[x:], row[x:x+1]))
				b := ink.B(at.X+float32(x)*size, at.Y+float32(y)*size, float32(run)*size, size)
				switch shade := strings.IndexByte("#+-oax", row[x]); {
				case shade < 0:
				case outline:
					f.Rect(b.Inset(-size), ink.Flat(f.theme.Panel))
				default:
					f.Rect(b, ink.Flat(palette[shade]))
				}
				x += run
			}
		}
	}
}

// The dots that an icon is turned into.
const iconColumns, iconRows = 48, 20

// dotted turns an icon's shapes into a sprite, lit along its top edges and shaded along its bottom ones.
func dotted(shapes []drawing.Shape) string {
	iconDot := float32(1) // the units of the icon's own box that a dot covers
	for _, s := range shapes {
		for _, p := range s.Points {
			edge := s.Radius + s.Width/2
			iconDot = max(iconDot, (geom.Abs(p[0])+edge)*2/iconColumns, (geom.Abs(p[1])+edge)*2/iconRows)
		}
	}
	var rows [iconRows + 2]uint64
	for y := range iconRows {
		for i := range shapes {
			rows[y+1] |= dotsAcross(&shapes[i], (float32(y)+0.5-iconRows/2)*iconDot, iconDot)
		}
	}
	sprite := make([]byte, 0, iconRows*(iconColumns+1))
	for y := 1; y <= iconRows; y++ {
		sprite = append(sprite, '\n')
		for x := range iconColumns {
			shade := byte('#')
			switch bit := uint64(1) << x; {
			case rows[y]&bit == 0:
				shade = '.'
			case rows[y-1]&bit == 0:
				shade = '+'
			case rows[y+1]&bit == 0:
				shade = '-'
			}
			sprite = append(sprite, shade)
		}
	}
	return string(sprite)
}

// dotsAcross returns a bit for each dot that a shape covers at a height in its icon. An arc counts as a whole ring.
func dotsAcross(s *drawing.Shape, y, iconDot float32) (bits uint64) {
	point := func(i int) ink.Pt { return ink.P(s.Points[i%len(s.Points)][0], s.Points[i%len(s.Points)][1]) }
	if s.Width == 0 && s.Radius == 0 {
		for i := range s.Points {
			if a, b := point(i), point(i+1); (a.Y > y) != (b.Y > y) {
				column := geom.Mix(a.X, b.X, (y-a.Y)/(b.Y-a.Y))/iconDot + iconColumns/2 + 0.5
				bits ^= math.MaxUint64 << int(min(max(column, 0), iconColumns))
			}
		}
		return bits
	}
	reach := max(s.Width, iconDot) / 2
	for x := range iconColumns {
		p := ink.P((float32(x)+0.5-iconColumns/2)*iconDot, y)
		out := p.Sub(point(0)).Length() - s.Radius
		covered := s.Radius > 0 && out <= s.Width/2 && (s.Width == 0 || -out <= reach)
		for i := 1; i < len(s.Points) && !covered; i++ {
			from, along := p.Sub(point(i-1)), point(i).Sub(point(i-1))
			covered = from.Sub(along.Mul(geom.Clamp(from.Dot(along)/along.Dot(along)))).Length() <= reach
		}
		if covered {
			bits |= 1 << x
		}
	}
	return bits
}
