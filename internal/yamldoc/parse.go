package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// Limits on one YAML file.
const (
	// MaxMB is the size of the largest file that is read, in megabytes.
	MaxMB     = 8
	maxDepth  = 64
	maxValues = 12_000_000 // after expanding aliases: room for the million steps that a scene may have
)

// YAML takes an unquoted # for the start of a comment, and scenes use it for colours and for walls.
var (
	bareColour = regexp.MustCompile(`(?m)^(?:[^#\n]|"#)*[:,] +(#[0-9a-fA-F]{3,8}) *[,}\]]`)
	bareWall   = regexp.MustCompile(`(?m)^ +(#): +\{`)
)

// Parse reads a file. It returns nil, having reported why, if nothing can be made of the file.
// namedAt is where another file asked for this one, or the zero Pos.
func (d *Decoder) Parse(f *File, namedAt Pos) *Node {
	if err := f.ReadText(); err != nil {
		if namedAt.File == nil {
			d.Errorf(Pos{File: f}, "cannot be read: %v", err)
		} else {
			d.Errorf(namedAt, "cannot read %s: %v", f.Name, err)
		}
		return nil
	}
	return d.parse(f)
}

// ParseText is Parse for UTF-8 text that stands for a file on disk.
func (d *Decoder) ParseText(name string, text []byte) *Node {
	return d.parse(&File{Name: name, path: name, text: text})
}

func (d *Decoder) parse(f *File) *Node {
	text := f.text
	loader := yaml.NewDecoder(bytes.NewReader(text))
	var doc, second yaml.Node
	err := loader.Decode(&doc)
	if errors.Is(err, io.EOF) {
		return &Node{Kind: Map, Pos: Pos{f, 1, 1}}
	}
	if err == nil {
		err = loader.Decode(&second)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		d.syntaxError(f, err)
		return nil
	}
	if len(second.Content) > 0 && second.Content[0].ShortTag() != "!!null" {
		d.Errorf(Pos{f, second.Line, second.Column}, "a second document starts here; remove the --- or split the file")
	}
	if bytes.Contains(text, []byte(" #: ")) { // spares nearly every file the far slower pattern
		if at := bareWall.FindSubmatchIndex(text); at != nil {
			d.Errorf(f.place(at[2]), `YAML reads this line as a comment; put the key in quotes, as "#"`)
		}
	}
	c := converter{d: d, file: f, anchors: map[*yaml.Node]*converted{}}
	root := c.convert(doc.Content[0], 1)
	if c.refused {
		return nil
	}
	return root.node
}

func (d *Decoder) syntaxError(f *File, err error) {
	pos, message := Pos{f, 1, 1}, err.Error()
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		pos, message = Pos{f, max(e.Mark.Line, 1), max(e.Mark.Column, 1)}, e.Message
		if e.ContextMsg != "" && e.ContextMark.Line > 0 && e.ContextMark.Line != pos.Line {
			message += fmt.Sprintf(" (%s from line %d)", e.ContextMsg, e.ContextMark.Line)
		}
	}
	lines := bytes.SplitN(f.text, []byte("\n"), pos.Line+1)
	line := lines[min(pos.Line, len(lines))-1]
	switch colour := bareColour.FindSubmatchIndex(f.text); {
	case colour != nil && f.place(colour[2]).Line <= pos.Line:
		pos = f.place(colour[2])
		message = fmt.Sprintf("YAML reads # as the start of a comment; put the colour in quotes, as %q", f.text[colour[2]:colour[3]])
	case strings.Contains(message, "depth"):
		message = fmt.Sprintf("nested too deeply; the limit is depth %d", maxDepth)
	case bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("\t")):
		message = "this line is indented with a tab; YAML needs spaces"
	case strings.Contains(message, "UTF-8"), strings.Contains(message, "control characters"):
		pos.Line, pos.Column = f.place(max(bytes.IndexFunc(f.text, notText), 0)).Line, 1
		message = "this line is not UTF-8 text, or holds a control character; save the file as UTF-8"
	case strings.Contains(message, "anchor"), strings.Contains(message, "cannot start any token"):
		message += "; put quotes around text that starts with a sign such as * & % or @"
	case strings.Contains(message, "escape"), strings.Contains(message, "hexadecimal"):
		message += `; inside double quotes a \ starts an escape, so write / between folders`
	case strings.Contains(message, "mapping values"):
		message += "; check the indentation, and put quotes around text that holds a colon"
	case strings.Contains(message, "did not find expected"), strings.Contains(message, "could not find expected"):
		message += "; check the indentation, and that each bracket and quote is closed"
	}
	d.Errorf(pos, "%s%s", message, lookalikes(string(line)))
}

