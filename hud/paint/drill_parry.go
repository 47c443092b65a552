package paint

import (
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

func (d drill) parryBar(room ink.Box) {
	head := room.TakeTop(54)
	head.W -= d.streak(head) + 20
	d.parryHeading(head)
	well := ink.B(room.X, room.Y+16, room.W, 52)
	d.Rect(well.Inset(-2), ink.Flat(d.theme.Muted.Fade(0.45)))
	d.Rect(well.Inset(-1), ink.Flat(black(0.92)))
	if d.m.FrameBar.Strike == nil {
		return
	}
	s := d.m.FrameBar.Strike
	cells := frameCells{well.Pad(3, 3), s.Startup + s.Active + s.Recovery}
	d.Artwork(func() { d.frames(cells) })
	d.press(cells)
	d.phases(cells, room.Y+96)
}

// small is the bar's least type, which keeps its size where the bar is scaled down to share the picture.
func (d drill) small() ink.Type {
	t := d.quiet(20)
	t.Size /= min(max(d.placed.Scale, 0.85), 1)
	return t
}

// frameCells is a row of so many frames.
type frameCells struct {
	ink.Box
	count units.Tick
}

// edge returns where a frame ends.
func (c frameCells) edge(frame units.Tick) float32 {
	return c.X + c.W*geom.Clamp(float32(frame)/float32(c.count))
}

// frames draws each in its colour and its shape: green is tall and dotted, red is split, and yellow is low. Those to come are dim.
func (d drill) frames(c frameCells) {
	bar, gap := &d.m.FrameBar, float32(2)
	if c.W/float32(c.count) < 5 {
		gap = 0
	}
	for frame := units.Tick(1); frame <= c.count; frame++ {
		colour, from := bar.Colour(frame), frame
		for gap == 0 && frame < c.count && frame != bar.Frame && bar.Colour(frame+1) == colour {
			frame++ // frames too thin to part are drawn as one
		}
		color, height := d.frameLook(colour)
		if frame > bar.Frame {
			color = darker(color, 0.35)
		}
		cell := ink.B(c.edge(from-1)+gap/2, c.Y+c.H*(1-height), c.edge(frame)-c.edge(from-1)-gap, c.H*height)
		d.Rect(cell, ink.Down(cell, lighter(color, d.sheen/2), color))
		if colour == engine.Red {
			d.Rect(ink.B(cell.X, cell.Y+9, cell.W, 3), ink.Flat(black(1)))
		} else if colour == engine.Green && gap > 0 {
			d.Fill(ink.Diamond(cell.At(0.5, 0).By(0, 9), min(cell.W/2-0.5, 4)), ink.Flat(black(0.85)))
		}
	}
	playhead := ink.B(c.edge(bar.Frame)-1.5, c.Y-3, 3, c.H+6)
	d.Rect(playhead.Pad(-1.5, 0), ink.Flat(black(1)))
	d.Rect(playhead, ink.Flat(white(1)))
}

// frameLook returns the colour of a frame and its share of the bar's height. The rule names the colours, so no theme
// changes them; a palette does.
func (d drill) frameLook(colour engine.FrameColour) (color units.Color, height float32) {
	color, height = units.Color{R: 1, G: 0.89, B: 0.16, A: 1}, 0.45
	switch colour {
	case engine.Green:
		color, height = units.Color{R: 0.2, G: 0.92, B: 0.62, A: 1}, 1
	case engine.Red:
		color, height = units.Color{R: 0.96, G: 0.22, B: 0.2, A: 1}, 0.75
	}
	if palette := d.view.Palette; palette != nil {
		color = palette.Signal(color, palette.InWorld(d.theme)) // the well is dark in every theme
	}
	return d.means("frames", string(colour), color), height
}

// press marks the frame that was pressed on, and rules from it to the green.
func (d drill) press(c frameCells) {
	bar := &d.m.FrameBar
	if bar.Press == 0 {
		return
	}
	color := d.theme.Text
	if bar.Verdict != "" {
		_, color = d.verdictLook(bar.Verdict)
	}
	left, right, pen := c.edge(min(bar.Press, c.count)-1), c.edge(bar.Press), ink.Flat(d.legible(color))
	x, y := (left+right)/2, c.Y-14
	if end, off := map[engine.Verdict]float32{engine.Early: c.edge(bar.From - 1), engine.Late: c.edge(bar.To)}[bar.Verdict]; off {
		d.Line(2, pen, ink.P(x, y), ink.P(geom.Mix(x, end, d.since(bar.Judged, 0.25)), y))
		d.Rect(ink.B(end-1, y-5, 2, 12), pen)
	}
	d.pointer(ink.P(x, c.Y-5), 15, d.legible(color))
	d.Artwork(func() { d.Loop(ink.B(left, c.Y-1, max(right-left, 3), c.H+2).Cut(0), 2, ink.Flat(white(1))) })
}

// phases names the strike's three under brackets.
func (d drill) phases(c frameCells, baseline float32) {
	s, words, y := d.m.FrameBar.Strike, d.small(), c.Y+c.H+8
	edges := [...]float32{c.X, c.edge(s.Startup), c.edge(s.Startup + s.Active), c.X + c.W}
	for i := range 3 {
		d.Line(1.5, ink.Flat(words.Color.Fade(0.7)), ink.P(edges[i]+2, y-3), ink.P(edges[i]+2, y+1), ink.P(edges[i+1]-2, y+1), ink.P(edges[i+1]-2, y-3))
	}
	left := c.X + d.Text(fmt.Sprint("START-UP ", s.Startup), ink.P(c.X, baseline), words)
	right := c.X + c.W - d.Text(fmt.Sprint("RECOVERY ", s.Recovery), ink.P(c.X+c.W, baseline), words.Right())
	active := fmt.Sprint("ACTIVE ", s.Active)
	half := d.Measure(active, words)/2 + 14
	d.Text(active, ink.P(min(max((edges[1]+edges[2])/2, left+half), right-half), baseline), words.Centred())
}

// parryHeading gives the frame while the strike comes and then the verdict, with the frames that parry.
func (d drill) parryHeading(b ink.Box) {
	bar, at := &d.m.FrameBar, b.At(0, 0).By(0, 42)
	icon, color, words, note := "drill.guard", d.theme.Text, fmt.Sprint("FRAME ", bar.Frame), fmt.Sprintf("PARRY ON %d-%d", bar.From, bar.To)
	arrived := float32(1)
	switch {
	case bar.Strike == nil:
		words, note = "READY", "PARRY IN THE GREEN"
	case bar.Strike.Unblockable():
		note = "DODGE IT"
	case bar.To == 0:
		note = ""
	}
	if bar.Verdict != "" {
		icon, color = d.verdictLook(bar.Verdict)
		words, arrived = verdictWords(bar.Verdict), d.since(bar.Judged, 0.15)
		if bar.Off > 0 {
			words = caps(prose.Count(int(bar.Off), "frame")) + " " + words
		} else if bar.Verdict == engine.Parried {
			words += fmt.Sprint(" ON ", bar.Press)
		}
	}
	size := 28 + 10*d.shaking(1-arrived)
	d.IconIn(icon, ink.B(at.X, at.Y-25, 28, 28).Centre(size, size), ink.Flat(d.legible(color)))
	taken := 40 + d.Text(words, at.By(40, 0), d.words(32).In(d.legible(color)).Fit(b.W-40))
	if small := d.small(); taken+d.Measure(note, small)+20 <= b.W {
		d.Text(note, at.By(b.W, -2), small.Right())
	}
}

// streak draws at the right of a box, and returns the width that it took.
func (d drill) streak(b ink.Box) float32 {
	bar, right := &d.m.FrameBar, b.At(1, 0).By(0, 40)
	right.X -= d.Text("BEST "+figure(bar.Best), right, d.small().Right()) + 18
	color := d.small().Color
	if bar.Streak > 0 {
		color = d.legible(d.theme.Accent)
	}
	var hop float32
	if bar.Verdict == engine.Parried {
		hop = 6 * d.kick(bar.Judged, 0.4)
	}
	right.X -= d.Text(figure(bar.Streak), right.By(0, 2-hop), d.words(36).In(color).Right()) + 8
	right.X -= d.Text("STREAK", right, d.small().In(color).Right()) + 24
	d.IconIn("flame", ink.B(right.X, right.Y-19, 18, 22), ink.Flat(color))
	d.Rect(ink.B(right.X-11, b.Y+18, 1, 26), ink.Flat(d.theme.Muted.Fade(0.5)))
	return b.X + b.W - right.X
}
