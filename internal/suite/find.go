package suite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/studio/library"
)

// Target is a file or a built-in scene to examine.
type Target struct {
	Name string
	Pack bool  // it holds only content sections
	Err  error // why a path stands for nothing that can be examined
}

// Find lists what some paths stand for, each once, in an order that is the same on any machine. A folder stands for the
// YAML files under it, and builtin/ for every built-in scene. To find no scene is an error, unless each path
// names a pack and packsSuffice.
func Find(paths []string, packsSuffice bool) (targets []Target) {
	seen, folder := map[string]bool{}, ""
	add := func(name string, err error) {
		identity := content.Locate(name).Name
		if !content.Locate(name).BuiltIn() {
			identity, _ = filepath.Abs(name)
		}
		if !seen[identity] {
			seen[identity], targets = true, append(targets, Target{name, err == nil && content.IsPack(name), err})
		}
	}
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case err == nil && info.IsDir():
			folder = path
			walk(path, add)
		case err != nil && strings.TrimSuffix(path, "/")+"/" == library.BuiltIn:
			for _, name := range content.BuiltInScenes() {
				add(library.BuiltIn+name, nil)
			}
		default:
			add(path, nil)
		}
	}
	for _, t := range targets {
		if !t.Pack {
			return targets
		}
	}
	if folder != "" {
		targets = append(targets, Target{Name: folder, Err: fmt.Errorf("%s: there are packs in this folder, but no scene; to validate only packs, name their files", folder)})
	} else if !packsSuffice {
		for i := range targets {
			targets[i].Err = fmt.Errorf("%s: this is a pack, and there is no scene to try it on; name one, and give the pack with --content", targets[i].Name)
		}
	}
	return targets
}

// walk passes over hidden files, which belong to editors and other tools. An unpacked bundle is one scene.
func walk(root string, add func(name string, err error)) {
	empty := true
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch hidden := name != "." && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			empty = false
			add(path, fmt.Errorf("%s: %w", path, errors.Unwrap(err)))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() && bundle.Is(path):
			empty = false
			add(path, nil)
			return fs.SkipDir
		case !hidden && !entry.IsDir() && library.IsYAML(name):
			empty = false
			add(path, nil)
		}
		return nil
	})
	if empty {
		add(root, fmt.Errorf("%s: there is no .yaml or .yml file in this folder", root))
	}
}
