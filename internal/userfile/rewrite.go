package userfile

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Group returns a map with one entry.
func Group(key string, value *yamldoc.Node) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Map, Pairs: []yamldoc.Pair{{Key: Text(key), Value: value}}}
}

// Text returns a single value.
func Text(text string) *yamldoc.Node { return &yamldoc.Node{Kind: yamldoc.Scalar, Text: text} }

// Encode returns the document of a value that is made of structs, maps, lists and single values. It is nil for a zero
// value. Text that is not UTF-8 is left out, since YAML cannot hold it.
func Encode(v reflect.Value) (n *yamldoc.Node) {
	put := func(key string, v reflect.Value) {
		if value := Encode(v); value != nil {
			n = yamldoc.Merge(n, Group(key, value))
		}
	}
	switch {
	case v.IsZero():
	case v.Kind() == reflect.Struct && len(yamldoc.Fields(v.Type())) > 0:
		for _, f := range yamldoc.Fields(v.Type()) {
			put(f.Key, f.In(v))
		}
	case v.Kind() == reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			put(key.String(), v.MapIndex(key))
		}
	case v.Kind() == reflect.Slice:
		n = &yamldoc.Node{Kind: yamldoc.List}
		for _, item := range v.Seq2() {
			if value := Encode(item); value != nil {
				n.Items = append(n.Items, value)
			}
		}
	default:
		if text := fmt.Sprint(v); strings.ToValidUTF8(text, "") == text {
			n = Text(text)
		}
	}
	return n
}

func (f File) rewrite(r reading, before, after *yamldoc.Node) ([]byte, error) {
	var doc yaml.Node
	text := bytes.ReplaceAll(r.text, []byte("\r\n"), []byte("\n"))
	if len(r.root.Pairs) == 0 { // there may be comments, but there is no map for them to stand in
		text = fmt.Appendf(nil, "# %s\nformat: %d\n%s", f.Heading, f.Format, comments(text))
	}
	if err := yaml.Unmarshal(text, &doc); err != nil {
		return nil, err
	}
	if r.root.Get("format") == nil {
		after = yamldoc.Merge(Group("format", Text(fmt.Sprint(f.Format))), after)
	}
	f.amend(doc.Content[0], f.Shape, r.root, before, after)
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(&doc); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return out.Bytes(), err
}

func comments(text []byte) (kept []byte) {
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(line, []byte("#")) {
			kept = append(kept, line...)
		}
	}
	return kept
}

// amend changes a map of the file, which holds found and is declared by a type. Any of the three documents may be nil.
func (f File) amend(group *yaml.Node, shape reflect.Type, found, before, after *yamldoc.Node) {
	var keys []string
	if both := yamldoc.Merge(before, after); both != nil {
		for _, p := range both.Pairs {
			keys = append(keys, p.Key.Text)
		}
	}
	for _, key := range keys {
		was, is := before.Get(key), after.Get(key)
		if was != nil && is != nil && was.Line() == is.Line() {
			continue
		}
		at, field := 0, fieldOf(shape, key)
		for at < len(group.Content) && !strings.EqualFold(group.Content[at].Value, key) {
			at += 2
		}
		if at == len(group.Content) {
			group.Content = append(group.Content, written(Text(key), false), &yaml.Node{})
			group.Content[at].HeadComment = field.Help
		}
		value := group.Content[at+1]
		switch kind := yamldoc.Merge(was, is).Kind; {
		case kind == yamldoc.Map:
			if value.Kind != yaml.MappingNode { // it is empty, or an alias
				*value = *written(yamldoc.Merge(&yamldoc.Node{Kind: yamldoc.Map}, found.Get(key)), false)
			}
			if f.amend(value, field.Type, found.Get(key), was, is); len(value.Content) > 0 {
				continue
			}
		case is != nil:
			if f.Recency && kind == yamldoc.List {
				is = joined(found.Get(key), was, is)
			}
			next := written(is, !f.Recency)
			next.Anchor, next.LineComment = value.Anchor, value.LineComment
			*value = *next
			continue
		}
		group.Content = slices.Delete(group.Content, at, at+2)
	}
}

// fieldOf returns what a struct or a map declares about a key.
func fieldOf(shape reflect.Type, key string) yamldoc.Field {
	if shape.Kind() == reflect.Map {
		return yamldoc.Field{Type: shape.Elem()}
	}
	fields := yamldoc.Fields(shape)
	return fields[slices.IndexFunc(fields, func(f yamldoc.Field) bool { return strings.EqualFold(f.Key, key) })]
}

// joined returns a list, with what others have added to the file after its newest item.
func joined(found, before, after *yamldoc.Node) *yamldoc.Node {
	known := slices.Concat(before.Elements(), after.Items)
	added := slices.DeleteFunc(slices.Clone(found.Elements()), func(item *yamldoc.Node) bool {
		return slices.ContainsFunc(known, func(own *yamldoc.Node) bool { return own.Text == item.Text })
	})
	return &yamldoc.Node{Kind: yamldoc.List, Items: slices.Insert(slices.Clone(after.Items), min(len(after.Items), 1), added...)}
}

// written returns a value for the encoder. A list may be set in one line.
func written(n *yamldoc.Node, inLine bool) *yaml.Node {
	out := &yaml.Node{Kind: yaml.ScalarNode, Value: n.Text}
	switch n.Kind {
	case yamldoc.Map:
		out = &yaml.Node{Kind: yaml.MappingNode}
		for _, p := range n.Pairs {
			out.Content = append(out.Content, written(p.Key, inLine), written(p.Value, inLine))
		}
	case yamldoc.List:
		if out = (&yaml.Node{Kind: yaml.SequenceNode}); inLine {
			out.Style = yaml.FlowStyle
		}
		for _, item := range n.Items {
			out.Content = append(out.Content, written(item, inLine))
		}
	case yamldoc.Scalar:
		if Text(strings.TrimSuffix(n.Text, "%")).Line()[0] == '"' {
			out.Style = yaml.DoubleQuotedStyle
		}
	}
	return out
}
