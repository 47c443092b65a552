package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/particlebench"
)

func benchParticlesCommand() *cobra.Command {
	var seconds int
	cmd := &cobra.Command{
		Use:   "particles [--seconds N] [--json]",
		Short: "Time 64,000 particles, beside LÖVE",
		Long: `Work out 64,000 particles, with gravity, drag, and colour and size over life, as the renderer does for each frame.
Report the processor time to evaluate them, to project them and fill their vertices, and to sort them. It needs no display.
If love is on the PATH, it updates the same particles in turn. On Linux with no display, that gets a private Xvfb.`,
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if seconds < 1 || seconds > particlebench.MostTurns {
				return fmt.Errorf("--seconds must be from 1 to %d, not %d", particlebench.MostTurns, seconds)
			}
			result, err := particlebench.Run(seconds)
			if err != nil {
				return err
			}
			return printBench(cmd, result, describeParticles)
		},
	}
	cmd.Flags().IntVar(&seconds, "seconds", particlebench.MostTurns, "how much of their lives to time, at 60 frames a second")
	return cmd
}

func describeParticles(w io.Writer, r particlebench.Result) error {
	peer := "not timed: " + r.NoPeer
	if p := r.Peer; p != nil {
		peer = fmt.Sprintf("%.2f ns a particle to update (version %s)\nSpeed             %.1f times LÖVE's, at evaluating", p.Update, p.Version, p.Ratio)
	}
	_, err := fmt.Fprintf(w, `Particles         %d, all alive and in view
Evaluate          %.2f ns a particle (%s kernel)
Project and fill  %.2f ns
Sort and index    %.2f ns
Whole frame       %.2f ms before submission, with %.3g allocations
LÖVE              %s
`, r.Particles, r.Evaluate, r.Kernel, r.Fill, r.Sort, r.Frame, r.Allocations, peer)
	return err
}
