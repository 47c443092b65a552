// Package kage gives the shaders' sources: the embedded ones, or a user's in their place. It needs no display.
package kage

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/shaders"
)

// Sources never change. The zero Sources are the embedded ones.
type Sources struct {
	Digest yamldoc.Digest
	own    map[string]*yamldoc.File // by name
}

// Names lists the embedded files.
func Names() []string {
	names, _ := fs.Glob(shaders.Files, "*.kage")
	return names
}

// Read takes the files of a folder in place of the embedded ones of the same names, and reports what is wrong with
// them short of compiling them.
func Read(d *yamldoc.Decoder, files *yamldoc.Ledger, folder string) Sources {
	s, names := Sources{own: map[string]*yamldoc.File{}}, Names()
	_, _ = files.OnDisk(folder).Stat() // so that the Ledger has it
	entries, err := os.ReadDir(folder)
	if err != nil {
		d.Typof(yamldoc.Pos{File: yamldoc.OnDisk("--shaders " + folder)}, "this is not a folder that can be read")
	}
	for _, e := range entries {
		if name := e.Name(); filepath.Ext(name) == ".kage" && name[0] != '.' && !slices.Contains(names, name) {
			stray := files.OnDisk(filepath.Join(folder, name))
			_, _ = stray.Stat() // likewise
			d.Typof(yamldoc.Pos{File: stray}, "there is no shader %q for this to replace; %s", name, yamldoc.Suggest(name, names))
		}
	}
	for _, name := range names {
		file := files.OnDisk(filepath.Join(folder, name))
		if _, err := file.Stat(); err != nil {
			continue
		}
		if err := file.ReadText(); err != nil {
			d.Typof(yamldoc.Pos{File: file}, "cannot be read: %v", err)
		} else if text := file.Text(); !slices.Equal(text, Sources{}.Text(name)) {
			s.own[name], s.Digest = file, s.Digest.With(yamldoc.DigestOf([]byte(name))).With(yamldoc.DigestOf(text))
			checkDeclarations(d, name, file)
		}
	}
	return s
}

// Own reports whether the user's file differs from the embedded one.
func (s Sources) Own(name string) bool { return s.own[name] != nil }

// Text returns a whole file.
func (s Sources) Text(name string) []byte {
	if file := s.own[name]; file != nil {
		return file.Text()
	}
	text, _ := shaders.Files.ReadFile(name)
	return text
}

// Join returns one source that is a preamble and the bodies of some files. The compiler's errors in it keep their places.
func (s Sources) Join(preamble string, names ...string) []byte {
	source := []byte("//kage:unit pixels\n\npackage main\n\n" + preamble)
	for _, name := range names {
		head, body, _ := strings.Cut(string(s.Text(name)), "package main")
		source = fmt.Appendf(source, "\n//line %s:%d:1\n%s", name, strings.Count(head, "\n")+1, body)
	}
	return source
}
