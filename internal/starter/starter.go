// Package starter writes short, commented scenes to start from.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/schema"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// starters holds the top of every new scene, the rest for each cell by its id, and the rest for any other.
//
//go:embed starters
var starters embed.FS

// Write writes a new scene of a cell, and never overwrites. The scene names the packs, one of which may define the cell.
// It points editors at a schema, which it puts in the same folder; note is a sentence on how that went.
func Write(name, cell string, packs []string) (note string, err error) {
	text, err := compose(filepath.Dir(name), cell, packs)
	if err != nil {
		return "", err
	}
	file, err := outfile.CreateNew(name)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s already exists, and new never overwrites; choose another name", name)
	} else if err != nil {
		return "", err
	}
	line, note := schema.Beside(name, packs)
	_, err = file.Write(append([]byte(line), text...))
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(name)
	}
	return note, outfile.Blame(name, err)
}

func compose(folder, cell string, packs []string) ([]byte, error) {
	fields := struct {
		Cell  string
		Packs []string
	}{Cell: cell}
	for _, pack := range packs {
		fields.Packs = append(fields.Packs, yamldoc.Relative(folder, pack))
	}
	var text bytes.Buffer
	if err := template.Must(template.ParseFS(starters, "starters/head.tmpl")).Execute(&text, fields); err != nil {
		return nil, err
	}
	rest, err := starters.ReadFile("starters/cells/" + cell + ".yaml")
	if err != nil {
		rest, err = starters.ReadFile("starters/general.yaml")
	}
	return append(text.Bytes(), rest...), err
}
