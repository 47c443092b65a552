package hud

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// longestPin is more characters than any widget can show.
const longestPin = 1000

// Pin is a binding held at a value, for a mock-up.
type Pin struct {
	Binding string // with its "hud."
	Value   trace.Value

	order int
	set   func(*Model, trace.Value, units.Time)
	since units.Time
	was   *Pin // the one that it replaced, to move from
}

// FindBinding returns the full name of a binding that can be pinned, written with or without its "hud.".
// It reports any other, and returns "".
func FindBinding(d *yamldoc.Decoder, n *yamldoc.Node) string {
	if i := decodePinnable(d, n); i >= 0 {
		return bindings()[i].Name
	}
	return ""
}

func decodePinnable(d *yamldoc.Decoder, n *yamldoc.Node) int {
	i := decodeBinding(d, n)
	if i < 0 || bindings()[i].pin != nil {
		return i
	}
	b := &bindings()[i]
	family, _, _ := strings.Cut(b.name(), ".")
	var kin []string
	for _, other := range bindings() {
		if other.pin != nil && strings.HasPrefix(other.name()+".", family+".") {
			kin = append(kin, other.name())
		}
	}
	if kin == nil {
		d.Errorf(n.Pos, "%s cannot be pinned, since it follows from other bindings", b.name())
	} else {
		d.Errorf(n.Pos, "%s cannot be pinned, since it follows from other bindings; these can be: %s", b.name(), strings.Join(kin, ", "))
	}
	return -1
}

// DecodePin reads a binding's name and a value for it, and reports whether both are good.
func DecodePin(d *yamldoc.Decoder, name, value *yamldoc.Node) (Pin, bool) {
	order := decodePinnable(d, name)
	if order < 0 {
		return Pin{}, false
	}
	b := &bindings()[order]
	v, ok := b.decodeValue(d, value)
	switch {
	case !ok:
	case v.Type == trace.NumberType && (v.Number < 0 || v.Number > b.most):
		d.Errorf(value.Pos, "%s must be from 0 to %v, not %s", b.name(), trace.Number(b.most), value.Text)
	case b.whole && v.Number != math.Trunc(v.Number):
		d.Errorf(value.Pos, "%s must be a whole number, not %s", b.name(), value.Text)
	case utf8.RuneCountInString(v.Text) > longestPin:
		d.Errorf(value.Pos, "%s can be pinned to at most %d characters", b.name(), longestPin)
	default:
		return Pin{Binding: b.Name, Value: v, order: order, set: b.pin}, true
	}
	return Pin{}, false
}

// Pins is the pins in force. Its methods return a new list, so a plain copy is independent.
type Pins []Pin

// With adds a pin at a show time, in place of any on its binding. One from the very start has made
// its entrance by then, so that a mock-up's first frame is settled.
func (all Pins) With(p Pin, now units.Time) Pins {
	const entrance = 1500 * units.Millisecond
	if p.since = now; now == 0 {
		p.since = -entrance
	}
	i, found := slices.BinarySearchFunc(all, p, func(a, b Pin) int { return cmp.Compare(a.order, b.order) })
	if !found {
		return slices.Insert(slices.Clone(all), i, p)
	}
	was := all[i]
	was.was, p.was = nil, &was
	return slices.Replace(slices.Clone(all), i, i+1, p)
}

// Without releases a binding.
func (all Pins) Without(binding string) Pins {
	return slices.DeleteFunc(slices.Clone(all), func(p Pin) bool { return p.Binding == binding })
}

// Over returns a model as the pins make it look. The model itself goes on following the world.
func (all Pins) Over(m *Model) *Model {
	if len(all) == 0 {
		return m
	}
	shown := *m
	for _, p := range all {
		if p.was != nil {
			p.was.set(&shown, p.was.Value, p.was.since)
		}
		p.set(&shown, p.Value, p.since)
	}
	return &shown
}
