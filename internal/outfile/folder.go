package outfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Folder is a hidden place beside a target, for output that another program writes or that is many files.
// Names in it are the caller's own, so none of a user's text need reach that program.
type Folder struct{ Path string }

// CreateFolder makes one. The caller must defer Discard.
func CreateFolder(target string) (Folder, error) {
	if err := Check(target); err != nil {
		return Folder{}, err
	}
	folder := Folder{hiddenBeside(followed(target))}
	return folder, Blame(target, os.Mkdir(folder.Path, 0o777))
}

// File returns the path of a file in the folder.
func (f Folder) File(name string) string { return filepath.Join(f.Path, name) }

// Keep moves a file out of the folder, and over a target.
func (f Folder) Keep(name, target string) error {
	file, err := os.OpenFile(f.File(name), os.O_WRONLY, 0)
	if err == nil {
		err = errors.Join(file.Sync(), file.Close())
	}
	if err == nil {
		err = os.Rename(f.File(name), followed(target))
	}
	return Blame(target, err)
}

// Discard removes the folder and what is left in it.
func (f Folder) Discard() { os.RemoveAll(f.Path) }
