package theatre

import (
	"time"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/coach/ribbon"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// hand is the coach's, on the picture.
type hand struct {
	trail []ink.Pt // of the stroke being drawn, on the canvas; nil between strokes

	byPad   bool
	aim     ink.Pt // where a gamepad's pen is, in shares of the picture
	aimedAt time.Time
}

// handle follows the mouse or the gamepad's pen, and draws the stroke that is under way over the picture.
func (c *coaching) handle(u *ui.Context, frame ink.Box) {
	s := u.Area("Picture", frame)
	at, pressed, held := u.Pointer, s.Pressed, s.Held
	if c.hand.byPad = c.hand.byPad && !s.Pressed; c.hand.byPad && u.Live() && !u.HasFocus() {
		at, pressed, held = c.steer(u, frame)
	}
	pixels := u.Pixels(frame)
	glass, density := coach.NewGlass(c.session.View.Frame.Camera(), pixels.Size()), float32(pixels.Dx())/frame.W
	if pressed && !c.refused(coach.MayDraw(c.role(), c.paused())) {
		u.Blur()
		c.hand.trail = []ink.Pt{}
	}
	if c.hand.trail == nil {
		return
	}
	p := glass.Point(coach.Point{geom.Clamp((at.X-frame.X)/frame.W) * float32(pixels.Dx()), geom.Clamp((at.Y-frame.Y)/frame.H) * float32(pixels.Dy())})
	c.hand.reach(ink.P(p[0], p[1]))
	stroke := c.nib
	if stroke.Points = c.hand.points(stroke.Tool); !held || !c.paused() {
		c.add(stroke.Points)
		c.hand.trail = nil
		u.WakeIn(0)
	}
	u.Clip(frame, func() {
		u.Within(frame.At(0, 0), 1/density, 1, func() { ribbon.Draw(u.Canvas, coach.Shown{Stroke: &stroke, To: 1}, &glass) })
	})
}

// reach adds a place to the trail, unless the hand has barely moved.
func (h *hand) reach(p ink.Pt) {
	const least = 5
	if len(h.trail) == 0 || p.Sub(h.trail[len(h.trail)-1]).Length() >= least {
		h.trail = append(h.trail, p)
	}
}

// points returns the trail without its tremor, and within a stroke's limit. An arrow is steadied the more.
func (h *hand) points(tool coach.Tool) (points []coach.Point) {
	within := float32(4)
	if tool == coach.Arrow {
		within = 9
	}
	path := ribbon.Simplified(h.trail, within)
	for ; len(path) > coach.MostPoints; within *= 2 {
		path = ribbon.Simplified(path, within)
	}
	for _, p := range path {
		points = append(points, coach.Point{geom.Floor(p.X + 0.5), geom.Floor(p.Y + 0.5)})
	}
	return points
}

// steer moves the gamepad's pen by the stick, and returns where it is and what its button is doing.
func (c *coaching) steer(u *ui.Context, frame ink.Box) (at ink.Pt, pressed, held bool) {
	const speed, longest = 0.7, 100 * time.Millisecond // heights of the picture a second
	h := &c.hand
	step := u.In.Left.Mul(u.In.Left.Length() * speed * float32(min(u.In.Now.Sub(h.aimedAt), longest).Seconds()))
	h.aim, h.aimedAt = ink.P(geom.Clamp(h.aim.X+step.X*frame.H/frame.W), geom.Clamp(h.aim.Y+step.Y)), u.In.Now
	switch {
	case u.Took("PadLeft", "PadRight", "PadUp", "PadDown"): // which the stick also gives
	case u.Took("PadA"):
		pressed = true
	case u.Took("PadX"):
		c.undo()
	case u.Back():
		h.byPad = false
	}
	at = frame.At(h.aim.X, h.aim.Y)
	u.Loop(ink.Circle(at, 9), 4, ink.Flat(units.Color{A: 0.8}))
	u.Loop(ink.Circle(at, 9), 2, ink.Flat(c.nib.Color.Color()))
	legend := ink.B(frame.Mid().X-150, frame.Y+frame.H-44, 300, 32)
	u.Fill(legend.Round(ui.Corner), ink.Flat(u.Panel.Fade(0.92)))
	u.Prompts(legend.Pad(ui.Margin, 0), ui.Prompt{Pad: "PadA", Does: "Draw"}, ui.Prompt{Pad: "PadX", Does: "Undo"}, ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Done"})
	return at, pressed, u.In.Holds("PadA")
}
