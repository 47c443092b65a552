// Package flight flies a free camera by mouse, keys and sticks.
package flight

import (
	"math"
	"strings"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// In metres.
const (
	leash     = 15 // how far the camera may go beyond the stage, or beyond where it began
	ceiling   = 30
	clearance = 0.2 // from floors and walls
)

// Hands is what the user was doing in the last pass. The zero Hands is ready.
type Hands struct {
	Dragged bool // the pointer is turning the camera

	flewAt  time.Time // zero unless keys or sticks were held
	pointer ink.Pt
	pressed ink.Pt
}

// IgnoreStick keeps the left stick, which flies the camera, from working the panel as it does any other menu.
func IgnoreStick(u *ui.Context) {
	if keys := u.In.Keys; u.Live() && u.In.Left != (ink.Pt{}) && len(keys) > 0 && !u.In.Holds(keys[0].Name) &&
		strings.HasPrefix(keys[0].Name, "Pad") && keys[0].Name != "PadBack" {
		u.Swallow()
	}
}

// Read returns what the user asks of a camera whose picture is in a frame: a step in metres, and a turn right and down in
// radians. Keys and sticks count only if keyed. It also reports a click on the picture.
func (h *Hands) Read(u *ui.Context, frame ink.Box, c cinema.Camera, keyed bool) (step geom.Vec, turn ink.Pt, clicked bool) {
	const slip = 4 // units that a click may wander
	tall := 2 * geom.Upward(c.FOV)
	s := u.Area("Picture", frame)
	switch {
	case s.Pressed:
		h.pressed, h.Dragged = u.Pointer, false
	case s.Held && (h.Dragged || u.Pointer.Sub(h.pressed).Length() > slip):
		turn, h.Dragged = u.Pointer.Sub(h.pointer).Mul(tall/frame.H), true
	case s.Clicked && !h.Dragged:
		clicked = true
	}
	h.pointer, h.Dragged = u.Pointer, h.Dragged && s.Held

	walk, rise, look := h.held(u, keyed)
	pace := max(c.Focus.Sub(c.Pos).Length()/2, 2.5) // metres a second
	step = geom.Direction(c.Heading, 0).Mul(-walk.Y).Along(geom.Direction(c.Heading+math.Pi/2, 0), walk.X).Raised(rise)
	step = step.Along(geom.Direction(c.Heading, 0).Mul(geom.Cos(c.Pitch)).Raised(-geom.Sin(c.Pitch)), u.Wheel(frame).Y/5).Mul(pace)
	return step, turn.Add(look.Mul(1.5 * tall)), clicked
}

// held returns what keys and sticks ask for, each times the seconds that it has been held since the last pass.
func (h *Hands) held(u *ui.Context, keyed bool) (walk ink.Pt, rise float32, look ink.Pt) {
	axis := func(less, more string) (x float32) {
		if u.In.Holds(less) {
			x--
		}
		if u.In.Holds(more) {
			x++
		}
		return x
	}
	walk, rise, look = u.In.Left.By(axis("A", "D"), axis("W", "S")), axis("Q", "E")+axis("PadLT", "PadRT"), u.In.Right
	if !keyed || !u.Live() || (walk == ink.Pt{} && rise == 0 && look == ink.Pt{}) {
		h.flewAt = time.Time{}
		return ink.Pt{}, 0, ink.Pt{}
	}
	seconds := float32(1.0 / 60)
	if !h.flewAt.IsZero() {
		seconds = float32(min(u.In.Now.Sub(h.flewAt).Seconds(), 0.1))
	}
	h.flewAt, look = u.In.Now, look.Mul(seconds)
	if u.In.Holds("Shift") {
		seconds *= 3
	}
	return walk.Mul(seconds), rise * seconds, look
}

// Move gives a camera a step and a turn, as far as it may go in a world. first is where its flight began.
func Move(c, first *cinema.Camera, world *engine.World, step geom.Vec, turn ink.Pt) {
	const steepest, askew = 89 * geom.Degree, 60 * geom.Degree
	ground := world.Scene.Stage
	c.Heading, c.Pitch = c.Heading+turn.X, min(max(c.Pitch+turn.Y, -steepest), steepest)
	least := geom.V(min(first.Pos.X, 0)-leash, min(first.Pos.Y, 0)-leash, min(first.Pos.Z, clearance))
	most := geom.V(max(first.Pos.X, float32(ground.Width))+leash, max(first.Pos.Y, float32(ground.Depth))+leash, max(first.Pos.Z+leash, ceiling))
	if ground.Side { // which is a set, built to be seen from the front
		const front = -math.Pi / 2
		widest := max(askew, geom.Abs(geom.Turn(front, first.Heading)))
		least.Y, c.Heading = min(first.Pos.Y, float32(stage.Lane.Float())+1), front+min(max(geom.Turn(front, c.Heading), -widest), widest)
	}
	open := func(by geom.Vec) bool { return ground.Clear(c.Pos.World(), c.Pos.Add(by).World(), world.Doors) }
	for _, by := range [...]geom.Vec{{X: step.X}, {Y: step.Y}, {Z: step.Z}} { // one at a time, so that it slides along a wall
		if by != (geom.Vec{}) && (c.Cutaway || open(by.Along(by.Unit(), clearance)) || !open(by.Unit().Mul(0.01))) {
			to := c.Pos.Add(by)
			c.Pos = geom.V(min(max(to.X, least.X), most.X), min(max(to.Y, least.Y), most.Y), min(max(to.Z, least.Z), most.Z))
		}
	}
	// Lamps, weather and haze are chosen about the Focus, so it goes where the camera now looks.
	began, ahead := first.Focus.Sub(first.Pos).Length(), c.Frame().X
	far := began
	if ground.Side && ahead.Y < 0 {
		far = min(far, (first.Focus.Y-c.Pos.Y)/ahead.Y)
	} else if ahead.Z < 0 {
		far = min(far, (first.Focus.Z-c.Pos.Z)/ahead.Z)
	}
	far = max(far, min(began, 3))
	c.Focus, c.Detached = c.Pos.Along(ahead, far), first.Detached && (ground.Side || far > began/2)
}
