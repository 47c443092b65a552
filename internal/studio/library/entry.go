package library

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// BuiltIn is put before a name to reach the built-in scene even where a file has that name.
const BuiltIn = "builtin/"

// Kind is what a file is, as people are told.
type Kind string

// The Kinds.
const (
	Scene   Kind = "Scene"
	Replay  Kind = "Replay"
	Bundle  Kind = "Bug bundle" // or any other zip file
	Pack    Kind = "Pack"
	Folder  Kind = "Folder"
	Unread  Kind = "YAML"       // it has not been looked into
	Broken  Kind = "Broken"     // it is named as YAML, and cannot be read as that
	Foreign Kind = "Other YAML" // it is for some other program
	Other   Kind = "Other"
	Missing Kind = "Missing"
)

// Entry is what can be told of a file or a built-in scene without loading it.
type Entry struct {
	Name     string // that opens it from any folder
	Kind     Kind
	Title    string
	Cell     string
	Clips    bool       // it is cut from other scenes, so its cell says little
	Length   units.Time // in world time; 0 if it gives none
	About    string     // the comment at its top, why it is Broken, or what a Bundle is
	Modified time.Time  // zero for a built-in scene
}

// Base returns the last part of its Name.
func (e Entry) Base() string { return filepath.Base(e.Name) }

// Label returns its title, or else its Base.
func (e Entry) Label() string { return cmp.Or(e.Title, e.Base()) }

// Opens reports whether it is worth loading as a scene, if only to be told why it does not load.
func (e Entry) Opens() bool {
	return slices.Contains([]Kind{Scene, Replay, Bundle, Unread, Broken}, e.Kind)
}

// Locate returns the Name of what a command line means by a scene.
func Locate(scene string) string { return NameOf(content.Locate(scene)) }

// NameOf returns the Name of a scene's file.
func NameOf(file *yamldoc.File) string {
	if file.BuiltIn() {
		return strings.TrimSuffix(file.Name, ".yaml")
	}
	absolute, _ := filepath.Abs(file.Name)
	return cmp.Or(absolute, file.Name)
}

// IsYAML reports whether a file is named as YAML.
func IsYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name)))
}

// Peek looks into a file or a built-in scene, and into any that it extends.
func Peek(name string) Entry {
	file := content.Locate(name)
	e := Entry{Name: NameOf(file)}
	if !file.BuiltIn() {
		switch info, err := os.Stat(name); {
		case errors.Is(err, fs.ErrNotExist):
			e.Kind = Missing
		case err == nil && info.IsDir():
			e.Kind = Folder
		case err == nil && bundle.Is(name):
			e.Kind, e.Modified = Bundle, info.ModTime()
			e.About = "A replay with the files that it needs, as F12 saves it. It opens paused, at the moment that it was saved."
		case !IsYAML(name):
			e.Kind = Other
		case err == nil:
			e.Modified = info.ModTime()
		}
	}
	if e.Kind == "" {
		e.read(file)
	}
	return e
}

func (e *Entry) read(file *yamldoc.File) {
	var src content.Source
	root := src.Parse(file, yamldoc.Pos{})
	gives := func(keys ...string) bool { return len(root.Only(keys...).Pairs) > 0 }
	switch {
	case root == nil:
		e.Kind, e.About = Broken, src.Err().Error()
		return
	case gives("replay"):
		e.Kind = Replay
	case gives("cell", "extends", "clips", "actors") || (gives("duration") && gives("stage", "script", "title")):
		e.Kind = Scene
	case content.IsPack(file.Name) || (gives("content") && len(root.Without("format", "content").Pairs) == 0):
		e.Kind = Pack
	default:
		e.Kind = Foreign
		return
	}
	e.About = heading(file)
	const deepest = 8 // which also ends a circle
	for range deepest {
		if e.inherit(root); root.Get("extends") == nil {
			return
		}
		if file = src.FindScene(root.Get("extends"), "extends"); file == nil {
			return
		}
		root = src.Parse(file, yamldoc.Pos{})
	}
}

// inherit takes from a scene whatever the Entry still lacks.
func (e *Entry) inherit(root *yamldoc.Node) {
	text := func(key string) string { return cmp.Or(root.Get(key), &yamldoc.Node{}).Text }
	e.Title, e.Cell = cmp.Or(e.Title, text("title")), cmp.Or(e.Cell, text("cell"))
	if e.Clips = e.Clips || root.Get("clips") != nil; e.Length == 0 {
		_ = e.Length.UnmarshalText([]byte(text("duration"))) // loading will say what is wrong with it
	}
}

// heading returns the first two sentences of the comment that a file begins with.
func heading(file *yamldoc.File) string {
	const longest = 600
	text, _ := file.Read(yamldoc.MaxMB)
	var words []string
	for line := range strings.Lines(strings.TrimPrefix(string(text[:min(len(text), longest)]), "\ufeff")) {
		comment, ok := strings.CutPrefix(line, "#")
		if !ok {
			break
		}
		if !strings.Contains(comment, "$schema=") { // which is for editors
			words = append(words, strings.Fields(comment)...)
		}
	}
	sentences := strings.SplitAfter(strings.Join(words, " "), ". ")
	return strings.TrimSpace(strings.Join(sentences[:min(len(sentences), 2)], ""))
}
