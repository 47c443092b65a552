package paint

import (
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func generalWidgets() widgets {
	of := func(draw func(*general)) func(*frame) {
		return func(f *frame) { draw(&general{f, generalMannerOf(f.theme.Frame), f.reading.Look.Now}) }
	}
	return widgets{"label": of((*general).label), "bar": of((*general).bar), "ring": of((*general).ring), "picture": of((*general).picture)}
}

// general draws the widgets that a layout ties to any binding.
type general struct {
	*frame
	generalManner
	look hud.Look
}

const generalChange = 0.25 // seconds from one look to another

// color returns the look's colour, or another if it has none.
func (g *general) color(otherwise units.Color) units.Color {
	look, palette := &g.reading.Look, g.view.Palette
	now := look.Now.Color.Under(palette, g.theme, otherwise)
	if g.view.Swatch != nil && look.Now.Color != (hud.Paint{}) {
		g.means("cases", look.Now.Color.Written(), now)
	}
	return look.Was.Color.Under(palette, g.theme, otherwise).Mix(now, g.since(look.Changed, generalChange))
}

// words returns the theme's type at a size. A pixel frame keeps to sizes at which a dot is whole, and none is too small to read.
func (g *general) words(size float32) ink.Type {
	if g.theme.Frame == "pixel" {
		size = 12 * max(geom.Floor(size/12), 2)
	}
	size = max(size, g.LeastSize(g.theme.Font))
	t := g.font(size)
	if g.inked {
		t.Shadow = units.Color{}
	}
	return t
}

func (g *general) captionType(size float32) ink.Type {
	switch {
	case g.inked:
		return g.words(size + 2).In(g.theme.Muted.Mix(g.theme.Text, 0.5))
	case g.theme.Frame == "pixel":
		return g.words(size).In(g.theme.Accent)
	}
	return g.words(size).In(g.theme.Accent).Spaced(1.5)
}

// emblem draws the look's icon in a box, fading from the last look's.
func (g *general) emblem(b ink.Box, color units.Color) {
	draw := func(icon string, opacity float32) {
		g.Within(ink.Pt{}, 1, opacity, func() {
			if entry := g.Icons.Get(icon); entry != nil && (!g.inked || g.plate == nil) && (entry.Picture == nil || entry.Tint) {
				g.IconIn(icon, b.By(1.5, 1.5), ink.Flat(black(0.6)))
			}
			g.IconIn(icon, b, ink.Down(b, lighter(color, g.sheen), color))
		})
	}
	look, arrived := &g.reading.Look, float32(1)
	if look.Was.Icon != look.Now.Icon {
		arrived = g.since(look.Changed, generalChange)
		draw(look.Was.Icon, 1-arrived)
		g.Flush()
	}
	draw(look.Now.Icon, arrived)
}

// card draws the plate of a label or a bar with the icon at its left, and returns the room that is left.
func (g *general) card(color units.Color) ink.Box {
	if g.plate != nil {
		g.plate(g.frame, g.box.Inset(1))
	}
	room := ink.B(g.margin, 0, g.box.W-2*g.margin, g.box.H)
	if g.look.Icon == "" {
		return room
	}
	height := min(g.box.H-30, 44)
	width := min(max(g.IconWidth(g.look.Icon, height), height), 2*height, room.W/3)
	g.emblem(ink.B(room.X, (room.H-height)/2-1, width, height), color)
	return ink.B(room.X+width+14, 0, room.W-width-14, room.H)
}

// written returns the value as words, and the small ones that follow. Short figures take at most four characters.
func (g *general) written(short bool) (value, after string) {
	r, v := g.readout, g.reading.Value.Now
	number := func(n float64) string {
		if short && math.Abs(n) >= 1e4 {
			return figure(int(n))
		}
		return strconv.FormatFloat(n, 'f', r.Decimals, 64)
	}
	n := g.reading.Number(g.view.Time)
	switch {
	case r.Figure == "none":
		return "", ""
	case v.Type == trace.BoolType && v.Number != 0:
		return "YES", ""
	case v.Type == trace.BoolType:
		return "NO", ""
	case v.Type != trace.NumberType:
		return caps(v.String()), r.Unit
	case r.Figure == "fraction":
		return number(n), strings.TrimSpace("/ " + number(g.reading.Max) + " " + r.Unit)
	case r.Figure == "percent" && g.reading.Max > 0:
		return number(100 * n / g.reading.Max), "%"
	case r.Figure == "percent":
		return number(0), "%"
	case r.Figure == "clock" && !short:
		seconds := int(math.Ceil(max(v.Number, 0)))
		return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:], r.Unit
	}
	return number(n), r.Unit
}

