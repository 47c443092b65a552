package terrain

import (
	"image"

	"github.com/v4preview/v4preview/internal/geom"
)

const (
	sheetSide = 2048
	// PerMetre is how many of its samples span a metre.
	PerMetre = samples - 1
)

// Sheet is the lean picture's counterpart of the Atlas. It holds whole patches as they are displayed: light, colour and
// stains together. In alpha is how much a glossy floor mirrors, and for any other the share of its light that a shadow
// can take. Samples lie on the world's own grid, so where a patch is kept changes nothing.
type Sheet struct {
	// Write is given the pixels of each area that changes. They are not kept.
	Write func(area image.Rectangle, pixels []byte)

	shelves map[int]image.Point // where the next area of a height goes
	used    int                 // rows
	owners  []*Patch
	full    bool
	grown   bool
	outside bool // it has been painted
	pixels  []byte
}

// Size returns its size in pixels. It starts at half its height, which most stages need no more than, and grows
// when it first overflows.
func (s *Sheet) Size() image.Point {
	if s.grown {
		return image.Pt(sheetSide, sheetSide)
	}
	return image.Pt(sheetSide, sheetSide/2)
}

// Flat returns a point's two coordinates in the plane of a face.
func Flat(p, normal geom.Vec) (u, v float32) {
	switch {
	case normal.Z != 0:
		return p.X, p.Y
	case normal.Y != 0:
		return p.X, p.Z
	}
	return p.Y, p.Z
}

// grid returns the samples that a patch needs, with a rim for filtering.
func (p *Patch) grid() image.Rectangle {
	at := func(corner geom.Vec) image.Point {
		u, v := Flat(corner, p.Normal)
		return image.Pt(int(geom.Floor(u*PerMetre)), int(geom.Floor(v*PerMetre)))
	}
	return image.Rectangle{at(p.Origin).Sub(image.Pt(1, 1)), at(p.Origin.Add(p.U).Add(p.V)).Add(image.Pt(2, 2))}
}

// Overflowed reports whether a patch has been refused room, and if so empties the sheet for another try.
func (s *Sheet) Overflowed() bool {
	if !s.full {
		return false
	}
	for _, p := range s.owners {
		p.area, p.painted = image.Rectangle{}, 0
	}
	clear(s.shelves)
	s.owners, s.used, s.full, s.outside, s.grown = s.owners[:0], 0, false, false, true
	return true
}

// Place returns what to add to PerMetre times a patch's Flat coordinates to find them on the sheet, baking it if need be.
func (s *Sheet) Place(t *Terrain, p *Patch) (offset image.Point, ok bool) {
	grid := p.grid()
	if p.area.Empty() && !s.reserve(p, grid.Size()) {
		return offset, false
	}
	if t.refresh(p); p.painted != p.epoch {
		s.paint(t, p, grid)
	}
	return p.area.Min.Sub(grid.Min), true
}

// outsideSide is the size of the square at the sheet's origin that stands for the ground around the stage.
const outsideSide = 2

// PlaceOutside paints that square.
func (s *Sheet) PlaceOutside(t *Terrain) {
	if s.outside {
		return
	}
	texel := t.texel(t.Outside, t.Light.Sky.Along(t.Light.Sun, t.Light.ToSun.Z), t.Look.Wet, 0.5)
	s.pixels, s.outside = s.pixels[:0], true
	for range outsideSide * outsideSide {
		s.pixels = append(s.pixels, texel[:]...)
	}
	s.Write(image.Rect(0, 0, outsideSide, outsideSide), s.pixels)
}

func (s *Sheet) reserve(p *Patch, size image.Point) bool {
	height := (size.Y+4)/PerMetre*PerMetre + 3
	at, open := s.shelves[height]
	if !open || at.X+size.X > sheetSide {
		if at = image.Pt(0, outsideSide+s.used); at.Y+height > s.Size().Y {
			s.full = true
			return false
		}
		s.used += height
	}
	if s.shelves == nil {
		s.shelves = map[int]image.Point{}
	}
	p.area, s.shelves[height], s.owners = image.Rectangle{at, at.Add(size)}, at.Add(image.Pt(size.X, 0)), append(s.owners, p)
	return true
}

