package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/schema"
)

func schemaCommand(common *commonFlags) *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "schema [-o FILE.json]",
		Short: "Print the JSON Schema of scenes and packs, for editors",
		Long: `Print the JSON Schema (draft 7) of scenes, packs and replays. It offers the ids of the built-in pack
and of any --content packs. An editor with yaml-language-server uses it for a file that starts with:

  # yaml-language-server: $schema=./` + schema.FileName,
		Example: "  v4preview schema -o " + schema.FileName + " --content my-pack.yaml",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			toFile := cmd.Flags().Changed("output")
			if toFile && !hasExtension(output, ".json") {
				return fmt.Errorf("cannot write %q: schema writes only JSON, to a file ending in .json", output)
			}
			if _, err := common.loadPacks(); err != nil {
				return err
			}
			text, err := schema.Generate(common.content)
			if err != nil {
				return err
			}
			if !toFile {
				_, err = cmd.OutOrStdout().Write(text)
			} else if err = outfile.Write(output, text); err == nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "Wrote", output)
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write, ending in .json, in place of standard output")
	return cmd
}
