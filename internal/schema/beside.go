package schema

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// FileName is what the schema is called beside a scene.
const FileName = "v4preview.schema.json"

// Beside puts the schema in a scene's folder, or refreshes one that this program wrote. It returns the line that points an
// editor at it, or "" if there is no schema to point at, and a sentence on how it went. A scene is good either way.
func Beside(scene string, packs []string) (line, note string) {
	const pointer = "# yaml-language-server: $schema=./" + FileName + "\n"
	name := filepath.Join(filepath.Dir(scene), FileName)
	var old []byte
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
		if old, _ = yamldoc.OnDisk(name).Read(yamldoc.MaxMB); !bytes.Contains(old, quoted(signature)) {
			return "", fmt.Sprintf("It points editors at no schema, since %s is another file, which was left alone.", name)
		}
	}
	text, err := Generate(packs)
	if err == nil && !bytes.Equal(text, old) {
		err = outfile.Write(name, text)
	}
	switch {
	case err == nil:
		return pointer, fmt.Sprintf("Editors complete and check it from %s.", name)
	case old != nil:
		return pointer, fmt.Sprintf("It points editors at %s, which may be out of date: %v", name, err)
	}
	return "", fmt.Sprintf("It points editors at no schema: %v", err)
}
