package hud

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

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
	all, bare := bindings(), *n
	if len(n.Text) > 4 && strings.EqualFold(n.Text[:4], "hud.") {
		bare.Text = n.Text[4:]
	}
	names := make([]string, len(all))
	for i, b := range all {
		names[i] = strings.TrimPrefix(b.Name, "hud.")
	}
	name := d.Keyword(&bare, "binding", names)
	if name == "" {
		return ""
	}
	b := all[slices.Index(names, name)]
	if b.pin == nil {
		d.Errorf(n.Pos, "%s cannot be pinned, since it follows from other bindings: %s", name, b.Help)
		return ""
	}
	return b.Name
}

// DecodePin reads a binding's name and a value for it, and reports whether both are good.
func DecodePin(d *yamldoc.Decoder, name, value *yamldoc.Node) (Pin, bool) {
	all, full := bindings(), FindBinding(d, name)
	order := slices.IndexFunc(all, func(b binding) bool { return b.Name == full })
	if order < 0 {
		return Pin{}, false
	}
	b := all[order]
	spec := trace.FieldSpec{Name: name.Text, Type: b.Read(&Model{}).Type, OneOf: b.OneOf, Ref: b.Ref}
	p := Pin{Binding: full, Value: trace.Text(trace.None), order: order, set: b.pin}
	if b.Ref == "" || !strings.EqualFold(value.Text, trace.None) {
		p.Value = spec.Decode(d, value)
	}
	if spec.Type == trace.NumberType && (p.Value.Number < 0 || p.Value.Number > b.most) {
		d.Errorf(value.Pos, "%s must be from 0 to %v, not %s", name.Text, trace.Number(b.most), value.Text)
	}
	return p, true
}

// Pins is the pins in force. Its methods return a new list, so a plain copy is independent.
type Pins []Pin

// With adds a pin at a show time, in place of any on its binding.
func (all Pins) With(p Pin, now units.Time) Pins {
	p.since = now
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
