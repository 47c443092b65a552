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

	// A stick is a press of the pad's cross once it is tilted this far.
	flick = 0.6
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

// strokes returns the keys of a frame. Their order within it is not known, so it is taken to be the likeliest: a chord
// that opens something, then characters, then the keys that act on those.
func (d *Devices) strokes(r *Reading) (keys []Key) {
	var later []Key
	var letters []string
	pressed := inpututil.AppendJustPressedKeys(nil)
	holds := func(modifier ebiten.Key) bool {
		return ebiten.IsKeyPressed(modifier) || inpututil.IsKeyJustReleased(modifier)
	}
	ctrl := (holds(ebiten.KeyControl) || holds(ebiten.KeyMeta)) && !holds(ebiten.KeyAlt) // with Alt it is AltGr
	for _, key := range pressed {
		name, types := nameOf(key)
		if types && !ctrl {
			letters = append(letters, name)
		}
		if name == "" || (types && !ctrl) {
			continue
		}
		if holds(ebiten.KeyShift) {
			name = "Shift+" + name
		}
		if ctrl {
			name = "Ctrl+" + name
			keys = append(keys, Key{Name: name})
		} else {
			later = append(later, Key{Name: name})
		}
		d.repeat.start(Key{Name: name}, r.Now, func() bool { return ebiten.IsKeyPressed(key) && !inpututil.IsKeyJustReleased(key) })
	}
	for _, char := range ebiten.AppendInputChars(nil) {
		keys = append(keys, typed(char, letters))
	}
	keys = append(append(keys, later...), d.padStrokes(r)...)
	if p := &d.repeat; p.held != nil && !p.held() {
		*p = repeater{}
	} else if p.held != nil && r.Now.After(p.due) {
		keys, p.due = append(keys, p.key), r.Now.Add(repeatInterval)
	}
	return keys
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

// nameOf returns a key's name, or "" for a modifier, and whether it types a character.
func nameOf(key ebiten.Key) (name string, types bool) {
	name = strings.TrimPrefix(key.String(), "Arrow")
	switch label := strings.ToUpper(ebiten.KeyName(key)); {
	case len(label) == 1 && label > " ":
		return label, true
	case label != "" || len(name) == 1 || key == ebiten.KeySpace:
		return name, true
	case key == ebiten.KeyNumpadEnter:
		return "Enter", false
	}
	for _, modifier := range []string{"Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"} {
		if strings.HasPrefix(name, modifier) {
			return "", false
		}
	}
	return name, false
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
	if way := tilt(r.Left.X, r.Left.Y); way != d.tilted {
		if d.tilted = way; way != "" {
			keys = append(keys, Key{Name: way})
			d.repeat.start(Key{Name: way}, r.Now, func() bool { return d.tilted == way })
		}
	}
	return keys
}

func tilt(x, y float32) string {
	switch most := max(x, -x, y, -y); {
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
