// Package schema writes the JSON Schema of scenes, packs and replays, from the declarations that the loader reads.
//
// It errs toward silence: whatever another file could make right, such as an id or a field of an entry, is allowed.
package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/declared"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// signature marks a file as one that may be replaced. It must never change.
const signature = "Written by v4preview, which may replace this file. Remove this line to keep changes to it."

// Generate returns the schema. It offers the ids of the built-in pack and of the others.
func Generate(packs []string) ([]byte, error) {
	src := content.OpenPacks(packs...)
	if err := src.Err(); err != nil {
		return nil, err
	}
	g := newGenerator(src)
	root := g.file()
	if err := errors.Join(g.faults...); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	err := encoder.Encode(root)
	return text.Bytes(), err
}

type generator struct {
	declared.All
	src         *content.Source
	definitions properties
	groups      map[reflect.Type]string // the name of each: the path at which it was first met
	faults      []error
}

func newGenerator(src *content.Source) *generator {
	return &generator{All: presentation.Declarations(), src: src, definitions: properties{}, groups: map[reflect.Type]string{}}
}

// fault reports a declaration that cannot be described.
func (g *generator) fault(path, format string, args ...any) *node {
	g.faults = append(g.faults, fmt.Errorf("the schema cannot describe %s: %s", path, fmt.Sprintf(format, args...)))
	return &node{}
}

// ref refers to a definition, which is built if this is its first use. Nothing may stand beside the reference.
func (g *generator) ref(name string, build func() *node) *node {
	if g.definitions[name] == nil {
		g.definitions[name] = &node{Type: types{"object", "null"}} // for a group within itself
		g.definitions[name] = build()
	}
	return &node{Ref: "#/definitions/" + url.PathEscape(name)}
}

// use is ref in a form that can be added to. It also keeps an editor from inserting all of a group's defaults with its key,
// which in an entry would undo what that inherits.
func (g *generator) use(name string, build func() *node) *node {
	ref := g.ref(name, build)
	if t := g.definitions[name].Type; t != nil {
		return &node{Type: t, AllOf: []*node{ref}}
	}
	return &node{AnyOf: []*node{ref}}
}

// file describes the top level.
func (g *generator) file() *node {
	header := reflect.TypeFor[engine.Header]()
	fields := g.fields("", yamldoc.Fields(header))
	clip := g.group("clips", g.Clip)
	fields["clips"] = &node{Description: "Stretches of other scenes, in place of a stage and actors of its own.", Type: types{"array"}, MinItems: 1, Items: clip}
	fields["each_clip"] = clip.described("Fields for every clip that does not give them.")
	fields["tracks"] = g.group("tracks", g.Tracks).described("What a scene with clips lays beside them.")
	fields["loudness"] = g.group("loudness", g.Loudness).described("How the cells of a scene with clips are brought to one loudness.")
	fields["extends"] = g.sceneName().described("A scene to start from, as a file beside this one or a built-in name. Groups merge by key; script and expect are appended.")
	fields["content"] = list(g.path(), 0).described("Packs to apply before this file's own sections, as paths from this file.")
	fields["stand_ins"] = &node{
		Description: "For each absolute path that this file or those that it leads to may name, the file to read instead. A bug bundle has these.",
		Type:        types{"object", "null"}, Others: g.path(),
	}
	fields["format"] = &node{
		Description: "The version of the format that this file is written in.", Default: literal("1"),
		Type: types{"integer", "string"}, Pattern: exactly(`\d+`), Minimum: new(1.0), Maximum: new(float64(content.Format)),
	}
	for _, s := range g.Sections {
		fields[s.Key] = g.section(s)
	}
	root := closed(fields)
	root.Draft, root.Comment, root.Description = "http://json-schema.org/draft-07/schema#", signature, "A scene, a pack or a replay of v4preview."
	standsAlone := giving("", yamldoc.Keys(header)...)
	standsAlone.Not = giving("", "extends", "clips")
	root.AllOf = []*node{plainly(&node{If: standsAlone, Then: &node{Required: required(header)}})}
	root.Definitions = g.definitions
	return root
}

// section describes entries by id. No field of one is required, since it may change another or be like one.
func (g *generator) section(s declared.Section) *node {
	entry := g.entry(s.Key)
	n := &node{
		Description: fmt.Sprintf("Each %s, under its id. An id that is already in use changes only the fields that are given.", content.Noun(s.Key)),
		Type:        types{"object", "null"}, Others: entry, AllOf: []*node{{Properties: properties{}}},
	}
	for _, id := range g.src.IDs(s.Key) {
		n.AllOf[0].Properties[id] = &node{Type: n.Type}
	}
	return n
}

func (g *generator) entryType(key string) reflect.Type {
	return g.Sections[slices.IndexFunc(g.Sections, func(s declared.Section) bool { return s.Key == key })].Entry
}

func (g *generator) entry(key string) *node {
	return g.use(key, func() *node {
		fields := g.fields(key+".", yamldoc.Fields(g.entryType(key)))
		fields["like"] = g.id(key).described(fmt.Sprintf("The %s to start from.", content.Noun(key)))
		return closed(fields)
	})
}
