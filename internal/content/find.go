package content

import (
	"cmp"
	"io/fs"
	"os"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/scenes"
)

// BuiltInScenes lists the names of the built-in scenes.
func BuiltInScenes() []string {
	names, _ := fs.Glob(scenes.Files, "*.yaml")
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], ".yaml")
	}
	return names
}

// IsPack reports whether a YAML file holds content sections and nothing of a scene.
func IsPack(name string) bool {
	var d yamldoc.Decoder
	root := d.Parse(yamldoc.OnDisk(name), yamldoc.Pos{})
	if root == nil {
		return false
	}
	rest := root.Without("format", "content")
	return len(rest.Pairs) > 0 && len(rest.Without(sectionKeys()...).Pairs) == 0
}

// Locate returns what Open would read for a name: the file on disk, even a missing one, unless it means a built-in scene.
func Locate(scene string) *yamldoc.File {
	file := yamldoc.OnDisk(scene)
	return cmp.Or(findScene(file, scene), file)
}

func findScene(file *yamldoc.File, name string) *yamldoc.File {
	info, err := file.Stat()
	if !file.BuiltIn() && err == nil && !info.IsDir() {
		return file
	}
	if found, ok := yamldoc.Find(strings.TrimPrefix(name, "builtin/"), BuiltInScenes()); ok {
		return yamldoc.Embedded(scenes.Files, found+".yaml")
	}
	if !os.IsNotExist(err) {
		return file // reading it will name the cause
	}
	return nil
}

func suggestScene(file *yamldoc.File, name string) string {
	return cmp.Or(file.Suggest(), yamldoc.Suggest(name, BuiltInScenes()))
}

// FindScene returns the scene that a field names: a file beside the field's own, else a built-in. It reports any other
// name, and returns nil.
func (s *Source) FindScene(n *yamldoc.Node, key string) *yamldoc.File {
	var path yamldoc.Path
	if !s.Decode(n, key, &path) {
		return nil
	}
	file := findScene(path.File, n.Text)
	if file == nil {
		s.Errorf(n.Pos, "%s: no file %s, and no such built-in scene; %s", key, path.File.Name, suggestScene(path.File, n.Text))
	}
	return file
}
