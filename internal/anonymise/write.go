package anonymise

import (
	"os"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/outfile"
)

// Write anonymises the text of a scene, a replay or an edit as it writes it. Its paths are from the target's folder.
// It returns a warning for each file that still holds a name.
func Write(target string, text []byte) (notes []string, err error) {
	draft, err := outfile.Create(target)
	if err != nil {
		return nil, err
	}
	defer draft.Discard()
	if _, err := draft.Write(text); err != nil {
		return nil, outfile.Blame(target, err)
	}
	return Share(draft.Name(), target, false)
}

// Share copies a file to a target, and any others that it needs to a new folder beside that, TARGET.files.
// Unless named, it anonymises them all.
func Share(file, target string, named bool) (notes []string, err error) {
	folder := outfile.Vacant(outfile.Sibling(target, ".files"))
	c, err := Make(Order{File: file, Root: filepath.Base(target), Folder: filepath.Base(folder), Named: named})
	if err != nil {
		return nil, err
	}
	defer c.Close()
	text, err := os.ReadFile(filepath.Join(c.Dir, c.Files[0]))
	if err == nil && len(c.Files) > 1 {
		err = outfile.Blame(folder, os.CopyFS(folder, os.DirFS(filepath.Join(c.Dir, filepath.Base(folder)))))
	}
	if err == nil {
		err = outfile.Write(target, text)
	}
	if err != nil {
		os.RemoveAll(folder)
	}
	return c.Notes, err
}

// WriteIf is Write if that is asked for, and otherwise writes the text as it is.
func WriteIf(asked bool, target string, text []byte) (notes []string, err error) {
	if asked {
		return Write(target, text)
	}
	return nil, outfile.Write(target, text)
}
