package schema

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// fields describes each under its key. prefix is the path of their group, with its dot.
func (g *generator) fields(prefix string, declared []yamldoc.Field) properties {
	all := properties{}
	for _, f := range declared {
		n := g.value(prefix+f.Key, &f, f.Type)
		if f.Removable && !slices.Contains(n.Type, "null") {
			n = orEmpty(n)
		}
		if n = n.described(f.Meaning("")); f.Help == "" {
			g.fault(prefix+f.Key, "it has no help")
		}
		if f.Default != "" {
			n.Description += " " + f.Default + " if left out."
			n.Default = written(f.DefaultNode(yamldoc.Pos{}))
		}
		all[f.Key] = n
	}
	return all
}

// value describes a field's value, or a part of it that has the type t. Its cases are those of the decoder, in the same order.
func (g *generator) value(path string, f *yamldoc.Field, t reflect.Type) *node {
	if t == reflect.TypeFor[*yamldoc.Node]() {
		return g.form(path, f.Holds)
	}
	switch reflect.New(t).Interface().(type) {
	case yamldoc.Custom:
		return g.unit(path, t)
	case encoding.TextUnmarshaler:
		return bounded(g.unit(path, t), f.Range)
	}
	switch kind, zero := t.Kind(), reflect.Zero(t); {
	case kind == reflect.Pointer:
		return g.value(path, f, t.Elem())
	case kind == reflect.Struct && len(yamldoc.Fields(t)) > 0:
		return g.group(path, t)
	case kind == reflect.Slice:
		return list(g.item(path, f, t.Elem()), 0)
	case kind == reflect.Array:
		return list(g.item(path, f, t.Elem()), t.Len())
	case kind == reflect.Map:
		entry := g.value(path, f, t.Elem())
		if f.Removable && !slices.Contains(entry.Type, "null") {
			entry = orEmpty(entry)
		}
		return &node{Type: types{"object", "null"}, Others: entry}
	case f.OneOf != nil:
		return g.keyword(f.OneOf)
	case f.Ref != "":
		return g.id(f.Ref)
	case kind == reflect.String:
		return g.text()
	case kind == reflect.Bool:
		return g.truth()
	case zero.CanFloat():
		return bounded(g.number(), f.Range)
	case zero.CanInt():
		return bounded(g.integer(), f.Range)
	}
	return g.fault(path, "it is a %v", t)
}

func (g *generator) group(path string, t reflect.Type) *node {
	if g.groups[t] == "" {
		g.groups[t] = path
	}
	return g.use(g.groups[t], func() *node { return closed(g.fields(path+".", yamldoc.Fields(t))) })
}

// item is value for an item of a list. Lists are never merged, so a group in one needs its required fields.
func (g *generator) item(path string, f *yamldoc.Field, t reflect.Type) *node {
	n := g.value(path, f, t)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct && required(t) != nil {
		n.AllOf = append(n.AllOf, plainly(&node{Required: required(t)}))
	}
	return n
}

func required(t reflect.Type) (keys []string) {
	for _, f := range yamldoc.Fields(t) {
		if f.Required {
			keys = append(keys, f.Key)
		}
	}
	return keys
}

// list describes one of a length, or of any if that is 0. A single value can stand for the list.
func list(item *node, length int) *node {
	n := &node{Type: types{"array", "null"}, Items: item, MinItems: length, MaxItems: length}
	if item.Type != nil && item.Type[0] != "string" {
		return n
	}
	// The first choice always holds. The second is there for an editor to find its offers in.
	return &node{If: &node{Type: n.Type}, Then: n, Else: item, AnyOf: []*node{{}, item}}
}

func orEmpty(n *node) *node { return &node{AnyOf: []*node{n, {Type: types{"null"}}}} }

// bounded holds a bare number to a range. One with a unit is text to a schema, and only its spelling can be checked.
func bounded(n *node, span string) *node {
	from, to, _ := strings.Cut(span, "..")
	least, hasLeast := units.ParseSeconds(from) // which reads plain numbers too
	most, hasMost := units.ParseSeconds(to)
	if hasLeast && hasMost {
		n.Minimum, n.Maximum = &least, &most
	}
	return n
}

// literal returns a word as YAML would read it without quotes.
func literal(word string) json.RawMessage {
	if number, is := units.ParseNumber(word); is {
		return strconv.AppendFloat(nil, number, 'f', -1, 64)
	} else if word == "true" || word == "false" {
		return json.RawMessage(word)
	}
	return quoted(word)
}

func written(n *yamldoc.Node) json.RawMessage {
	if n.Kind == yamldoc.Scalar {
		return literal(n.Text)
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		items[i] = string(written(item))
	}
	return json.RawMessage("[" + strings.Join(items, ",") + "]")
}
