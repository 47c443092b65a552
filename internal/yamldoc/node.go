package yamldoc

import (
	"bytes"
	"slices"
	"strings"
)

// Kind tells the shapes of a Node apart.
type Kind uint8

// The shapes of a Node.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// Node is a YAML value with its aliases resolved. Nodes are shared, and never changed once built.
type Node struct {
	Kind  Kind
	block bool // a Scalar written under |
	null  bool // a Map that a null was last merged over
	Pos   Pos
	Text  string  // of a Scalar
	Items []*Node // of a List
	Pairs []Pair  // of a Map, in file order
}

// Pair is one entry of a Map.
type Pair struct {
	Key, Value *Node
	layer      int // higher in each map merged over another
}

// Get returns the value under a keyword, in any letter case, or nil. A nil Node has no keys.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	var found *Node
	for _, p := range n.Pairs {
		if strings.EqualFold(p.Key.Text, key) {
			found = Merge(found, p.Value)
		}
	}
	return found
}

// Elements returns the items of a list; none for nil or any other shape.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Without returns the map less the given keywords.
func (n *Node) Without(keys ...string) *Node {
	rest := *n
	rest.Pairs = slices.DeleteFunc(slices.Clone(n.Pairs), func(p Pair) bool {
		_, found := Find(p.Key.Text, keys)
		return found
	})
	return &rest
}

// Only returns the map less all but the given keywords.
func (n *Node) Only(keys ...string) *Node {
	rest := *n
	rest.Pairs = slices.DeleteFunc(slices.Clone(n.Pairs), func(p Pair) bool {
		_, found := Find(p.Key.Text, keys)
		return !found
	})
	return &rest
}

// Merge lays over on top of base: maps merge by key at every depth, and anything else is replaced.
// Either may be nil. An empty value leaves a map as it is, unless it is a written null and the field is removable.
func Merge(base, over *Node) *Node {
	if over == nil {
		return base
	}
	if base != nil && base.Kind == Map && over.Kind == Empty {
		kept := *base
		kept.null = base.null || over.isNull()
		return &kept
	}
	if base == nil || base.Kind != Map || over.Kind != Map {
		return over
	}
	merged := &Node{Kind: Map, Pos: over.Pos, Pairs: slices.Clone(base.Pairs), null: over.null}
	index := make(map[string]int, len(base.Pairs))
	above := 0
	for i, p := range base.Pairs {
		index[p.Key.Text], above = i, max(above, p.layer+1)
	}
	for _, p := range over.Pairs {
		p.layer += above
		if i, found := index[p.Key.Text]; found {
			merged.Pairs[i] = Pair{p.Key, Merge(merged.Pairs[i].Value, p.Value), p.layer}
		} else {
			merged.Pairs = append(merged.Pairs, p)
		}
	}
	return merged
}

// isNull reports whether the last word on a value was null or ~. A nil Node is not null.
func (n *Node) isNull() bool { return n != nil && (n.null || (n.Kind == Empty && n.Text != "")) }

// Inside returns the place of a character in block text, by its row and column from 0.
func (n *Node) Inside(row, column int) Pos {
	if !n.block {
		return n.Pos
	}
	pos := Pos{n.Pos.File, n.Pos.Line + 1 + row, column + 1}
	line := 0
	for text := range bytes.Lines(n.Pos.File.text) {
		if line++; line > n.Pos.Line && len(bytes.TrimSpace(text)) > 0 {
			pos.Column += len(text) - len(bytes.TrimLeft(text, " "))
			break
		}
	}
	return pos
}

// Origin is embedded in a struct to remember where the struct was written.
type Origin struct{ node *Node }

// Where returns the place of a field's value, or of the whole entry if key is "" or was left out.
func (o Origin) Where(key string) Pos {
	if o.node == nil {
		return Pos{}
	}
	if v := o.node.Get(key); v != nil {
		return v.Pos
	}
	return o.node.Pos
}

// Gives reports whether the field was written.
func (o Origin) Gives(key string) bool { return o.node.Get(key) != nil }

// Layer orders the fields of an entry: it is higher for one that a later override gave, and -1 for one left out.
func (o Origin) Layer(key string) int {
	layer := -1
	if o.node != nil {
		for _, p := range o.node.Only(key).Pairs {
			layer = max(layer, p.layer)
		}
	}
	return layer
}

func (o *Origin) setOrigin(n *Node) { o.node = n }
