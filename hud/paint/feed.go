package paint

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Feed is what is drawn over one camera's picture: its frame, its label, and a map's marks.
type Feed struct {
	Area      image.Rectangle // of the target
	Rig, Name string
	Color     units.Color // its actor's team's; clear if it has no actor
	Enemy     bool
	Health    float32 // from 0 to 1, or negative if it has no actor
	Hurt      float32 // how lately that was hit, from 0 to 1
	Blips     []Blip
	Goal      *Goal       // nil if the objective is not marked
	Source    yamldoc.Pos // where it was asked for
}

// FeedView is what all of a picture's Feeds share.
type FeedView struct {
	Seconds, Since float32 // world time, now and when they came on
	Inset          bool    // they lie over another picture
	Labelled       bool
	Opacity        float32
	Layout         *hud.Layout // whose widgets they keep clear of
	Access         *access.Options
	Watch          func(sighting.Item) // as in View
}

// SeatInsets returns places for some insets in a picture: down its right side and then its left, as large as the widgets allow.
func (p *Painter) SeatInsets(picture image.Rectangle, count int, v FeedView) (seats []image.Rectangle) {
	const widest, narrowest, gap = 416, 304, 12
	screen, scale := canvasOf(picture.Size())
	safe := safeArea(screen, scale, v.Access)
	plan := p.seats(v.Layout, roomIn(safe, v.Access))
	taken := []ink.Box{plan.Subtitles.By(safe.X, safe.Y)}
	for _, w := range plan.Widgets {
		taken = append(taken, w.By(safe.X, safe.Y))
	}
	seat := func(width float32, taken []ink.Box, sides ...float32) (found []ink.Box) {
		for _, side := range sides {
			for b := ink.B(safe.X+side*(safe.W-width), safe.Y+(1-side)*90, width, width*9/16); b.Y+b.H <= safe.Y+safe.H && len(found) < count; b.Y += gap / 2 {
				if !slices.ContainsFunc(taken, func(t ink.Box) bool { return overlap(t, b.Inset(-gap)) }) {
					found = append(found, b)
					b.Y += b.H + gap/2
				}
			}
		}
		return found
	}
	var found []ink.Box
	for _, sides := range [...][]float32{{1}, {0}, {1, 0}} {
		for width := float32(widest); width >= narrowest && len(found) < count; width -= 16 {
			found = seat(width, taken, sides...)
		}
	}
	if len(found) < count {
		found = seat(narrowest, nil, 1)
	}
	for _, b := range found {
		corner := image.Pt(int(b.X*scale), int(b.Y*scale)).Add(picture.Min)
		seats = append(seats, image.Rectangle{corner, corner.Add(image.Pt(max(int(b.W*scale), 2), max(int(b.H*scale), 2)))})
	}
	return seats
}

// DrawFeeds draws over dst what goes with the pictures of some feeds.
func (p *Painter) DrawFeeds(dst *ebiten.Image, feeds []Feed, v FeedView) {
	screen := p.begin(dst)
	f := &frame{Canvas: p.canvas, painter: p, view: View{Watch: v.Watch, Access: v.Access}, safe: safeArea(screen, p.canvas.Scale, v.Access)}
	f.Within(ink.Pt{}, 1, v.Opacity, func() {
		for i := range feeds {
			d := &feeds[i]
			area := d.Area.Sub(dst.Bounds().Min)
			b := ink.B(float32(area.Min.X)/f.Scale, float32(area.Min.Y)/f.Scale, float32(area.Dx())/f.Scale, float32(area.Dy())/f.Scale)
			owner := finding.Owner{Kind: "feed", ID: d.Rig, Source: d.Source}
			var plate ink.Box
			if v.Labelled {
				plate = f.feedPlate(d, b, v)
			}
			f.watched(owner, true, func() { f.feedMarks(d, b, plate, v) })
			if f.feedFrame(d, b, screen, v.Inset); v.Labelled {
				come := geom.Smooth(0, 0.35, v.Seconds-v.Since-0.07*float32(i))
				f.watched(owner, false, func() { f.Within(ink.P(0, -8*(1-come)), 1, come, func() { f.feedLabel(d, plate, v.Inset) }) })
			}
		}
	})
	f.Flush()
}

// feedFrame rims an inset in its team's colour, and parts the cells of a grid.
func (f *frame) feedFrame(d *Feed, b, screen ink.Box, inset bool) {
	const gutter = 3 // on each side of a seam
	if inset {
		f.Loop(b.Inset(-2).Round(4), 6, ink.Flat(slate(0.9)))
		f.Loop(b.Round(2), 2, ink.Flat(white(0.75).Mix(d.Color, d.Color.A)))
		return
	}
	if b.X > screen.X+1 {
		f.Rect(ink.B(b.X-gutter, b.Y, 2*gutter, b.H), ink.Flat(slate(1)))
	}
	if b.Y > screen.Y+1 {
		f.Rect(ink.B(b.X, b.Y-gutter, b.W, 2*gutter), ink.Flat(slate(1)))
	}
}

