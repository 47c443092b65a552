// Package testfile writes the files that tests load.
package testfile

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

// Write makes or replaces a file, with any folders that it needs.
func Write(t testing.TB, name, text string) {
	t.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}
