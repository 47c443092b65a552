// Package trace defines the lines of a show's log, and the named values that probe and expect read.
package trace

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Type tells what a Value holds.
type Type uint8

// The types of Value.
const (
	TextType Type = iota
	NumberType
	BoolType
	SetType
)

// between separates the names of a set in its Text.
const between = "\x00"

// Value is text, a number, a truth value or a set of names. The zero Value is empty text.
type Value struct {
	Type   Type
	Text   string
	Number float64 // 1 for true
}

// Text makes a text value.
func Text(s string) Value { return Value{Text: s} }

// Number makes a numeric value, rounded to six decimals so that what is printed is what is compared.
func Number(f float64) Value {
	if f = math.Round(f*1e6) / 1e6; f == 0 {
		f = 0 // not negative zero
	}
	return Value{Type: NumberType, Number: f}
}

// Int makes a numeric value from a count.
func Int[T ~int | ~int32 | ~int64](n T) Value { return Value{Type: NumberType, Number: float64(n)} }

// Bool makes a truth value.
func Bool(b bool) Value {
	if b {
		return Value{Type: BoolType, Number: 1}
	}
	return Value{Type: BoolType}
}

// Set makes a set of names, which equals any other with the same names.
func Set(names ...string) Value {
	return Value{Type: SetType, Text: strings.Join(slices.Compact(slices.Sorted(slices.Values(names))), between)}
}

func (v Value) names() []string {
	if v.Text == "" {
		return []string{}
	}
	return strings.Split(v.Text, between)
}

// Parse reads what a user typed as a value of the given type.
func Parse(t Type, text string) (Value, bool) {
	switch t {
	case NumberType:
		f, ok := units.ParseNumber(text)
		return Number(f), ok
	case BoolType:
		b, ok := yamldoc.ParseBool(text)
		return Bool(b), ok
	}
	return Text(text), true
}

// Is reports whether two values are the same, ignoring letter case.
func (v Value) Is(w Value) bool {
	return v.Type == w.Type && v.Number == w.Number && strings.EqualFold(v.Text, w.Text)
}

func (v Value) String() string {
	switch v.Type {
	case NumberType:
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	case BoolType:
		return strconv.FormatBool(v.Number != 0)
	case SetType:
		return "[" + strings.Join(v.names(), ", ") + "]"
	}
	return v.Text
}

// MarshalJSON writes a JSON string, number, boolean or array.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.Type {
	case TextType:
		return json.Marshal(v.Text)
	case SetType:
		return json.Marshal(v.names())
	}
	return []byte(v.String()), nil
}

// None is what a Reading with a Ref gives when there is no such thing.
const None = "none"

// Reading declares a named value and how to read it from a T.
type Reading[T any] struct {
	Name  string
	Help  string
	OneOf []string // for text with a fixed set of keywords, so that a typo in an expectation is caught
	Ref   string   // likewise, for text that is an id from this table of names, or else None
	Read  func(T) Value
}
