package prefs

import (
	"cmp"
	"encoding"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Setting is a field of one of the File's groups.
type Setting struct {
	Group string
	yamldoc.Field
}

const scenes = "scenes"

// Offered lists those that have a menu tag, in the order declared.
func Offered() (all []Setting) {
	for _, group := range yamldoc.Fields(reflect.TypeFor[File]()) {
		if group.Type.Kind() != reflect.Struct {
			continue
		}
		for _, f := range yamldoc.Fields(group.Type) {
			if f.Menu != "" {
				all = append(all, Setting{group.Key, f})
			}
		}
	}
	return all
}

// Path returns its name, like sound.volume.
func (s Setting) Path() string { return s.Group + "." + s.Key }

// Page returns the first part of its menu tag.
func (s Setting) Page() string {
	page, _, _ := strings.Cut(s.Menu, "/")
	return page
}

// Label returns the rest.
func (s Setting) Label() string { return strings.TrimPrefix(s.Menu, s.Page()+"/") }

// OfScenes reports whether it is the default for a setting of scenes.
func (s Setting) OfScenes() bool { return s.Group == scenes }

// Usual returns its default, spelt as Store.Value would.
func (s Setting) Usual() string { return s.spelt(s.Default) }

// Unit returns that of its step tag, such as ms.
func (s Setting) Unit() string { return strings.TrimLeft(s.Step, "0123456789.") }

// Number returns a valid value of a Setting with a step, as so many of its Unit.
func (s Setting) Number(text string) float64 {
	read := func(text string) float64 {
		v := reflect.New(s.Type)
		if u, ok := v.Interface().(encoding.TextUnmarshaler); ok && u.UnmarshalText([]byte(text)) == nil {
			return v.Elem().Convert(reflect.TypeFor[float64]()).Float()
		}
		number, _ := units.ParseNumber(text)
		return number
	}
	return math.Round(1000*read(text)/read("1"+s.Unit())) / 1000
}

// Text is the reverse of Number.
func (s Setting) Text(number float64) string {
	return strconv.FormatFloat(number, 'f', -1, 64) + s.Unit()
}

// spelt gives one spelling to the many that a valid value has.
func (s Setting) spelt(text string) string {
	switch {
	case s.Type.Kind() == reflect.Bool:
		on, _ := yamldoc.ParseBool(text)
		return strconv.FormatBool(on)
	case s.Step != "":
		return s.Text(s.Number(text))
	}
	keyword, _ := yamldoc.Find(text, append([]string{s.Default}, s.OneOf...))
	return cmp.Or(keyword, text)
}
