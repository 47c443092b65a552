package yamldoc

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Field is what a struct's tags declare about one of its fields.
type Field struct {
	Key, Help, Default, Range, Ref string
	Menu, Step                     string
	Flag                           *string // nil unless it has a flag of its own; then what the help calls that flag's value
	Holds                          string  // what its owner reads a *Node as
	OneOf, Of                      []string
	guesses                        []string // other words that people try for its key, for which it is suggested
	Required                       bool
	Removable                      bool // null takes it away, or for a map one of its entries
	Type                           reflect.Type
	index                          []int
	bounds                         *bounds
}

// bounds is a Range as its field's unit reads it. It is read once, since the built-in pack has thousands of values.
type bounds struct {
	once   sync.Once
	lo, hi float64
}

// declared caches Fields by struct type.
var declared sync.Map

// Fields lists the fields that a struct type declares, those of embedded structs included.
func Fields(t reflect.Type) []Field {
	if cached, ok := declared.Load(t); ok {
		return cached.([]Field)
	}
	var fields []Field
	for _, sf := range reflect.VisibleFields(t) {
		tag, ok := sf.Tag.Lookup("key")
		if !ok {
			continue
		}
		f := Field{
			Help: sf.Tag.Get("help"), Default: sf.Tag.Get("default"), Range: sf.Tag.Get("range"),
			Menu: sf.Tag.Get("menu"), Step: sf.Tag.Get("step"),
			Ref: sf.Tag.Get("ref"), Holds: sf.Tag.Get("holds"), Type: sf.Type, index: sf.Index, bounds: &bounds{}, guesses: strings.Fields(sf.Tag.Get("guess")),
		}
		tag, f.Removable = strings.CutSuffix(tag, ",removable")
		f.Key, f.Required = strings.CutSuffix(tag, ",required")
		if oneOf := sf.Tag.Get("oneof"); oneOf != "" {
			f.OneOf = strings.Split(oneOf, "|")
		}
		if flag, ok := sf.Tag.Lookup("flag"); ok {
			f.Flag = &flag
		}
		if of := sf.Tag.Get("of"); of != "" {
			f.Of = strings.Split(of, "|")
		}
		fields = append(fields, f)
	}
	declared.Store(t, fields)
	return fields
}

// Keys lists the names of the fields that a struct type declares.
func Keys(t reflect.Type) []string {
	var keys []string
	for _, f := range Fields(t) {
		keys = append(keys, f.Key)
	}
	return keys
}

// In returns the field of a value of the struct that declares it.
func (f *Field) In(v reflect.Value) reflect.Value { return v.FieldByIndex(f.index) }

// Variant lists the fields that one variant of a struct type takes, or nil if no `of` tag names it.
func Variant(t reflect.Type, name string) []Field {
	named := func(f Field) bool { return slices.Contains(f.Of, name) }
	if !slices.ContainsFunc(Fields(t), named) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(Fields(t)), func(f Field) bool { return f.Of != nil && !named(f) })
}

// Meaning is its help, with its keywords or its range. Each keyword stands between two of quote.
func (f *Field) Meaning(quote string) string {
	switch {
	case f.OneOf != nil:
		return f.Help + " One of " + quote + strings.Join(f.OneOf, quote+", "+quote) + quote + "."
	case f.Range != "":
		return f.Help + " From " + strings.Replace(f.Range, "..", " to ", 1) + "."
	}
	return f.Help
}

// share returns a clause that says what a field is a share of, or "" if it is none. People take those for seconds or percentages.
func (f *Field) share() string {
	if !strings.HasPrefix(f.Help, "The share of") {
		return ""
	}
	sentence, _, _ := strings.Cut(f.Help, ". ")
	return "; it is " + lowerFirst(sentence)
}

// DefaultNode parses a default tag: a scalar, or a flat list in brackets.
func (f *Field) DefaultNode(pos Pos) *Node {
	inner, isList := strings.CutPrefix(f.Default, "[")
	if !isList {
		return &Node{Kind: Scalar, Pos: pos, Text: f.Default}
	}
	list := &Node{Kind: List, Pos: pos}
	for item := range strings.SplitSeq(strings.TrimSuffix(inner, "]"), ",") {
		list.Items = append(list.Items, &Node{Kind: Scalar, Pos: pos, Text: strings.TrimSpace(item)})
	}
	return list
}