func feedTypes(inset bool) (name, rig ink.Type) {
	if inset {
		return plain(21, 1), plain(20, 0.8)
	}
	return plain(28, 1), plain(20, 0.8).Spaced(2)
}

func (d *Feed) words() (name, rig string) {
	if rig = strings.ToUpper(d.Rig); d.Health == 0 {
		rig = "DOWN"
	}
	return prose.Shorten(d.Name, 60), rig
}

// feedPlate returns the box of a label: along the foot of an inset, and otherwise at the top left, under any widget there.
func (f *frame) feedPlate(d *Feed, b ink.Box, v FeedView) ink.Box {
	const margin, height = 18, 54
	if v.Inset {
		return b.TakeBottom(36)
	}
	nameType, rigType := feedTypes(false)
	name, rig := d.words()
	room := b.Inset(margin).Meet(f.safe)
	plate := ink.B(room.X, room.Y, min(max(f.Measure(name, nameType)+f.Measure(rig, rigType)+height+56, 280), room.W), height)
	seats := f.painter.seats(v.Layout, roomIn(f.safe, v.Access)).Widgets
	for range 2 {
		for _, w := range seats {
			if taken := w.By(f.safe.X, f.safe.Y); overlap(taken, plate) && taken.Y+taken.H+8+height < b.Y+b.H {
				plate.Y = taken.Y + taken.H + 8
			}
		}
	}
	return plate
}

// feedLabel is the rig's sign on the team's colour, the name and the rig, over a bar of health.
func (f *frame) feedLabel(d *Feed, b ink.Box, inset bool) {
	nameType, rigType := feedTypes(inset)
	name, rig := d.words()
	color := units.Color{R: 0.82, G: 0.86, B: 0.92, A: 1}.Mix(d.Color, d.Color.A)
	if d.Health == 0 {
		color = color.Mix(slate(1), 0.45)
	}
	f.Rect(b, ink.Down(b, lighter(slate(0.93), 0.05), slate(0.93)))
	tab := b.TakeLeft(b.H)
	f.Rect(tab, ink.Down(tab, lighter(color, 0.1), color))
	f.rigSign(d.Rig, tab.Mid(), tab.H*0.3, ink.Flat(slate(1)))
	if d.Health >= 0 {
		bar := b.TakeBottom(b.H * 0.13)
		f.Rect(bar, ink.Flat(white(0.2)))
		f.Rect(bar.Part(d.Health), ink.Flat(color.Mix(white(1), d.Hurt*0.7)))
		for i := float32(1); i < 4; i++ {
			f.Rect(ink.B(bar.X+bar.W*i/4-1, bar.Y, 2, bar.H), ink.Flat(slate(1)))
		}
	}
	b = b.Pad(b.H*0.3, 0)
	base := b.Mid().Y + f.CapHeight(nameType)/2
	if width := f.Measure(rig, rigType) + 12; !inset || d.Health == 0 || name == "" || f.Measure(name, nameType)+width < b.W {
		f.Text(rig, ink.P(b.X+b.W, base), rigType.Right())
		b.W -= width
	}
	for runes := len([]rune(name)); runes > 4 && f.Measure(name, nameType) > b.W; runes-- {
		name = prose.Shorten(d.Name, runes)
	}
	f.Text(name, ink.P(b.X, base), nameType)
}

// rigSign draws one that reaches a radius from its middle.
func (f *frame) rigSign(rig string, at ink.Pt, radius float32, pen ink.Pen) {
	p := ink.P
	camera := func(y float32) {
		f.Fill(ink.B(-9, y-5, 12.5, 10).Round(2), pen)
		f.Fill([]ink.Pt{p(2, y), p(9.5, y-4.5), p(9.5, y+4.5)}, pen)
	}
	f.Within(at, radius/10, 1, func() {
		switch rig {
		case feed.Follow:
			f.Disc(p(0, -4.5), 4.4, pen)
			f.Fill([]ink.Pt{p(-8.5, 9.5), p(-7, 3.5), p(-3, 1.5), p(3, 1.5), p(7, 3.5), p(8.5, 9.5)}, pen)
		case feed.Free:
			f.Fill(ink.Dart(p(0, 0), -0.785, 11), pen)
		case feed.Map:
			f.Loop([]ink.Pt{p(-9, -6), p(-3, -8), p(3, -6), p(9, -8), p(9, 6), p(3, 8), p(-3, 6), p(-9, 8)}, 2, pen)
			f.Line(2, pen, p(-3, -8), p(-3, 6))
			f.Line(2, pen, p(3, -6), p(3, 8))
		case feed.Objective:
			f.Line(2.2, pen, p(-6, -9), p(-6, 10))
			f.Fill([]ink.Pt{p(-6, -9), p(9, -4), p(-6, 1.5)}, pen)
		case feed.Rail:
			f.Line(2.2, pen, p(-10, 8.5), p(10, 8.5))
			f.Line(2.2, pen, p(-2, 0), p(-2, 8))
			camera(-3)
		default:
			camera(0)
		}
	})
}