// value writes the value from a point on its baseline, within a width, and returns the width that it took.
// Words that are too long get smaller, and so does a number before it is abbreviated.
func (g *general) value(at ink.Pt, align, room, size float32, color units.Color) float32 {
	const gap = 5
	small := g.words(20).In(g.theme.Muted.Mix(g.theme.Text, 0.3))
	var value, after string
	var large ink.Type
	var tail float32
	for try := range 4 {
		value, after = g.written(try >= 2 && g.reading.Value.Now.Type == trace.NumberType)
		if large, tail = g.words([...]float32{size, max(size*0.68, 20)}[try%2]).In(color), 0; after != "" {
			tail = gap + g.Measure(after, small)
		}
		if g.Measure(value, large.Fit(2*room))+tail <= room {
			break
		}
	}
	if tail > room/2 && g.Measure(value, large.Fit(2*room))+tail > room {
		after, tail = "", 0
	}
	large.Room = max(room-tail, 1)
	width := g.Measure(value, large)
	at.X -= (width + tail) * align
	g.Text(value, at, large)
	g.Text(after, at.By(width+gap, 0), small)
	return width + tail
}

// lit returns the colour of a figure, which lights up as it jumps.
func (g *general) lit() units.Color {
	color, v := g.color(g.theme.Text), &g.reading.Value
	if v.Now.Type == trace.NumberType && math.Abs(v.Now.Number-v.Was.Number) < 1 {
		return color
	}
	if g.inked {
		return color.Mix(g.theme.Warning, g.flash(v.Changed, 0.5))
	}
	return color.Mix(lighter(g.theme.Accent, 0.3), g.flash(v.Changed, 0.5))
}

func (g *general) label() {
	room := g.card(g.color(g.theme.Text))
	var align float32 // one line alone is centred
	if g.look.Icon == "" {
		align = 0.5
	}
	switch {
	case !g.readout.Bound():
		title := g.captionType(26)
		title.Align = align
		g.Text(caps(g.look.Caption), room.At(align, 0.5).By(0, 8), title.In(g.color(title.Color)).Fit(room.W))
	case g.readout.Captioned():
		g.Text(caps(g.look.Caption), ink.P(room.X, 34), g.captionType(20).Fit(room.W))
		g.value(ink.P(room.X, 73), 0, room.W, 38, g.lit())
	default:
		g.value(room.At(align, 0.5).By(0, 12), align, room.W, 38, g.lit())
	}
}

func (g *general) picture() {
	b := g.box
	if g.readout.Captioned() {
		b.H -= 36
	}
	if size := g.readout.Size[0]; size > 0 {
		b.X, b.W = (b.W-size)/2, size
	}
	color := g.theme.Text
	if g.inked { // whose text is too dark for the open
		color, g.plate = g.theme.Panel, nil
	}
	if entry := g.Icons.Get(g.look.Icon); entry == nil || entry.Picture == nil || entry.Tint {
		b = b.Inset(2) // for its shadow
	}
	g.emblem(b, g.color(color))
	g.tag()
}

// tag writes the caption of a ring or a picture on a strip at the foot of its box.
func (g *general) tag() {
	if g.look.Caption == "" {
		return
	}
	t, caption := g.theme, caps(g.look.Caption)
	words := g.captionType(20).Centred().Fit(g.box.W - 28)
	width := g.Measure(caption, words) + 24
	strip := ink.B((g.box.W-width)/2, g.box.H-32, width, 30)
	switch {
	case g.inked:
		g.Fill(strip.Round(3), ink.Flat(t.Panel).Grain(0.07))
		g.Loop(strip.Round(3), 1.5, ink.Flat(darker(t.Accent, 0.3)))
	case t.Frame == "gilt", t.Frame == "steel":
		g.Fill(strip.Cut(7), ink.Flat(t.Panel.Fade(0.88)))
		g.Loop(strip.Cut(7), 1, ink.Flat(t.Accent.Fade(0.5)))
	case t.Frame != "none":
		g.Rect(strip, ink.Flat(t.Panel.Fade(0.7)))
	}
	g.Text(caption, strip.At(0.5, 0).By(0, 22), words)
}
