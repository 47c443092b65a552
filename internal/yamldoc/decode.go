package yamldoc

import (
	"encoding"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// Custom is a type that reads its own Node.
type Custom interface {
	DecodeYAML(d *Decoder, n *Node)
}

// Checker is a struct with rules across its fields. Check runs only if each field was read without error.
type Checker interface {
	Check(d *Decoder)
}

// Decode fills the value that into points to, as far as it can, and reports whether all was well.
// what is how messages refer to the value. A *Node takes the value unread; other pointers stay nil unless given.
func (d *Decoder) Decode(n *Node, what string, into any) bool {
	before := d.faults
	d.depth++
	d.decode(n, &Field{Key: what}, reflect.ValueOf(into).Elem())
	d.depth--
	return d.faults == before
}

// DecodePart is Decode for a value that is known to be incomplete: it checks only the fields that are there.
func (d *Decoder) DecodePart(n *Node, what string, into any) bool {
	d.partial = true
	defer func() { d.partial = false }()
	return d.Decode(n, what, into)
}

func (d *Decoder) decode(n *Node, f *Field, v reflect.Value) {
	switch target := v.Addr().Interface().(type) {
	case **Node:
		*target = n
		return
	case Custom:
		target.DecodeYAML(d, n)
		return
	case encoding.TextUnmarshaler:
		if d.is(Scalar, n, f) {
			d.decodeText(n, f, v)
		}
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(n, f, v.Elem())
	case reflect.Struct:
		d.decodeStruct(n, f, v)
	case reflect.Slice, reflect.Array:
		d.decodeList(n, f, v)
	case reflect.Map:
		d.decodeMap(n, f, v)
	default:
		if d.is(Scalar, n, f) {
			d.decodeScalar(n, f, v)
		}
	}
}

// is reports whether n has the wanted shape, and explains if it has not. An empty value is an empty list or map.
func (d *Decoder) is(want Kind, n *Node, f *Field) bool {
	shapes := [...]string{Scalar: "a single value", List: "a list, like [a, b]", Map: "a group of fields, like {name: value}"}
	switch {
	case n.Kind == want, n.Kind == Empty && want != Scalar:
		return true
	case n.Kind == Empty:
		d.Errorf(n.Pos, "%s has no value; if the value starts with #, put it in quotes", f.Key)
	case n.Kind == Scalar:
		d.Errorf(n.Pos, "%s must be %s, not %.40q", f.Key, shapes[want], n.Text)
	default:
		got, _, _ := strings.Cut(shapes[n.Kind], ",")
		d.Errorf(n.Pos, "%s must be %s, not %s", f.Key, shapes[want], got)
	}
	return false
}

func (d *Decoder) decodeScalar(n *Node, f *Field, v reflect.Value) {
	switch {
	case f.OneOf != nil:
		v.SetString(d.Keyword(n, f.Key, f.OneOf))
	case f.Ref != "":
		v.SetString(d.Resolve(n.Pos, f.Ref, strings.TrimSpace(n.Text)))
		d.Refs = append(d.Refs, Ref{f.Ref, v.String()})
	case v.Kind() == reflect.String:
		v.SetString(n.Text)
	case v.Kind() == reflect.Bool:
		value, ok := ParseBool(n.Text)
		if !ok {
			d.Errorf(n.Pos, "%s must be true or false, not %q", f.Key, n.Text)
		}
		v.SetBool(value)
	default:
		d.decodeNumber(n, f, v)
	}
}

// ParseBool reads true, yes or on, and their opposites, in any letter case.
func ParseBool(text string) (value, ok bool) {
	i := slices.Index([]string{"true", "yes", "on", "false", "no", "off"}, strings.ToLower(text))
	return i >= 0 && i < 3, i >= 0
}

func (d *Decoder) decodeNumber(n *Node, f *Field, v reflect.Value) {
	number, ok := units.ParseNumber(n.Text)
	switch {
	case !ok && f.share() != "" && new(units.Time).UnmarshalText([]byte(n.Text)) == nil:
		d.Errorf(n.Pos, "%s cannot be a time like %s%s", f.Key, n.Text, f.share())
	case !ok:
		d.Errorf(n.Pos, "%s: %v", f.Key, units.NotANumber(n.Text))
	case !d.inRange(n, f, number, units.ParseNumber):
	case math.Abs(number) > 1<<53, v.CanInt() && v.OverflowInt(int64(number)):
		d.Errorf(n.Pos, "%s: %s is too large", f.Key, n.Text)
	case v.CanFloat():
		v.SetFloat(number)
	case number != math.Trunc(number):
		d.Errorf(n.Pos, "%s must be a whole number, not %s", f.Key, n.Text)
	default:
		v.SetInt(int64(number))
	}
}

// decodeText reads a value with a unit, and its bounds as that unit reads itself.
// A bad value leaves the default in place, so that one mistake does not lead to other errors.
func (d *Decoder) decodeText(n *Node, f *Field, v reflect.Value) {
	read := func(text string) (reflect.Value, error) {
		p := reflect.New(v.Type())
		return p.Elem(), p.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
	}
	raw := func(v reflect.Value) float64 { return v.Convert(reflect.TypeFor[float64]()).Float() }
	bound := func(text string) (float64, bool) {
		b, err := read(text)
		return raw(b), err == nil
	}
	if value, err := read(n.Text); err != nil {
		d.Errorf(n.Pos, "%s: %v", f.Key, err)
	} else if f.Range == "" || d.inRange(n, f, raw(value), bound) {
		v.Set(value)
	}
}

func (d *Decoder) inRange(n *Node, f *Field, value float64, parse func(string) (float64, bool)) bool {
	if f.Range == "" {
		return true
	}
	loText, hiText, _ := strings.Cut(f.Range, "..")
	b := f.bounds
	b.once.Do(func() {
		var loOK, hiOK bool
		b.lo, loOK = parse(loText)
		if b.hi, hiOK = parse(hiText); !loOK || !hiOK {
			panic("yamldoc: malformed range tag " + f.Range)
		}
	})
	if value < b.lo || value > b.hi {
		d.Errorf(n.Pos, "%s must be from %s to %s, not %s%s", f.Key, loText, hiText, n.Text, f.share())
		return false
	}
	return true
}

// decodeList takes a lone value for a list of one, and for a fixed-size list of that value throughout.
func (d *Decoder) decodeList(n *Node, f *Field, v reflect.Value) {
	items := n.Items
	switch {
	case n.Kind == Scalar && v.Kind() == reflect.Array:
		items = slices.Repeat([]*Node{n}, v.Len())
	case n.Kind == Scalar:
		items = []*Node{n}
	case !d.is(List, n, f):
		return
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	} else if len(items) != v.Len() {
		d.Errorf(n.Pos, "%s needs %d values, not %d", f.Key, v.Len(), len(items))
		return
	}
	for i, item := range items {
		d.decode(item, f, v.Index(i))
	}
}

func (d *Decoder) decodeMap(n *Node, f *Field, v reflect.Value) {
	if !d.is(Map, n, f) {
		return
	}
	v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Pairs)))
	for _, p := range n.Pairs {
		if f.Removable && p.Value.isNull() {
			continue
		}
		entry, item := *f, reflect.New(v.Type().Elem()).Elem()
		entry.Key = p.Key.Text
		d.decode(p.Value, &entry, item)
		v.SetMapIndex(reflect.ValueOf(p.Key.Text).Convert(v.Type().Key()), item)
	}
}
