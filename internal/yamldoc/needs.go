package yamldoc

import (
	"maps"
	"path/filepath"
	"strings"
)

// Needs is what it would take to do a loading again on another machine.
type Needs struct {
	Files    []string          // the ordinary files that it found
	Texts    map[string][]byte // of those that were read as text, as they were then
	Absolute map[string]string // the file that each absolute path meant, by how that was written
	Climbed  map[string]bool   // the folders that paths went up to with ..
}

// Needs returns those of the loading.
func (l *Ledger) Needs() Needs {
	l.mu.Lock()
	defer l.mu.Unlock()
	n := Needs{Texts: maps.Clone(l.needs.Texts), Absolute: maps.Clone(l.needs.Absolute), Climbed: maps.Clone(l.needs.Climbed)}
	for _, path := range l.paths {
		if info := l.found[path].info; info != nil && info.Mode().IsRegular() {
			n.Files = append(n.Files, path)
		}
	}
	return n
}

func (l *Ledger) noteText(path string, text []byte) {
	l.amend(func(n *Needs) {
		if _, read := n.Texts[path]; !read {
			n.Texts[path] = text
		}
	})
}

func (l *Ledger) noteAbsolute(written, path string) {
	l.amend(func(n *Needs) { n.Absolute[written] = path })
}

func (l *Ledger) noteClimb(folder, written string) {
	for part := range strings.SplitSeq(written, "/") {
		if folder = filepath.Join(folder, part); part == ".." {
			l.amend(func(n *Needs) { n.Climbed[folder] = true })
		}
	}
}

func (l *Ledger) amend(change func(*Needs)) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.needs.Texts == nil {
		l.needs = Needs{Texts: map[string][]byte{}, Absolute: map[string]string{}, Climbed: map[string]bool{}}
	}
	change(&l.needs)
}
