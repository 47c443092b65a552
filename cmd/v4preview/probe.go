package main

import (
	"encoding/json"
	"maps"

	"github.com/spf13/cobra"
)

func probeCommand(common *commonFlags) *cobra.Command {
	var at moment
	cmd := &cobra.Command{
		Use:   "probe SCENE --at T",
		Short: "Print every named value at a moment as JSON",
		Long:  "Print every named value at a moment as one flat JSON object. These are the names that expect takes.",
		Example: `  v4preview probe stealth --at 8s
  v4preview probe yard.yaml --at 240t | grep light_gauge`,
		Args:    takes("SCENE"),
		PreRunE: needs("at"),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, frame, err := common.frame(args[0], at)
			if err != nil {
				return err
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(maps.Collect(frame.Values()))
		},
	}
	at.declare(cmd, "at", "the moment: 8s, 1:30, 480t or a mark")
	return cmd
}
