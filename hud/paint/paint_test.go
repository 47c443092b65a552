package paint

import (
	"bytes"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/hudtest"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/units"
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

func TestAFrameDoesNotDependOnThoseBeforeIt(t *testing.T) {
	played, other := newEasel(t, 960, 540), hudtest.Start(t, "cell: rts\nduration: 1s").To(0)
	for id := range hudtest.Bindings() {
		sought := newEasel(t, 960, 540)
		run := hudtest.Start(t, hudtest.Skirmish)
		run.Subtitles = []hud.Subtitle{{Speaker: "Kade", Text: "Down! 伏せろ", End: 4 * units.Second}}
		for at := 0.0; at < 3; at += 0.5 {
			played.shot(run.Layouts.Get(id), run.To(at), run.Now())
			played.shot(run.Layouts.Get("rts"), other, 0)
		}
		m := run.To(3.1)
		if !same(played.shot(run.Layouts.Get(id), m, run.Now()), sought.shot(run.Layouts.Get(id), m, run.Now())) {
			t.Errorf("%s differs between a used painter and a new one", id)
		}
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

func BenchmarkDraw(b *testing.B) {
	run := hudtest.Start(b, hudtest.Skirmish)
	m := run.To(4)
	for _, id := range run.Layouts.IDs {
		b.Run(id, func(b *testing.B) {
			e := newEasel(b, 1280, 720)
			view := e.view(m, run.Now(), 0)
			for i := 1; b.Loop(); i++ {
				e.Draw(e.dst, run.Layouts.Get(id), m, view)
				if i%25 == 0 {
					e.dst.At(0, 0) // waits for the driver, and costs more than a HUD does
				}
			}
		})
	}
}
