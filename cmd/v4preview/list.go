package main

import (
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/studio/library"
)

// listing is a built-in scene, as list --json gives it.
type listing struct {
	Name    string  `json:"name"`
	Cell    string  `json:"cell"`
	Title   string  `json:"title"`
	Seconds float64 `json:"seconds"` // of show time
}

func listCommand(common *commonFlags) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list [--json]",
		Short:   "List the built-in scenes",
		Example: "  v4preview list\n  v4preview list --json",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			listings, err := survey(common)
			if err != nil {
				return err
			}
			if asJSON {
				encoder := json.NewEncoder(cmd.OutOrStdout())
				encoder.SetIndent("", "  ")
				return encoder.Encode(listings)
			}
			return tabulate(cmd.OutOrStdout(), listings)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of {name, cell, title, seconds}")
	return cmd
}

// survey plays the built-in scenes side by side, since only playing one tells how long its slow motion makes it.
func survey(common *commonFlags) ([]listing, error) {
	names := content.BuiltInScenes()
	common.noClips = true
	listings := make([]listing, len(names))
	var playing sync.WaitGroup
	defer playing.Wait()
	for i, name := range names {
		scene, err := common.load(library.BuiltIn + name)
		if err != nil {
			return nil, err
		}
		playing.Go(func() { listings[i] = listing{name, scene.CellID, scene.Title, scene.Outline().Length.Seconds()} })
	}
	return listings, nil
}

func tabulate(w io.Writer, listings []listing) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tCELL\tLENGTH\tTITLE")
	for _, l := range listings {
		fmt.Fprintf(table, "%s\t%s\t%.1fs\t%s\n", l.Name, l.Cell, l.Seconds, l.Title)
	}
	return table.Flush()
}
