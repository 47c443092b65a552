package yamldoc

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is a file on disk or an embedded one.
type File struct {
	Name   string // as messages show it
	fsys   fs.FS  // nil on disk
	path   string
	text   []byte // kept once parsed, to find columns inside block text
	ledger *Ledger
	// standIns is the paths to read in place of others, as those are written. The files that it names inherit it.
	standIns map[string]string
}

// OnDisk names a file of the user's.
func OnDisk(name string) *File { return &File{Name: name, path: name} }

// Embedded names a file that is built into the program.
func Embedded(fsys fs.FS, name string) *File {
	return &File{Name: "builtin/" + name, fsys: fsys, path: name}
}

// BuiltIn reports whether the file is embedded.
func (f *File) BuiltIn() bool { return f.fsys != nil }

// Text returns the file as it was when it was parsed, or nil if it has not been. It is not to be changed.
func (f *File) Text() []byte { return f.text }

// Beside resolves a path written inside f. Either kind of slash separates folders.
func (f *File) Beside(name string) *File {
	name = strings.ReplaceAll(name, `\`, "/")
	if f.BuiltIn() {
		return Embedded(f.fsys, path.Join(path.Dir(f.path), name))
	}
	to, moved := f.standIns[name]
	switch {
	case moved:
		f.ledger.noteAbsolute(name, to)
	case filepath.IsAbs(name):
		to = filepath.Clean(name)
		f.ledger.noteAbsolute(name, to)
	default:
		to = filepath.Join(filepath.Dir(f.path), name)
		f.ledger.noteClimb(filepath.Dir(f.path), name)
	}
	return &File{Name: to, path: to, ledger: f.ledger, standIns: f.standIns}
}

// StandIn has other files read in place of the paths that f names from now on, or that the files it leads to do.
// Where a file that led to f has a stand-in for the same path, that one holds.
func (f *File) StandIn(files map[string]Path) {
	all := map[string]string{}
	for name, p := range files {
		if p.File != nil {
			all[name] = p.File.path
		}
	}
	maps.Copy(all, f.standIns)
	f.standIns = all
}

// Relative writes a path as a file in the folder would.
func Relative(folder, path string) string {
	folder, _ = filepath.Abs(folder)
	path, _ = filepath.Abs(path)
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// Stat is os.Stat, for either kind of file.
func (f *File) Stat() (fs.FileInfo, error) {
	if f.BuiltIn() {
		return fs.Stat(f.fsys, f.path)
	}
	info, err := os.Stat(f.path)
	f.ledger.note(f.path, finding{info: info})
	return info, err
}

// Size returns the length of the file in bytes. Its errors, like Read's, give the cause without the name.
func (f *File) Size() (int64, error) {
	info, err := f.Stat()
	if errors.Is(err, fs.ErrNotExist) {
		if fix := f.Suggest(); fix != "" {
			return 0, fmt.Errorf("%w; %s", cause(err), fix)
		}
	}
	switch {
	case err != nil:
		return 0, cause(err)
	case info.IsDir():
		return 0, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return 0, errors.New("it is not an ordinary file")
	}
	return info.Size(), nil
}

// Suggest asks about a file in the same folder that the name is likely a slip for, or returns "".
func (f *File) Suggest() string {
	if f.BuiltIn() {
		return ""
	}
	siblings, _ := os.ReadDir(filepath.Dir(f.path))
	var names []string
	for _, s := range siblings {
		names = append(names, s.Name())
	}
	base := filepath.Base(f.path)
	withExtension, _ := Find(base+".yaml", names)
	if name := cmp.Or(withExtension, Twin(base, names)); name != "" {
		return fmt.Sprintf("did you mean %q?", name)
	}
	return ""
}

// Read returns the contents, refusing a file of more than limitMB megabytes before reading any of it.
func (f *File) Read(limitMB int64) ([]byte, error) {
	size, err := f.Size()
	if err != nil {
		return nil, err
	}
	if size > limitMB<<20 {
		return nil, fmt.Errorf("it is %.1f MB; the limit is %d MB", float64(size)/(1<<20), limitMB)
	}
	if f.BuiltIn() {
		return fs.ReadFile(f.fsys, f.path)
	}
	began := time.Now()
	info, _ := os.Stat(f.path)
	data, err := os.ReadFile(f.path)
	if err == nil {
		f.ledger.note(f.path, finding{info, true, DigestOf(data), began})
	}
	return data, cause(err)
}

// ReadText reads the file for Text, as UTF-8 with no byte-order mark.
func (f *File) ReadText() error {
	text, err := f.Read(MaxMB)
	f.text, _, _ = transform.Bytes(encoding.BOMOverride(transform.Nop), text) // broken UTF-16 turns into U+FFFD
	if err == nil && !f.BuiltIn() {
		f.ledger.noteText(f.path, f.text)
	}
	return err
}

func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Path is a file named by another file, relative to it. The zero Path names nothing.
type Path struct {
	File *File
	Pos  Pos // where it was named
}

// DecodeYAML implements Custom.
func (p *Path) DecodeYAML(d *Decoder, n *Node) {
	var name string
	if !d.Decode(n, "the path", &name) {
		return
	}
	if strings.ContainsFunc(name, unicode.IsControl) {
		d.Errorf(n.Pos, "the path %q holds a control character; inside double quotes, write / between folders", name)
		return
	}
	*p = Path{File: n.Pos.File.Beside(name), Pos: n.Pos}
}
