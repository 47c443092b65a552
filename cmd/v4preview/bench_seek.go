package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/seekbench"
	"github.com/v4preview/v4preview/internal/studio/session"
)

func benchSeekCommand(common *commonFlags) *cobra.Command {
	const mostSeeks = 100_000
	var seeks int
	cmd := &cobra.Command{
		Use:   "seek SCENE [--seeks N] [--json]",
		Short: "Time seeks in a scene, and how soon a saved edit shows",
		Long: `Run a scene once, as the studio does in the background, and then seek all over it in a shuffled order.
Each seek is timed until there is a frame, and enough sound to start playing. The frame is not drawn.
Then save edits to a cue and a sound, in a temporary scene that extends it, and time each until the studio has it in view.`,
		Example: `  v4preview bench seek rts
  v4preview bench seek yard.yaml --seeks 1000 --json`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if seeks < 1 || seeks > mostSeeks {
				return fmt.Errorf("--seeks must be from 1 to %d, not %d", mostSeeks, seeks)
			}
			scene, err := common.load(args[0])
			if err != nil {
				return err
			}
			result, err := seekbench.Run(cmd.Context(), scene, seeks)
			if err != nil {
				return err
			}
			order := session.Order{Name: args[0], Options: common.options()}
			if result.Saves, err = seekbench.Save(cmd.Context(), order); err != nil {
				return err
			}
			return printBench(cmd, result, describeSeeks)
		},
	}
	cmd.Flags().IntVar(&seeks, "seeks", 200, "how many seeks to time")
	return cmd
}

func describeSeeks(w io.Writer, r seekbench.Result) error {
	_, err := fmt.Fprintf(w, `First pass  %.0f ms for %.1f s of show, keeping %.1f MB
Seeks       %d; %.1f ms at the median
Slowest     %.1f ms, to %.3f s
At most     %.1f ms until the frame, and %.1f ms of processor time in all
Saved edit  %.0f ms at most until it shows, and %.0f ms until all is as a fresh load has it
`, r.FirstPass, r.Seconds, r.Memory, r.Seeks, r.Median, r.Max, r.SlowestAt, r.FrameMax, r.CPUMax, r.Shown, r.Exact)
	return err
}
