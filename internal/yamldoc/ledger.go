package yamldoc

import (
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"
)

// A file's time and size stand for its bytes only if it is large, and was old when it was read: a write in the same tick
// of the file system's clock would change neither.
const (
	largeFile = 1 << 20
	oldFile   = 2 * time.Second
)

// Ledger is the files on disk that a loading read or looked for, as it found them. The zero Ledger is empty, and
// goroutines may share one.
type Ledger struct {
	mu    sync.Mutex
	paths []string
	found map[string]finding
	needs Needs // all but its Files
}

type finding struct {
	info   fs.FileInfo // nil if there was no such file
	read   bool
	digest Digest
	at     time.Time
}

// OnDisk is the function OnDisk, for a file that the Ledger notes along with all that it names. A nil Ledger notes nothing.
func (l *Ledger) OnDisk(name string) *File { return &File{Name: name, path: name, ledger: l} }

// note keeps the first reading of a file, since something may have been made of that one.
func (l *Ledger) note(path string, f finding) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	was, known := l.found[path]
	if l.found == nil {
		l.found = map[string]finding{}
	}
	if !known {
		l.paths = append(l.paths, path)
	}
	if !known || (f.read && !was.read && was.info != nil) {
		l.found[path] = f
	}
}

// Paths lists the files in the order that they were wanted.
func (l *Ledger) Paths() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.paths)
}

// Changed lists those of which a loading would now make something else.
func (l *Ledger) Changed() []string {
	return slices.DeleteFunc(l.Paths(), func(path string) bool {
		l.mu.Lock()
		was := l.found[path]
		l.mu.Unlock()
		return was.holds(path)
	})
}

func (f finding) holds(path string) bool {
	now, err := os.Stat(path)
	switch {
	case err != nil || f.info == nil:
		return err != nil && f.info == nil
	case !now.Mode().IsRegular() || !f.info.Mode().IsRegular():
		return now.Mode().Type() == f.info.Mode().Type()
	case now.Size() != f.info.Size():
		return false
	}
	untouched := os.SameFile(now, f.info) && now.ModTime().Equal(f.info.ModTime()) && now.Mode() == f.info.Mode()
	if !f.read || (untouched && now.Size() > largeFile && f.at.Sub(now.ModTime()) > oldFile) {
		return untouched
	}
	data, err := os.ReadFile(path)
	return err == nil && DigestOf(data) == f.digest
}
