package input

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 70 * time.Millisecond

	// A stick is a press of the pad's cross once it is tilted this far, and until it has fallen back to the other.
	flick, slack = 0.6, 0.35
)

// repeater repeats a key that moves or deletes while it is held. Characters repeat as the system has them do.
type repeater struct {
	key  Key
	held func() bool
	due  time.Time
}

func (r *repeater) start(k Key, now time.Time, held func() bool) {
	*r = repeater{}
	bare := strings.TrimPrefix(k.Name[strings.LastIndexByte(k.Name, '+')+1:], "Pad")
	if slices.Contains([]string{"Up", "Down", "Left", "Right", "Backspace", "Delete"}, bare) {
		*r = repeater{k, held, now.Add(repeatDelay)}
	}
}

func (r *repeater) appendDue(keys []Key, now time.Time) []Key {
	if r.held != nil && !r.held() {
		*r = repeater{}
	} else if r.held != nil && now.After(r.due) {
		keys, r.due = append(keys, r.key), now.Add(repeatInterval)
	}
	return keys
}

// struck is a key that has just gone down.
type struck struct {
	name  string
	types bool // a character, unless Ctrl is held
}

// strokes returns the keys of a frame.
func (d *Devices) strokes(r *Reading) []Key {
	holds := func(modifier ebiten.Key) bool {
		return ebiten.IsKeyPressed(modifier) || inpututil.IsKeyJustReleased(modifier)
	}
	m := modifiers{
		ctrl:  (holds(ebiten.KeyControl) || holds(ebiten.KeyMeta)) && !holds(ebiten.KeyAlt), // with Alt it is AltGr
		shift: holds(ebiten.KeyShift),
	}
	var pressed []struck
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if k := nameOf(key, ebiten.KeyName(key)); k.name != "" {
			pressed = append(pressed, k)
			d.repeat.start(Key{Name: m.on(k.name)}, r.Now, func() bool { return ebiten.IsKeyPressed(key) && !inpututil.IsKeyJustReleased(key) })
		}
	}
	keys := append(m.order(pressed, ebiten.AppendInputChars(nil)), d.padStrokes(r)...)
	return d.repeat.appendDue(keys, r.Now)
}

type modifiers struct{ ctrl, shift bool }

func (m modifiers) on(name string) string {
	if m.shift {
		name = "Shift+" + name
	}
	if m.ctrl {
		name = "Ctrl+" + name
	}
	return name
}

// order makes strokes of a frame's keys and characters. Their order within it is not known, so it is taken to be the
// likeliest: a chord that opens something, then characters, then the keys that act on those.
func (m modifiers) order(pressed []struck, chars []rune) (keys []Key) {
	var later []Key
	var letters []string
	for _, k := range pressed {
		switch {
		case m.ctrl && k.types && slices.ContainsFunc(chars, func(c rune) bool { return string(unicode.ToUpper(c)) == k.name }):
			letters = append(letters, k.name) // it was typed, so Ctrl was up by then
		case m.ctrl:
			keys = append(keys, Key{Name: m.on(k.name)})
		case k.types:
			letters = append(letters, k.name)
		default:
			later = append(later, Key{Name: m.on(k.name)})
		}
	}
	for _, char := range chars {
		keys = append(keys, typed(char, letters))
	}
	return append(keys, later...)
}

// typed names a character, given the names of the keys that have just gone down and can type.
func typed(char rune, pressed []string) Key {
	name := string(unicode.ToUpper(char))
	switch {
	case char != ' ' && !unicode.IsLetter(char):
	case len(pressed) == 0:
		name = ""
	case char == ' ':
		name = "Space"
	case char > unicode.MaxASCII: // another script's layout has the Latin letters by their places
		name = pressed[0]
	}
	return Key{name, char}
}

// nameOf names a key, given what the layout prints on it. A modifier has no name.
func nameOf(key ebiten.Key, label string) struck {
	name := strings.TrimPrefix(key.String(), "Arrow")
	switch label = strings.ToUpper(label); {
	case len(label) == 1 && label > " ":
		return struck{label, true}
	case label != "" || len(name) == 1 || key == ebiten.KeySpace:
		return struck{name, true}
	case key == ebiten.KeyNumpadEnter:
		return struck{name: "Enter"}
	}
	for _, modifier := range []string{"Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"} {
		if strings.HasPrefix(name, modifier) {
			return struck{}
		}
	}
	return struck{name: name}
}

// padStrokes returns the gamepads' presses. The left stick counts as the cross.
func (d *Devices) padStrokes(r *Reading) (keys []Key) {
	for _, name := range r.Pressed {
		if button, onPad := d.pad[name]; onPad {
			keys = append(keys, Key{Name: name})
			d.repeat.start(Key{Name: name}, r.Now, func() bool { return anyPad(ebiten.IsStandardGamepadButtonPressed, button) })
		}
	}
	if anyPad(inpututil.IsStandardGamepadButtonJustPressed, ebiten.StandardGamepadButtonCenterRight) {
		keys = append(keys, Key{Name: "PadStart"})
	}
	if anyPad(inpututil.IsStandardGamepadButtonJustPressed, ebiten.StandardGamepadButtonCenterLeft) {
		keys = append(keys, Key{Name: "PadBack"})
	}
	if way := tilt(r.Left.X, r.Left.Y, d.tilted); way != d.tilted {
		if d.tilted = way; way != "" {
			keys = append(keys, Key{Name: way})
			d.repeat.start(Key{Name: way}, r.Now, func() bool { return d.tilted == way })
		}
	}
	return keys
}

func tilt(x, y float32, was string) string {
	along := map[string]float32{"PadRight": x, "PadLeft": -x, "PadDown": y, "PadUp": -y}
	switch most := max(x, -x, y, -y); {
	case along[was] > slack:
		return was
	case most < flick:
		return ""
	case most == x:
		return "PadRight"
	case most == -x:
		return "PadLeft"
	case most == y:
		return "PadDown"
	}
	return "PadUp"
}
