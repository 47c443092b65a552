package paint

import (
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/seating"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

const fullTurn = 2 * math.Pi

// frame is all that a widget is given.
type frame struct {
	*ink.Canvas
	painter *Painter
	m       *hud.Model
	view    View
	theme   *hud.Theme
	box     ink.Box // the widget's own; the title-safe area for one that marks the world
	growth  float32 // how far the options have magnified it
	compact bool    // it is to take its compact form

	placed  *hud.Placed  // the widget being drawn, if any
	readout *hud.Readout // what a general widget is tied to
	reading hud.Gauge    // and what that shows

	safe     ink.Box       // the title-safe area of the canvas
	seating  *seating.Plan // of that
	unbarred ink.Box       // the whole of that area, whatever a letterbox leaves
	origin   ink.Pt        // the canvas's, in pixels, whichever widget is being drawn
	scale    float32
}

// by returns a measure for a widget's usual form, or the one for its compact form.
func (f *frame) by(usual, compact float32) float32 {
	if f.compact {
		return compact
	}
	return usual
}

func (f *frame) age(m hud.Moment) float32 { return m.Age(f.view.Time) }

func (f *frame) tween(t hud.Tween) float32 { return t.At(f.view.Time) }

// eased starts fast and settles.
func eased(share float32) float32 {
	left := 1 - geom.Clamp(share)
	return 1 - left*left*left
}

// since eases from 0 at a moment to 1 some seconds later.
func (f *frame) since(m hud.Moment, seconds float32) float32 { return eased(f.age(m) / seconds) }

// phase runs from 0 to 1 over and over.
func (f *frame) phase(period units.Time) float32 {
	return float32(f.view.Time%period) / float32(period)
}

// between moves from one tick's position to the next's, unless that is a jump such as a respawn.
func (f *frame) between(from, to geom.Vec) geom.Vec {
	if to.Sub(from).Length() > 1 {
		return from
	}
	return from.Mix(to, f.view.Alpha)
}

func (f *frame) heroPos() geom.Vec { return f.between(f.m.Hero.Pos, f.view.Next.Hero.Pos) }

// blip returns an actor as it is between the two ticks.
func (f *frame) blip(actor int) hud.Blip {
	b := f.m.Blips[actor]
	if actor < len(f.view.Next.Blips) {
		next := &f.view.Next.Blips[actor]
		b.Pos, b.Height = f.between(b.Pos, next.Pos), geom.Mix(b.Height, next.Height, f.view.Alpha)
		b.Facing += geom.Turn(b.Facing, next.Facing) * f.view.Alpha
	}
	return b
}

// bearing returns the direction from the hero to a place, in radians to the right of the camera's heading.
func (f *frame) bearing(to geom.Vec) float32 {
	return geom.Turn(f.view.Heading, to.Sub(f.heroPos()).Heading())
}

// project returns where a place in the world is on the canvas.
func (f *frame) project(place geom.Vec) (at ink.Pt, ok bool) {
	if f.view.Project == nil {
		return at, false
	}
	at.X, at.Y, ok = f.view.Project(place)
	return at.Sub(f.origin).Mul(1 / f.scale), ok
}

// spot returns the point lifted above a place in the world, and how much of a mark there shows:
// it fades out as its reach nears the edge of the safe area.
func (f *frame) spot(place geom.Vec, lift, reach float32) (at ink.Pt, shows float32) {
	at, ok := f.project(place)
	if at.Y -= lift; ok {
		shows = geom.Clamp((f.safe.Depth(at) - reach) / 24)
	}
	return at, shows
}

// mark draws about a place in the world.
func (f *frame) mark(place geom.Vec, reach, opacity float32, draw func()) {
	at, shows := f.spot(place, 0, reach)
	f.Within(at, 1, opacity*shows, draw)
}

// font returns the theme's type at a size, with a shadow to part it from the picture.
func (f *frame) font(size float32) ink.Type {
	return ink.Type{Font: f.theme.Font, Size: size, Color: f.theme.Text, Shadow: black(0.75)}
}

// icon draws an icon with the shadow that font has.
func (f *frame) icon(name string, centre ink.Pt, height float32, color units.Color) {
	f.Icon(name, centre.By(1.5, 1.5), height, ink.Flat(black(0.6*color.A)))
	f.Icon(name, centre, height, ink.Flat(color))
}

func black(alpha float32) units.Color { return units.Color{A: alpha} }

func white(alpha float32) units.Color { return units.Color{R: 1, G: 1, B: 1, A: alpha} }

func darker(c units.Color, share float32) units.Color { return c.Mix(black(c.A), share) }

func lighter(c units.Color, share float32) units.Color { return c.Mix(white(c.A), share) }

// caps returns a name in capitals, no longer than any widget has room for.
func caps(name string) string { return strings.ToUpper(prose.Shorten(name, 64)) }

// figure writes a count in at most four characters.
func figure(n int) string {
	switch {
	case n >= 1e9:
		return strconv.Itoa(n/1e9) + "G"
	case n >= 1e6:
		return strconv.Itoa(n/1e6) + "M"
	case n >= 1e4:
		return strconv.Itoa(n/1e3) + "k"
	}
	return strconv.Itoa(n)
}
