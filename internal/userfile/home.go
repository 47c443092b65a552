package userfile

import (
	"os"
	"path/filepath"
	"strings"
)

// Expand cleans a path that a user has typed, and puts their home in place of a leading ~.
func Expand(path string) string {
	if first, rest, _ := strings.Cut(filepath.ToSlash(path), "/"); first == "~" {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return filepath.Clean(path)
}
