// Package paint draws a HUD, titles and the budget overlay with Ebitengine.
// The pixels depend only on the arguments of a call, never on the calls before it.
// For two targets to match to the last bit, make them Unmanaged.
package paint

import (
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/seating"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/units"
)

// The canvas is 1080 high and as wide as the target's shape makes it. A target narrower than 4:3 gets a taller one.
const (
	canvasHeight    = 1080
	narrowestCanvas = 1440
	titleSafe       = 0.9

	narrowestBeside = 1240 // the room that a HUD's upper widgets need, to stand beside the budget overlay and not under it
)

// View is the moment and the camera that a HUD is drawn for.
type View struct {
	Time  units.Time // show time
	Alpha float32    // how far that is from the model's tick to the next, from 0 to 1
	Next  *hud.Model // the next tick's, for interpolating positions; may be nil

	// Project maps metres in the world to pixels of the target; ok is false behind the camera.
	// If it is nil, nothing is in view.
	Project func(geom.Vec) (x, y float32, ok bool)
	Heading float32 // the camera's, in radians

	// Footprint is the ground under the corners of the picture, clockwise from the top left.
	Footprint [4]geom.Vec

	// Tags are the script's labels.
	Tags []hud.Tag
	// Sounds are the captions of what is heard.
	Sounds []captions.Shown
	// Callouts are an edit's cards.
	Callouts []titling.Callout
	// Beneath, unless it is nil, is the layout of a clip that has been drawn already, in whose place for them the subtitles go.
	Beneath *hud.Layout
	// Budget says that DrawBudget will follow, so that the tags and the upper widgets keep clear of its panel.
	Budget bool

	// Overlay is a cinematic's letterbox, fade and titles.
	Overlay titling.Overlay
	// Transparent says that there is no picture beneath, and so no bars or fade to cover it.
	Transparent bool
	// NoSubtitles leaves them out.
	NoSubtitles bool
	// SkipKey names the key that skips a cinematic; "" for no prompt.
	SkipKey string

	// Key names the key or button of a control, for prompts; "" if it has none. It may be nil.
	Key func(control string) string

	// Holds reports whether a control's key is down this instant, so that a lane can answer at once. It may be nil.
	Holds func(control string) bool

	// Access is the accessibility options; nil for the defaults.
	Access *access.Options
	// Watch, unless it is nil, is told of each thing that is drawn.
	Watch func(sighting.Item)

	// Palette recolours the themes; nil for none.
	Palette *hud.Palette
	// Swatch, unless it is nil, is told of each colour that a widget draws to mean something.
	Swatch func(sighting.Swatch)
}

// Painter holds shaders, fonts and scratch space. One goroutine owns it; it can serve any number of shows.
type Painter struct {
	canvas      *ink.Canvas
	widgets     widgets
	plan        *hud.Plan // that tiles was made from
	tiles       *ebiten.Image
	edition     uint64 // of the tiles
	backdrop    backdrop
	sector      sectorMap
	starkThemes map[*hud.Theme]*hud.Theme
	seatings    map[seatingKey]*seating.Plan
}

// New returns a Painter. It needs no display.
func New() (*Painter, error) {
	canvas, err := ink.New()
	if err != nil {
		return nil, err
	}
	p := &Painter{canvas: canvas, widgets: widgets{}, seatings: map[seatingKey]*seating.Plan{}, starkThemes: map[*hud.Theme]*hud.Theme{}}
	for _, some := range []widgets{
		stealthWidgets(), tacticalWidgets(), tacticsWidgets(), arpgWidgets(), rtsWidgets(), arcadeWidgets(), rhythmWidgets(), generalWidgets(),
		marksmanWidgets(), drillWidgets(), directorWidgets(), hordeWidgets(), ghostWidgets(), spectatorWidgets(),
	} {
		maps.Copy(p.widgets, some)
	}
	return p, nil
}

// widgets is how to draw each widget, by its name.
type widgets map[string]func(*frame)

// begin turns the canvas to a target, and returns the whole of that in canvas units.
func (p *Painter) begin(dst *ebiten.Image) ink.Box {
	screen, scale := canvasOf(dst.Bounds().Size())
	c := p.canvas
	c.Begin(dst)
	c.Origin, c.Scale = ink.P(float32(dst.Bounds().Min.X), float32(dst.Bounds().Min.Y)), scale
	return screen
}

// Draw draws over dst a layout's widgets, then the View's overlay, then the subtitles. The layout must have loaded without error.
func (p *Painter) Draw(dst *ebiten.Image, layout *hud.Layout, m *hud.Model, v View) {
	screen := p.begin(dst)
	p.canvas.Icons, p.canvas.Fonts = layout.Icons, layout.Fonts
	safe := safeArea(screen, p.canvas.Scale, v.Access)
	if v.Next == nil {
		v.Next = m
	}
	if v.Access == nil {
		v.Access = access.Usual()
	}
	f := &frame{Canvas: p.canvas, painter: p, m: m, view: v, theme: layout.Theme, safe: safe, unbarred: safe, origin: p.canvas.Origin, scale: p.canvas.Scale}
	o := &v.Overlay
	if o.Empty() {
		f.marks(layout, safe) // they move in every frame, so keeping their pixels would not pay
		f.Keep(func() {
			f.panels(layout, safe)
			f.captions(layout, safe, 0)
			f.sounds(layout, safe, 0)
		})
		f.callouts(layout, safe, 0)
		return
	}
	opacity, bar := 1-o.Veiled, o.Bars.Height(screen.W/screen.H)*screen.H
	clearOfBars := between(safe, screen, (bar+barClearance*o.Bars.Share)*opacity)
	if v.Access.SubtitleSize > 100 && layout.Subtitles.Anchor == "bottom" { // they may be taller than the bar that they settle in
		above := safe.Y + safe.H - f.subtitleSeat(layout, safe, bar).H*settling(safe, bar)
		clearOfBars.H = min(clearOfBars.H, above-clearOfBars.Y)
	}
	if v.Transparent {
		opacity *= 1 - o.Fade.A
	}
	if opacity > 0 {
		f.KeepFaded(opacity, func() {
			f.marks(layout, clearOfBars)
			f.Flush()
			f.panels(layout, clearOfBars)
		})
	}
	f.callouts(layout, between(safe, screen, bar+barClearance*o.Bars.Share), bar)
	f.placed, f.theme, f.safe = nil, f.themed(layout.Theme), safe
	f.overlay(screen)
	f.Fonts = layout.Fonts
	f.captions(layout, safe, bar)
	f.sounds(layout, safe, bar)
	f.Flush()
}

// chart returns a floor plan with only its tiles filled in.
func (p *Painter) chart(plan *hud.Plan) *ink.Chart {
	if plan != p.plan {
		pixels := make([]byte, 4*len(plan.Tiles))
		for i, ground := range plan.Tiles {
			copy(pixels[4*i:], [...][]byte{hud.Floor: {0, 0, 0, 255}, hud.Cover: {0, 255, 0, 255}, hud.Wall: {255, 0, 0, 255}}[ground])
		}
		// Outside the atlas, so that its coordinates round the same way each time.
		p.plan, p.tiles = plan, ebiten.NewImageWithOptions(image.Rect(0, 0, plan.Width, plan.Depth), &ebiten.NewImageOptions{Unmanaged: true})
		p.tiles.WritePixels(pixels)
		p.edition = p.canvas.Serial()
	}
	return &ink.Chart{Tiles: p.tiles, Edition: p.edition}
}
