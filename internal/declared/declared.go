// Package declared carries what files may hold from the packages that read them to the reference page and the JSON Schema.
package declared

import (
	"reflect"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
)

// AnyID stands for the id of an actor, a light or a door in the name of a Value.
const AnyID = "ID"

// All is the declarations that only the presentation can gather. Its types are structs with yamldoc tags.
type All struct {
	Clip, Tracks, Loudness, Expectation, Theatre reflect.Type
	Verbs                                        []script.Action
	Events                                       []trace.Spec
	Values                                       []Value
	Sections                                     []Section
}

// Value is a named value.
type Value struct {
	trace.FieldSpec
	Help string
}

// Section is a content section.
type Section struct {
	Key   string
	Entry reflect.Type
}

// Of returns the Section whose entries are each a T.
func Of[T any](key string) Section { return Section{key, reflect.TypeFor[T]()} }
