package front

import (
	"math"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// lean is how far the key art's edges go right for each unit that they go up.
const lean = 0.17

// drawLogo draws the game's mark, as the tour ends on it.
func drawLogo(u *ui.Context, centre ink.Pt, radius float32) {
	const sixth = math.Pi / 3
	for i, hex := range [...]uint32{0xffd98a, 0xff9f3d, 0xff5a52, 0xb85aff, 0x55b4ff, 0x5fdc8f} {
		color, from := ui.RGB(hex), sixth*float32(i)
		at := centre.Add(ink.Dial(from+sixth/2, radius*0.04))
		corner := func(angle, share float32) ink.Pt { return at.Add(ink.Dial(angle, radius*share)) }
		rim := []ink.Pt{corner(from, 0.96), corner(from+sixth, 0.96), corner(from+sixth, 0.82), corner(from, 0.82)}
		u.Fill(rim, ink.Flat(color.Fade(0.14)).Glow(radius*0.3))
		u.Fill([]ink.Pt{rim[3], rim[2], at}, ink.Ramp(at, color.Fade(0), corner(from+sixth/2, 0.7), color.Fade(0.16)))
		u.Fill(rim, ink.Ramp(rim[0], color.Mix(u.Bright, 0.25), rim[1], color))
	}
	name := ink.Type{Font: ink.Vector, Size: radius * 0.8, Color: u.Bright}.Centred()
	u.Text("V4", centre.By(0, name.Size*0.35), name)
}

// drawArt fills an outline, which lies in a box, with a cell's thumbnail at a brightness. A cell without one gets an emblem.
func drawArt(u *ui.Context, sh *shell.Shell, c *engine.Cell, outline []ink.Pt, b ink.Box, light float32) {
	const widest = 16.0 / 9 // of the usual thumbnails
	if photo := sh.Library.Photo(sh, c, max(b.W, b.H*widest)*u.Scale); photo != nil {
		u.Photo(outline, photo, photo.Cover(b, c.Focus), ink.Flat(ui.RGB(0).Mix(ui.RGB(0xffffff), light)))
		return
	}
	u.Fill(outline, ink.Ramp(b.At(1, 0), u.Panel.Mix(c.Accent, 0.34*light), b.At(0, 1), u.Panel))
	if c.Thumbnail.File != nil { // which is on its way, or has been warned of
		return
	}
	radius := min(b.W, b.H) * 0.25
	for ring, opacity := range [...]float32{0.9, 0.22, 0.08} {
		hexagon := make([]ink.Pt, 6)
		for i := range hexagon {
			hexagon[i] = b.Mid().Add(ink.Dial(float32(i)*math.Pi/3, radius*(1+0.35*float32(ring))))
		}
		u.Loop(hexagon, radius*0.05, ink.Flat(c.Accent.Fade(opacity)))
	}
	initial := sized(u.Display, min(radius, 96)).In(c.Accent).Centred()
	u.Text(strings.ToUpper(string([]rune(library.Name(c))[:1])), b.Mid().By(0, initial.Size*0.35), initial)
}

// drawBackdrop covers the window with some art, and darkens that toward the left, where there are words.
func drawBackdrop(u *ui.Context, draw func(b ink.Box)) {
	u.Rect(u.Screen, ink.Flat(u.Ground))
	art := u.Screen
	art.TakeBottom(footHeight)
	art.TakeLeft(art.W * 0.24)
	u.Clip(art, func() { draw(art.Inset(-1)) })

	const strips = 8 // of a curve that leaves no edge to be seen
	shade := func(i int) units.Color { return u.Ground.Fade(1 - geom.Smooth(0, strips, float32(i))) }
	for i := range strips {
		strip := art.Part(0.52).Cell(i, strips, 0)
		u.Rect(strip, ink.Across(strip, shade(i), shade(i+1)))
	}
}

// pane is one cell's part of the key art.
type pane struct {
	outline []ink.Pt // clockwise from the top left
	box     ink.Box  // about it
	upright ink.Box  // as much as is all its own
}

// panes cuts a box into rows of leaning panes. Their left edge leans too, and their right is the box's.
func panes(b ink.Box, n, rows int) (all []pane) {
	const gutter = 5
	height := (b.H + gutter) / float32(rows)
	for row := range rows {
		columns := (n - len(all) + rows - row - 1) / (rows - row)
		top, bottom := b.Y+float32(row)*height, b.Y+float32(row+1)*height-gutter
		left, slant := b.X+(b.Y+b.H-bottom)*lean, (bottom-top)*lean
		width := (b.X + b.W - left - slant/2) / float32(max(columns, 1))
		for i := range columns {
			x := left + float32(i)*width
			low, high := x+width-gutter, x+width-gutter+slant
			if i == columns-1 {
				low, high = b.X+b.W, b.X+b.W
			}
			all = append(all, pane{
				[]ink.Pt{ink.P(x+slant, top), ink.P(high, top), ink.P(low, bottom), ink.P(x, bottom)},
				ink.B(x, top, high-x, bottom-top), ink.B(x+slant/2, top, width, bottom-top),
			})
		}
	}
	return all
}

// below returns the part of a pane within a height of its foot.
func (p pane) below(height float32) []ink.Pt { return ink.Below(p.outline, p.box.Y+p.box.H-height) }

// drawMosaic fills a box with the first few cells, in so many rows.
func drawMosaic(u *ui.Context, sh *shell.Shell, b ink.Box, rows int) {
	cells := posters(stockOf(sh), 6)
	u.Clip(b, func() {
		b.X, b.W = b.X-b.H*lean, b.W+b.H*lean
		for i, p := range panes(b, len(cells), rows) {
			drawArt(u, sh, cells[i].Cell, p.outline, p.box, 1)
		}
	})
}

// posters returns the cells that the key art is made of: those with a thumbnail, and no more than it has room for.
func posters(stock library.Stock, most int) (cells []library.Cell) {
	for _, c := range stock.Cells {
		if c.Thumbnail.File != nil && len(cells) < most {
			cells = append(cells, c)
		}
	}
	return cells
}
