package main

import (
	"bufio"

	"github.com/spf13/cobra"
)

func traceCommand(common *commonFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "trace SCENE",
		Short: "Print every event and verdict as JSON Lines",
		Long: `Print every event and verdict as JSON Lines. Each line has tick, t (show seconds) and event;
a verdict adds id, result, why and source. The last line holds the world's hash.`,
		Example: `  v4preview trace stealth | grep '"bark"'
  v4preview trace yard.yaml --quality console | grep budget_exceeded`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			scene, err := common.load(args[0])
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for entry := range scene.Log() {
				if _, err := out.Write(append(entry.AppendJSON(out.AvailableBuffer()), '\n')); err != nil {
					return err
				}
			}
			return out.Flush()
		},
	}
}
