// Package userfile keeps YAML files in the user's configuration folder, which people may edit and several windows may share.
package userfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"syscall"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// File is one of them. Its errors are whole messages for the user, and the same trouble gives the same message.
type File struct {
	Name    string       // in the folder
	Format  int          // the newest that this program reads, and the one that it writes
	Shape   reflect.Type // the struct that declares its fields, format included. Names from packs are not checked.
	Heading string       // the comment that a new file starts with
	// Recency is set if its lists hold things newest first, so that what two windows add can be joined.
	Recency bool
}

// Path returns where it is kept.
func (f File) Path() (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder to keep %s in: %w", f.Name, err)
	}
	return filepath.Join(folder, "v4preview", f.Name), nil
}

// reading is a file as it was found.
type reading struct {
	text   []byte        // of all that is good in it, as UTF-8
	root   *yamldoc.Node // of that text
	faults error         // nil unless it is damaged
}

// Read returns all that is good in the file, even with an error. One that is not there holds nothing.
// A damaged file is kept aside, and what is good in it takes its place.
func (f File) Read() (*yamldoc.Node, error) {
	path, err := f.Path()
	if err != nil {
		return &yamldoc.Node{Kind: yamldoc.Map}, nil // there is nothing to report until something would be lost
	}
	r, err := f.read(path)
	if r.faults == nil {
		return r.root, err
	}
	saved, err := f.Amend(nil, nil)
	if !saved {
		err = fmt.Errorf("%w\n%w", err, r.faults)
	}
	return r.root, err
}

// read gives an error for a file that must be left alone.
func (f File) read(path string) (r reading, err error) {
	r.root = &yamldoc.Node{Kind: yamldoc.Map}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return r, nil
	}
	file := yamldoc.OnDisk(path)
	if err := file.ReadText(); err != nil {
		return r, fmt.Errorf("cannot read %s: %w; changes will not be saved", path, err)
	}
	root, faults := f.check(path, file.Text())
	if format := root.Get("format"); format != nil {
		if number, _ := units.ParseNumber(format.Text); number > float64(f.Format) {
			return r, fmt.Errorf("%s: format %s is from a later version of v4preview, and this one reads format %d; the file is left alone, and changes will not be saved",
				format.Pos.Source(), format.Text, f.Format)
		}
	}
	if r.text, r.faults = file.Text(), faults; faults != nil {
		r.text = salvage(r.text, func(part []byte) bool {
			_, err := f.check(path, part)
			return err == nil
		})
		root, _ = f.check(path, r.text)
	}
	r.root = root
	return r, nil
}

func (f File) check(path string, text []byte) (*yamldoc.Node, error) {
	var d yamldoc.Decoder
	root := d.ParseText(path, text)
	if root != nil {
		d.Lack()
		d.Decode(root, f.Name, reflect.New(f.Shape).Interface())
	}
	return root, d.Err()
}

// Amend makes in the file, as it is now, the changes that lead from one document to another. All else stays, comments too.
// There is an error if that cannot be saved, and also if the file had to be repaired.
func (f File) Amend(before, after *yamldoc.Node) (saved bool, err error) {
	path, err := f.Path()
	if err != nil {
		return false, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return false, unsaved(path, err)
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(filepath.Dir(path), ".lock")).Lock()
	if err != nil {
		return false, unsaved(path, err)
	}
	defer unlock()
	r, err := f.read(path)
	if err != nil {
		return false, err
	}
	if info, err := os.Stat(path); err == nil && info.Mode()&0o200 == 0 { // which would not stop a rename
		return false, unsaved(path, errors.New("it is read-only"))
	}
	var notice error
	if r.faults != nil {
		aside, err := keepAside(path)
		if err != nil {
			return false, unsaved(path, err)
		}
		notice = fmt.Errorf("%s was damaged, and is kept as %s; its good lines are in use:\n%w", f.Name, filepath.Base(aside), r.faults)
	}
	text, err := f.rewrite(r, before, after)
	if err == nil {
		_, err = f.check(path, text)
	}
	if err = unsaved(path, err); err == nil {
		err = outfile.Write(path, text)
	}
	return err == nil, cmp.Or(err, notice)
}

func unsaved(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w; changes will not be saved", outfile.Blame(path, cause))
}

// keepAside copies a file to the first NAME.damaged-N.yaml that is free, so a link stays a link. The caller has the lock.
func keepAside(path string) (aside string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	aside = outfile.Numbered(outfile.Sibling(path, ".damaged-"), ".yaml")
	return aside, outfile.Write(aside, data)
}
