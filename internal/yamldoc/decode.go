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
	d.decode(n, &Field{Key: what}, reflect.ValueOf(into).Elem())
	return d.faults == before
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
		if !d.is(Scalar, n, f) {
			return
		}
		if err := target.UnmarshalText([]byte(n.Text)); err != nil {
			d.Errorf(n.Pos, "%s: %v", f.Key, err)
			return
		}
		d.checkRange(n, f, v)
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

// checkRange bounds a value with a unit, reading the bounds as that unit reads itself.
func (d *Decoder) checkRange(n *Node, f *Field, v reflect.Value) {
	if f.Range == "" {
		return
	}
	raw := func(v reflect.Value) float64 { return v.Convert(reflect.TypeFor[float64]()).Float() }
	ok := d.inRange(n, f, raw(v), func(text string) (float64, bool) {
		bound := reflect.New(v.Type())
		err := bound.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
		return raw(bound.Elem()), err == nil
	})
	if !ok {
		v.SetZero()
	}
}

func (d *Decoder) inRange(n *Node, f *Field, value float64, parse func(string) (float64, bool)) bool {
	if f.Range == "" {
		return true
	}
	loText, hiText, _ := strings.Cut(f.Range, "..")
	lo, loOK := parse(loText)
	hi, hiOK := parse(hiText)
	if !loOK || !hiOK {
		panic("yamldoc: malformed range tag " + f.Range)
	}
	if value < lo || value > hi {
		d.Errorf(n.Pos, "%s must be from %s to %s, not %s", f.Key, loText, hiText, n.Text)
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
		entry, item := *f, reflect.New(v.Type().Elem()).Elem()
		entry.Key = p.Key.Text
		d.decode(p.Value, &entry, item)
		v.SetMapIndex(reflect.ValueOf(p.Key.Text), item)
	}
}

func (d *Decoder) decodeStruct(n *Node, f *Field, v reflect.Value) {
	before, fields := d.faults, Fields(v.Type())
	shaped := d.is(Map, n, f)
	if o, ok := v.Addr().Interface().(interface{ setOrigin(n *Node) }); ok {
		o.setOrigin(n)
	}
	meant := d.checkKeys(n, f.Key, v.Type())
	for i := range fields {
		field := &fields[i]
		target := v.FieldByIndex(field.index)
		if field.Default != "" {
			d.decode(field.defaultNode(n.Pos), field, target)
		}
		switch value := n.Get(field.Key); {
		case value != nil:
			d.decode(value, field, target)
		case field.Required && shaped && !strings.Contains(meant, `"`+field.Key+`"`):
			d.Errorf(n.Pos, "%s needs %q: %s", f.Key, field.Key, lowerFirst(field.Help))
		case target.Kind() == reflect.Struct && len(Fields(field.Type)) > 0 && !field.Required:
			d.decodeStruct(&Node{Pos: n.Pos}, field, target) // a group left out takes its own defaults
		}
	}
	if c, ok := v.Addr().Interface().(Checker); ok && d.faults == before {
		c.Check(d)
	}
}

// checkKeys reports keys that t does not declare, and returns the suggestions that it made,
// so that a misspelt field is not also reported as missing.
func (d *Decoder) checkKeys(n *Node, what string, t reflect.Type) (suggestions string) {
	fields := Fields(t)
	written := make([]*Node, len(fields))
	for _, p := range n.Pairs {
		key := p.Key.Text
		i := slices.IndexFunc(fields, func(f Field) bool { return strings.EqualFold(f.Key, key) })
		switch _, isNumber := units.ParseNumber(strings.TrimRight(key, "msdB")); {
		case i >= 0 && written[i] != nil && written[i].Pos.File == p.Key.Pos.File && written[i].Pos.Line >= n.Pos.Line:
			d.Errorf(p.Key.Pos, "%q is given twice; it is also on line %d", key, written[i].Pos.Line)
		case i >= 0:
			written[i] = p.Key
		case p.Value.Kind == Empty && isNumber:
			d.Errorf(p.Key.Pos, "stray %q after a comma; use a point for decimals", key)
		case p.Value.Kind == Empty && strings.Contains(key, ":"):
			d.Errorf(p.Key.Pos, "%q needs a space after the colon", key)
			name, _, _ := strings.Cut(key, ":")
			suggestions += `"` + name + `"`
		case p.Value.Kind == Empty && strings.Contains(key, " "):
			d.Errorf(p.Key.Pos, "stray %q after a comma; put quotes around text that holds a comma", key)
		default:
			fix := Suggest(key, Keys(t))
			suggestions += fix
			d.Errorf(p.Key.Pos, "%s has no field %q; %s", what, key, fix)
		}
	}
	return suggestions
}

func lowerFirst(sentence string) string {
	if sentence == "" {
		return "it has no default"
	}
	return strings.ToLower(sentence[:1]) + strings.TrimSuffix(sentence[1:], ".")
}