func (s *Sheet) paint(t *Terrain, p *Patch, grid image.Rectangle) {
	s.pixels = append(s.pixels[:0], make([]byte, 4*grid.Dx()*grid.Dy())...)
	for i, f := range p.Faces {
		light, sun := t.bake(f, p)
		u0, v0 := Flat(f.Origin, f.Normal)
		height := f.V.Length()
		// A face paints from its first sample to the end of the patch, or to where the next face begins.
		from := image.Pt(int(u0*PerMetre), -int(geom.Floor(-v0*PerMetre)))
		to := image.Pt(from.X+PerMetre, -int(geom.Floor(-(v0+height)*PerMetre))+1)
		if i < p.Rows {
			from.X = grid.Min.X
		}
		if i >= len(p.Faces)-p.Rows {
			to.X = grid.Max.X
		}
		if i%p.Rows == 0 {
			from.Y = grid.Min.Y
		}
		if i%p.Rows == p.Rows-1 {
			to.Y = grid.Max.Y
		}
		for y := from.Y; y < min(to.Y, grid.Max.Y); y++ {
			share := geom.Clamp((float32(y)/PerMetre - v0) / height)
			row := min(int(share*PerMetre), PerMetre-1)
			for x := from.X; x < to.X; x++ {
				column := min(max(x-int(u0*PerMetre), 0), PerMetre)
				n, between := row*samples+column, share*PerMetre-float32(row)
				lit := light[n].Mix(light[n+samples], between).Along(t.Light.Sun, geom.Mix(sun[n], sun[n+samples], between))
				texel := t.finish(f, lit, float32(column)/PerMetre, share)
				copy(s.pixels[4*((y-grid.Min.Y)*grid.Dx()+x-grid.Min.X):], texel[:])
			}
		}
	}
	p.painted = p.epoch
	s.Write(p.area, s.pixels)
}

// Glossy reports whether a face of a material mirrors anything.
func (t *Terrain) Glossy(gloss float32, normal geom.Vec) bool {
	return normal.Z > 0 && (gloss > 0 || t.Look.Wet > 0)
}

// finish does to a lit sample what face_floor.kage and face_wall.kage do to a pixel, but for the material's cells.
// A floor's facets, which are dear to draw and faint, are baked too.
func (t *Terrain) finish(f *Face, light geom.Vec, u, v float32) [4]byte {
	p, m := f.Point(u, v), f.Material
	x, y := Flat(p, f.Normal)
	if f.Normal.Z != 0 {
		wet := t.Look.Wet * max(f.Normal.Z, 0)
		if wet > 0 {
			wet *= 1 - t.shelter(p)
		}
		if m.Facets {
			light = light.Mul(1 + (facet(x/m.Cell[0], y/m.Cell[1])-0.5)*m.Vary*1.6)
		}
		return t.texel(f, light, wet, 0.62*noise(x*0.42, y*0.42)+0.28*noise(x*1.37+9, y*1.37+9)+0.05)
	}
	below := f.Headroom - v*f.V.Z
	tone := geom.Mix(1-0.5*m.Trim*geom.Smooth(0.32, 0.14, below), 1.3, geom.Smooth(0.2, 0.08, below)*min(m.Trim*1.6, 1))
	return t.texel(f, light.Mul(tone), 0, 0.9*noise(x*3.1, y*0.3)+0.7*noise(x*0.6, y*0.6)-0.35)
}

// texel encodes a sample. blotch is about a half, and is less where water gathers.
func (t *Terrain) texel(f *Face, light geom.Vec, wet, blotch float32) (texel [4]byte) {
	puddle := geom.Smooth(0.48, 0.435, blotch+0.4*(1-wet)) * wet
	tone := (1 + f.Material.Stain*(blotch-0.5)) * (1 - 0.22*puddle) * t.Look.Grade.Exposure
	alpha := 1 - t.Light.Sky.Y/max(light.Y, 1e-6)
	if t.Glossy(f.Material.Gloss, f.Normal) {
		alpha = max(f.Material.Gloss, wet*0.24+puddle*0.74)
	}
	for i, c := range [...]float32{light.X * f.Albedo.X, light.Y * f.Albedo.Y, light.Z * f.Albedo.Z} {
		texel[i] = byte(Tone(c*tone)*255 + 0.5)
	}
	texel[3] = byte(geom.Clamp(alpha)*255 + 0.5)
	return texel
}

// Tone converts exposed light, which must not be negative, to what is displayed. It is within a level of world.kage's
// sqrt(1 - exp(-x)), and several times as quick.
func Tone(x float32) float32 {
	y := x * (1 + x*(0.47+x*x*0.075+x*0.17))
	return geom.Sqrt(y / (1 + y))
}

// hash, noise and facet are the shaders' own, so that stains, puddles and facets lie in the same places in both pictures.
func hash(x, y float32) float32 {
	x, y = fract(x*0.1372), fract(y*0.1731)
	d := x*(y+23.17) + y*(x+23.17)
	return fract((x + d) * (y + d) * 7.31)
}

func noise(x, y float32) float32 {
	i, j := geom.Floor(x), geom.Floor(y)
	u, v := x-i, y-j
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	return geom.Mix(geom.Mix(hash(i, j), hash(i+1, j), u), geom.Mix(hash(i, j+1), hash(i+1, j+1), u), v)
}

func facet(x, y float32) float32 {
	x, y = x+0.43*y, y+0.17*x
	x, y = x+0.36*geom.Abs(fract(y*0.31)*2-1), y+0.36*geom.Abs(fract(x*0.31)*2-1)
	i, j, u := geom.Floor(x), geom.Floor(y), fract(x)
	if hash(i+31, j+31) > 0.5 {
		u = 1 - u
	}
	if u <= y-j {
		return hash(i+57, j+57)
	}
	return hash(i, j)
}

func fract(x float32) float32 { return x - geom.Floor(x) }
