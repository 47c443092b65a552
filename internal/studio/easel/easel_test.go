package easel

import (
	"image"
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/v4preview/v4preview/presentation/render"
)

// compose hangs one picture in a window of 1280x720, so many milliseconds in.
func (e *Easel) compose(ms int64, p Picture) (changed bool) {
	e.Clear(e.veiled)
	e.Hang(p)
	return e.Compose(time.UnixMilli(ms), image.Pt(1280, 720))
}

func TestAPictureAtRestIsSharpenedOnceTheUserIsStill(t *testing.T) {
	var e Easel
	e.Lean()
	p := Picture{Area: image.Rect(0, 0, 1280, 720), Resting: true}
	expect := func(ms int64, changed bool, scale float64) {
		t.Helper()
		if got := e.compose(ms, p); got != changed || e.shown.scale != scale {
			t.Errorf("at %d ms: changed is %v and the scale %v, want %v and %v", ms, got, e.shown.scale, changed, scale)
		}
	}
	expect(0, true, 0.5)
	e.Stir(time.UnixMilli(1000))
	if expect(2400, false, 0.5); !e.Due().Equal(time.UnixMilli(2500)) {
		t.Errorf("it is due at %d ms, want 2500", e.Due().UnixMilli())
	}
	e.veiled = true
	if expect(2500, false, 0.5); !e.Due().IsZero() {
		t.Error("it is due behind a dialog")
	}
	e.veiled = false
	expect(2600, true, 1)
	e.Stir(time.UnixMilli(2700))
	if expect(2700, false, 1); !e.Due().IsZero() {
		t.Error("it is due though it is sharp")
	}
	p.HideHUD = true
	expect(2800, true, 0.5)
}

func TestASmallerLeanPictureHasTheSamePixelsAndStaysLean(t *testing.T) {
	for width, want := range map[int]float64{1280: 0.5, 800: 0.8, 320: largestLean} {
		var e Easel
		e.Lean()
		if e.compose(0, Picture{Area: image.Rect(0, 0, width, width*9/16)}); math.Abs(e.shown.scale-want) > 1e-9 {
			t.Errorf("at a width of %d the scale is %v, want %v", width, e.shown.scale, want)
		}
	}
}

func TestOpeningAPanelKeepsTheResolutionThatWasFound(t *testing.T) {
	var e Easel
	for frame := range int64(100) {
		e.compose(16*frame, Picture{Area: image.Rect(0, 0, 1280, 720), Budget: frame%2 == 0})
	}
	if e.compose(1600, Picture{Area: image.Rect(0, 0, 800, 450)}); e.shown.scale != 2 {
		t.Errorf("the scale is %v, want 2", e.shown.scale)
	}
}

func TestARendererIsPreparedOnceAndNotKeptAlive(t *testing.T) {
	var e Easel
	old, next := new(render.Renderer), new(render.Renderer)
	p := Picture{Renderer: old, Area: image.Rect(0, 0, 9, 9)}
	e.compose(0, p)
	e.kept = []canvas{{of: p}}
	first := e.meet(old)
	if e.compose(1, Picture{}); !first || e.meet(old) {
		t.Error("it is not prepared exactly once, with a screen in between")
	}
	runtime.GC()
	if !e.meet(next) || len(e.prepared) != 1 {
		t.Errorf("%d renderers are alive, want 1", len(e.prepared))
	}
}
