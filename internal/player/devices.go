package player

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/v4preview/v4preview/internal/controls"
)

// pair is a place or a push in the plane of the screen: right, then down.
type pair struct{ x, y float64 }

func (p pair) length() float64 { return math.Hypot(p.x, p.y) }

// reading is the keyboard, the mouse and the gamepads during one frame.
type reading struct {
	down, pressed []string // by the names in controls.Keys; a key that came and went within the frame is in both
	cursor        pair     // in pixels
	left, right   pair     // the sticks, at most 1 long
}

// devices knows Ebitengine's names for what can be bound.
type devices struct {
	names   []string
	keys    map[string]ebiten.Key
	buttons map[string]ebiten.MouseButton
	pad     map[string]ebiten.StandardGamepadButton
}

func newDevices() *devices {
	d := &devices{names: controls.Keys(), keys: map[string]ebiten.Key{}}
	d.buttons = map[string]ebiten.MouseButton{"MouseLeft": ebiten.MouseButtonLeft, "MouseRight": ebiten.MouseButtonRight, "MouseMiddle": ebiten.MouseButtonMiddle}
	d.pad = map[string]ebiten.StandardGamepadButton{
		"PadA": ebiten.StandardGamepadButtonRightBottom, "PadB": ebiten.StandardGamepadButtonRightRight,
		"PadX": ebiten.StandardGamepadButtonRightLeft, "PadY": ebiten.StandardGamepadButtonRightTop,
		"PadLB": ebiten.StandardGamepadButtonFrontTopLeft, "PadRB": ebiten.StandardGamepadButtonFrontTopRight,
		"PadLT": ebiten.StandardGamepadButtonFrontBottomLeft, "PadRT": ebiten.StandardGamepadButtonFrontBottomRight,
		"PadLS": ebiten.StandardGamepadButtonLeftStick, "PadRS": ebiten.StandardGamepadButtonRightStick,
		"PadUp": ebiten.StandardGamepadButtonLeftTop, "PadDown": ebiten.StandardGamepadButtonLeftBottom,
		"PadLeft": ebiten.StandardGamepadButtonLeftLeft, "PadRight": ebiten.StandardGamepadButtonLeftRight,
	}
	for _, name := range d.names {
		var key ebiten.Key
		if key.UnmarshalText([]byte(name)) == nil {
			d.keys[name] = key
		}
	}
	return d
}

func (d *devices) read() (r reading) {
	pads := ebiten.AppendGamepadIDs(nil)
	for _, name := range d.names {
		var down, pressed bool
		if key, ok := d.keys[name]; ok {
			down, pressed = ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key)
		} else if button, ok := d.buttons[name]; ok {
			down, pressed = ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button)
		} else {
			for _, id := range pads {
				down, pressed = down || ebiten.IsStandardGamepadButtonPressed(id, d.pad[name]), pressed || inpututil.IsStandardGamepadButtonJustPressed(id, d.pad[name])
			}
		}
		if down || pressed {
			r.down = append(r.down, name)
		}
		if pressed {
			r.pressed = append(r.pressed, name)
		}
	}
	r.cursor.x, r.cursor.y = ebiten.CursorPositionF()
	for _, id := range pads {
		r.left = stronger(r.left, stick(id, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical))
		r.right = stronger(r.right, stick(id, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical))
	}
	return r
}

func stick(id ebiten.GamepadID, x, y ebiten.StandardGamepadAxis) pair {
	return deadened(pair{ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y)})
}

// deadened ignores the play of a stick at rest, and spreads the rest of its travel from 0 to 1.
func deadened(p pair) pair {
	const play = 0.18
	if p.length() <= play {
		return pair{}
	}
	k := min((p.length()-play)/(1-play), 1) / p.length()
	return pair{p.x * k, p.y * k}
}

func stronger(a, b pair) pair {
	if b.length() > a.length() {
		return b
	}
	return a
}

// padPressed reports whether any gamepad's button has just gone down.
func padPressed(button ebiten.StandardGamepadButton) bool {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if inpututil.IsStandardGamepadButtonJustPressed(id, button) {
			return true
		}
	}
	return false
}
