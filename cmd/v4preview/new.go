package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/schema"
	"github.com/v4preview/v4preview/internal/starter"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func newCommand(common *commonFlags) *cobra.Command {
	var cell string
	cmd := &cobra.Command{
		Use:     "new FILE --cell CELL",
		Short:   "Write a short, commented scene to start from",
		Long:    "Write a short, commented scene of the cell's genre to start from. It never overwrites your files.\nBeside it goes " + schema.FileName + ", from which editors complete and check it.",
		Example: "  v4preview new yard.yaml --cell stealth && v4preview play yard.yaml",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := findCell(common, cell)
			if err != nil {
				return err
			}
			note, err := starter.Write(args[0], id, common.content)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s. To watch it: v4preview play %[1]s\n%s\n", args[0], note)
			return nil
		},
	}
	cmd.Flags().StringVar(&cell, "cell", "", "the `CELL` that it belongs to: tactical, stealth, tactics, arpg, rts or arcade")
	return cmd
}

// findCell returns the id of the cell that --cell names, which a pack of --content may define.
func findCell(common *commonFlags, cell string) (string, error) {
	loaded, err := common.loadPacks()
	if err != nil {
		return "", err
	}
	id, found := yamldoc.Find(cell, loaded.Cells.IDs)
	switch {
	case cell == "":
		return "", fmt.Errorf("new needs --cell; choose %s", yamldoc.Alternatives(loaded.Cells.IDs))
	case !found:
		return "", fmt.Errorf("--cell: unknown cell %q; %s", cell, yamldoc.Suggest(cell, loaded.Cells.IDs))
	}
	return id, nil
}
