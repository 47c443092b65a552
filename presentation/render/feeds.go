package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// feeds is what draws a picture through the theatre's cameras.
type feeds struct {
	booths [feed.Most]booth
	labels []paint.Feed // scratch

	shared

	// These are of the feed that is being drawn.
	small    bool // it has only a part of the picture
	lines    int  // the height of the whole picture, if so
	chart    bool
	unroofed float32
}

// booth is the images of a small feed, which would otherwise be made again at each change of size.
type booth struct {
	picture target
	scratch [13]target
}

// swap exchanges its scratch images for the Renderer's.
func (b *booth) swap(r *Renderer) {
	p, c := &r.passes, &r.cabinet
	for i, t := range [...]*target{
		&p.marks, &p.depth, &p.world, &p.mirror, &p.graded, &p.bloom, &p.halo, &p.spareMirror, &p.spareGlow, &p.spareHalo, &c.small, &c.inked, &c.outgoing,
	} {
		*t, b.scratch[i] = b.scratch[i], *t
	}
}

func (b *booth) free() {
	b.picture.free()
	for i := range b.scratch {
		b.scratch[i].free()
	}
}

func aspectOf(area image.Rectangle) float32 { return float32(area.Dx()) / float32(max(area.Dy(), 1)) }

// ground returns the feeds that the picture is tiled with: all of a grid, or the one beneath insets.
func ground(l feed.Lineup) []feed.Feed {
	if l.Layout == feed.Insets {
		return l.Feeds[:1]
	}
	return l.Shown()
}

// drawFeeds paints all of dst but its insets: through the show's own camera, unless it has feeds.
func (r *Renderer) drawFeeds(dst *ebiten.Image, f presentation.Frame, o Options) {
	l := f.Lineup()
	for i := len(l.Feeds); i < feed.Most; i++ {
		r.feeds.booths[i].free()
	}
	if l.Plain() {
		r.drawDissolved(dst, f, o)
		return
	}
	r.feeds.forget()
	tiles := ground(l)
	if len(tiles) == 1 {
		r.drawFeed(dst, f.Feed(tiles[0], aspectOf(dst.Bounds())), o)
		return
	}
	for i, cell := range feed.Cells(len(tiles), dst.Bounds()) {
		r.drawSmall(dst, cell, i, f.Feed(tiles[i], aspectOf(cell)), 1, o)
	}
}

func (r *Renderer) drawFeed(dst *ebiten.Image, seen presentation.FeedFrame, o Options) {
	r.feeds.unroofed, r.feeds.chart = seen.Unroofed, seen.Preset != nil && seen.Preset.Rig == feed.Map
	r.drawDissolved(dst, seen.Frame, o)
	r.feeds.unroofed, r.feeds.chart = 0, false
}

// drawSmall paints a feed in a part of dst, with an opacity.
func (r *Renderer) drawSmall(dst *ebiten.Image, area image.Rectangle, slot int, seen presentation.FeedFrame, opacity float32, o Options) {
	b := &r.feeds.booths[slot]
	picture := b.picture.fit(area.Size())
	b.swap(r)
	r.feeds.small, r.feeds.lines = true, dst.Bounds().Dy()
	r.drawFeed(picture, seen, o)
	r.feeds.small = false
	b.swap(r)
	var place ebiten.DrawImageOptions
	place.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	if place.ColorScale.ScaleAlpha(opacity); opacity == 1 {
		place.Blend = ebiten.BlendCopy
	}
	dst.DrawImage(picture, &place)
}

// drawFedHUD is drawHUD for a Frame with feeds. The cell's HUD, and the letterbox, go only with its own camera in the
// whole picture. Insets come last, in what room the widgets leave.
func (r *Renderer) drawFedHUD(dst *ebiten.Image, f presentation.Frame, l feed.Lineup, o Options) {
	tiles, bounds := ground(l), dst.Bounds()
	view := paint.FeedView{
		Access: &r.scene.Settings.Options, Watch: o.Watch, Labelled: r.scene.Settings.FeedLabels && !o.HideHUD, Opacity: 1,
		Seconds: float32(f.WorldTime() / float64(presentation.Second)), Layout: f.Layout(),
	}
	if l.At > 0 {
		view.Since = float32(l.At.Seconds())
	} else {
		view.Since = -1
	}
	r.now, r.next = f.Worlds()
	r.alpha, r.feeds.labels, o.fed = float32(f.Alpha()), r.feeds.labels[:0], &fed{camera: cinema.Camera{Pos: geom.V(0, 0, far), Pitch: -math.Pi / 2, FOV: 1}}
	r.chooseSignals()
	for i, cell := range feed.Cells(len(tiles), bounds) {
		if seen := f.Feed(tiles[i], aspectOf(cell)); seen.Preset != nil || len(tiles) > 1 {
			view.Layout, o.fed.layout = seen.HUD, seen.HUD
			if r.feeds.labels = append(r.feeds.labels, r.describe(tiles[i], seen, cell)); len(tiles) == 1 {
				o.fed.camera = seen.Frame.Camera()
			}
		}
	}
	r.hud.DrawFeeds(dst, r.feeds.labels, view)
	r.drawHUD(dst, f, o)

	insets := l.Shown()[len(tiles):]
	if view.Inset, view.Opacity = true, 1-f.Overlay().Under(o.over).Fade.A; len(insets) == 0 || view.Opacity <= 0 {
		return
	}
	if o.lean() { // so that something so small is not also soft
		o.Scale = min(1.6*o.Scale, 0.99)
	}
	main := r.lens
	r.feeds.labels = r.feeds.labels[:0]
	for i, seat := range r.hud.SeatInsets(bounds, len(insets), view) {
		seen := f.Feed(insets[i], aspectOf(seat))
		if r.feeds.labels = append(r.feeds.labels, r.describe(insets[i], seen, seat)); !o.dry && !o.HUDOnly {
			r.drawSmall(dst, seat, i+1, seen, view.Opacity, o)
		}
	}
	r.lens = main
	r.hud.DrawFeeds(dst, r.feeds.labels, view)
}
