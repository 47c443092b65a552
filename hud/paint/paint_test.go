package paint

import (
	"bytes"
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func TestMain(m *testing.M) { gputest.Main(m) }

// easel is a painter with a target.
type easel struct {
	*Painter
	dst *ebiten.Image
}

func newEasel(t testing.TB, width, height int) easel {
	t.Helper()
	gputest.Need(t)
	p, err := New()
	if err != nil {
		t.Fatal(err)
	}
	// In an atlas, a target's place would shift the rounding of its edges.
	e := easel{p, ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})}
	t.Cleanup(e.dst.Deallocate)
	return e
}

// view looks along a heading from 3 m behind the hero.
func (e easel) view(m *hud.Model, now units.Time, heading float32) View {
	size := e.dst.Bounds().Size()
	ahead, right := geom.Direction(heading, 0), geom.Direction(heading+fullTurn/4, 0)
	eye := m.Hero.Pos.Along(ahead, -3).Raised(1.8)
	return View{Time: now, Heading: heading, Project: func(p geom.Vec) (x, y float32, ok bool) {
		d := p.Sub(eye)
		zoom := float32(size.Y) / d.Dot(ahead)
		return float32(size.X)/2 + d.Dot(right)*zoom, float32(size.Y)/2 - d.Z*zoom, d.Dot(ahead) > 0.1
	}}
}

// film draws a frame of a show through its own camera, with a layout that may not be its own.
func (e easel) film(l *hud.Layout, f presentation.Frame) {
	camera, size := f.Camera(), e.dst.Bounds().Size()
	axes, focal := camera.Frame(), float32(size.Y)/2/(float32(math.Tan(float64(camera.FOV)/2))*9/16)
	now, next := f.HUD()
	e.Draw(e.dst, l, now, View{Time: f.Time(), Alpha: float32(f.Alpha()), Next: next, Heading: camera.Heading, Project: func(p geom.Vec) (x, y float32, ok bool) {
		p = axes.Local(p)
		zoom := focal / max(geom.Abs(p.X), 0.02)
		return float32(size.X)/2 + p.Y*zoom, float32(size.Y)/2 - p.Z*zoom, p.X >= 0.02
	}})
}

// take returns what has been drawn, and clears it.
func (e easel) take() *image.RGBA {
	picture := image.NewRGBA(e.dst.Bounds())
	e.dst.ReadPixels(picture.Pix)
	e.dst.Clear()
	return picture
}

func (e easel) shot(l *hud.Layout, m *hud.Model, now units.Time) *image.RGBA {
	e.Draw(e.dst, l, m, e.view(m, now, 0))
	return e.take()
}

func same(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// inked returns the bounds of whatever is not transparent black.
func inked(picture *image.RGBA) (bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		if rest := bytes.TrimLeft(row, "\x00"); len(rest) > 0 {
			bounds = bounds.Union(image.Rect((len(row)-len(rest))/4, y, (len(bytes.TrimRight(row, "\x00"))+3)/4, y+1))
		}
	}
	return bounds
}

// only returns a layout with one widget in place of its own.
func only(l *hud.Layout, name, anchor string) *hud.Layout {
	alone := *l
	alone.Widgets = nil
	for _, w := range hud.Widgets() {
		if w.Name == name {
			alone.Widgets = []hud.Placed{{Widget: w, Placement: hud.Placement{Anchor: anchor, Scale: 1}}}
		}
	}
	return &alone
}

func TestEveryWidgetHasAPainter(t *testing.T) {
	p, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range hud.Widgets() {
		if p.widgets[w.Name] == nil {
			t.Errorf("nothing draws %s", w.Name)
		}
	}
	if len(p.widgets) != len(hud.Widgets()) {
		t.Errorf("%d widgets are drawn and %d declared", len(p.widgets), len(hud.Widgets()))
	}
}

// A painter keeps pixels, glyphs and triangles from frame to frame, and none of that may show.
func TestAFrameDoesNotDependOnThoseBeforeIt(t *testing.T) {
	played, sought := newEasel(t, 800, 450), newEasel(t, 800, 450)
	for _, film := range hudtest.Films(t) {
		for i := 0; i < len(film.Frames); i += 5 {
			f := film.Frames[i]
			played.film(film.Scene.HUD, film.Frames[max(i-1, 0)])
			played.film(film.Scene.HUD, f.At(0)) // the start of its tick
			played.dst.Clear()
			played.film(film.Scene.HUD, f)
			if i == 5 {
				sought = newEasel(t, 800, 450)
			}
			sought.Draw(sought.dst, only(film.Scene.HUD, "", ""), &hud.Model{}, View{}) // leaves it nothing to keep
			sought.film(film.Scene.HUD, f)
			if !same(played.take(), sought.take()) {
				t.Errorf("%s at %.2f s depends on the frames before it", film.Name, f.Time().Seconds())
			}
		}
	}
}

func TestAnUnchangedHUDIsOneDrawCall(t *testing.T) {
	e, run := newEasel(t, 1280, 720), hudtest.Start(t, hudtest.Skirmish+"huds: {own: {theme: gilt, widgets: {bar: {bind: health}, ring: {bind: will, anchor: top}}}}")
	e.shot(run.Layouts.Get("own"), run.To(0), 0)
	e.dst.At(0, 0) // empties the queue
	e.Draw(e.dst, run.Layouts.Get("own"), run.To(1), View{Time: run.Now()})
	if calls, triangles := display.Queued(); calls != 1 || triangles > 30 {
		t.Errorf("it took %d calls and %d triangles", calls, triangles)
	}
}

func TestMarksMoveBetweenTicks(t *testing.T) {
	e, run := newEasel(t, 960, 540), hudtest.Start(t, hudtest.Skirmish)
	m := run.To(4)
	next := m.Clone()
	next.Objective.Pos.Y++ // a metre to the right, at 15 m: 36 pixels
	left := func(alpha float32) int {
		v := e.view(m, run.Now(), 0)
		v.Next, v.Alpha = &next, alpha
		e.Draw(e.dst, only(run.Layouts.Get("stealth"), "waypoint", ""), m, v)
		return inked(e.take()).Min.X
	}
	if moved := left(0.5) - left(0); moved != 18 {
		t.Errorf("halfway to the next tick the waypoint has moved %d pixels, want 18", moved)
	}
}

// BenchmarkDraw draws 8 s from the middle of each showcase, and of a chart, at 30 frames a second, over and over.
// Its time includes the graphics driver's; own-ns/op does not.
func BenchmarkDraw(b *testing.B) {
	for _, film := range hudtest.Films(b) {
		if strings.HasPrefix(film.Name, "hud-states-") {
			continue
		}
		b.Run(film.Name, func(b *testing.B) {
			e, show, frames := newEasel(b, 1280, 720), presentation.NewShow(film.Scene), make([]presentation.Frame, 240)
			for i := range frames {
				show.Seek(film.Frames[len(film.Frames)/2].Time() + units.Time(i)*units.Second/30)
				frames[i] = show.Frame()
			}
			probe := ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
			var own time.Duration
			mostCalls := 0
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				e.film(film.Scene.HUD, frames[i%len(frames)])
				own += time.Since(start)
				calls, _ := display.Queued()
				mostCalls = max(mostCalls, calls)
				probe.DrawImage(e.dst, nil)
				probe.At(0, 0) // waits for the driver
			}
			b.ReportMetric(float64(own)/float64(b.N), "own-ns/op")
			b.ReportMetric(float64(mostCalls), "most-calls")
		})
	}
}
