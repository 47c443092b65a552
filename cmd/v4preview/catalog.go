package main

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"
)

func catalogCommand(common *commonFlags) *cobra.Command {
	var asJSON, launch bool
	cmd := &cobra.Command{
		Use:   "catalog [--json] [--launch]",
		Short: "List the loaded content, or count it against the game's launch floors",
		Long: `List the content of the built-in pack and of any --content packs, the spatial providers, and the
particles that the cues would reserve on each quality tier: all of them, and then each pack's.
With --launch, count it against the game's launch floors instead, and exit with 1 if any is missed.`,
		Example: "  v4preview catalog --content my-pack.yaml\n  v4preview catalog --launch --json",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			scene, err := common.loadPacks()
			if err != nil {
				return err
			}
			if !launch {
				return present(cmd.OutOrStdout(), scene.Catalog(), asJSON)
			}
			floors := scene.Catalog().Launch()
			if err := present(cmd.OutOrStdout(), floors, asJSON); err != nil || floors.Met {
				return err
			}
			return checkFailed
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one object: an array for each section and for estimates, or with --launch {met, floors}")
	cmd.Flags().BoolVar(&launch, "launch", false, "count the content against the launch floors")
	return cmd
}

func present(w io.Writer, result interface{ Write(io.Writer) error }, asJSON bool) error {
	if !asJSON {
		return result.Write(w)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
