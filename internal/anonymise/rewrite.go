package anonymise

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/v4preview/v4preview/internal/alias"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// rewriter is the work on one YAML file.
type rewriter struct {
	*Copy
	file    string
	ids     bool
	anchors map[string]string
}

// rewrite returns a file with its paths leading to the copies. Unless names are kept, it also loses them and its comments.
func (c *Copy) rewrite(file string, ids bool) ([]byte, error) {
	var doc yaml.Node
	if err := yaml.Unmarshal(c.needs.Texts[file], &doc); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if len(doc.Content) == 0 {
		return nil, nil
	}
	root := doc.Content[0]
	if at := indexOf(root, "stand_ins"); at >= 0 {
		root.Content = slices.Delete(root.Content, at-1, at+1)
	}
	(&rewriter{c, absolute(file), ids, map[string]string{}}).visit(&doc, "", false)
	if !c.order.Named && c.places[absolute(file)] == c.order.Root {
		settings := field(root, "settings")
		if settings.Kind != yaml.MappingNode {
			*settings = yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		}
		*field(settings, "anonymise") = yaml.Node{Kind: yaml.ScalarNode, Value: "true"}
	}
	return yaml.Dump(&doc, yaml.WithV3Defaults(), yaml.WithIndent(2), yaml.WithLineWidth(-1))
}

// indexOf returns where a map has the value of a key, or -1.
func indexOf(n *yaml.Node, key string) int {
	for i := 1; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if strings.EqualFold(n.Content[i-1].Value, key) {
			return i
		}
	}
	return -1
}

// field returns the value of a key, which it adds if the map lacks it.
func field(n *yaml.Node, key string) *yaml.Node {
	if indexOf(n, key) < 0 {
		n.Content = append(n.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, &yaml.Node{Kind: yaml.ScalarNode})
	}
	return n.Content[indexOf(n, key)]
}

// visit rewrites a value that stands under a key, or in a list there.
func (r *rewriter) visit(n *yaml.Node, key string, prose bool) {
	if !r.order.Named {
		n.HeadComment, n.LineComment, n.FootComment = "", "", ""
		if n.Anchor != "" {
			r.anchors[n.Anchor] = fmt.Sprint("a", n.Line, "-", n.Column)
			n.Anchor = r.anchors[n.Anchor]
		}
	}
	switch n.Kind {
	case yaml.AliasNode:
		n.Value = cmp.Or(r.anchors[n.Value], n.Value)
	case yaml.ScalarNode:
		if text := r.scalar(n.Value, key, prose); text != n.Value {
			n.Value, n.Tag = text, "!!str"
		}
	case yaml.MappingNode:
		var luck string
		if at := indexOf(n, "id"); at >= 0 && key == "actors" && r.ids && r.id(n.Content[at].Value) != n.Content[at].Value {
			luck = r.luck[r.file+"\n"+n.Content[at].Value]
		}
		for i := 1; i < len(n.Content); i += 2 {
			name := strings.ToLower(n.Content[i-1].Value)
			prose := key == "teams" || alias.IsProse(name, func(other string) bool { return indexOf(n, other) >= 0 })
			if key == "content" { // of a replay, whose values are hashes
				name = "hash"
			}
			r.visit(n.Content[i], name, prose)
			r.visit(n.Content[i-1], "", false)
		}
		if luck != "" {
			*field(n, "luck") = yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: luck}
		}
	default:
		for _, item := range n.Content {
			r.visit(item, key, prose)
		}
	}
}

func (r *rewriter) scalar(text, key string, prose bool) string {
	written := strings.ReplaceAll(text, `\`, "/")
	file := cmp.Or(r.needs.Absolute[written], filepath.Join(filepath.Dir(r.file), written))
	switch place := r.places[absolute(file)]; {
	case place != "" && !prose:
		return yamldoc.Relative(path.Dir(r.places[r.file]), place)
	case r.order.Named || slices.Contains([]string{"map", "inputs", "checkpoints", "hash", "parent", "luck"}, key):
		return text
	case prose || r.namesMarker(key, text):
		return r.names.Prose(withoutFolders(text))
	case strings.Contains(written, "/") && !strings.HasPrefix(written, "builtin/") && slices.Contains([]string{"source", "extends", "content", "ghost"}, key):
		return r.names.ID(path.Base(written)) // a feed, or what a ghost's file names, which nothing reads
	case key == "source":
		return r.names.ID(text)
	}
	return r.id(withoutFolders(text))
}

// namesMarker reports whether a value is a time that is given by a marker, whose name is prose.
func (r *rewriter) namesMarker(key, text string) bool {
	return (key == "from" || key == "to") && slices.ContainsFunc(r.marks, func(name string) bool { return strings.HasPrefix(strings.ToLower(text), name) })
}

func (r *rewriter) id(text string) string {
	if !r.ids || strings.HasPrefix(text, "#") || content.IsBuiltIn(text) {
		return text
	}
	return r.names.ID(text)
}

var (
	// rooted is the folders of a path that is absolute, or starts at home, or climbs. A folder's name may hold spaces.
	rooted = regexp.MustCompile(`(^|[\s"'(=])(?:[A-Za-z]:|~|\.\.|file:/|\\)?[/\\][^\s/\\](?:[^\n"':]*[/\\])`)
	// slashed is a line's words from the first with a slash to the last slash.
	slashed = regexp.MustCompile(`[^\s"'(]*[/\\](?:.*[/\\])?`)
)

func withoutFolders(text string) string { return rooted.ReplaceAllString(text, "$1") }

// Text returns a program's messages without names, and with only the last part of whatever may be a path.
func (c *Copy) Text(text string) string {
	return c.names.Prose(slashed.ReplaceAllString(text, ""))
}
