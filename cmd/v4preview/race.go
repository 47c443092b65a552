package main

import (
	"fmt"
	"io"
	"path/filepath"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/anonymise"
	"github.com/v4preview/v4preview/internal/race"
)

func raceCommand(common *commonFlags) *cobra.Command {
	var target, by string
	cmd := &cobra.Command{
		Use:   "race SCENE [-o GHOST.yaml]",
		Short: "Time a run against its ghost, and keep it as the new ghost if it is faster",
		Long: "Play a replay or a scene to its finish, and print its splits beside those of the ghost, which is verified first.\n" +
			"With -o, a run that is strictly faster, or has no ghost to beat, is written as a new ghost that names the old one\nas its parent. Any other run writes nothing, and the exit status is 1.",
		Example: `  v4preview race theatre-ghost
  v4preview race yard.replay-1.yaml -o first.yaml
  v4preview race yard.replay-2.yaml --ghost first.yaml -o second.yaml --by Ines`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("output") {
				if err := fresh(target, ".yaml", ".yml"); err != nil {
					return err
				}
			}
			scene, err := common.read(args[0])
			if err == nil && !scene.Timed() {
				common.ghost = "none"
				scene, err = common.read(args[0])
			}
			if err != nil {
				return err
			}
			if !scene.Timed() {
				return fmt.Errorf("%s is made of clips, so it has no run to time", args[0])
			}
			if err := scene.Divergence(); err != nil {
				return fmt.Errorf("the run is refused: %w", err)
			}
			frame := scene.Finish()
			r, standing := frame.Race()
			printSplits(cmd.OutOrStdout(), r, standing)
			if !standing.Finished || (target != "" && !r.Replaces(standing)) {
				return checkFailed
			}
			if target == "" {
				return nil
			}
			text, err := scene.MarshalGhost(filepath.Dir(target), by, frame)
			if err != nil {
				return err
			}
			notes, err := anonymise.WriteIf(scene.Settings.Anonymise, target, text)
			if err == nil {
				common.wrote(target, notes)
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&target, "output", "o", "", "the new `FILE` to keep the run in, if it replaces the ghost")
	cmd.Flags().StringVar(&by, "by", "", "the `NAME` on the new ghost's tag (default: its actor's)")
	return cmd
}

func printSplits(to io.Writer, r *race.Race, s *race.Standing) {
	ghost := &race.Ghost{}
	if r.Ghost != nil {
		ghost = r.Ghost
		fmt.Fprintf(to, "The ghost is %s, of %s: %s, verified, with the hash %s\n", ghost.Name, ghost.File.Name, race.Clock(ghost.Clock), ghost.Hash)
	}
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tRun\tGhost\tGap")
	for gate, g := range r.Gates {
		cells := [...]string{"-", "-", "-"}
		for i, run := range [...]*race.Run{&s.Run, &ghost.Run} {
			if t, passed := run.At(gate); passed {
				cells[i] = race.Clock(t)
			}
		}
		if margin, known := r.Margin(s, gate); known {
			cells[2] = race.Margin(margin)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", g.Name, cells[0], cells[1], cells[2])
	}
	table.Flush()
	fmt.Fprintf(to, "%s: %s\n", r.State(s), r.Verdict(s))
}
