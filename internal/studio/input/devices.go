package input

import (
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/ink"
)

// Devices reads Ebitengine's input, from its Update.
type Devices struct {
	repeat repeater
	tilted string // the way that the left stick is, if any

	names   []string
	keys    map[string]ebiten.Key
	buttons map[string]ebiten.MouseButton
	pad     map[string]ebiten.StandardGamepadButton
}

// NewDevices returns the devices with nothing held.
func NewDevices() *Devices {
	d := &Devices{names: controls.Keys(), keys: map[string]ebiten.Key{}}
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

// Read returns this frame's input.
func (d *Devices) Read(now time.Time) Reading {
	r := Reading{Now: now, Unfocused: !ebiten.IsFocused(), Dropped: dropped()}
	pads := ebiten.AppendGamepadIDs(nil)
	for _, name := range d.names {
		var down, pressed bool
		if key, ok := d.keys[name]; ok {
			down, pressed = ebiten.IsKeyPressed(key), justPressed(key)
		} else if button, ok := d.buttons[name]; ok {
			down, pressed = ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button)
		} else if len(pads) > 0 {
			down, pressed = anyPad(ebiten.IsStandardGamepadButtonPressed, d.pad[name]), anyPad(inpututil.IsStandardGamepadButtonJustPressed, d.pad[name])
		}
		if down || pressed {
			r.Down = append(r.Down, name)
		}
		if pressed {
			r.Pressed = append(r.Pressed, name)
		}
		if button, ok := d.buttons[name]; ok && pressed && inpututil.MouseButtonPressDuration(button) == 0 {
			r.Gone = append(r.Gone, name)
		}
	}
	r.Cursor, r.Wheel = point(ebiten.CursorPositionF()), point(ebiten.Wheel())
	for _, id := range pads {
		r.Left = stronger(r.Left, stick(id, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical))
		r.Right = stronger(r.Right, stick(id, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical))
	}
	r.Keys = d.strokes(&r)
	return r
}

// justPressed also answers for a modifier, which Ebitengine reports as pressed only by its left or its right key.
func justPressed(key ebiten.Key) bool {
	is := inpututil.IsKeyJustPressed
	return is(key) || (key == ebiten.KeyShift && (is(ebiten.KeyShiftLeft) || is(ebiten.KeyShiftRight))) ||
		(key == ebiten.KeyControl && (is(ebiten.KeyControlLeft) || is(ebiten.KeyControlRight))) ||
		(key == ebiten.KeyAlt && (is(ebiten.KeyAltLeft) || is(ebiten.KeyAltRight)))
}

func point(x, y float64) ink.Pt { return ink.P(float32(x), float32(y)) }

func stick(id ebiten.GamepadID, x, y ebiten.StandardGamepadAxis) ink.Pt {
	return deadened(point(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y)))
}

// deadened ignores the play of a stick at rest, and spreads the rest of its travel from 0 to 1.
func deadened(p ink.Pt) ink.Pt {
	const play = 0.18
	if p.Length() <= play {
		return ink.Pt{}
	}
	return p.Mul(min((p.Length()-play)/(1-play), 1) / p.Length())
}

func stronger(a, b ink.Pt) ink.Pt {
	if b.Length() > a.Length() {
		return b
	}
	return a
}

// anyPad reports whether a button of any gamepad passes a test.
func anyPad(is func(ebiten.GamepadID, ebiten.StandardGamepadButton) bool, button ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool { return is(id, button) })
}

func dropped() (paths []string) {
	files := ebiten.DroppedFiles()
	if files == nil {
		return nil
	}
	entries, _ := fs.ReadDir(files, ".") // it lists what it holds in memory
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
