package outfile

import (
	"path/filepath"
	"strings"
)

// Stem returns what the files that are saved of a scene are named after. Its replays and ghosts have the same.
func Stem(scene string) string {
	stem, _, _ := strings.Cut(Sibling(filepath.Base(scene), ""), ".replay-")
	stem, _, _ = strings.Cut(stem, ".ghost-")
	return stem
}
