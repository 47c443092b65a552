package kage

import (
	"bytes"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/shaders"
)

// uniform is a declaration of one.
type uniform struct {
	name, shape string
	at          token.Position
}

// uniformsOf parses a file, as Kage is Go to look at.
func uniformsOf(text []byte) (all []uniform, err error) {
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, "", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				v := spec.(*ast.ValueSpec)
				for _, name := range v.Names {
					all = append(all, uniform{name.Name, types.ExprString(v.Type), places.Position(name.Pos())})
				}
			}
		}
	}
	return all, nil
}

// checkDeclarations holds a file to the uniforms that the program sets: Ebitengine panics at one of another size, and
// leaves one that is never set at zero.
func checkDeclarations(d *yamldoc.Decoder, name string, file *yamldoc.File) {
	if !bytes.Contains(file.Text(), []byte("package main")) {
		d.Typof(yamldoc.Pos{File: file, Line: 1, Column: 1}, `a shader starts with "package main"`)
		return
	}
	declared, err := uniformsOf(file.Text())
	if slips, _ := errors.AsType[scanner.ErrorList](err); len(slips) > 0 { // the rest follow from the first
		d.Typof(yamldoc.Pos{File: file, Line: slips[0].Pos.Line, Column: slips[0].Pos.Column}, "%s", slips[0].Msg)
	}
	set := map[string]string{}
	for _, other := range Names() {
		if strings.HasPrefix(other, "hud") == strings.HasPrefix(name, "hud") {
			embedded, _ := uniformsOf(Sources{}.Text(other))
			for _, u := range embedded {
				set[u.name] = u.shape
			}
		}
	}
	for _, u := range declared {
		switch at := (yamldoc.Pos{File: file, Line: u.at.Line, Column: u.at.Column}); {
		case set[u.name] == "":
			d.Typof(at, "nothing sets the uniform %q; %s", u.name, yamldoc.Suggest(u.name, slices.Sorted(maps.Keys(set))))
		case set[u.name] != u.shape:
			d.Typof(at, "the uniform %s is given as %s, not as %s", u.name, set[u.name], u.shape)
		}
	}
}

var placedError = regexp.MustCompile(`(\w+\.kage):(\d+):(\d+): (.*)`)

// Blame returns the compiler's errors in what Join made of some files, each at its place. One that is not in a file of
// the user's is put down to the last of those.
func (s Sources) Blame(err error, names ...string) (faults yamldoc.Errors) {
	var suspect yamldoc.Pos
	for _, name := range names {
		if s.Own(name) {
			suspect.File = s.own[name]
		}
	}
	for _, found := range placedError.FindAllStringSubmatch(err.Error(), -1) {
		line, _ := strconv.Atoi(found[2])
		column, _ := strconv.Atoi(found[3])
		e := yamldoc.Error{Pos: yamldoc.Pos{File: s.own[found[1]], Line: line, Column: column}, Message: found[4]}
		if e.Pos.File == nil {
			e.Pos.File = yamldoc.Embedded(shaders.Files, found[1])
			e = yamldoc.Error{Pos: suspect, Message: "this breaks " + e.Error()}
		}
		faults = append(faults, e)
	}
	if faults == nil {
		faults = yamldoc.Errors{{Pos: suspect, Message: err.Error()}}
	}
	return faults
}
