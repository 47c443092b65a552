package terrain

import (
	"image"

	"github.com/v4preview/v4preview/internal/geom"
)

// The layout of the atlas, which face.kage shares. A slot holds a face's light samples, and under them a row
// that describes its material.
const (
	samples   = 9
	slotSide  = samples + 1
	slotsWide = 204
	brightest = 6 // the light that a sample of 255 stands for
	// AtlasSide is the width and height of the atlas in pixels.
	AtlasSide = slotsWide * slotSide
)

// Atlas holds the baked light of the faces seen lately. What a slot holds depends only on the face and the
// switches, never on when it was baked.
type Atlas struct {
	pixels []byte
	owners []*Face
	dirty  image.Rectangle
	full   bool
}

// NewAtlas returns an empty Atlas.
func NewAtlas() *Atlas { return &Atlas{} }

// Overflowed reports whether a face has been refused a slot, and if so empties the atlas for another try.
func (a *Atlas) Overflowed() bool {
	if !a.full {
		return false
	}
	for _, f := range a.owners {
		f.slot = 0
	}
	a.owners, a.full = a.owners[:0], false
	return true
}

// Changed returns the rows that have changed since it was last called, and their pixels.
func (a *Atlas) Changed() (image.Rectangle, []byte) {
	rows := image.Rect(0, a.dirty.Min.Y, AtlasSide, a.dirty.Max.Y)
	a.dirty = image.Rectangle{}
	return rows, a.pixels[4*AtlasSide*rows.Min.Y : 4*AtlasSide*rows.Max.Y]
}

// Slot returns the corner of a face's slot, baking it if need be. The patch is nil for the terrain's Outside.
func (a *Atlas) Slot(t *Terrain, f *Face, p *Patch) (corner image.Point, ok bool) {
	if p != nil {
		t.refresh(p)
	}
	stale := f.slot == 0 || (p != nil && f.epoch != p.epoch)
	if f.slot == 0 {
		if len(a.owners) == slotsWide*slotsWide {
			a.full = true
			return corner, false
		}
		if a.pixels == nil {
			a.pixels = make([]byte, 4*AtlasSide*AtlasSide)
		}
		a.owners = append(a.owners, f)
		f.slot = len(a.owners)
	}
	corner = image.Pt((f.slot-1)%slotsWide, (f.slot-1)/slotsWide).Mul(slotSide)
	if stale {
		a.fill(corner, t, f, p)
	}
	return corner, true
}

func (a *Atlas) fill(corner image.Point, t *Terrain, f *Face, p *Patch) {
	put := func(x, y int, values ...float32) {
		for i, v := range values {
			a.pixels[4*((corner.Y+y)*AtlasSide+corner.X+x)+i] = byte(geom.Clamp(v)*255 + 0.5)
		}
	}
	var light [len(grid{})]geom.Vec
	var sun grid
	if p != nil {
		f.epoch = p.epoch
		light, sun = t.bake(f, p)
	}
	for i, l := range light {
		if p == nil {
			l, sun[i] = t.Light.Sky, t.Light.ToSun.Z
		}
		put(i%samples, i/samples, geom.Sqrt(l.X/brightest), geom.Sqrt(l.Y/brightest), geom.Sqrt(l.Z/brightest), sun[i])
	}
	m, facets := f.Material, float32(0)
	if m.Facets {
		facets = 1
	}
	var wet [4]float32 // at each corner of a floor
	for i := range wet {
		if wet[i] = t.Look.Wet * max(f.Normal.Z, 0); p != nil {
			wet[i] *= 1 - t.shelter(f.Point(float32(i%2), float32(i/2)))
		}
	}
	const cellUnit = 32.0 / 255 // so that halves, quarters and eighths of a metre are exact
	put(0, samples, m.Cell[0]*cellUnit, m.Cell[1]*cellUnit, m.Stagger, m.Seam)
	put(1, samples, m.Vary, m.Ribs, m.Stain, facets)
	put(2, samples, f.Headroom/2, f.V.Z, m.Trim, m.Gloss*max(f.Normal.Z, 0))
	put(3, samples, wet[:]...)
	a.dirty = a.dirty.Union(image.Rectangle{corner, corner.Add(image.Pt(slotSide, slotSide))})
}
