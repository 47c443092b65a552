package yamldoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Stream names a source of lines that is no file, and so cannot be read again.
func Stream(name string) *File { return &File{Name: name} }

// ParseJSON reads one line of JSON. All of its values are at the one place.
func ParseJSON(line []byte, at Pos) (*Node, error) {
	if !utf8.Valid(line) || bytes.ContainsFunc(line, func(r rune) bool { return r != utf8.RuneError && notText(r) }) {
		return nil, errors.New("this is not text in UTF-8, or in UTF-16")
	}
	if err := json.Unmarshal(line, new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("this is not JSON: %w%s", err, lookalikes(string(line)))
	}
	tokens := json.NewDecoder(bytes.NewReader(line))
	tokens.UseNumber()
	return nextValue(tokens, at, 1)
}

// nextValue reads from JSON that is known to be valid.
func nextValue(tokens *json.Decoder, at Pos, depth int) (*Node, error) {
	token, _ := tokens.Token()
	opener, nested := token.(json.Delim)
	switch {
	case token == nil:
		return &Node{Pos: at, Text: "null"}, nil
	case !nested:
		return &Node{Kind: Scalar, Pos: at, Text: fmt.Sprint(token)}, nil
	case depth > maxDepth:
		return nil, fmt.Errorf("nested too deeply; the limit is depth %d", maxDepth)
	}
	var items []*Node
	for tokens.More() {
		item, err := nextValue(tokens, at, depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, _ = tokens.Token(); opener == '[' {
		return &Node{Kind: List, Pos: at, Items: items}, nil
	}
	n, seen := &Node{Kind: Map, Pos: at}, map[string]bool{}
	for ; len(items) > 0; items = items[2:] {
		if seen[items[0].Text] {
			return nil, fmt.Errorf("%.40q is given twice", items[0].Text)
		}
		seen[items[0].Text], n.Pairs = true, append(n.Pairs, Pair{Key: items[0], Value: items[1]})
	}
	return n, nil
}

// Field returns a Pair of two single values at a place.
func (p Pos) Field(key, value string) Pair {
	return Pair{Key: &Node{Kind: Scalar, Pos: p, Text: key}, Value: &Node{Kind: Scalar, Pos: p, Text: value}}
}

// Word returns a single value that is to be written.
func Word(text string) *Node { return &Node{Kind: Scalar, Text: text} }

// ListOf returns a list that is to be written.
func ListOf(items ...*Node) *Node { return &Node{Kind: List, Items: items} }

// MapOf returns a map that is to be written.
func MapOf(pairs ...Pair) *Node { return &Node{Kind: Map, Pairs: pairs} }

// As returns the value as a field of a map.
func (n *Node) As(key string) Pair { return Pair{Key: Word(key), Value: n} }

var plainWord = regexp.MustCompile(`^-?\w[\w.+-]*$`)

// Line writes a value as YAML on one line, which reads back the same.
func (n *Node) Line() string {
	var parts []string
	switch n.Kind {
	case Scalar:
		if plainWord.MatchString(n.Text) && !strings.EqualFold(n.Text, "null") {
			return n.Text
		}
		return strconv.Quote(n.Text) // Go's escapes are YAML's
	case List:
		for _, item := range n.Items {
			parts = append(parts, item.Line())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case Map:
		for _, p := range n.Pairs {
			parts = append(parts, p.Key.Line()+": "+p.Value.Line())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return "null"
	}
}

// Setting reads NAME=VALUE as a map of one entry, or reports it and returns nil.
func (d *Decoder) Setting(flag string) *Node {
	at := Pos{File: OnDisk("--set " + flag)}
	name, text, found := strings.Cut(flag, "=")
	if !found {
		d.Errorf(at, "write a setting as NAME=VALUE, like quality=console")
		return nil
	}
	word := func(text string) *Node {
		return &Node{Kind: Scalar, Pos: at, Text: strings.TrimSpace(text)}
	}
	value := word(text)
	if strings.ContainsAny(text, "[,") {
		value = &Node{Kind: List, Pos: at}
		for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("[, ]", r) }) {
			value.Items = append(value.Items, word(item))
		}
	}
	return &Node{Kind: Map, Pos: at, Pairs: []Pair{{Key: word(name), Value: value}}}
}
