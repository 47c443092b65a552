package timeline

import (
	"math"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const shortestView = 10 * units.TickLength

// view is the stretch of show time that is in sight, and where it lies on the screen.
type view struct {
	from, span  float64 // in sample frames
	zoomed      bool    // if not, it keeps to the whole of the scene, however long that becomes
	length      units.Time
	left, width float32
}

// set shows a stretch, or the nearest that lies within the scene.
func (v *view) set(from, span float64) {
	whole := float64(v.length)
	if v.span = min(max(span, float64(shortestView)), whole); !v.zoomed {
		v.span = whole
	}
	v.from, v.zoomed = min(max(from, 0), whole-v.span), v.span < whole
}

// zoom magnifies by a factor, and keeps a time where it is on the screen.
func (v *view) zoom(factor float64, about units.Time) {
	span := max(v.span/factor, float64(shortestView))
	v.zoomed = true
	v.set(float64(about)-(float64(about)-v.from)*span/v.span, span)
}

func (v *view) fit() {
	v.zoomed = false
	v.set(0, 0)
}

// pan moves later by a length on the screen.
func (v *view) pan(by float32) { v.set(v.from+float64(by/v.width)*v.span, v.span) }

func (v *view) holds(t units.Time) bool {
	return v.from-1 <= float64(t) && float64(t) <= v.from+v.span+1
}

// reveal brings a time near the left of the view, if it is out of sight.
func (v *view) reveal(t units.Time) {
	if !v.holds(t) {
		v.set(float64(t)-v.span/8, v.span)
	}
}

// x returns where a time is drawn. One that is far out of sight is brought nearer, where float32 is still exact.
func (v *view) x(t units.Time) float32 {
	return v.left + v.width*float32(min(max((float64(t)-v.from)/v.span, -1), 2))
}

func (v *view) timeAt(x float32) units.Time {
	return units.Time(math.Round(v.from + float64((x-v.left)/v.width)*v.span))
}

// sight returns the times at the very edges of the lanes.
func (v *view) sight() (from, to units.Time) {
	return v.timeAt(v.left - gutter), v.timeAt(v.left + v.width + gutter)
}

// zoomAtPlayhead zooms about the playhead, or the middle if that is out of sight.
func (t *Timeline) zoomAtPlayhead(factor float64) {
	about := t.playhead()
	if !t.view.holds(about) {
		about = units.Time(t.view.from + t.view.span/2)
	}
	t.view.zoom(factor, about)
}

// steerView answers the wheel, and a drag with the middle or the right button.
func (t *Timeline) steerView(u *ui.Context, field ink.Box) {
	const zoomPerNotch, panPerNotch = 1.25, 80
	wheel := u.Wheel(field)
	if u.In.Holds("Shift") {
		wheel = ink.P(wheel.X+wheel.Y, 0)
	}
	if wheel.Y != 0 {
		t.view.zoom(math.Pow(zoomPerNotch, float64(wheel.Y)), t.view.timeAt(u.Pointer.X))
	}
	t.view.pan(-wheel.X * panPerNotch)
	for _, button := range [...]string{"MouseMiddle", "MouseRight"} {
		if u.Live() && u.In.Presses(button) && field.Holds(u.Pointer) && t.drag.move == nil {
			held := u.Pointer.X
			t.drag = drag{button: button, move: func(x float32) {
				t.view.pan(held - x)
				held = x
			}}
		}
	}
}