func notText(r rune) bool {
	return r == utf8.RuneError || (r < ' ' && !strings.ContainsRune("\t\r\n", r))
}

// place returns the line and column of a byte of the file's text.
func (f *File) place(offset int) Pos {
	before := f.text[:offset]
	return Pos{f, bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1}
}

// converted is a Node with the size and depth that it would have if its aliases were written out.
type converted struct {
	node          *Node
	values, depth int
}

// converter builds Nodes, sharing what aliases point to, so a small file cannot cost much time or memory.
type converter struct {
	d       *Decoder
	file    *File
	anchors map[*yaml.Node]*converted // nil while the anchor's own value is being converted
	refused bool
}

func (c *converter) refuse(pos Pos, message string) converted {
	if !c.refused {
		c.d.Errorf(pos, "%s", message)
	}
	c.refused = true
	return converted{node: &Node{Pos: pos}}
}

func (c *converter) convert(y *yaml.Node, level int) converted {
	pos := Pos{c.file, y.Line, y.Column}
	out := converted{node: &Node{Pos: pos}, values: 1, depth: 1}
	switch {
	case y.Kind == yaml.AliasNode && c.anchors[y.Alias] == nil:
		return c.refuse(pos, "this alias stands inside the value that it names")
	case y.Kind == yaml.AliasNode:
		out = *c.anchors[y.Alias]
	case y.Kind == yaml.ScalarNode && y.ShortTag() != "!!null":
		out.node.Kind, out.node.Text, out.node.block = Scalar, y.Value, y.Style&yaml.LiteralStyle != 0
	case y.Kind != yaml.ScalarNode && level <= maxDepth && !c.refused:
		c.convertChildren(y, level, &out)
	case y.Kind == yaml.ScalarNode:
		out.node.Text = y.Value // a legend may use ~ as a key
	}
	if level+out.depth-1 > maxDepth {
		return c.refuse(pos, fmt.Sprintf("nested too deeply; the limit is depth %d", maxDepth))
	}
	if out.values > maxValues {
		return c.refuse(pos, "aliases expand this to more than 12,000,000 values; the limit is 1,000,000 steps")
	}
	if y.Anchor != "" {
		anchored := out
		c.anchors[y] = &anchored
	}
	return out
}

func (c *converter) convertChildren(y *yaml.Node, level int, out *converted) {
	children := make([]*Node, len(y.Content))
	for i, item := range y.Content {
		child := c.convert(item, level+1)
		children[i] = child.node
		out.values += child.values
		out.depth = max(out.depth, child.depth+1)
	}
	if y.Kind == yaml.SequenceNode {
		out.node.Kind, out.node.Items = List, children
		return
	}
	out.node.Kind = Map
	var bases []*Node
	seen := make(map[string]int, len(children)/2)
	for i := 0; i+1 < len(children); i += 2 {
		key, value := children[i], children[i+1]
		switch line, twice := seen[key.Text]; {
		case y.Content[i].ShortTag() == "!!merge":
			bases = append(append(bases, value), value.Items...)
		case key.Kind == List || key.Kind == Map:
			c.d.Errorf(key.Pos, "a key must be a single word, not a list or a group of fields")
		case twice:
			c.d.Errorf(key.Pos, "%q is given twice; it is also on line %d", key.Text, line)
		default:
			seen[key.Text] = key.Pos.Line
			out.node.Pairs = append(out.node.Pairs, Pair{Key: key, Value: value})
		}
	}
	for _, base := range bases {
		for _, p := range base.Pairs {
			if _, given := seen[p.Key.Text]; !given {
				seen[p.Key.Text] = p.Key.Pos.Line
				out.node.Pairs = append(out.node.Pairs, p)
			}
		}
	}
}
