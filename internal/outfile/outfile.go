// Package outfile writes a file beside its target and then renames it, so that a failure leaves an earlier file whole.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// File is output that has not yet taken its name.
type File struct {
	*os.File
	target string
}

// Check refuses a target that plainly cannot be written, so that a command can fail before its work.
func Check(target string) error {
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", target)
	} else if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", target)
	} else if errors.Is(err, syscall.ENAMETOOLONG) {
		return Blame(target, err)
	}
	folder := filepath.Dir(target)
	if info, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) || (err == nil && !info.IsDir()) {
		return fmt.Errorf("cannot write %s: there is no folder %s", target, folder)
	}
	return nil
}

// Create starts a file. If the target is a link, what it leads to is replaced. The caller must defer Discard.
func Create(target string) (*File, error) {
	if err := Check(target); err != nil {
		return nil, err
	}
	resolved := followed(target)
	// os.CreateTemp would leave the result readable by its owner alone.
	file, err := os.OpenFile(hiddenBeside(resolved), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, Blame(target, err)
	}
	return &File{file, resolved}, nil
}

// followed returns what a link leads to, or else the target itself.
func followed(target string) string {
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		return resolved
	}
	return target
}

func hiddenBeside(target string) string {
	return filepath.Join(filepath.Dir(target), ".v4preview-"+rand.Text())
}

// Sibling returns the target's name with another ending in place of its extension.
func Sibling(target, ending string) string {
	return strings.TrimSuffix(target, filepath.Ext(target)) + ending
}

// Partial returns NAME.partial.EXT, under which interrupted output is kept: beside what the target leads to, if it is a link.
func Partial(target string) string {
	if info, err := os.Lstat(target); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		target = followed(target)
	}
	return Sibling(target, ".partial"+filepath.Ext(target))
}

// Write replaces the target with data.
func Write(target string, data []byte) error {
	f, err := Create(target)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return Blame(target, err)
	}
	return f.Keep()
}

// Keep gives the file the target's name.
func (f *File) Keep() error { return f.keepAs(f.target) }

// KeepPartial leaves the target alone, and keeps the file beside it as NAME.partial.EXT.
func (f *File) KeepPartial() error { return f.keepAs(Partial(f.target)) }

func (f *File) keepAs(name string) error {
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return Blame(name, err)
	}
	return Blame(name, os.Rename(f.Name(), name))
}

// Discard removes the file, unless it has been kept.
func (f *File) Discard() {
	f.Close()
	os.Remove(f.Name())
}

// Blame restates a failure to write as one about the target, not a temporary name. It returns nil for nil.
func Blame(target string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write %s: %w", target, err)
}
