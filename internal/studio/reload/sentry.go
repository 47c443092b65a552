package reload

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"
)

// sentry watches the folders of some files, since a watch on a file is lost when an editor saves by renaming.
type sentry struct {
	*fsnotify.Watcher
	names map[string]bool // on the way to any of the files, in lower case
}

// concerns reports whether an event may have changed what one of the files holds.
func (s *sentry) concerns(e fsnotify.Event) bool {
	return s.names[strings.ToLower(filepath.Clean(e.Name))]
}

// watch turns to some files, the first of which is the scene's own. Call it again after any event that concerns them.
func (s *sentry) watch(paths []string) (err error) {
	const mostRounds = 8 // a folder may be made between looking for it and watching where it would be
	var watched map[string]bool
	for range mostRounds {
		folders := s.plan(paths)
		if maps.Equal(folders, watched) {
			break
		}
		for _, folder := range s.WatchList() {
			if !folders[folder] {
				_ = s.Remove(folder) // which fails only if it has gone
			}
		}
		for folder := range folders {
			if cause := s.Add(folder); cause != nil && !errors.Is(cause, fs.ErrNotExist) {
				err = &fs.PathError{Op: "watch", Path: folder, Err: cause}
			}
		}
		watched = folders
	}
	return err
}

// plan sets the names, and returns the folders to watch: that of each file, or as near to it as exists; that of each link
// on the way; and all between those and the scene's own. A folder tells of its own removal.
func (s *sentry) plan(paths []string) map[string]bool {
	s.names = map[string]bool{}
	folders, home := map[string]bool{}, ""
	for i, path := range paths {
		stops := route(path)
		if i == 0 && len(stops) > 0 {
			home = filepath.Dir(stops[len(stops)-1].path) + string(filepath.Separator)
		}
		for j, stop := range stops {
			if s.names[strings.ToLower(stop.path)] = true; stop.link || j == len(stops)-1 || strings.HasPrefix(stop.path, home) {
				folders[filepath.Dir(stop.path)] = true
			}
		}
	}
	return folders
}

// stop is a name in a folder that is reached through no link.
type stop struct {
	path string
	link bool
}

// route returns all that the system passes through to reach a path, as far as the first that is missing.
func route(path string) (stops []stop) {
	const mostStops = 1000 // links may lead in a circle
	if !filepath.IsAbs(path) {
		working, _ := os.Getwd()
		path = working + string(filepath.Separator) + path // Join would take ".." back out of a link
	}
	for at, rest := splitPath("", path); len(rest) > 0 && len(stops) < mostStops; {
		next := filepath.Join(at, rest[0])
		rest = rest[1:]
		target, notLink := os.Readlink(next)
		if stops = append(stops, stop{next, notLink == nil}); notLink == nil {
			var first []string
			at, first = splitPath(at, target)
			rest = slices.Concat(first, rest)
		} else if info, err := os.Stat(next); err != nil || !info.IsDir() {
			break
		} else {
			at = next
		}
	}
	return stops
}

// splitPath returns the folder that a path starts from, if it is written in another, and its names.
func splitPath(within, path string) (from string, names []string) {
	volume := filepath.VolumeName(path)
	if filepath.IsAbs(path) {
		within = volume + string(filepath.Separator)
	}
	return within, strings.FieldsFunc(filepath.ToSlash(path[len(volume):]), func(r rune) bool { return r == '/' })
}
