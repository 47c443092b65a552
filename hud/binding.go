package hud

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// binding is a value named hud.BINDING or hud.BINDING.FIELD: one that widgets move toward, not one in mid-motion.
type binding struct {
	trace.Reading[*Model]

	// pin makes a model show a value, which it took at a show time, whatever else the model holds: a pinned count
	// makes up the rows that it lacks. It must replace a slice and not write to it. Bindings are pinned in the order
	// that they are declared. One with no pin follows from others.
	pin   func(*Model, trace.Value, units.Time)
	most  float64 // that a number can be pinned to; the least is 0
	whole bool
}

// mostWhole is the largest count that content can give.
const mostWhole = 999_999_999

func declare[T any](name, help string, read func(*Model) T, pin func(*Model, T, units.Time), wrap func(T) trace.Value, unwrap func(trace.Value) T) binding {
	b := binding{Reading: trace.Reading[*Model]{Name: "hud." + name, Help: help, Read: func(m *Model) trace.Value { return wrap(read(m)) }}}
	if pin != nil {
		b.pin = func(m *Model, v trace.Value, at units.Time) { pin(m, unwrap(v), at) }
	}
	return b
}

func number(name, help string, most float64, read func(*Model) float64, pin func(*Model, float64, units.Time)) binding {
	b := declare(name, help, read, pin, trace.Number, func(v trace.Value) float64 { return v.Number })
	b.most = most
	return b
}

func whole(name, help string, most int, read func(*Model) int, pin func(*Model, int, units.Time)) binding {
	b := declare(name, help, read, pin, trace.Int, func(v trace.Value) int { return int(v.Number) })
	b.most, b.whole = float64(most), true
	return b
}

func truth(name, help string, read func(*Model) bool, pin func(*Model, bool, units.Time)) binding {
	return declare(name, help, read, pin, trace.Bool, func(v trace.Value) bool { return v.Number != 0 })
}

// text declares any text, or one of some words.
func text(name, help string, read func(*Model) string, pin func(*Model, string, units.Time), words ...string) binding {
	b := declare(name, help, read, pin, trace.Text, func(v trace.Value) string { return v.Text })
	b.OneOf = words
	return b
}

// id declares an id from a table of names. To read and pin it is "" for none.
func id(name, help, table string, read func(*Model) string, pin func(*Model, string, units.Time)) binding {
	b := declare(name, help, read, pin, func(id string) trace.Value { return trace.Text(cmp.Or(id, trace.None)) }, func(v trace.Value) string {
		if v.Text == trace.None {
			return ""
		}
		return v.Text
	})
	b.Ref = table
	return b
}

// meter declares an engine.Meter, out of 100.
func meter(name, help string, of func(*Model) *engine.Meter) binding {
	return number(name, help, 100, func(m *Model) float64 { return of(m).Points() }, func(m *Model, points float64, _ units.Time) { *of(m) = engine.Meter(points*100 + 0.5) })
}

// bindings is worked out once, since a script may name thousands, and is never changed.
var bindings = sync.OnceValue(func() (all []binding) {
	for _, p := range panels() {
		all = append(all, p.bindings...)
	}
	return all
})

// name returns its name as a pack writes it.
func (b *binding) name() string { return strings.TrimPrefix(b.Name, "hud.") }

func (b *binding) kind() trace.Type { return b.Read(&Model{}).Type }

// bindingNamed returns the index of the binding with a name, which lacks its "hud.", or -1.
func bindingNamed(name string) int {
	return slices.IndexFunc(bindings(), func(b binding) bool { return b.name() == name })
}

// decodeBinding returns the index of the binding that n names, with or without its "hud.".
// It reports an unknown name, and returns -1.
func decodeBinding(d *yamldoc.Decoder, n *yamldoc.Node) int {
	all, bare := bindings(), *n
	if len(n.Text) > 4 && strings.EqualFold(n.Text[:4], "hud.") {
		bare.Text = n.Text[4:]
	}
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].name()
	}
	return slices.Index(names, d.Keyword(&bare, "binding", names))
}

// decodeValue reads a value that the binding could have, and reports whether it is of the right kind.
func (b *binding) decodeValue(d *yamldoc.Decoder, n *yamldoc.Node) (trace.Value, bool) {
	if b.Ref != "" && strings.EqualFold(n.Text, trace.None) {
		return trace.Text(trace.None), true
	}
	v := valueOf{spec: trace.FieldSpec{Name: b.name(), Type: b.kind(), OneOf: b.OneOf, Ref: b.Ref}}
	ok := d.Decode(n, b.name(), &v)
	return v.Value, ok
}

// valueOf is a value that decodes itself by a spec.
type valueOf struct {
	trace.Value
	spec trace.FieldSpec
}

// DecodeYAML implements yamldoc.Custom.
func (v *valueOf) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) { v.Value = v.spec.Decode(d, n) }

// Readings declares the values named hud.BINDING and hud.BINDING.FIELD. All can be read whichever HUD is showing.
func Readings() (all []trace.Reading[*Model]) {
	for _, b := range bindings() {
		all = append(all, b.Reading)
	}
	return all
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func last[T any](items []T) (item T) {
	if len(items) > 0 {
		item = items[len(items)-1]
	}
	return item
}

// resized returns a new list of n items: those of the old one, and then made-up ones.
func resized[T any](items []T, n int, madeUp func(i int) T) []T {
	list := append(make([]T, 0, n), items[:min(n, len(items))]...)
	for i := len(list); i < n; i++ {
		list = append(list, madeUp(i))
	}
	return list
}

// edited returns a new list with each item changed.
func edited[T any](items []T, edit func(i int, item *T)) []T {
	list := append([]T(nil), items...)
	for i := range list {
		edit(i, &list[i])
	}
	return list
}
