package baseline

import (
	"bytes"
	"image"
	"slices"
)

// rounding is how many of 255 levels any pixel may differ by.
const rounding = 4

// lens says how closely two pictures are compared. docs/baselines.md has the measurements behind the figures.
type lens struct {
	shift float32 // the share of a pixel by which an edge may have moved
	grids []grid  // the finest first
}

// grid is a picture's blocks of one size, which overlap by half.
type grid struct {
	side  int     // in pixels
	limit float32 // what one block may differ by, in pixels changed from black to white
}

var (
	hudLens   = lens{0.5, []grid{{8, 1.25}}}
	worldLens = lens{1, []grid{{16, 8}, {64, 24}}} // the large blocks catch a faint change of tint
)

// heat is how much each pixel of two pictures differs by, beyond what noise could account for.
type heat struct {
	lens
	size   image.Point // in grains
	grain  int         // the side of the squares in which one pixel is looked at
	levels []uint8
}

// colour returns a pixel as it would be over black, and its alpha.
func colour(p *image.NRGBA, x, y int) [4]int {
	v := p.Pix[y*p.Stride+4*x:][:4]
	a := int(v[3])
	return [4]int{int(v[0]) * a / 255, int(v[1]) * a / 255, int(v[2]) * a / 255, a}
}

func (l lens) compare(then, now *image.NRGBA, grain int) *heat {
	h := &heat{lens: l, size: now.Rect.Size().Div(grain), grain: grain}
	h.levels = make([]uint8, h.size.X*h.size.Y)
	if bytes.Equal(then.Pix, now.Pix) {
		return h
	}
	raw := make([]uint8, len(h.levels))
	for i := range raw {
		raw[i] = h.excess(then, now, i%h.size.X, i/h.size.X)
	}
	// A pixel counts for no more than its most changed neighbour, so one on its own counts for nothing.
	for i, own := range raw {
		if own > 0 {
			h.around(i%h.size.X, i/h.size.X, func(x, y int) { h.levels[i] = max(h.levels[i], min(own, raw[y*h.size.X+x])) })
		}
	}
	return h
}

func (h *heat) around(x, y int, visit func(x, y int)) {
	for v := max(y-1, 0); v <= min(y+1, h.size.Y-1); v++ {
		for u := max(x-1, 0); u <= min(x+1, h.size.X-1); u++ {
			if u != x || v != y {
				visit(u, v)
			}
		}
	}
}

// excess returns how far a pixel has changed, less rounding, and less what a shifted edge would bring from its neighbours.
func (h *heat) excess(then, now *image.NRGBA, x, y int) uint8 {
	a, b := colour(then, x*h.grain, y*h.grain), colour(now, x*h.grain, y*h.grain)
	var gap, sign, room [4]int
	for c := range gap {
		if gap[c], sign[c] = b[c]-a[c], 1; gap[c] < 0 {
			gap[c], sign[c] = -gap[c], -1
		}
	}
	if max(gap[0], gap[1], gap[2], gap[3]) <= rounding {
		return 0
	}
	h.around(x, y, func(x, y int) {
		nearA, nearB := colour(then, x*h.grain, y*h.grain), colour(now, x*h.grain, y*h.grain)
		for c := range room {
			room[c] = max(room[c], sign[c]*(nearA[c]-a[c]), sign[c]*(b[c]-nearB[c]))
		}
	})
	most := 0
	for c := range gap {
		most = max(most, gap[c]-rounding-int(h.shift*float32(room[c])))
	}
	return uint8(most)
}

// at returns the level at a pixel of the pictures.
func (h *heat) at(p image.Point) uint8 {
	if p = p.Div(h.grain); p.X < h.size.X && p.Y < h.size.Y {
		return h.levels[p.Y*h.size.X+p.X]
	}
	return 0
}

// block is a square of a picture and what it differs by, in pixels changed from black to white.
type block struct {
	image.Rectangle
	amount, limit float32
	hottest       image.Point
}

// blocks returns those that differ at all, down to the first grid in which one is over its limit.
func (h *heat) blocks() (all []block) {
	for _, g := range h.grids {
		if all = h.appendBlocks(all, g); slices.ContainsFunc(all, block.over) {
			break
		}
	}
	return all
}

func (b block) over() bool { return b.amount > b.limit }

func (h *heat) appendBlocks(all []block, g grid) []block {
	for y := 0; y < h.size.Y; y += g.side / 2 {
		for x := 0; x < h.size.X; x += g.side / 2 {
			r := image.Rect(x, y, min(x+g.side, h.size.X), min(y+g.side, h.size.Y))
			sum, top, hottest := 0, uint8(0), r.Min
			for v := r.Min.Y; v < r.Max.Y; v++ {
				for u, level := range h.levels[v*h.size.X:][r.Min.X:r.Max.X] {
					if sum += int(level); level > top {
						top, hottest = level, image.Pt(x+u, v)
					}
				}
			}
			if sum > 0 {
				all = append(all, block{image.Rectangle{r.Min.Mul(h.grain), r.Max.Mul(h.grain)}, float32(sum) / 255, g.limit, hottest.Mul(h.grain)})
			}
		}
	}
	return all
}

// differencePicture shows a picture dim and grey, with what differs at all in blue, and what noise cannot account for in yellow.
func differencePicture(then, now *image.NRGBA, heats ...*heat) *image.NRGBA {
	out := image.NewNRGBA(now.Rect)
	for y := range now.Rect.Dy() {
		for x := range now.Rect.Dx() {
			a, b := colour(then, x, y), colour(now, x, y)
			grey := byte((2*b[0] + 5*b[1] + b[2]) / 24)
			shade := [4]byte{grey, grey, grey, 255}
			if gap := max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1], a[2]-b[2], b[2]-a[2]); gap > rounding {
				shade = [4]byte{40, byte(90 + gap/3), 255, 255}
				for _, h := range heats {
					if h.at(image.Pt(x, y)) > 0 {
						shade = [4]byte{255, 220, 0, 255}
					}
				}
			}
			copy(out.Pix[out.PixOffset(x, y):], shade[:])
		}
	}
	return out
}
