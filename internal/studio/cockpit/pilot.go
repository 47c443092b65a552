package cockpit

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	mouseTurn    = 0.11 // degrees a pixel
	stickTurn    = 210  // degrees a second at full tilt
	stickTravel  = 1.1  // picture heights a second, for the pointer
	steepestLook = 80   // degrees, from the eyes; half that from the shoulder
	panMargin    = 4    // pixels from an edge within which the pointer pans
)

// pilot turns what the devices do into the engine's input, by a scheme. It holds no device itself.
type pilot struct {
	scheme     *controls.Scheme
	layout     *hud.Layout          // the HUD that the pointer can click on; nil while it is hidden
	access     *access.Options      // that it is drawn with
	yaw, pitch float64              // degrees
	pointer    pair                 // in pixels
	cursor     pair                 // the mouse's, at the last frame
	settling   int                  // frames for which the cursor is not to be trusted, since capturing it moves it
	pushed     bool                 // the pointer was last moved by a stick or by keys, so the cursor does not show where it is
	onPad      bool                 // a gamepad was the last thing touched
	held       bool                 // some control was down at the last frame
	down       []string             // the keys that were
	waitsFor   engine.PlaybackState // that of the cinematic which sidelines the player, if any
	console    console
	hand       hand
}

// newPilot starts from where the player's actor looks.
func newPilot(scheme *controls.Scheme, f presentation.Frame, r reading) *pilot {
	now, _ := f.Worlds()
	p := &pilot{scheme: scheme, pointer: r.cursor, cursor: r.cursor, settling: 3}
	if a := now.Player(); a != nil {
		p.yaw = a.Facing.Float()
	}
	if now.Hands.Mode == scheme.Mode {
		p.resume(now)
	}
	return p
}

// resume takes up the look that a world was last given, which is its own less what aim assist has added.
func (p *pilot) resume(w *engine.World) {
	p.yaw, p.pitch = (w.Hands.Yaw - w.Assistance.Yaw).Wrapped().Float(), (w.Hands.Pitch - w.Assistance.Pitch).Float()
}

// input takes a frame's reading, the picture that the player was looking at, and the time since the last.
func (p *pilot) input(r reading, f presentation.Frame, size image.Point, elapsed time.Duration) engine.Input {
	moved := pair{r.cursor.x - p.cursor.x, r.cursor.y - p.cursor.y}
	if p.cursor, p.settling = r.cursor, max(p.settling-1, 0); p.settling > 0 {
		moved = pair{}
	}
	if padded := r.left != (pair{}) || r.right != (pair{}) || slices.ContainsFunc(r.pressed, controls.OnPad); padded || len(r.pressed) > 0 || moved != (pair{}) {
		p.onPad = padded
	}
	seconds := min(elapsed.Seconds(), 0.1)
	in, push, look := p.press(r, seconds)
	r.right = look
	now, _ := f.Worlds()
	if p.waitsFor = ""; now.Sidelined() { // the view stays as it was left
		p.waitsFor = now.Playback.State
		p.resume(now)
		return engine.Input{Mode: in.Mode, Yaw: angle(p.yaw), Pitch: angle(p.pitch)}
	}
	camera := f.Camera().Fitted(size)
	heading, sight := float64(camera.Heading), pair{float64(size.X) / 2, float64(size.Y) / 2}
	var under paint.Hotspot
	switch in.Mode {
	case engine.FromSide:
		heading = -math.Pi / 2
	case engine.ByPointer:
		push, sight = stronger(push, p.point(r, moved, size, seconds)), p.pointer
		if shown, _ := f.HUD(); p.layout != nil {
			under = paint.View{Access: p.access}.HotspotAt(p.layout, shown, size, float32(sight.x), float32(sight.y))
			in.Held, under.OnMap = p.console.translate(in.Held, under)
		}
	default:
		if p.look(r.right, moved, seconds); in.Mode == engine.FromShoulder && now.Player().Lock >= 0 {
			p.yaw, p.pitch = heading/geom.Degree, 0 // so that the view stays put when the lock is let go
		} else if in.Mode == engine.FromEyes {
			heading = (p.yaw + now.Assistance.Yaw.Float()) * geom.Degree
		}
		in.Yaw, in.Pitch = angle(p.yaw), angle(p.pitch)
	}
	sin, cos := math.Sincos(heading)
	in.Move = geom.V(float32(-push.y*cos-push.x*sin), float32(-push.y*sin+push.x*cos), 0).Mul(float32(1 / max(push.length(), 1))).World()
	if held := len(in.Held) > 0; in.Mode == engine.FromShoulder || in.Mode == engine.ByPointer {
		if held || p.held {
			if in.Point = pick(now, camera, sight, size, in.Mode == engine.ByPointer); under.OnMap {
				in.Point = now.Scene.Stage.Place(stage.Point{Vec: under.Place.World()}, 0)
			}
			if in.Mode == engine.ByPointer { // a box is dragged square to the picture
				in.Yaw = angle(heading / geom.Degree)
			}
		}
		p.held = held
	}
	return in
}

// angle rounds degrees to a hundredth, from -180 to 180.
func angle(degrees float64) units.Angle {
	return units.Angle(math.Round(math.Remainder(degrees, 360)*100) * 10)
}

// drawsPointer reports whether the pointer is drawn in place of the mouse's cursor.
func (p *pilot) drawsPointer() bool {
	return p.scheme.Mode == engine.ByPointer && (p.onPad || p.pushed)
}

// look turns the view. A stick's tilt is squared, so that small turns are fine.
func (p *pilot) look(stick, mouse pair, seconds float64) {
	k, steepest := stickTurn*seconds*stick.length(), float64(steepestLook)
	right, down := (mouse.x*mouseTurn+stick.x*k)*p.scheme.Sensitivity, (mouse.y*mouseTurn+stick.y*k*0.6)*p.scheme.Sensitivity
	if p.scheme.Invert {
		down = -down
	}
	if p.scheme.Mode == engine.FromShoulder {
		steepest /= 2
	}
	p.yaw, p.pitch = p.yaw+right, min(max(p.pitch-down, -steepest), steepest)
}

// point moves the pointer with the mouse or the right stick, and returns the push that it gives at an edge.
func (p *pilot) point(r reading, mouse pair, size image.Point, seconds float64) (push pair) {
	width, height := float64(size.X), float64(size.Y)
	if p.scheme.OneHanded() && !p.pushed && p.settling > 0 { // the mouse may be anywhere, and out of reach
		p.pointer, p.pushed = pair{width / 2, height / 2}, true
	}
	if k := stickTravel * height * seconds * r.right.length() * p.scheme.Sensitivity; k > 0 {
		p.pointer = pair{min(max(p.pointer.x+r.right.x*k, 0), width-1), min(max(p.pointer.y+r.right.y*k, 0), height-1)}
		p.pushed = true
	} else if mouse != (pair{}) {
		p.pointer, p.pushed = r.cursor, false
	}
	edge := func(at, length float64) float64 {
		switch {
		case at < panMargin:
			return -1
		case at >= length-panMargin:
			return 1
		}
		return 0
	}
	if p.pointer.x < 0 || p.pointer.y < 0 || p.pointer.x >= width || p.pointer.y >= height {
		return pair{}
	}
	return pair{edge(p.pointer.x, width), edge(p.pointer.y, height)}
}
