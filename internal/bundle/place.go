package bundle

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// placeAll returns where in a bundle each of the user's files goes. They keep their places below the deepest folder that
// holds them all and every folder that a path climbs to, so the paths between them stay true, and the names above it stay private.
func placeAll(needs yamldoc.Needs) func(file string) string {
	folders := slices.Collect(maps.Keys(needs.Climbed))
	for _, file := range needs.Files {
		folders = append(folders, filepath.Dir(file))
	}
	tops := map[string]string{} // by volume, of which only Windows has more than one
	for _, folder := range folders {
		folder, _ = filepath.Abs(folder)
		top, known := tops[filepath.VolumeName(folder)]
		if !known {
			top = folder
		}
		for !filepath.IsLocal(yamldoc.Relative(top, folder)) && top != filepath.Dir(top) {
			top = filepath.Dir(top)
		}
		tops[filepath.VolumeName(folder)] = top
	}
	volumes := slices.Sorted(maps.Keys(tops))
	return func(file string) string {
		file, _ = filepath.Abs(file)
		volume, folder := filepath.VolumeName(file), usersFolder
		if n := slices.Index(volumes, volume); n > 0 {
			folder += "-" + strconv.Itoa(n+1)
		}
		return path.Join(folder, yamldoc.Relative(tops[volume], file))
	}
}
