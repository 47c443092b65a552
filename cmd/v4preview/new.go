package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// starters holds the top of every new scene, the rest for each cell by its id, and the rest for any other.
//
//go:embed starters
var starters embed.FS

func newCommand(common *commonFlags) *cobra.Command {
	var cell string
	cmd := &cobra.Command{
		Use:     "new FILE --cell CELL",
		Short:   "Write a short, commented scene to start from",
		Long:    "Write a short, commented scene of the cell's genre to start from. It never overwrites a file.",
		Example: "  v4preview new yard.yaml --cell stealth && v4preview play yard.yaml",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			text, err := starter(common, args[0], cell)
			if err != nil {
				return err
			}
			if err := writeNew(args[0], text); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s. To watch it: v4preview play %[1]s\n", args[0])
			return nil
		},
	}
	cmd.Flags().StringVar(&cell, "cell", "", "the `CELL` that it belongs to: tactical, stealth, tactics, arpg, rts or arcade")
	return cmd
}

// starter returns the text of a new scene. It names the packs of --content, one of which may define the cell.
func starter(common *commonFlags, file, cell string) ([]byte, error) {
	loaded, err := common.loadPacks()
	if err != nil {
		return nil, err
	}
	id, found := yamldoc.Find(cell, loaded.Cells.IDs)
	switch {
	case cell == "":
		return nil, fmt.Errorf("new needs --cell; choose %s", yamldoc.Alternatives(loaded.Cells.IDs))
	case !found:
		return nil, fmt.Errorf("--cell: unknown cell %q; %s", cell, yamldoc.Suggest(cell, loaded.Cells.IDs))
	}
	fields := struct {
		Cell  string
		Packs []string
	}{Cell: id}
	for _, pack := range common.content {
		fields.Packs = append(fields.Packs, yamldoc.Relative(filepath.Dir(file), pack))
	}
	var text bytes.Buffer
	if err := template.Must(template.ParseFS(starters, "starters/head.tmpl")).Execute(&text, fields); err != nil {
		return nil, err
	}
	rest, err := starters.ReadFile("starters/cells/" + id + ".yaml")
	if err != nil {
		rest, err = starters.ReadFile("starters/general.yaml")
	}
	return append(text.Bytes(), rest...), err
}

func writeNew(name string, text []byte) error {
	if err := outfile.Check(name); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and new never overwrites; choose another name", name)
	} else if err != nil {
		return outfile.Blame(name, err)
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(name)
	}
	return outfile.Blame(name, err)
}
